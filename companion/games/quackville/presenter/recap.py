"""What the last throw did, from the events that the table keeps on show."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from companion.core.presenter import Names
from companion.core.rules import Event
from companion.core.sums import as_gain
from companion.core.text import Text, msg, plain
from companion.games.quackville.rules.cards import LANDMARKS, Building
from companion.games.quackville.rules.payout import Payment
from companion.games.quackville.rules.pool import POOL

JACKPOT = 10
_BIG_STEAL = 4
_NAMES = {card.id: card.name for card in POOL.values()} | {card.id: card.name for card in LANDMARKS.values()}


class Recap(NamedTuple):
    thrower: int = 0
    dice: tuple[int, ...] = ()  # () until they lie still
    payments: tuple[Payment, ...] = ()
    added: int = 0  # by the Clock Tower

    @property
    def total(self) -> int:
        return sum(self.dice) + self.added


def read_recap(events: Sequence[Event]) -> Recap:
    throw = next((event.data for event in events if event.kind == "dice"), None)
    added = sum(event.kind == "add" for event in events)
    return Recap(throw["seat"], tuple(throw["dice"]), payments_in(events), added) if throw else Recap()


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
    return {"purple": JACKPOT if card.effect == "top up" else 1, "red": _BIG_STEAL}.get(card.colour, JACKPOT)


def highlight(payments: Iterable[Payment]) -> Payment | None:
    """The largest of the payments that deserve a moment."""
    rare = [payment for payment in payments if payment.card in POOL and payment.paid >= rare_from(POOL[payment.card])]
    return max(rare, key=lambda payment: payment.paid, default=None)


def in_short(payments: Sequence[Payment], names: Names) -> Text:
    """As in "Snack Hut: Ben +2, Ann −2"."""
    cards = tuple(dict.fromkeys(_NAMES[payment.card] for payment in payments))
    if not (change := changes(payments)):
        return msg("{cards}: there are no coins to take.", cards=cards) if cards else msg("Nobody earns anything.")
    if len(change) == len(names) and len(set(change.values())) == 1 and change[0]:
        return msg("{cards}: everyone {change}", cards=cards, change=as_gain(change[0]))
    purses = ", ".join(f"{names[seat]}\xa0{as_gain(coins)}" for seat, coins in change.items())
    return msg("{cards}: {purses}", cards=cards, purses=plain(purses))
