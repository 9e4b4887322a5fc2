"""What the cards, yards and counts are called. Each is a whole phrase, so that other languages can inflect it."""

from companion.core.sums import signed
from companion.core.text import Text, msg, plural
from companion.games.hick_hack.boxed.rules.pieces import VALUES, is_fleet
from companion.games.hick_hack.shared.farm import is_fox, place_of

_BIRDS = msg("Red bird"), msg("Yellow bird"), msg("Green bird"), msg("Blue bird"), msg("Purple bird"), msg("Black bird")
_FOXES = msg("Red fox"), msg("Yellow fox"), msg("Green fox"), msg("Blue fox"), msg("Purple fox"), msg("Black fox")
_FLEET_BIRDS = (
    msg("Red fleet bird"),
    msg("Yellow fleet bird"),
    msg("Green fleet bird"),
    msg("Blue fleet bird"),
    msg("Purple fleet bird"),
    msg("Black fleet bird"),
)
YARDS = msg("Red yard"), msg("Yellow yard"), msg("Green yard"), msg("Blue yard"), msg("Purple yard"), msg("Black yard")
IN_YARD = (
    msg("In the red yard"),
    msg("In the yellow yard"),
    msg("In the green yard"),
    msg("In the blue yard"),
    msg("In the purple yard"),
    msg("In the black yard"),
)


def card_name(card: str) -> Text:
    if is_fleet(card):
        return _FLEET_BIRDS[place_of(card)]
    return msg("{animal} {value}", animal=(_FOXES if is_fox(card) else _BIRDS)[place_of(card)], value=VALUES[card])


def number(card: str) -> str:
    """What is printed on the card."""
    return signed(VALUES[card])


def points(count: int) -> Text:
    return plural("{n} point", "{n} points", count)


def picture(name: str) -> str:
    return f"hick_hack_boxed/{name}"


def animal_picture(card: str) -> str:
    return "hick_hack/fox" if is_fox(card) else picture(card.partition("_")[2])
