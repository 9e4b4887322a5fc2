"""How much a good player likes a card at a glance. It guides the playouts, and leads until there are enough of them."""

from collections.abc import Sequence
from functools import cache
from operator import mul
from typing import NamedTuple


class Instinct(NamedTuple):
    chicken: tuple[float, ...]  # a weight for each feature in `_liking`
    fox: tuple[float, ...]
    colour: float  # for each card of the same colour in the hand, as a trough seldom fills up for all of them


# Fitted by policy gradient, in four-player games with no search.
_AMONG_GREEDY = Instinct((0, 0.7, 1.7, 5.6, 1.2, 1.6, 1.8, -3.4), (-4.6, 4.1, 3.6, 2.1, -3.0, 3.2, 3.6, -2.6), 6.5)
_AMONG_OTHERS = Instinct((0, 0.6, 0.5, 0.5, 0.3, 2.1, 2.1, -0.2), (-1.5, 2.1, -0.4, -0.9, -1.4, 3.2, 2.3, -0.4), 9.2)


def instincts(hand: Sequence[int], counts: Sequence[int], unseen: Sequence[int], greed: float) -> list[float]:
    """For each card of a hand, from each trough's tokens, each card's unseen copies, and the share of greedy rivals."""
    most, places = max(counts), [card >> 1 for card in hand]
    return [
        _liking(greed, card & 1, places.count(at), counts[at], counts[at] == most, unseen[card | 1], unseen[card & ~1])
        for card, at in zip(hand, places, strict=True)
    ]


@cache
def _liking(greed: float, is_fox: int, held: int, food: int, fullest: bool, foxes: int, chickens: int) -> float:
    """A colour that no rival can hold is worth keeping, as its food piles up. One that many hold is used up early."""
    features = (1, food, fullest, foxes, chickens, food * foxes, food * chickens, food * fullest * foxes)
    greedy, other = (
        instinct.colour * held + sum(map(mul, instinct.fox if is_fox else instinct.chicken, features))
        for instinct in (_AMONG_GREEDY, _AMONG_OTHERS)
    )
    return float(greed * greedy + (1 - greed) * other)
