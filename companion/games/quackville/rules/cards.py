"""What a card is: data over a few kinds of effect. The classic market's cards, and every landmark."""

from typing import Literal, NamedTuple

from companion.core.text import Text, msg, plural

# Blue works on every throw, green and purple on its owner's, and red on a rival's.
# Blue and green coins come from the bank, red ones from the roller, and purple ones from every rival.
Colour = Literal["blue", "green", "red", "purple"]
# Darker than the table's own colours, so that white numbers can be read on them.
COLOURS: dict[Colour, str] = {"blue": "#2470b3", "green": "#2f7a3c", "red": "#bf3a32", "purple": "#6a2878"}

Effect = Literal[
    "flat",
    "per card",  # for each of the buildings in `per` that its owner has
    "per landmark",  # for each landmark of the roller
    "per kind",  # for each kind of building that its owner has
    "from richest",  # purple: only the richest rival pays
    "top up",  # purple: the bank fills its owner's purse up to `pays`
]
Power = Literal[
    "two dice",
    "star bonus",  # each copy of a star card pays more
    "blue bonus",
    "doubles",  # give another turn
    "reroll",
    "add",  # its owner may add 1 to a throw of one die; with two as well, every winner would build it
    "savings",  # pays when its owner buys nothing
    "comfort",  # pays when its owner's throw does not
]

STOCK = 6
STARTING_CARDS = ("reed_bed", "bread_stall")
HEAD_START_COINS = (0, 5, 9, 14)  # by its size
DIE_FACES = 6


class Building(NamedTuple):
    id: str
    name: Text  # with its plural, to stand after a number
    colour: Colour
    cost: int
    rolls: tuple[int, ...]
    pays: int
    effect: Effect = "flat"
    per: tuple[str, ...] = ()
    star: bool = False  # a shop or food, which the Arcade helps
    treat: int = 0  # what the bank gives everyone else when it pays


class Landmark(NamedTuple):
    id: str
    name: Text
    power: Power
    pays: int = 0
    cost: int = 0  # in the classic game

    def helps(self, card: Building) -> bool:
        return (self.power == "star bonus" and card.star) or (self.power == "blue bonus" and card.colour == "blue")


Card = Building | Landmark

_LANDMARKS = (
    Landmark("boat_dock", msg("Boat Dock"), "two dice", cost=4),
    Landmark("arcade", msg("Arcade"), "star bonus", pays=1, cost=10),
    Landmark("fun_fair", msg("Fun Fair"), "doubles", cost=16),
    Landmark("lighthouse", msg("Lighthouse"), "reroll", cost=22),
    Landmark("windmill", msg("Windmill"), "blue bonus", pays=2),
    Landmark("clock_tower", msg("Clock Tower"), "add"),
    Landmark("bank", msg("Bank"), "savings", pays=4),
    Landmark("town_hall", msg("Town Hall"), "comfort", pays=5),
)
LANDMARKS = {card.id: card for card in _LANDMARKS}

_CLASSIC = (
    Building("reed_bed", plural("Reed Bed", "Reed Beds", 1), "blue", 1, (1,), 1),
    Building("duck_farm", plural("Duck Farm", "Duck Farms", 1), "blue", 1, (2,), 1),
    Building("bread_stall", plural("Bread Stall", "Bread Stalls", 1), "green", 1, (2, 3), 1, star=True),
    Building("snack_hut", plural("Snack Hut", "Snack Huts", 1), "red", 2, (3,), 1, star=True),
    Building("corner_shop", plural("Corner Shop", "Corner Shops", 1), "green", 2, (4,), 3, star=True),
    Building("woodlot", plural("Woodlot", "Woodlots", 1), "blue", 3, (5,), 1),
    Building("big_splash", plural("Big Splash", "Big Splashes", 1), "purple", 6, (6,), 2),
    Building("toll_bridge", plural("Toll Bridge", "Toll Bridges", 1), "purple", 7, (6,), 5, "from richest"),
    Building("dairy", plural("Dairy", "Dairies", 1), "green", 5, (7,), 3, "per card", ("duck_farm",)),
    Building("carpenter", plural("Carpenter", "Carpenters", 1), "green", 3, (8,), 3, "per card", ("woodlot", "quarry")),
    Building("quarry", plural("Quarry", "Quarries", 1), "blue", 6, (9,), 5),
    Building("diner", plural("Diner", "Diners", 1), "red", 3, (9, 10), 2, star=True),
    Building("orchard", plural("Orchard", "Orchards", 1), "blue", 3, (10,), 3),
    Building(
        "fruit_market",
        plural("Fruit Market", "Fruit Markets", 1),
        "green",
        2,
        (11, 12),
        2,
        "per card",
        ("reed_bed", "orchard"),
    ),
)
CLASSIC = {card.id: card for card in _CLASSIC}
CLASSIC_MARKET = (*CLASSIC, *(card.id for card in _LANDMARKS if card.cost))
CLASSIC_PURSE = 3


def numbers(card: Building) -> str:
    return "–".join(map(str, card.rolls))


def picture(card_id: str) -> str:
    return f"quackville/{card_id}"
