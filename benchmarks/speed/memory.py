"""The most memory that the engine, the display and the bots' worker hold together, over every game in turn."""

import asyncio
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from benchmarks.speed import processes
from benchmarks.speed.lines import Line
from benchmarks.speed.phones import phones
from benchmarks.speed.records import NAMES, positions
from companion import link
from companion.core import wire
from companion.core.match import Match
from companion.core.record import Record
from companion.games import GAMES, TABLE_GAMES

LIMIT_MB = 200
POSITIONS = 3  # of each game
SECONDS = 3  # at each position
_LOOKS_A_SECOND = 5


def measure(folder: Path) -> Iterator[Line]:
    records = [_with_a_hard_bot(record) for game in TABLE_GAMES for record in positions(game, POSITIONS)]
    _peak(folder / "first", records[::POSITIONS])  # it compiles the bytecode, which an installed table has
    peak = _peak(folder / "second", records)
    measured = "{:.0f} MB (engine {:.0f}, display {:.0f}, bot {:.0f})".format(sum(peak), *peak)
    yield Line("Peak PSS at 1080p, with a hard bot and 5 phones", measured, "", f"{LIMIT_MB} MB", sum(peak) <= LIMIT_MB)


def _peak(data: Path, records: list[Record]) -> list[float]:
    data.mkdir()
    processes.leave_unfinished(data, positions("quackville", 1)[0])
    with processes.engine(data, "--pace", "brisk") as engine, processes.display(data) as display:
        processes.wait_for_prompt(display)
        return max(asyncio.run(_watch(data, records, engine.pid, display.pid)), key=sum)


def _with_a_hard_bot(record: Record) -> Record:
    """It takes the seat whose turn it is."""
    seats = list(record.seats)
    seats[Match(GAMES[record.game], record).waiting_seats[0]] = "bot:hard"
    return replace(record, seats=seats)


async def _watch(data: Path, records: list[Record], engine: int, display: int) -> list[list[float]]:
    looks = []
    async with phones(data, NAMES[:5]):
        for record in records:
            link.ask(data, wire.Import(record))
            for _ in range(SECONDS * _LOOKS_A_SECOND):
                await asyncio.sleep(1 / _LOOKS_A_SECOND)
                [worker] = processes.children(engine)
                looks.append([processes.pss_bytes(pid) / 1e6 for pid in (engine, display, worker)])
    return looks
