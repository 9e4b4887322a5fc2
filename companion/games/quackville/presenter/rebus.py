"""A card's rule as two rows of pictures, which the TV and the phone both draw: when it works, and what it does then."""

from collections.abc import Iterable
from typing import Any, Literal

from companion.games.quackville.rules.cards import DIE_FACES, Building, Landmark, picture
from companion.games.quackville.rules.odds import best_payer, takings
from companion.games.quackville.rules.payout import times
from companion.games.quackville.rules.state import State

# seats: those animals. totals: a sign for each, of which any will do. dice: one throw, where 0 is any face.
# picture: its name. coins: so many more. text: a sign or a number, never a word.
Kind = Literal["seats", "totals", "dice", "picture", "coins", "text"]
Sign = tuple[Kind, Any]
Row = tuple[Sign, ...]

ARROW: Sign = ("picture", picture("arrow"))
AGAIN: Sign = ("picture", picture("again"))
_NEEDS_DOCK: Row = (("picture", picture("lock")), ("picture", picture("boat_dock")))
_PIGGY_BANK: Sign = ("picture", "piggy_bank")
_MOST_HELPED, _MOST_COUNTED = 4, 3  # pictures in a row


def rebus(view: State, seat: int, card_id: str) -> tuple[Row, Row]:
    """For one more copy in this seat's town."""
    card, others = view.card(card_id), tuple(view.others(seat))
    if isinstance(card, Landmark):
        return _power(view, seat, card)
    throwers = {"blue": (seat, *others), "red": others}.get(card.colour, (seat,))
    able = tuple(each for each in throwers if view.players[each].most_dice == 2 or not out_of_reach(card, 1))
    when: Row = (("seats", able or throwers), ("totals", card.rolls))
    return (*when, *(() if able else _NEEDS_DOCK)), _takings(view, seat, card)


def out_of_reach(card: Building, dice: int) -> bool:
    """Whether a throw of so many dice can never make the card's number. With 0, it may be one die or two."""
    return bool(dice) and not any(dice <= total <= dice * DIE_FACES for total in card.rolls)


def pictures(cards: Iterable[str]) -> Row:
    return tuple(("picture", picture(card_id)) for card_id in cards)


def _power(view: State, seat: int, card: Landmark) -> tuple[Row, Row]:
    me: Sign = ("seats", (seat,))
    die: Sign = ("dice", (0,))
    pays: Row = (ARROW, ("coins", card.pays))
    match card.power:
        case "two dice":
            return (me, die), (ARROW, ("dice", (0, 0)))
        case "doubles":
            return (me, ("dice", (3, 3))), (ARROW, me, AGAIN)
        case "reroll":
            return (me, die), (ARROW, die, AGAIN)
        case "add":
            return (me, ("dice", (3,))), (("text", "+1"), ARROW, ("totals", (4,)))
        case "savings":
            return (me, _PIGGY_BANK), pays
        case "comfort":
            return (me, die, ("picture", picture("no_coin"))), pays
    helped = [each.id for each in view.in_play if card.helps(each)]
    return pictures(sorted(helped, key=lambda each: not view.players[seat].count(each))[:_MOST_HELPED]), pays


def _takings(view: State, seat: int, card: Building) -> Row:
    town, others = view.players[seat].with_card(card.id), tuple(view.others(seat))
    pays: Row = (ARROW, ("coins", takings(view, seat, card)))
    roller = view.players[best_payer(view, seat)] if card.colour == "red" else town
    counted = {"per card": card.per, "per landmark": roller.landmarks, "per kind": tuple(town.buildings)}
    if card.effect in counted:
        return (*pictures(counted[card.effect][:_MOST_COUNTED]), ("text", f"×{times(card, town, roller)}"), *pays)
    if card.effect == "top up":
        return (ARROW, _PIGGY_BANK, ("text", f"={card.pays}"))
    if card.effect == "from richest":
        others = (max(others, key=lambda other: view.players[other].coins),)
    if card.colour in ("red", "purple"):
        return (("seats", others), *pays)
    return (*pays, ("seats", others), ("coins", card.treat)) if card.treat else pays
