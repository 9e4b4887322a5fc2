"""A journal with years of games in it, beside a new one."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

from msgspec.structs import replace

from benchmarks.speed import processes
from benchmarks.speed.lines import Line, by_median
from benchmarks.speed.moves import time_choice, time_move
from benchmarks.speed.records import NAMES, played, positions, sensibly
from companion.core.seats import Sitter
from companion.rehearsal.rig import Rig
from companion.storage import Journal
from companion.storage.batch import Batch
from companion.storage.database import as_json
from companion.storage.people import NEXT_PERSON, PROFILES, new_profile
from companion.storage.saves import Cup, save_of

MANY, FEW = 10_000, 10
STARTS, MOVES, LOOKS = 7, 50, 50
TARGET = 1.5
GROWTH, PEOPLE = (3000, 300), 200


def measure(folder: Path) -> Iterator[Line]:
    many, few = _journal(folder / "many", MANY), _journal(folder / "few", FEW)
    starts = [(processes.time_to_oled(many), processes.time_to_oled(few)) for _ in range(1 + STARTS)]
    yield _line("Start", starts[1:])
    with closing(Rig(many)) as full, closing(Rig(few)) as new:
        yield _line("The history screens", [(_time_history(full), _time_history(new)) for _ in range(LOOKS)])
        yield _line("A move", [_time_moves(full, new, seed) for seed in range(MOVES)])
    grown, young = (_journal(folder / f"grown {count}", count, PEOPLE) for count in GROWTH)
    with closing(Rig(grown)) as full, closing(Rig(young)) as new:
        finishing, lobby = zip(
            *(zip(_time_finishing(full), _time_finishing(new), strict=True) for _ in range(LOOKS)), strict=True
        )
    for what, pairs in (("Finishing a game", finishing), ("The lobby's page", lobby)):
        title = f"{what}, with {GROWTH[0]:,} finished games against {GROWTH[1]}, cups and {PEOPLE} people"
        yield by_median(title, *zip(*pairs, strict=True), 2)


def _line(what: str, pairs: list[tuple[float, float]]) -> Line:
    with_many, with_few = zip(*pairs, strict=True)
    return by_median(f"{what}, with {MANY:,} saved games against {FEW}", with_many, with_few, TARGET)


def _journal(data: Path, count: int, people: int = 3) -> Path:
    """Whole games, written as the table writes them but in one transaction, and then one that is on the table.

    Every two games are a cup. Three people play in each, the first two of whom play in all.
    """
    names = [*NAMES[:3], *(f"Guest {number}" for number in range(3, people))]
    profiles = [replace(new_profile(id, name, ()), last_game=1, sticker="star") for id, name in enumerate(names, 1)]
    matches, games = [played(game, NAMES[:3]) for game in ("quackville", "hick_hack")], {}
    saves = [save_of(match, 0) for match in matches]
    for id in range(1, count):
        players = (*profiles[:2], profiles[2 + id % (people - 2)])
        save, sitters = saves[id % 2], tuple(Sitter(profile.name, person=profile.id) for profile in players)
        placings = tuple(replace(own, person=sitter.person) for own, sitter in zip(save.placings, sitters, strict=True))
        cup = Cup(id // 2 * 2 - 1, tuple(match.game.id for match in matches))
        record = replace(save.record, id=str(id))
        games[id] = (
            replace(save, id=id, record=record, sitters=sitters, placings=placings, finish_number=id, cup=cup),
            0,
        )
    with closing(Journal(data)) as journal:
        journal.apply(Batch(games, memory={PROFILES: as_json(profiles), NEXT_PERSON: str(people + 1)}))
    processes.leave_unfinished(data, positions("quackville", 4)[0])
    return data


def _time_finishing(rig: Rig) -> tuple[float, float]:
    """The winning move of a cup's game until its podium is drawn, and then the way back to the lobby."""
    rig.controller.run(partial(rig.table.honours.begin_cup, ["quackville", "hick_hack"]))
    towns = [{"coins": 30, "buildings": {}, "landmarks": ["boat_dock", "arcade", "fun_fair"]}] * 3
    rig.start("quackville", NAMES[:3], start={"players": towns})
    rig.choose("roll 1")
    return time_choice(rig, "buy lighthouse"), time_choice(rig, "lobby")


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
