"""The 14 buildings and 4 landmarks."""

from typing import Literal, NamedTuple

from companion.core.text import Text, msg

Colour = Literal["blue", "green", "red", "purple"]
# Darker than the table's own colours, so that white numbers can be read on them.
COLOURS: dict[Colour, str] = {"blue": "#2470b3", "green": "#2f7a3c", "red": "#bf3a32", "purple": "#6a2878"}

STOCK = 6
STARTING_COINS = 3
STARTING_CARDS = ("reed_bed", "bread_stall")
HEAD_START_COINS = (0, 5, 9, 14)  # by its size
DIE_FACES = 6


class Building(NamedTuple):
    id: str
    colour: Colour
    cost: int
    rolls: tuple[int, ...]
    pays: int
    name: Text
    effect: Text
    per: tuple[str, ...] = ()  # it pays once for each of these that its owner has
    arcade: bool = False  # a shop or food, which the Arcade helps
    from_richest: bool = False  # a purple card that takes from one player, not from all


class Landmark(NamedTuple):
    id: str
    cost: int
    name: Text
    effect: Text


# fmt: off
_BUILDINGS = (
    Building("reed_bed", "blue", 1, (1,), 1, msg("Reed Bed"), msg("Get 1 coin, whoever rolls.")),
    Building("duck_farm", "blue", 1, (2,), 1, msg("Duck Farm"), msg("Get 1 coin, whoever rolls.")),
    Building("woodlot", "blue", 3, (5,), 1, msg("Woodlot"), msg("Get 1 coin, whoever rolls.")),
    Building("quarry", "blue", 6, (9,), 5, msg("Quarry"), msg("Get 5 coins, whoever rolls.")),
    Building("orchard", "blue", 3, (10,), 3, msg("Orchard"), msg("Get 3 coins, whoever rolls.")),
    Building("bread_stall", "green", 1, (2, 3), 1, msg("Bread Stall"), msg("Get 1 coin when you roll a 2 or 3."),
             arcade=True),
    Building("corner_shop", "green", 2, (4,), 3, msg("Corner Shop"), msg("Get 3 coins when you roll a 4."),
             arcade=True),
    Building("dairy", "green", 5, (7,), 3, msg("Dairy"), msg("Your roll: 3 coins per Duck Farm."),
             per=("duck_farm",)),
    Building("carpenter", "green", 3, (8,), 3, msg("Carpenter"), msg("Your roll: 3 coins per Woodlot and Quarry."),
             per=("woodlot", "quarry")),
    Building("fruit_market", "green", 2, (11, 12), 2, msg("Fruit Market"),
             msg("Your roll: 2 coins per Reed Bed and Orchard."), per=("reed_bed", "orchard")),
    Building("snack_hut", "red", 2, (3,), 1, msg("Snack Hut"), msg("Whoever rolls pays you 1 coin."), arcade=True),
    Building("diner", "red", 3, (9, 10), 2, msg("Diner"), msg("Whoever rolls pays you 2 coins."), arcade=True),
    Building("big_splash", "purple", 6, (6,), 2, msg("Big Splash"), msg("Your roll: everyone pays you 2 coins.")),
    Building("toll_bridge", "purple", 7, (6,), 5, msg("Toll Bridge"), msg("Your roll: the richest rival pays you 5."),
             from_richest=True),
)
# fmt: on
_LANDMARKS = (
    Landmark("boat_dock", 4, msg("Boat Dock"), msg("Choose between one die and two.")),
    Landmark("arcade", 10, msg("Arcade"), msg("Your cards with its badge pay 1 more.")),
    Landmark("fun_fair", 16, msg("Fun Fair"), msg("A double gives you another turn.")),
    Landmark("lighthouse", 22, msg("Lighthouse"), msg("Throw again if you like, once a turn.")),
)

BUILDINGS = {card.id: card for card in _BUILDINGS}  # by colour, then by number
LANDMARKS = {card.id: card for card in _LANDMARKS}
CARDS: dict[str, Building | Landmark] = {**BUILDINGS, **LANDMARKS}
IN_DICE_ORDER = tuple(sorted(_BUILDINGS, key=lambda card: card.rolls))  # the market's order
MARKET = (*(card.id for card in IN_DICE_ORDER), *LANDMARKS)


def numbers(card: Building) -> str:
    return "–".join(map(str, card.rolls))


def picture(card_id: str) -> str:
    return f"quackville/{card_id}"
