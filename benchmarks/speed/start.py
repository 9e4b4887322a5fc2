"""From starting the processes until a saved game's prompt shows."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.speed import processes
from benchmarks.speed.lines import Line, by_median
from benchmarks.speed.records import positions

STARTS = 25
# Only what has been loaded by then: aiohttp, for one, waits for the first phone.
ENGINE_LIBRARIES = (
    "asyncio, sqlite3, click, gpiozero, gpiozero.pins.mock, ifaddr, luma.core.interface.serial, luma.oled.device, "
    "msgspec, PIL.ImageDraw, PIL.ImageFont, platformdirs, serial, smbus2, yaml"
)
ALL_LIBRARIES = f"{ENGINE_LIBRARIES}, pygame"


def measure(folder: Path) -> Iterator[Line]:
    processes.leave_unfinished(folder, positions("quackville", 1)[0])
    rounds = [
        (processes.time_to_oled(folder), _import(ENGINE_LIBRARIES), _time_to_tv(folder), _import(ALL_LIBRARIES))
        for _ in range(1 + STARTS)
    ]
    oled, engine_libraries, tv, all_libraries = zip(*rounds[1:], strict=True)  # the first wrote the bytecode
    yield by_median("Start to the resumed prompt on the OLED", oled, engine_libraries, times=2.5)
    yield by_median("Start to the resumed prompt on the TV", tv, all_libraries, times=2.5)


def _time_to_tv(data: Path) -> float:
    started = time.perf_counter()
    with processes.engine(data), processes.display(data) as display:
        processes.wait_for_prompt(display)
        return time.perf_counter() - started


def _import(libraries: str) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", f"import os, {libraries}; os._exit(0)"], check=True)
    return time.perf_counter() - started
