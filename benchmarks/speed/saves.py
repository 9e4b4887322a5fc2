"""A journal with years of games in it, beside a new one."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random

from msgspec.structs import replace

from benchmarks.speed import processes
from benchmarks.speed.lines import Line, by_median
from benchmarks.speed.moves import time_choice, time_move
from benchmarks.speed.records import NAMES, played, positions, sensibly
from companion.core.seats import Sitter
from companion.games import GAMES
from companion.rehearsal.rig import Rig
from companion.storage import Journal
from companion.storage.batch import Batch
from companion.storage.people import NEXT_PERSON, PROFILES, new_profile
from companion.storage.saves import save_of

MANY, FEW = 10_000, 10
STARTS, MOVES, LOOKS = 7, 50, 50
TARGET = 1.5


def measure(folder: Path) -> Iterator[Line]:
    many, few = _journal(folder / "many", MANY), _journal(folder / "few", FEW)
    starts = [(processes.time_to_oled(many), processes.time_to_oled(few)) for _ in range(1 + STARTS)]
    yield _line("Start", starts[1:])
    with closing(Rig(many)) as full, closing(Rig(few)) as new:
        yield _line("The history screens", [(_time_history(full), _time_history(new)) for _ in range(LOOKS)])
        yield _line("A move", [_time_moves(full, new, seed) for seed in range(MOVES)])


def _line(what: str, pairs: list[tuple[float, float]]) -> Line:
    with_many, with_few = zip(*pairs, strict=True)
    return by_median(f"{what}, with {MANY:,} saved games against {FEW}", with_many, with_few, TARGET)


def _journal(data: Path, count: int) -> Path:
    """Whole games, written as the table writes them but in one transaction, and then one that is on the table."""
    profiles = [new_profile(id, name, ()) for id, name in enumerate(NAMES[:3], 1)]
    sitters = tuple(Sitter(profile.name, person=profile.id) for profile in profiles)
    saves = [save_of(played(game, NAMES[:3]), 0, sitters) for game in GAMES]
    with closing(Journal(data)) as journal:
        journal.remember(PROFILES, profiles)
        journal.remember(NEXT_PERSON, len(profiles) + 1)
        games = {id: replace(saves[id % len(saves)], id=id) for id in range(1, count)}
        for stage in (lambda save: replace(save, finished=False), lambda save: save):  # or they would count as imported
            journal.apply(Batch({id: (stage(save), len(save.record.actions)) for id, save in games.items()}))
    processes.leave_unfinished(data, positions("quackville", 4)[0])
    return data


def _time_moves(full: Rig, new: Rig, seed: int) -> tuple[float, float]:
    """The same move on both. The second finds its picture's letters drawn already, so they take turns to be first."""
    order = (full, new) if seed % 2 else (new, full)
    seconds = {rig: time_move(rig, sensibly, Random(seed)) for rig in order}
    return seconds[full], seconds[new]


def _time_history(rig: Rig) -> float:
    """The finished games, the games put aside and the hall of fame."""
    rig.press("menu")
    seconds = time_choice(rig, "history")
    for key in ("finished", "unfinished", "fame"):
        seconds += time_choice(rig, key)
        rig.press("back")
    rig.press("back", "back")
    return seconds
