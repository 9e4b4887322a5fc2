"""Market Day's cards and prices. After changing a number, run benchmarks/balance.py."""

from companion.core.text import plural
from companion.games.quackville.rules.cards import CLASSIC, LANDMARKS, Building

FIRST_LANDMARK = "boat_dock"  # everyone has it from the start
_PRICES_FOR_TWO = {4: (8, 22, 36), 3: (8, 28), 2: (20,)}  # by the landmarks that win; a short game still needs a town
_DEARER_A_PLAYER = 2  # as blue cards pay more often at a full table
PURSES = (3, 4, 5, 6, 7)  # by seat
LANDMARKS_DEALT = 4

_BUILDINGS = (
    CLASSIC["reed_bed"],
    Building("frog_choir", plural("Frog Choir", "Frog Choirs", 1), "green", 2, (1,), 1, "per card", ("frog_choir",)),
    Building("ferry", plural("Ferry", "Ferries", 1), "red", 1, (1,), 4, star=True),
    CLASSIC["duck_farm"],
    Building(
        "lemonade_stand", plural("Lemonade Stand", "Lemonade Stands", 1), "green", 1, (2,), 1, "per landmark", star=True
    ),
    CLASSIC["bread_stall"],
    CLASSIC["snack_hut"]._replace(cost=1, pays=2),
    Building("flower_bed", plural("Flower Bed", "Flower Beds", 1), "blue", 2, (3,), 2),
    CLASSIC["corner_shop"],
    Building("picnic", plural("Picnic", "Picnics", 1), "green", 1, (4,), 4, treat=1),
    Building("beehive", plural("Beehive", "Beehives", 1), "green", 2, (4,), 2, "per card", ("flower_bed",)),
    CLASSIC["woodlot"]._replace(cost=1),
    Building(
        "ice_cream_van", plural("Ice-cream Van", "Ice-cream Vans", 1), "red", 1, (5,), 1, "per landmark", star=True
    ),
    Building("boat_hire", plural("Boat Hire", "Boat Hires", 1), "green", 2, (5, 6), 2, star=True),
    CLASSIC["big_splash"]._replace(cost=2),
    CLASSIC["toll_bridge"]._replace(cost=3),
    Building("wishing_well", plural("Wishing Well", "Wishing Wells", 1), "purple", 2, (6,), 8, "top up"),
    CLASSIC["dairy"]._replace(cost=2),
    Building("watermill", plural("Watermill", "Watermills", 1), "blue", 2, (7,), 3),
    Building("pancake_house", plural("Pancake House", "Pancake Houses", 1), "green", 2, (7,), 4, star=True),
    CLASSIC["carpenter"]._replace(cost=2),
    Building("toy_shop", plural("Toy Shop", "Toy Shops", 1), "green", 2, (8,), 5, star=True),
    Building("museum", plural("Museum", "Museums", 1), "green", 2, (8,), 1, "per kind"),
    CLASSIC["quarry"]._replace(cost=2),
    CLASSIC["diner"]._replace(cost=1, pays=4),
    Building("ice_rink", plural("Ice Rink", "Ice Rinks", 1), "green", 2, (9, 10), 4),
    CLASSIC["orchard"]._replace(cost=1, pays=4),
    Building(
        "rabbit_warren",
        plural("Rabbit Warren", "Rabbit Warrens", 1),
        "green",
        2,
        (10,),
        3,
        "per card",
        ("rabbit_warren",),
    ),
    CLASSIC["fruit_market"]._replace(pays=4),
    Building("treasure_dive", plural("Treasure Dive", "Treasure Dives", 1), "blue", 3, (11, 12), 6),
)
POOL = {card.id: card for card in _BUILDINGS}
DEALT_LANDMARKS = LANDMARKS | {"arcade": LANDMARKS["arcade"]._replace(pays=2)}
LANDMARK_POOL = tuple(card_id for card_id in LANDMARKS if card_id != FIRST_LANDMARK)
STALLS = range(1, 12)


def landmark_prices(seats: int, goal: int) -> tuple[int, ...]:
    """In the order in which a town builds them, from the one that it is given."""
    return (0, *(price + _DEARER_A_PLAYER * (seats - 2) for price in _PRICES_FOR_TWO[goal]))


def stall(card: Building) -> int:
    """The number under which a card is dealt: its first, except that the Bread Stall's 2 and 3 stand at 3."""
    return 3 if card.rolls == (2, 3) else card.rolls[0]


def candidates(number: int) -> list[Building]:
    return [card for card in POOL.values() if stall(card) == number]
