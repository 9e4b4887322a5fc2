"""The engine and the display as the two processes that a Pi runs, and what Linux knows of them."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

from companion.core.record import Record
from companion.rehearsal.rig import Rig

_CONFIG = "phones: {port: 0, address: 127.0.0.1}\n"

Process = Popen[bytes]


def leave_unfinished(data: Path, record: Record) -> None:
    with closing(Rig(data)) as rig:
        rig.start_record(record)


@contextmanager
def engine(data: Path, *options: str) -> Iterator[Process]:
    config = data / "config.yaml"
    config.write_text(_CONFIG)
    with _running(
        "run", "--headless", "--language", "en", "--data", str(data), "--config", str(config), *options
    ) as process:
        yield process


@contextmanager
def display(data: Path) -> Iterator[Process]:
    with _running("display", "--kiosk", "--data", str(data)) as process:
        yield process


def wait_for_prompt(process: Process) -> None:
    assert process.stdout
    if not process.stdout.readline():
        raise ChildProcessError(f"This stopped before it showed a prompt: {process.args!r}")


def time_to_oled(data: Path) -> float:
    started = time.perf_counter()
    with engine(data) as process:
        wait_for_prompt(process)
        return time.perf_counter() - started


def cpu_seconds(pid: int) -> float:
    return sum(int(thread.read_text().split()[0]) for thread in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def pss_bytes(pid: int) -> int:
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    return 1024 * next(int(line.split()[1]) for line in lines if line.startswith("Pss:"))


def children(pid: int) -> list[int]:
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


@contextmanager
def _running(*arguments: str) -> Iterator[Process]:
    """It ends as if the plug were pulled, which is how a table usually does."""
    command = [sys.executable, "-m", "benchmarks.speed.on_a_pi", *arguments]
    with Popen(command, stdin=DEVNULL, stdout=PIPE, stderr=DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()
