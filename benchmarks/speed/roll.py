"""From letting go of ROLL until the TV has been sent the result, which is then on disk."""

import select
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from socket import socket
from subprocess import PIPE, Popen

import msgspec

from benchmarks.speed.lines import Line, by_p99
from benchmarks.speed.live import CONFIG, PATIENCE_SECONDS, LiveEngine
from benchmarks.speed.records import NAMES, sensibly
from companion.core.ports import BOX
from companion.core.record import Record

THROWS = 500
_HELD_SECONDS = 0.008
_SETTINGS = ("journal_mode = WAL", "synchronous = FULL", "secure_delete = ON")


def measure(folder: Path) -> Iterator[Line]:
    ours, bare = LiveEngine(folder).run(partial(_throw_and_commit, folder / "bare.db"))
    yield by_p99("ROLL released to the result saved and sent", ours, bare, or_more=0.005)


def _throw_and_commit(path: Path, engine: LiveEngine) -> tuple[list[float], list[float]]:
    ours, bare, rng = [], [], Random(1)
    command = [sys.executable, "-m", __name__, str(engine.tv.fileno())]
    with (
        closing(sqlite3.connect(path, isolation_level=None)) as database,
        Popen(command, bufsize=0, stdin=PIPE, stdout=PIPE, pass_fds=[engine.tv.fileno()]) as tv,
    ):
        for setting in _SETTINGS:
            database.execute(f"PRAGMA {setting}")
        database.execute("CREATE TABLE actions (action TEXT)")
        for _ in range(THROWS):
            ours.append(_throw(engine, tv, _go_on_to_a_throw(engine, rng)))
            engine.rest(_HELD_SECONDS)
            started = time.perf_counter()
            database.execute("INSERT INTO actions VALUES ('dice 3 4')")
            bare.append(time.perf_counter() - started)
    return ours, bare


def _go_on_to_a_throw(engine: LiveEngine, rng: Random) -> int:
    """Plays on to a throw of the first seat's that nothing guards. Returns the length of the log."""
    controller = engine.controller
    while True:
        engine.wait_until_saved()
        game, screen = controller.table.game, engine.do(partial(controller.screen, BOX))
        if game is None or game.match.over:
            engine.start(Record(game="quackville", seats=list(NAMES[:4])))
            continue
        assert screen.play and screen.asking and screen.asking.seat is not None
        seat, choices = screen.asking.seat, screen.asking.prompt.choices
        if seat == 0 and all(choice.roll == "throws" for choice in choices):
            return screen.play.log_length
        [choice] = screen.asking.prompt.path(sensibly(game.match, seat, rng))
        engine.do(partial(controller.run, partial(game.answer, seat, choice, BOX)))


def _throw(engine: LiveEngine, tv: Popen[bytes], log_length: int) -> float:
    assert CONFIG.roll and tv.stdin and tv.stdout
    engine.drive(CONFIG.roll, closed=True)
    engine.rest(_HELD_SECONDS)
    engine.do(lambda: None)
    engine.rest(0)
    tv.stdin.write(b"%d\n" % log_length)
    tv.stdout.readline()
    started = time.monotonic()
    engine.drive(CONFIG.roll, closed=False)
    return float(tv.stdout.readline()) - started


def _be_the_tv(connection: socket) -> None:
    """Prints when a frame with a longer log came. A thread could not look until the engine let go of the GIL."""
    for log_length in map(int, sys.stdin):
        print("listening", flush=True)
        print(_arrival(connection, log_length), flush=True)


def _arrival(connection: socket, log_length: int) -> float:
    unread = b""
    while select.select([connection], [], [], PATIENCE_SECONDS)[0]:
        *frames, unread = (unread + connection.recv(1 << 20)).split(b"\n")
        arrived = time.monotonic()
        if frames and msgspec.json.decode(frames[-1])["screen"]["play"]["log_length"] > log_length:
            return arrived
    raise TimeoutError("ROLL threw no dice")


if __name__ == "__main__":
    _be_the_tv(socket(fileno=int(sys.argv[1])))
