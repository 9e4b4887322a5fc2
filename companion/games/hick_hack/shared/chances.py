"""Weighted chances: of winning from a score, and of picking a move that is liked."""

from collections.abc import Mapping, Sequence
from math import exp, sqrt
from random import Random
from typing import TypeVar

T = TypeVar("T")


def winning_chances(scores: Sequence[float], rounds_left: float, swing: float) -> tuple[float, ...]:
    """A lead is safer the fewer rounds are left. With one round to go, a lead of `swing` makes the odds e to 1."""
    spread, best = swing * sqrt(rounds_left + 0.02), max(scores)
    weights = [exp((score - best) / spread) for score in scores]
    return tuple(weight / sum(weights) for weight in weights)


def pick(liking: Mapping[T, float], rng: Random) -> T:
    """One that is liked a point less is picked about a third as often."""
    most = max(liking.values())
    return rng.choices(list(liking), [exp(like - most) for like in liking.values()])[0]
