"""Screens built by hand: every layout and every panel, with long names and long words."""

from msgspec.structs import replace

from companion.core.panels import (
    Badge,
    Chart,
    Invitation,
    Player,
    Podium,
    Portrait,
    Rank,
    Ranking,
    Reading,
    Seating,
    Series,
    Spelling,
)
from companion.core.preferences import Preferences
from companion.core.prompt import Choice, Prompt
from companion.core.screen import Asking, Play, Screen
from companion.core.seats import CHARACTERS
from companion.core.text import plain

PLAYERS = (
    Player("Hedgehog", "hedgehog", "#d9534a", note=plain("11 coins, 3/4 built"), sticker="sticker_party_hat"),
    Player("Αλέξης", "frog", "#3f8fd2", "phone", note=plain("A head start")),
    Player("Бабушка", "owl", "#4f9d55", "pad", away=True),
    Player("Maximiliane Wilhelmine W", "otter", "#8657b8"),
    Player("小明", "cat", "#ffc53d"),
    Player("Sprocket", "robot_8", "#f58a2e", "bot", note=plain("Computer, medium")),
)
INVITATION = Invitation("http://192.168.178.120:8642/#Zm9vYmFyYmF6cXV4MTIzNDU2", "192.168.178.120:8642", "4821")
PLAY = Play(1, "plain", plain("Pebbles"), {}, PLAYERS, (0,), log=(plain("Ann takes 2 pebbles."),) * 9,
            summary=plain("11 pebbles are left"))  # fmt: skip
