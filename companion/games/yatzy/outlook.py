"""What each move of a turn is worth, over all its throws, given a way to value the rest of the game."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import exp, hypot, sqrt

from companion.core.dice import FACES, Numbers, write
from companion.games.yatzy.boxes import BONUS, BOXES, DICE, HANDS, UPPER, lacking, score, scores
from companion.games.yatzy.rules import State

Free = tuple[str, ...]
Future = Callable[[Free, int], float]  # (free boxes, what the bonus lacks) -> the points that are still to come

# What a free box adds to the future: as the last one, and on an empty sheet. They are fitted to the best play.
_USUAL = {
    "ones": (2.4, 5.3),
    "twos": (4.3, 7.3),
    "threes": (6.4, 9.8),
    "fours": (8.6, 12.8),
    "fives": (10.9, 15.5),
    "sixes": (13.4, 17.5),
    "pair": (11.0, 14.6),
    "two_pairs": (12.8, 21.1),
    "three_alike": (10.6, 17.0),
    "four_alike": (3.8, 14.6),
    "small_straight": (2.8, 6.6),
    "large_straight": (3.2, 9.9),
    "full_house": (6.5, 20.1),
    "chance": (23.8, 25.8),
    "yatzy": (0.0, 13.9),
}


def worths(state: State, future: Future) -> dict[str, float]:
    """For each action of the phase "choose", the points to come from here to the end of the game."""
    free, lacks = state.free, lacking(state.sheet)
    found = {f"score {box}": _filled(future, free, lacks, box, score(box, state.dice)) for box in free}
    if keeps := state.keeps:
        kept = keep_worths(future, free, lacks)[state.throws]
        found |= {write("keep", keep): kept[keep] for keep in keeps}
    return found


@lru_cache(maxsize=2)  # every question of a turn needs the same
def keep_worths(future: Future, free: Free, lacks: int) -> dict[int, dict[Numbers, float]]:
    """After the first throw and after the second: the worth of keeping each set of dice."""
    columns = []
    for box in free:
        filled = {points: _filled(future, free, lacks, box, points) for points in set(scores(box))}
        columns.append(map(filled.__getitem__, scores(box)))
    hands = dict(zip(HANDS, map(max, zip(*columns, strict=True)), strict=True))
    last = _averaged(hands)
    return {1: _averaged(_best_within(last)), 2: last}


def rule_of_thumb(free: Free, lacks: int) -> float:
    """A future that needs no table: each box at its usual worth, and the bonus by what the upper boxes will bring."""
    early = sqrt(max(0, len(free) - 1) / (len(BOXES) - 1))
    boxes = sum(last + (first - last) * early for last, first in map(_USUAL.__getitem__, free))
    faces = [UPPER[box] for box in free if box in UPPER]
    if not lacks or lacks > DICE * sum(faces):
        return boxes
    dice_a_box = 2.6 + 0.65 * early
    return boxes + BONUS / (1 + exp(2 * (lacks - dice_a_box * sum(faces)) / hypot(*faces)))


def _filled(future: Future, free: Free, lacks: int, box: str, points: int) -> float:
    still = max(0, lacks - points) if box in UPPER else lacks
    bonus = BONUS if lacks and not still else 0
    return points + bonus + future(tuple(other for other in free if other != box), still)


def _averaged(hands: dict[Numbers, float]) -> dict[Numbers, float]:
    """From the worth of each five dice, that of keeping fewer: the mean over the next die, one die at a time."""
    worth = dict(hands)
    for keep, grown in reversed(_growth().items()):
        worth[keep] = sum(map(worth.__getitem__, grown)) / len(FACES)
    return worth


def _best_within(keeps: dict[Numbers, float]) -> dict[Numbers, float]:
    """For each set of dice, the worth of the best keep among them."""
    best = dict(keeps)
    for keep, grown in _growth().items():
        worth = best[keep]
        for more in grown:
            if best[more] < worth:
                best[more] = worth
    return best


@cache
def _growth() -> dict[Numbers, list[Numbers]]:
    """Each set of up to four dice, the smallest first, with the six sets that one more die can make of it."""
    keeps = (keep for count in range(DICE) for keep in combinations_with_replacement(FACES, count))
    return {keep: [tuple(sorted((*keep, face))) for face in FACES] for keep in keeps}
