"""Solves Pig for two players, and writes the table of its best computer player: `python scripts/make_pig_table.py`."""

import struct
from itertools import product

from companion.games.pig.bot import MOST_NEEDED, TABLE

NEEDS = range(1, MOST_NEEDED + 1)
PRECISION = 1e-12

Chances = dict[tuple[int, int], float]  # of the player who begins a turn, by what they and their rival need


def best_turn(chances: Chances, need: int, rival: int) -> float:
    lost, best = 1 - chances[rival, need], [1.0] * (need + 6)
    for pot in reversed(range(need)):
        rolling = (lost + sum(best[pot + 2 : pot + 7])) / 6
        best[pot] = max(rolling, 1 - chances[rival, need - pot]) if pot else rolling
    return best[0]


def solve(needs: range = NEEDS) -> Chances:
    """From the end of the game back. A lost pot leads to the mirror position, so each pair is settled together."""
    chances = dict.fromkeys(product(needs, needs), 0.5)
    for need, rival in sorted((pair for pair in chances if pair[0] <= pair[1]), key=sum):
        before = -1.0
        while abs(chances[need, rival] - before) > PRECISION:
            before = chances[need, rival]
            chances[rival, need] = best_turn(chances, rival, need)
            chances[need, rival] = best_turn(chances, need, rival)
    return chances


if __name__ == "__main__":
    solved = solve()
    TABLE.write_bytes(struct.pack(f"<{len(solved)}f", *solved.values()))
    print(f"The first player wins {solved[MOST_NEEDED, MOST_NEEDED]:.2%}.")
