"""Solves Yatzy for the most points, and writes the table of its computer players: `python scripts/make_yatzy_table.py`.

It needs numpy and a few minutes. It prints the exact average of the best play, and that of play by the smaller table.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement

import numpy as np

from companion.core.dice import FACES
from companion.games.yatzy.boxes import BONUS, BONUS_FROM, BOXES, DICE, HANDS, LOWER, UPPER, scores
from companion.games.yatzy.table import STEPS_A_POINT, TABLE

LACKS = np.arange(BONUS_FROM + 1)
KEEPS = [keep for count in range(DICE + 1) for keep in combinations_with_replacement(FACES, count)]
SCORES = np.array([scores(box) for box in BOXES])[:, :, None]
UPPERS, LOWERS = 2 ** len(UPPER), 2 ** len(LOWER)


def chances(keep: tuple[int, ...]) -> np.ndarray:
    """Of each hand, after keeping these dice."""
    if len(keep) == DICE:
        return np.array([hand == keep for hand in HANDS], float)
    return np.mean([LANDS[KEEPS.index(tuple(sorted((*keep, face))))] for face in FACES], axis=0)


LANDS = np.zeros((len(KEEPS), len(HANDS)))
for number in reversed(range(len(KEEPS))):
    LANDS[number] = chances(KEEPS[number])
# For each hand, its 32 keeps.
WITHIN = np.array(
    [
        [KEEPS.index(tuple(f for at, f in enumerate(hand) if held >> at & 1)) for held in range(2**DICE)]
        for hand in HANDS
    ]
)


def filling(future: np.ndarray, free: int) -> Iterator[np.ndarray]:
    """For each free box, the worth of filling it: by hand, and by what the bonus lacks."""
    for bit, box in enumerate(BOXES):
        if free >> bit & 1:
            still = np.maximum(0, LACKS - SCORES[bit] * (box in UPPER))
            yield SCORES[bit] + BONUS * ((LACKS > 0) & (still == 0)) + future[free ^ 1 << bit][still]


def solve() -> np.ndarray:
    """The points to come, by the free boxes as bits and by what the bonus lacks."""
    future = np.zeros((UPPERS * LOWERS, len(LACKS)))
    for free in range(1, len(future)):
        hands = np.max(list(filling(future, free)), axis=0)
        for _ in range(2):
            hands = (LANDS @ hands)[WITHIN].max(axis=1)
        future[free] = LANDS[0] @ hands
    return future


def play_by(belief: np.ndarray) -> float:
    """The exact average of a player who takes `belief` for the future."""
    future = np.zeros_like(belief)
    for free in range(1, len(future)):
        believed, real = np.array(list(filling(belief, free))), np.array(list(filling(future, free)))
        for throws in range(3):
            if throws:
                believed, real = (LANDS @ believed)[WITHIN.T], (LANDS @ real)[WITHIN.T]
            chosen = believed.argmax(axis=0)[None]
            believed, real = (np.take_along_axis(worths, chosen, 0)[0] for worths in (believed, real))
        future[free] = LANDS[0] @ real
    return future[-1, -1]


def main() -> None:
    exact = solve().reshape(LOWERS, UPPERS, -1)
    counts = np.array([lower.bit_count() for lower in range(LOWERS)])
    plain = exact[:, :, :1]
    bonus = np.array([(exact - plain)[counts == count].mean(axis=0) for count in range(len(LOWER) + 1)])
    plain, bonus = np.rint(plain * STEPS_A_POINT), np.rint(bonus * STEPS_A_POINT)
    TABLE.write_bytes(plain.astype("<u2").tobytes() + bonus.astype("<u2").tobytes())
    belief = (plain + bonus[counts]).reshape(-1, len(LACKS)) / STEPS_A_POINT
    print(f"The best play averages {exact[-1, -1, -1]:.2f}, and play by the table {play_by(belief):.2f}.")


if __name__ == "__main__":
    main()
