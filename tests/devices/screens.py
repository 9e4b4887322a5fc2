"""One screen of each kind, built by hand."""

from msgspec.structs import replace

from companion.core import panels
from companion.core.preferences import Preferences
from companion.core.prompt import Choice, Prompt
from companion.core.rules import Event
from companion.core.screen import Asking, Beat, Play, Screen
from companion.core.sketch import BAND_HEIGHT, FULL_WIDTH, Box, Drawing, Sketch, dice_sketch
from companion.core.text import plain

ANN = panels.Player("Ann", "duck", "#ffc53d", note=plain("12 coins"))
ZOE = panels.Player("Ζωή", "frog", "#4f9d55", note=plain("3 coins"))
ZHENYA = panels.Player("Женя", "owl", "#8657b8", note=plain("7 coins"))
PLAYERS = (ANN, ZOE, ZHENYA)
STORY = "Whatever the dice show wakes the matching cards in each town. Then buy one more, or save for a landmark."


def play(beat=None):
    return Play(1, "game", plain("Game"), None, PLAYERS, (0,), beat=beat)


def asking(title, labels, cursor=0, layout="list", panel=None, detail=None, seat=None, note=None, hinted="", **more):
    choices = tuple(Choice(label, plain(label), detail=detail and plain(detail)) for label in labels)
    purpose = "menu" if seat is None else "turn"
    asked = Asking("1", Prompt(plain(title), choices), cursor, layout, panel, seat, note, hinted, purpose)
    return Screen(Preferences(), plain(title), play(), asked, **more)


def page(panel, labels=("Next", "Back")):
    return asking("Dice tray", labels, layout="page", panel=panel)


def telling(sentence, **more):
    return Screen(Preferences(), plain(sentence), play(Beat(1, Event("paid"), 1.5, None)), **more)


def choosing(title, choices, layout, cursor=0, seat=None, simple=False, **more):
    screen = asking(title, (), cursor, layout, seat=seat, **more)
    return replace(screen, asking=replace(screen.asking, prompt=Prompt(plain(title), choices, simple=simple)))


def choice(label, picture="", **more):
    worded = {key: plain(value) if isinstance(value, str) else value for key, value in more.items()}
    return Choice(label, plain(label), picture=picture, **worded)


def turn_of(*names, note="12 coins, 2/4 built", **more):
    screen = asking("Buy something", MARKET, 1, "board", detail="5 coins", seat=0, **more)
    players = tuple(replace(ANN, name=name, note=plain(note)) for name in names)
    return replace(screen, play=replace(screen.play, players=players))


FACES = (choice("Ann", "duck", ticked=True), choice("Cat", "cat", ticked=False), choice("Женя", "owl", ticked=True))
AWARDS = tuple(panels.Badge(plain(text), "coin") for text in ("Biggest pay-day", "Most sixes", "Best saver"))
HAND = Sketch(
    FULL_WIDTH,
    (*(Box((x, 0, x + 29, BAND_HEIGHT - 1), False, 3) for x in (0, 32, 64, 96)), Drawing((3, 6), "cat", 24)),
)
HOTSPOT = panels.Invitation(
    "http://10.42.0.1:8642/#k3Jx9QpL", "10.42.0.1:8642", "4821",
    "Tabletop-3F2A", "kq7mx4wt9d", "WIFI:T:WPA;S:Tabletop-3F2A;P:kq7mx4wt9d;;",
)  # fmt: skip
MARKET = ("Save my coins", "Dairy", "Fruit Market", "Duck Farm", "Orchard")
KEYS = (*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "Rub out", "Done")
SCREENS = {
    "menu": asking("Menu", ("Back to the game", "How to play", "Settings")),
    "turn": asking("Ann, buy something", MARKET, 1, "board", detail="5 coins, 4 left", seat=0),
    "long detail": asking("Ann, buy something", MARKET, 0, "board", detail=STORY, seat=0),
    "sketch": asking("Keep it?", ("Roll again",), detail="Pays 3 coins", seat=1, sketch=dice_sketch((3, 4))),
    "hint": asking("Buy", MARKET, 2, seat=2, note=plain("It pays most."), hinted="Fruit Market"),
    "news": asking("Games", ("Quackville", "Hick Hack"), layout="cards", news=plain("Zoë joined")),
    "fault": asking("Cell", [f"e{n}" for n in range(61)], 5, faults=(plain("The piezo does not work."),)),
    "long word": asking("Einstellungen", ("Donaudampfschifffahrtsgesellschaft",), sketch=dice_sketch((5,))),
    "event": telling("Ann pays Женя 2 coins for the Snack Hut."),
    "dice": telling("Ann throws 7.", sketch=dice_sketch((3, 4))),
    "waiting": Screen(Preferences(), plain("Waiting for Ζωή"), play(), owner=ANN),
    "reading": page(panels.Reading(plain("How to play"), plain(STORY))),
    "seating": page(panels.Seating(plain("Quackville"), "", PLAYERS, (plain("About 30 minutes"),)), ("Start",)),
    "podium": page(panels.Podium(plain("Ann wins!"), PLAYERS, (0,)), ("Play again", "Home")),
    "chart": page(panels.Chart(plain("The race"), "lines", (), plain("Ann led from the fifth round."))),
    "ranking": page(panels.Ranking(plain("Hall of fame"), (panels.Rank(ANN, plain("4 wins"), plain("2 in a row")),))),
    "invitation": page(panels.Invitation("http://192.168.1.20:8642/#k3Jx9QpL", "192.168.1.20:8642", "4821"), ("Back",)),
    "faces": choosing("Who’s here?", (*FACES, choice("Play", "play")), "faces", 2),
    "nobody yet": choosing("Who’s here?", FACES[1:2], "faces"),
    "covers": choosing(
        "Which game?", (choice("Feed the Ducks", "logo", detail="2–4, 15 min"), choice("Back")), "covers"
    ),
    "setting": choosing(
        "Settings", (choice("Pace", value="Relaxed", detail="How fast it is shown"), choice("B")), "list"
    ),
    "switch": choosing("Settings", (choice("Larger text", ticked=True), choice("Hints", ticked=False)), "list"),
    "helper": choosing("Buy", (choice("Save my coins", "piggy_bank"), choice("More")), "board", seat=0, simple=True),
    "hand": asking("Play a card", ("Red fox", "Blue chicken"), layout="board", detail="3 corn", seat=1, sketch=HAND),
    "places": page(panels.Podium(plain("Ζωή wins!"), PLAYERS, (1,), (2, 1, 3), AWARDS), ("Play again", "Home")),
    "cup": page(panels.Podium(plain("Ann wins the cup!"), PLAYERS, (0,), trophy=True)),
    "portrait": page(
        panels.Portrait(replace(ANN, sticker="crown"), (plain("Quackville: 3 wins"),), AWARDS[:1], AWARDS)
    ),
    "hotspot": page(HOTSPOT, ("Back",)),
    "password": asking("Password", (*"aA1!", "Space", "Done"), 1, "keys", panels.Spelling("my Il1 pass", secret=True)),
    "speller": asking("Spell a name", KEYS, 2, "keys", panels.Spelling("Zoë")),
}
