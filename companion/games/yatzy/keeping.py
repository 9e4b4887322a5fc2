"""What a set of kept dice is good for, and the few that a person would think of."""

from collections import Counter
from typing import Literal

from companion.core.dice import Numbers
from companion.games.yatzy.boxes import DICE, STRAIGHTS, UPPER
from companion.games.yatzy.rules import THROWS, State

Aim = Literal["afresh", "alike", "house", "straight", "high", "mixed"]


def aim(state: State, keep: Numbers) -> Aim:
    counts = sorted(Counter(keep).values())
    if len(counts) < 2:
        return "alike" if keep else "afresh"
    if counts == [2, 2] and "full_house" not in state.sheet:
        return "house"
    if len(counts) == len(keep) > 2 and any(set(keep) <= run for run in _free_straights(state)):
        return "straight"
    return "high" if min(keep) >= 4 else "mixed"


def matching(state: State) -> list[Numbers]:
    """All the dice of each number, the most first; and two pairs, where they could become a Full House."""
    counts, wanted = Counter(state.dice), [UPPER[box] for box in state.free if box in UPPER]
    faces = sorted(counts, key=lambda face: (counts[face], face in wanted, face), reverse=True)
    groups = [(face,) * counts[face] for face in faces]
    if len(groups) > 1 and aim(state, pairs := tuple(sorted(groups[0] + groups[1]))) == "house":
        groups.insert(1, pairs)
    return _allowed(state, groups)


def differing(state: State) -> list[Numbers]:
    """Three or four dice of a free straight, the most first; then the high dice; then none."""
    runs = _free_straights(state)
    runs += [runs[0] & runs[-1]] if runs else []
    parts = sorted((tuple(sorted(run & set(state.dice))) for run in runs), key=len, reverse=True)
    highs = [tuple(face for face in sorted(state.dice) if face >= least) for least in (5, 4)]
    straights = [keep for keep in parts if aim(state, keep) == "straight"]
    return _allowed(state, [*straights, *(keep for keep in highs if aim(state, keep) == "high"), ()])


def likely(state: State) -> list[Numbers]:
    return matching(state) + differing(state)


def _allowed(state: State, keeps: list[Numbers]) -> list[Numbers]:
    return [keep for keep in dict.fromkeys(keeps) if len(keep) < DICE and state.throws < THROWS]


def _free_straights(state: State) -> list[set[int]]:
    return [set(faces) for box, faces in reversed(STRAIGHTS.items()) if box not in state.sheet]
