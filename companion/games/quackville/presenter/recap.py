"""What the last throw did, from the events that the table keeps on show."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from companion.core.presenter import Names
from companion.core.rules import Event
from companion.core.text import Text, msg, plain
from companion.games.quackville.presenter.words import signed
from companion.games.quackville.rules.cards import BUILDINGS, Building
from companion.games.quackville.rules.payout import Payment

JACKPOT = 10
_BIG_STEAL = 4


class Recap(NamedTuple):
    thrower: int = 0
    dice: tuple[int, ...] = ()  # () until they lie still
    payments: tuple[Payment, ...] = ()


def read_recap(events: Sequence[Event]) -> Recap:
    throw = next((event.data for event in events if event.kind == "dice"), None)
    return Recap(throw["seat"], tuple(throw["dice"]), payments_in(events)) if throw else Recap()


def payments_in(events: Iterable[Event]) -> tuple[Payment, ...]:
    return tuple(Payment(*map(event.data.__getitem__, Payment._fields)) for event in events if event.kind == "pay")


def changes(payments: Iterable[Payment]) -> dict[int, int]:
    """What the payments do to each purse that they touch, by seat."""
    change: Counter[int] = Counter()
    for payment in payments:
        if payment.paid:
            change[payment.payee] += payment.paid
            if payment.payer is not None:
                change[payment.payer] -= payment.paid
    return dict(change)


def rare_from(card: Building) -> int:
    """The payment from which a card gets a moment of its own: a steal or a jackpot."""
    return {"purple": 1, "red": _BIG_STEAL}.get(card.colour, JACKPOT)


def highlight(payments: Iterable[Payment]) -> Payment | None:
    """The largest of the payments that deserve a moment."""
    rare = [payment for payment in payments if payment.paid >= rare_from(BUILDINGS[payment.card])]
    return max(rare, key=lambda payment: payment.paid, default=None)


def in_short(payments: Sequence[Payment], names: Names) -> Text:
    """As in "Snack Hut: Ben +2, Ann −2"."""
    cards = tuple(dict.fromkeys(BUILDINGS[payment.card].name for payment in payments))
    if not (change := changes(payments)):
        return msg("{cards}: there are no coins to take.", cards=cards) if cards else msg("Nobody earns anything.")
    if len(change) == len(names) and len(set(change.values())) == 1 and change[0]:
        return msg("{cards}: everyone {change}", cards=cards, change=signed(change[0]))
    purses = ", ".join(f"{names[seat]}\xa0{signed(coins)}" for seat, coins in change.items())
    return msg("{cards}: {purses}", cards=cards, purses=plain(purses))
