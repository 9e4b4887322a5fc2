"""Writes Feed the Ducks' puzzles: positions of seeded games in which a full search proves just one first drop to win.

Each number of drops has two grades. In the lower, the solution is the drop that grows White's flock most; in the
higher, several others look better.
"""

from collections.abc import Iterator
from itertools import count
from random import Random
from zlib import crc32

import msgspec

from companion.bots import decide
from companion.core.match import Match
from companion.core.record import Record
from companion.core.thinking import Budget, level_of
from companion.games.feed_the_ducks import GAME
from companion.games.feed_the_ducks.puzzles import FILE, Entry
from companion.games.feed_the_ducks.rules.forcing import Forcing
from companion.games.feed_the_ducks.rules.packed import flock_size, pack, successors
from companion.games.feed_the_ducks.rules.pond import NAMES, after_drop, ducks_of, swims, united
from companion.games.feed_the_ducks.rules.state import State

EACH_GRADE = 12
GRADES = range(1, 7)


def positions(seed: int) -> Iterator[State]:
    """White's turns in a game between middling players, the last first."""
    rng = Random(seed)
    match, level = Match(GAME, Record(game=GAME.id, seats=["White", "Green"])), level_of(5 + seed % 4)
    match.play(GAME.rules.chance(match.state, rng))
    while match.state.phase == "drop" and match.state.crumbs < 30:
        match.play(decide(GAME, match.state, match.state.turn, level, Budget(effort=10**6), rng))
    return (move.before for move in reversed(match.moves) if move.seat == 0 and move.before.crumb is not None)


def grade_of(state: State, drops: int, cell: int) -> int | None:
    if drops == 1:
        moved = len(swims(state.pond, cell))
        return (
            1 if moved <= 2 and len(state.flocks[0]) >= 10 else 2 if moved >= 4 and len(state.flocks[0]) <= 8 else None
        )
    sizes = {other: flock_size(after) for other, after in successors(pack(state.pond), state.crumb)}
    as_good = sum(size >= sizes[cell] for size in sizes.values()) - 1
    return 2 * drops - 1 if as_good == 0 else 2 * drops if as_good >= 3 else None


def entry_of(state: State, most_drops: int) -> Entry | None:
    assert state.crumb is not None
    for drops in range(1, most_drops + 1):
        if cells := Forcing(state.goals, 0).winning_drops(pack(state.pond), state.crumb, drops):
            ties = 1 in united(after_drop(state.pond, cells[0]), state.goals)
            if len(cells) > 1 or ties or (grade := grade_of(state, drops, cells[0])) is None:
                return None
            white, green = (" ".join(NAMES[cell] for cell in ducks_of(state.pond, seat)) for seat in (0, 1))
            name = f"{crc32(f'{state.pond}{state.crumb}'.encode()):08x}"
            return Entry(name, grade, drops, NAMES[cells[0]], NAMES[state.crumb], white, green)
    return None


def main() -> None:
    found: dict[int, list[Entry]] = {grade: [] for grade in GRADES}
    for seed in count():
        if not (wanted := [grade for grade in GRADES if len(found[grade]) < EACH_GRADE]):
            break
        entries = (entry_of(state, (wanted[-1] + 1) // 2) for state in positions(seed))
        if entry := next((entry for entry in entries if entry and entry.grade in wanted), None):  # one a game
            found[entry.grade].append(entry)
    FILE.write_bytes(msgspec.json.Encoder().encode_lines([entry for grade in GRADES for entry in found[grade]]))
    print(f"Wrote {EACH_GRADE * len(GRADES)} puzzles, from {seed} games, to {FILE}")


if __name__ == "__main__":
    main()
