"""A game that has gone on for ever, beside one that has just begun."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.speed.lines import Line, by_median
from benchmarks.speed.moves import time_move
from benchmarks.speed.records import NAMES, played
from companion.core.match import Match
from companion.rehearsal.rig import Rig

LATE, EARLY = 5000, 50
ROUNDS, MOVES = 10, 12


def measure(folder: Path) -> Iterator[Line]:
    late_record, early_record = (played("quackville", NAMES[:4], count, _stall).record for count in (LATE, EARLY))
    late, early, rng = [], [], Random(1)
    with closing(Rig(folder / "late")) as old_game, closing(Rig(folder / "early")) as new_game:
        old_game.start_record(late_record)
        for _ in range(ROUNDS):
            new_game.start_record(early_record)
            for _ in range(MOVES):
                late.append(time_move(old_game, _stall, rng))
                early.append(time_move(new_game, _stall, rng))
    yield by_median(f"A move at action {LATE:,} against action {EARLY}", late, early, times=1.5)


def _stall(match: Match, seat: int, rng: Random) -> str:
    """Nobody ever builds, so nobody wins."""
    legal = match.rules.legal(match.state, seat)
    return "pass" if "pass" in legal else legal[0]
