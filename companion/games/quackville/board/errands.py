"""Whoever is robbed carries the coins over, from one robber to the next, and then runs home."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from pygame import Vector2

from companion.games.quackville.board.show import Show

_SETS_OFF, _PAUSE, _HOME = 0.06, 0.1, 0.97
_HURRY = 1.7  # with empty hands
_REACH, _QUEUE = 96, 88  # how far from the robber they stop, and from one another


class Leg(NamedTuple):
    start: Vector2
    end: Vector2
    begins: float  # in the progress of the beat
    arrives: float
    payee: int | None  # None on the way home


class Errand(NamedTuple):
    legs: tuple[Leg, ...]

    def leg_at(self, progress: float) -> Leg:
        return next((leg for leg in reversed(self.legs) if leg.begins <= progress), self.legs[0])

    def handing_over(self, payee: int) -> tuple[float, float]:
        arrives = next(leg.arrives for leg in self.legs if leg.payee == payee)
        return arrives, arrives + _PAUSE


def errand_of(show: Show, payer: int | None) -> Errand:
    """It has no legs for someone who pays nobody in this beat."""
    payees = sorted({payment.payee for payment in show.flying if payment.payer == payer})
    if payer is None or not payees:
        return Errand(())
    islands = show.plan.islands
    payees = payees[::-1] if payees[-1] < payer else payees
    home = Vector2(islands[payer].feet)
    stops = [home, *(_stop(show, payer, payee) for payee in payees), home]
    lengths = [start.distance_to(end) + 200 for start, end in pairwise(stops)]
    lengths[-1] /= _HURRY
    walking = _HOME - _SETS_OFF - _PAUSE * len(payees)
    times = [walking * length / sum(lengths) for length in lengths]
    begins = accumulate((time + _PAUSE for time in times), initial=_SETS_OFF)
    parts = zip(pairwise(stops), begins, times, (*payees, None), strict=False)
    return Errand(tuple(Leg(start, end, begin, begin + time, payee) for (start, end), begin, time, payee in parts))


def _stop(show: Show, payer: int, payee: int) -> Vector2:
    """Those who come from one side stand in line."""
    island, side = show.plan.islands[payee], 1 if payer > payee else -1
    ahead = {each.payer for each in show.flying if each.payer in range(payee + side, payer, side)}
    return Vector2(island.heap if side > 0 else island.feet) + Vector2(side * (_REACH + _QUEUE * len(ahead)), 0)
