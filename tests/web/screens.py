"""Screens built by hand for the phone's shell, and a way to put one on a phone with no table behind it."""

import json

from msgspec.structs import replace

from companion.core.panels import Badge, Invitation, Player, Podium, Portrait, Seating, Spelling
from companion.core.preferences import Preferences
from companion.core.prompt import Choice, Prompt
from companion.core.screen import Asking, Play, Screen
from companion.core.text import plain
from companion.web.feed import Feed, as_message

SIX = (
    Player("Grandmother Ann", "duck", "#d9534a", "phone", note=plain("22 points"), sticker="sticker_party_hat"),
    Player("Grandmother Eve", "frog", "#3f8fd2", note=plain("19 points"), mood="wince"),
    Player("נועה", "owl", "#4f9d55", "pad", away=True, note=plain("19 points")),
    Player("Maximiliane Wilhelmine W", "otter", "#8657b8", note=plain("12 points")),
    Player("Hedgehog", "hedgehog", "#f58a2e", note=plain("7 points")),
    Player("Sprocket", "robot_8", "#a9713f", "bot", note=plain("3 points")),
)
PLAY = Play(9, "plain", plain("Pebbles"), {}, SIX, (0,), log=(plain("נועה gives 2 pebbles to Hedgehog."),) * 9)
HOTSPOT = Invitation(
    "http://10.42.0.1:8642/#Zm9vYmFy", "10.42.0.1:8642", "482113", "Tabletop", "ab3k9xw2", "WIFI:S:T;;"
)
AWARD = Badge(plain("Biggest pay-day: 18 coins from the Dairies"), "coin")


def choice(label, picture="", **fields):
    texts = {name: plain(value) for name, value in fields.items() if name in ("detail", "value", "reason", "spoken")}
    return Choice(label.lower(), plain(label), picture=picture, **(fields | texts))


def asked(layout, title, choices, panel=None, simple=False, **fields):
    prompt = Prompt(plain(title), tuple(choices), simple=simple)
    asking = Asking(title, prompt, 0, layout, panel, 0, purpose="turn" if layout == "board" else "menu")
    return Screen(Preferences(), prompt.title, PLAY, asking, seat=0, owner=SIX[0], **fields)


def buttons(*labels):
    return [
        choice(label, picture) for label, picture in zip(labels, ("play", "gear", "book", "star", "door"), strict=False)
    ]


FACES = [choice(player.name, player.picture, group="faces", colour=player.colour, ticked=seat < 3)
         for seat, player in enumerate(SIX)]  # fmt: skip
FACES += [choice(animal.title(), animal, group="faces", ticked=False) for animal in ("cat", "bear", "turtle")]
COVERS = [
    choice(game.replace("_", " ").title(), f"{game}/cover", group="covers", detail="2–5 players, 25 minutes")
    for game in ("quackville", "feed_the_ducks", "hick_hack")
]
SETTINGS = [
    choice("Pace", "snail", value="Step by step", detail="How long each event is shown."),
    choice("Sound", "speaker", ticked=True, detail="Dice, coins and the animals' calls."),
    choice("Brisk", ticked=False),
    choice("Purple", colour="#8657b8", ticked=True),
    choice("Würfelbecher", "dice", reason="Not during a game."),
]
PICTURES = [choice(card.title(), f"quackville/{card}", action=card) for card in ("dairy", "diner", "reed_bed")]
PICTURES += [choice("Save my coins", "piggy_bank", action="pass", spoken="Or save."), choice("All cards", "book")]
ROLL = asked("board", "Grandmother Ann, roll the die!", [choice("Roll", "dice", action="roll", roll="throws")])
NEWS = plain("Maximiliane now plays on a phone.")
PAGES = {
    "faces": asked(
        "faces", "Who's here?", [*FACES, *buttons("Play", "Computer player", "Players")], invitation=HOTSPOT
    ),
    "covers": asked(
        "covers", "Which game?", [*COVERS, *buttons("Options", "Learn", "More", "Back")], Seating(plain(""), "", SIX)
    ),
    "settings": asked("list", "Settings", SETTINGS, news=NEWS),
    "podium": asked(
        "page",
        "Grandmother Ann wins!",
        buttons("Again", "Pictures", "Turning point", "Step by step", "Other games"),
        Podium(plain("Grandmother Ann wins!"), SIX, (0,), (1, 2, 2, 4, 5, 6), (AWARD,) * 6),
    ),
    "portrait": asked(
        "page",
        "Grandmother Ann",
        buttons("Back"),
        Portrait(
            SIX[0],
            (plain("Quackville: 3 wins in 8 games"),) * 2,
            tuple(Badge(plain("Sprocket"), f"robot_{level}") for level in range(1, 6)),
            (Badge(plain("Built all four landmarks"), "sticker_top_hat"),) * 2,
        ),
    ),
    "password": asked("keys", "The password of Home", [choice("Back")], Spelling("", secret=True)),
}
TURNS = {
    "roll": ROLL,
    "news and undo": replace(ROLL, news=NEWS, undo=plain("Dairy")),
    "undo": replace(ROLL, asking=None, undo=plain("Dairy"), headline=PLAY.log[0], faults=(plain("No OLED."),) * 3),
    "colours": asked("board", "Which duck?", buttons("White", "Green", "Red", "Blue")),
    "hint": replace(ROLL, asking=replace(ROLL.asking, note=plain("Build on many numbers, so that you are paid. " * 2))),
}
HELPER = asked("board", "What will you build?", PICTURES, simple=True, speak=True)

_SHOW = """async (update) => {
  const { receive } = await import("./static/main.js");
  receive(update);
  await (await import("./static/game.js")).loadBoard(update.play.game);
}"""


def show(phone, screen):
    """It stays until the table has something new to say."""
    phone.sync()
    phone.page.evaluate(_SHOW, json.loads(as_message(Feed().parts(screen, "en", far=False))))
