"""Yatzy's computer players, and the judge of who is winning."""

from math import prod, sqrt
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from companion.core.dice import write
from companion.core.thinking import Bot, Budget, Level
from companion.games.yatzy.boxes import BONUS, BOXES, free_boxes, lacking, score
from companion.games.yatzy.keeping import likely, matching
from companion.games.yatzy.outlook import Free, keep_worths, rule_of_thumb, worths
from companion.games.yatzy.rules import State, YatzyRules
from companion.games.yatzy.table import best_future


class Character(NamedTuple):
    haste: float = 0  # how often it fills a box without a thought of throwing again
    greed: float = 0  # how often it goes for the most points now, whatever that leaves for later
    blur: float = 0  # by how many points it misjudges a move


CHARACTERS = {
    1: Character(haste=0.32, greed=1, blur=3),
    2: Character(haste=0.18, greed=0.95, blur=3),
    3: Character(haste=0.06, greed=0.8, blur=3),
    4: Character(greed=0.55, blur=3),
    5: Character(greed=0.35, blur=2.8),
    6: Character(greed=0.23, blur=2.5),
    7: Character(greed=0.12, blur=2.1),
    8: Character(greed=0.04, blur=1.6),
    9: Character(blur=1.35),
}

# How far the points of each box stray from their mean, in their order.
_SPREADS = dict(zip(BOXES, (1, 2, 3, 3, 4, 5, 2, 7, 5, 10, 7, 10, 11, 3, 18), strict=True))
_SLICES = 40


def choose(view: State, seat: int, strength: int, budget: Budget, rng: Random) -> str:
    if view.phase == "roll":
        return "roll"
    if strength not in CHARACTERS:
        worth = worths(view, best_future)
        return max(worth, key=worth.__getitem__)
    character = CHARACTERS[strength]
    worth = worths(view, _no_future if rng.random() < character.greed else best_future)
    keeps = [] if rng.random() < character.haste else likely(view)
    seen = [*(write("keep", keep) for keep in keeps), *(f"score {box}" for box in view.free)]
    return max(seen, key=lambda action: rng.gauss(worth[action], character.blur))


def judge(state: State, budget: Budget, rng: Random) -> tuple[float, ...]:
    """Each final score is taken as a bell curve about what the best play would make."""
    if state.phase == "choose" and (best := choose(state, state.turn, 10, budget, rng)).startswith("score"):
        state = YatzyRules().apply(state, best).state
    finals = [_final_score(state, seat) for seat in range(len(state.sheets))]
    wins = [
        sum(prod(other.cdf(points) for other in finals if other is not own) for points in own.quantiles(_SLICES))
        for own in finals
    ]
    return tuple(win / sum(wins) for win in wins)


def _final_score(state: State, seat: int) -> NormalDist:
    free, lacks = free_boxes(state.sheets[seat]), lacking(state.sheets[seat])
    to_come = best_future(free, lacks)
    bonus = min(max(to_come - best_future(free, 0), 0), BONUS)
    variance = sum(_SPREADS[box] ** 2 for box in free) + bonus * (BONUS - bonus)
    if seat == state.turn and state.phase == "choose":
        to_come = max(worths(state, best_future).values())
    elif seat == state.turn and state.throws:
        to_come = keep_worths(best_future, free, lacks)[state.throws][state.kept]
    return NormalDist(state.points[seat] + to_come, sqrt(variance) or 0.1)


def _no_future(free: Free, lacks: int) -> float:
    return 0


def _child(view: State, seat: int, level: Level, budget: Budget, rng: Random) -> str:
    """Collects the number that it has most of, and then takes the most points."""
    if view.phase == "roll":
        return "roll"
    if keeps := matching(view):
        return write("keep", keeps[0])
    return f"score {max(view.free, key=lambda box: score(box, view.dice))}"


def _by_rule_of_thumb(view: State, seat: int, level: Level, budget: Budget, rng: Random) -> str:
    worth = {"roll": 0.0} if view.phase == "roll" else worths(view, rule_of_thumb)
    return max(worth, key=worth.__getitem__)


BASELINES: dict[str, Bot] = {"child": _child, "thumb": _by_rule_of_thumb}
