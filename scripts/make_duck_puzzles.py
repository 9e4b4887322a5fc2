"""Writes Feed the Ducks' puzzles: positions near the end of seeded games, in which a full search proves that just one
first drop wins. Each number of drops has two grades: in the higher, more of the other drops look at least as good.
"""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple
from zlib import crc32

import msgspec

from companion.bots import decide
from companion.core.match import Match
from companion.core.record import Record
from companion.core.thinking import Budget
from companion.games.feed_the_ducks import GAME
from companion.games.feed_the_ducks.puzzles import FILE, Entry
from companion.games.feed_the_ducks.rules.forcing import Forcing
from companion.games.feed_the_ducks.rules.packed import flock_size, pack, successors
from companion.games.feed_the_ducks.rules.pond import NAMES, after_drop, ducks_of, swims, united
from companion.games.feed_the_ducks.rules.state import State

EACH_GRADE = 12
DROPS = 1, 2, 3


class Find(NamedTuple):
    state: State
    solution: int

    @property
    def difficulty(self) -> tuple[int, int]:
        """How many drops make as large a flock at once, and then how many ducks must be seen to swim."""
        sizes = {cell: flock_size(after) for cell, after in successors(pack(self.state.pond), self.state.crumb)}
        return sum(size >= sizes[self.solution] for size in sizes.values()), len(swims(self.state.pond, self.solution))


def positions(seed: int, drops: int) -> Iterator[State]:
    """White wins a game. These could have come up, had Green answered otherwise so many drops before the end."""
    rng, match = Random(seed), Match(GAME, Record(game=GAME.id, seats=["White", "Green"]))
    match.play(GAME.rules.chance(match.state, rng))
    while match.state.phase == "drop" and match.state.crumbs < 30:
        seat = match.state.turn
        match.play(decide(GAME, match.state, seat, "4" if seat else "6", Budget(effort=10**6), rng))
    greens = [move.before for move in match.moves if move.seat == 1]
    if match.winners == (0,) and len(greens) > drops:
        before = greens[-min(drops, 2)]
        answers = GAME.rules.legal(before, 1)
        states = (GAME.rules.apply(before, answer).state for answer in rng.sample(answers, len(answers)))
        yield from (state for state in states if state.phase == "drop")


def find_in(state: State, drops: int) -> Find | None:
    search, board = Forcing(state.goals, 0), pack(state.pond)
    if any(search.can_win(board, state.crumb, fewer) for fewer in range(1, drops)):
        return None
    cells = search.winning_drops(board, state.crumb, drops)
    ties = len(cells) == 1 and 1 in united(after_drop(state.pond, cells[0]), state.goals)
    return Find(state, cells[0]) if len(cells) == 1 and not ties else None


def entries(drops: int) -> Iterator[Entry]:
    finds: list[Find] = []
    for seed in count(1000 * drops):
        found = (find_in(state, drops) for state in positions(seed, drops))
        finds += filter(None, [next(filter(None, found), None)])  # one a game, so that no two look alike
        if len(finds) == 2 * EACH_GRADE:
            break
    print(f"In {drops}: {len(finds)} puzzles from {seed - 1000 * drops + 1} games", flush=True)
    for rank, (state, solution) in enumerate(sorted(finds, key=lambda find: find.difficulty)):
        assert state.crumb is not None
        white, green = (" ".join(NAMES[cell] for cell in ducks_of(state.pond, seat)) for seat in (0, 1))
        name, grade = f"{crc32(f'{state.pond}{state.crumb}'.encode()):08x}", 2 * drops - (rank < EACH_GRADE)
        yield Entry(name, grade, drops, NAMES[solution], NAMES[state.crumb], white, green)


if __name__ == "__main__":
    FILE.write_bytes(msgspec.json.Encoder().encode_lines([entry for drops in DROPS for entry in entries(drops)]))
