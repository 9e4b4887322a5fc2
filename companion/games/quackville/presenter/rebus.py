"""A card's rule as two rows of pictures, which the TV and the phone both draw: when it works, and what it does then."""

from typing import Any, Literal

from companion.games.quackville.rules.cards import BUILDINGS, DIE_FACES, Building, picture
from companion.games.quackville.rules.odds import takings
from companion.games.quackville.rules.payout import card_pays
from companion.games.quackville.rules.state import State

# seats: those animals. totals: a sign for each, of which any will do. dice: one throw, where 0 is any face.
# picture: its name. coins: so many. text: a sign or a number, never a word.
Kind = Literal["seats", "totals", "dice", "picture", "coins", "text"]
Sign = tuple[Kind, Any]
Row = tuple[Sign, ...]

ARROW: Sign = ("picture", picture("arrow"))
_NEEDS_DOCK: Row = (("picture", picture("lock")), ("picture", picture("boat_dock")))
_AGAIN: Sign = ("picture", picture("again"))


def rebus(view: State, seat: int, card_id: str) -> tuple[Row, Row]:
    """For one more copy in this seat's town."""
    me: Sign = ("seats", (seat,))
    match card_id:
        case "boat_dock":
            return (me, ("dice", (0,))), (ARROW, ("dice", (0, 0)))
        case "arcade":
            helped: Row = tuple(("picture", picture(card.id)) for card in BUILDINGS.values() if card.arcade)
            return helped, (ARROW, ("coins", 1))
        case "fun_fair":
            return (me, ("dice", (3, 3))), (ARROW, me, _AGAIN)
        case "lighthouse":
            return (me, ("dice", (0,))), (ARROW, ("dice", (0,)), _AGAIN)
    card, others = BUILDINGS[card_id], tuple(view.others(seat))
    throwers = {"blue": (seat, *others), "red": others}.get(card.colour, (seat,))
    able = tuple(each for each in throwers if view.players[each].most_dice == 2 or not out_of_reach(card, 1))
    when: Row = (("seats", able or throwers), ("totals", card.rolls))
    return (*when, *(() if able else _NEEDS_DOCK)), _takings(view, seat, card)


def out_of_reach(card: Building, dice: int) -> bool:
    """Whether a throw of so many dice can never make the card's number. With 0, it may be one die or two."""
    return bool(dice) and not any(dice <= total <= dice * DIE_FACES for total in card.rolls)


def _takings(view: State, seat: int, card: Building) -> Row:
    town, others = view.players[seat], view.others(seat)
    pays: Sign = ("coins", takings(view, seat, card))
    if card.per:
        partners: Row = tuple(("picture", picture(other)) for other in card.per)
        return (*partners, ("text", f"×{card_pays(card, town) // card.pays}"), ARROW, pays)
    if card.from_richest:
        others = [max(others, key=lambda other: view.players[other].coins)]
    return (("seats", tuple(others)), ARROW, pays) if card.colour in ("red", "purple") else (ARROW, pays)
