"""What each card does when it pays. A card with no entry twinkles."""

from typing import Literal, NamedTuple

from companion.games.quackville.rules.cards import picture

# rise: they drift up, one after another. burst: they spring out and fall. circle: they fly round it.
# toss: one goes up, turns over and comes down. turn: it spins where it is. knock: it swings to and fro.
Motion = Literal["rise", "burst", "circle", "toss", "turn", "knock"]


class Act(NamedTuple):
    prop: str = "sparkle"  # art/prop_sparkle.svg
    motion: Motion = "burst"
    x: float = 0  # where it starts, from the middle of the drawing, in sizes of the drawing
    y: float = -0.2
    size: float = 0.4

    @property
    def picture(self) -> str:
        return picture(f"prop_{self.prop}")


ACTS = {
    "reed_bed": Act("leaf", "rise"),
    "frog_choir": Act("note", "rise"),
    "ferry": Act("puff", "rise", 0.08, -0.35),
    "duck_farm": Act("duckling", "burst", 0, 0.2, 0.5),
    "lemonade_stand": Act("lemon", "burst"),
    "bread_stall": Act("loaf", "toss", 0, 0.05, 0.6),
    "snack_hut": Act("cone", "toss", 0.25, -0.1, 0.6),
    "flower_bed": Act("butterfly", "circle"),
    "corner_shop": Act("bag", "burst"),
    "picnic": Act("heart", "rise"),
    "beehive": Act("bee", "circle", 0, 0),
    "woodlot": Act("leaf", "burst"),
    "ice_cream_van": Act("cone", "burst", size=0.5),
    "boat_hire": Act("drop", "burst", 0, 0.25, 0.3),
    "big_splash": Act("drop", "burst", 0, 0, 0.5),
    "toll_bridge": Act("duckling", "circle", 0, 0.1),
    "wishing_well": Act("sparkle", "rise", 0, 0),
    "dairy": Act("milk", "burst", -0.14, -0.35),
    "watermill": Act("wheel", "turn", 0.18, 0.117, 0.6),
    "pancake_house": Act("pancake", "toss", 0, -0.25, 0.7),
    "carpenter": Act("hammer", "knock", 0.1, -0.15, 0.7),
    "toy_shop": Act("balloon", "rise", size=0.5),
    "museum": Act("bone", "toss", size=0.55),
    "quarry": Act("stone", "burst"),
    "diner": Act("burger", "toss", 0, -0.25, 0.55),
    "ice_rink": Act("snowflake", "circle"),
    "orchard": Act("apple", "burst"),
    "rabbit_warren": Act("carrot", "burst", size=0.5),
    "fruit_market": Act("apple", "circle"),
    "treasure_dive": Act("bubble", "rise", 0, 0),
    "town_hall": Act("note", "rise", size=0.25),
}


def act_of(card_id: str) -> Act:
    return ACTS.get(card_id, Act())