SENTENCE = plain("Every building with the number that was thrown pays its owner, so build on many numbers. " * 2)
LINES = tuple(
    Series(plain(p.name), tuple(t * (s + 2) // 3 + t % (s + 2) for t in range(30)), s) for s, p in enumerate(PLAYERS)
)
BARS = Series(plain("Thrown"), (1, 4, 0, 7, 9, 3)), Series(plain("Expected"), (4.0,) * 6)
AWARDS = (
    Badge(plain("Biggest pay-day: 18 coins from the Dairies"), "coin"),
    Badge(plain("Luckiest dice"), "dice"),
) * 3
STICKERS = tuple(Badge(plain(f"Feat {n}"), f"sticker_{n}") for n in ("bow", "crown", "flower", "party_hat", "star"))
BEATEN = tuple(Badge(plain(name), f"robot_{level}") for level, name in enumerate(CHARACTERS, 1))
HOTSPOT = replace(INVITATION, network="Kitchen table", password="duck-pond-4821", network_link="WIFI:T:WPA;S:K;P:d;;")
RANKS = tuple(Rank(p, plain("3 wins"), plain("2 in a row"), n) for p, n in zip(PLAYERS, (1, 1, 3, 4, 0), strict=False))
PANELS = {
    "portrait": Portrait(PLAYERS[0], (plain("Feed the Ducks: 12 wins in 30 games"),) * 4, BEATEN, STICKERS),
    "newcomer": Portrait(PLAYERS[1], (plain("No games yet"),)),
    "cup": Podium(plain("Hedgehog wins the cup!"), PLAYERS[:3], (0,), (1, 3, 2), AWARDS[:3], True, (3, 1, 2)),
    "hotspot": HOTSPOT,
    "reading": Reading(plain("Throw the dice"), SENTENCE, ("dice", "coin", "duck")),
    "seating": Seating(plain("Feed the Ducks"), "logo", PLAYERS, (plain("About 25 minutes"), plain("4 landmarks")), 1),
    "podium": Podium(plain("Ann wins!"), PLAYERS, (0,), (1, 4, 2, 6, 3, 4), AWARDS),
    "family": Seating(plain("At the table"), "logo", (*PLAYERS[:3], PLAYERS[5]), marked=1),
    "standings": Podium(plain("The cup: 2 of 3 games"), PLAYERS, (), (1, 4, 2, 6, 3, 4), earlier=(5, 4, 1, 6, 1, 3)),
    "draw": Podium(plain("A draw"), PLAYERS[:2], ()),
    "spelling": Spelling("Zoë"),
    "lines": Chart(plain("The race"), "lines", LINES, plain("Robo led from the fifth round."), players=PLAYERS),
    "bars": Chart(
        plain("The dice"), "bars", BARS, plain("The 5 came most."), tuple(map(plain, range(1, 7))), ("coin",) * 6
    ),
    "ranking": Ranking(plain("Hall of fame"), RANKS),
    "invitation": INVITATION,
}


def choices(count, pictures=("play", "people", "book", "gear", "trophy", "door")):
    return tuple(
        Choice(f"key{n}", plain(f"Choice {n}"), picture=pictures[n % len(pictures)], detail=plain("One short line."))
        for n in range(count)
    )


def asked(layout, listed=None, panel=None, *, preferences=None, play=PLAY, cursor=1, **fields):
    prompt = Prompt(plain("Ann, what would you like to do?"), choices(3) if listed is None else listed)
    asking = Asking("t1", prompt, cursor, layout, panel, **fields)
    return Screen(preferences or Preferences(), prompt.title, play, asking, invitation=INVITATION)


LETTERS = tuple(Choice(key, plain(key)) for key in [*"ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ", "Rub out", "Done"])
NAMES = "Grandma Rosemarie", "Grandma Rosalind", "נועה", "فاطمة", "प्रिया", "Hedgehog", "Owl", "Cat", "Bear", "Mouse"
ANIMALS = "frog", "otter", "rabbit", "turtle", "duck", "hedgehog", "owl", "cat", "bear", "mouse"
FACES = tuple(
    Choice(
        f"face{n}",
        plain(NAMES[n % 10]),
        group="faces",
        picture=ANIMALS[n % 10],
        ticked=n in (0, 2, 3),
        colour=PLAYERS[n].colour if n < 5 else "",
    )
    for n in range(40)
)
COVERS = tuple(
    Choice(f"game{n}", plain("Feed the Ducks"), group="covers", picture="logo", detail=plain("About 15 minutes"))
    for n in range(7)
)
SETTINGS = (
    Choice(
        "pace", plain("Pace"), picture="snail", value=plain("Step by step"), detail=plain("How long things are shown.")
    ),
    Choice("red", plain("Red"), colour="#d9534a", ticked=True),
    Choice("blue", plain("Blue"), colour="#3f8fd2", ticked=False),
    Choice("voice", plain("Read aloud"), picture="speech", ticked=True),
)
SIGNS = tuple(Choice(key, plain(key)) for key in [*map(chr, range(33, 127)), "Space", "Rub out", "Done"])
OFFERS = Choice("none", plain("Which one?")), *(replace(each, action=each.key) for each in choices(5))
SIMPLE = asked("board", OFFERS, seat=0, purpose="turn")
SCREENS = {
    "faces": asked("faces", FACES[:10] + choices(4)),
    "many-faces": replace(asked("faces", FACES + choices(6), cursor=41), invitation=HOTSPOT),
    "covers": asked("covers", COVERS[:4] + choices(4), PANELS["seating"]),
    "many-covers": asked("covers", COVERS + choices(2), cursor=6),
    "settings": asked("list", SETTINGS),
    "password": asked("keys", SIGNS, Spelling("correct horse " * 4 + "!", secret=True)),
    "simple": replace(
        SIMPLE, asking=replace(SIMPLE.asking, prompt=replace(SIMPLE.asking.prompt, simple=True, knob2=plain("Across")))
    ),
    **{f"{layout}-{name}": asked(layout, panel=panel) for name, panel in PANELS.items() for layout in ("page", "list")},
    "list": asked("list", choices(20), cursor=11, can_go_back=True),
    "cards": asked("cards", choices(4)),
    "many-cards": asked("cards", choices(13), hinted="key2"),
    "keys": asked("keys", LETTERS, PANELS["spelling"]),
    "board": asked("board", choices(9), seat=0, purpose="turn", can_go_back=True),
    "note": asked("board", choices(2), seat=0, purpose="turn", note=plain(str(SENTENCE)[:140]), hinted="key0"),
    "message": Screen(Preferences(), plain("Waiting for the table"), faults=(plain("The OLED does not answer."),) * 3),
}
