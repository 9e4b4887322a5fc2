"""The real display's frames at 1080p, from empty caches, while computer players finish a game at a full table."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from subprocess import DEVNULL, Popen
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import Surface

from benchmarks.speed import processes
from benchmarks.speed.lines import Line, ms, p99
from benchmarks.speed.records import full_table, played, positions
from benchmarks.speed.timed_display import SIZE
from companion import link
from companion.core import wire
from companion.core.record import Record
from companion.display.picture import Camera
from companion.games import GAMES, TABLE_GAMES
from companion.rehearsal.rig import Rig

LAST_ACTIONS = 60
LONGEST_SECONDS = 90
AT_P99, AT_WORST = 2, 6  # plain frames
LOBBY_SECONDS = 3
_REST_SECONDS = 5  # with no frame for so long, the game and its party are over
_BETWEEN_PLAIN_FRAMES = 0.25


class Frame(NamedTuple):
    seconds: float
    showed: str


def measure(folder: Path) -> Iterator[Line]:
    _watch(folder / "first", _late(next(iter(GAMES))), 1)  # it compiles the bytecode, which an installed table has
    records = {str(game.title): _late(game.id) for game in TABLE_GAMES.values()}
    records["Market Day"] = _late("quackville", market="dealt")
    for number, (title, record) in enumerate(records.items()):
        frames, plain = _watch(folder / str(number), record, LONGEST_SECONDS)
        moving = [frame.seconds for frame in frames if frame.showed != "still"]
        tail, worst, baseline = p99(moving) / plain, max(frames), f"{ms(plain)} a plain frame"
        measured = f"{tail:.1f} (median {median(moving) / plain:.1f}, n={len(moving)})"
        yield Line(f"A frame at p99: {title}", measured, baseline, str(AT_P99), tail <= AT_P99)
        measured = f"{worst.seconds / plain:.1f} ({worst.showed})"
        yield Line(f"The worst frame: {title}", measured, baseline, str(AT_WORST), worst.seconds <= AT_WORST * plain)
    restless = sum(_never_still(record) for game in TABLE_GAMES for record in positions(game, 3))
    yield Line("Prompts that go on being drawn at rest", str(restless), "", "none", restless == 0)


def _late(game: str, **options: str) -> Record:
    match = played(game, full_table(game), **options)
    seats = ["bot:medium"] * len(match.record.seats)
    return replace(match.record, seats=seats, actions=match.actions[:-LAST_ACTIONS])


def _watch(data: Path, record: Record, seconds: float) -> tuple[list[Frame], float]:
    """Every frame from the game's first on, and the median seconds of a plain frame meanwhile."""
    data.mkdir()
    log, plain = data / "frames", _plain_frames()
    command = [sys.executable, "-m", "benchmarks.speed.timed_display", "display", "--kiosk", "--data", str(data)]
    with processes.engine(data) as engine, log.open("w") as output:
        processes.wait_for_prompt(engine)
        with Popen(command, stdin=DEVNULL, stdout=output) as display:
            try:
                while display.poll() is None and not (log.stat().st_size and _seconds_still(log) > LOBBY_SECONDS):
                    time.sleep(0.1)
                before, end, costs = len(log.read_text().splitlines()), time.monotonic() + seconds, [next(plain)]
                link.ask(data, wire.Import(record))
                while time.monotonic() < end and _seconds_still(log) < _REST_SECONDS:
                    costs += list(islice(plain, 3))[-1:]  # the first ones warm the processor's cache
                    time.sleep(_BETWEEN_PLAIN_FRAMES)
            finally:
                display.kill()
    lines = map(str.split, log.read_text().splitlines()[before:])
    return [Frame(float(cost), showed) for cost, showed in lines], median(costs)


def _seconds_still(log: Path) -> float:
    return time.time() - log.stat().st_mtime


def _plain_frames() -> Iterator[float]:
    """The CPU seconds of one background and 100 blended sprites of 128 pixels, again and again."""
    screen, background, sprite = Surface(SIZE, 0, 32), Surface(SIZE, 0, 32), Surface((128, 128), pygame.SRCALPHA)
    background.fill("#17607a")
    pygame.draw.circle(sprite, (255, 197, 61, 200), (64, 64), 60)
    rng = Random(1)
    while True:
        places = [(rng.randrange(SIZE[0] - 128), rng.randrange(SIZE[1] - 128)) for _ in range(100)]
        started = time.thread_time()
        screen.blit(background)
        for place in places:
            screen.blit(sprite, place)
        yield time.thread_time() - started


def _never_still(record: Record) -> bool:
    with closing(Rig()) as rig:
        rig.start_record(record)
        rig.wait_for_prompt()
        return Camera(GAMES, SIZE).take(rig.tv()).moving
