"""Checks cards against a deck."""

from collections import Counter
from collections.abc import Iterable

from companion.core.errors import Refused
from companion.core.spelling import suggest


def check_cards(cards: Iterable[str], deck: Counter[str]) -> None:
    """Refuses cards that cannot all come from this deck."""
    for card, count in Counter(cards).items():
        if card not in deck:
            raise Refused(f"There is no card {card[:60]!r}; {suggest(card, tuple(deck))}")
        if count > deck[card]:
            raise Refused(f"The deck has {deck[card]} of {card}, not {count}")
