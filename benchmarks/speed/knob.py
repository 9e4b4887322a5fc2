"""From the last edge of a knob's click to the first byte of pixels, while a hard bot thinks and syncs take 1 s."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from unittest.mock import patch

from gpiozero import RotaryEncoder
from gpiozero.pins.mock import MockFactory
from luma.core.render import canvas
from luma.oled.device import ssd1306
from PIL import ImageFont

from benchmarks.speed.lines import Line, by_p99
from benchmarks.speed.live import CONFIG, LiveEngine, TimedBus
from benchmarks.speed.processes import cpu_seconds
from benchmarks.speed.records import played, positions
from companion.bots.worker import WorkerThinker
from companion.core.ports import BOX
from companion.core.record import Record
from companion.core.thinking import Question
from companion.games import TABLE_GAMES
from companion.storage import Journal
from companion.storage.batch import Batch

POSITIONS = 6  # of each game
CLICKS = 75  # at each position
SYNC_SECONDS = 1
_APPLY = Journal.apply
_BETWEEN_CLICKS = 0.02
_BETWEEN_EDGES = 0.002


class BareKnob:
    """What the libraries' own examples do."""

    def __init__(self) -> None:
        self.pins, self.bus = MockFactory(), TimedBus()
        self._oled, self._font = ssd1306(self.bus.serial), ImageFont.load_default()
        self._encoder = RotaryEncoder(17, 27, max_steps=0, pin_factory=self.pins)
        self._encoder.when_rotated = self._draw

    def _draw(self) -> None:
        with canvas(self._oled) as pen:
            pen.text((0, 24), f"Choice {self._encoder.steps}", "white", self._font)


def measure(folder: Path) -> Iterator[Line]:
    records = [record for game in TABLE_GAMES for record in positions(game, POSITIONS)]
    ours, bare, busy = LiveEngine(folder).run(partial(_turn_through, records))
    yield by_p99(
        f"Knob edge to OLED pixels, during 1 s syncs, with a hard bot on {busy:.0%} of a core", ours, bare, times=2
    )


def _turn_through(records: list[Record], engine: LiveEngine) -> tuple[list[float], list[float], float]:
    bare_knob, thinker = BareKnob(), WorkerThinker(engine.loop)
    ours: list[float] = []
    bare: list[float] = []
    engine.do(partial(_keep_thinking, thinker))
    engine.rest(1)
    assert thinker.pid
    started, thought = time.monotonic(), cpu_seconds(thinker.pid)
    for record in records:
        engine.start(record)
        engine.do(partial(_uncover, engine))
        engine.wait_until_saved()
        engine.rest(0.1)
        with patch.object(Journal, "apply", _apply_slowly):
            for _ in range(CLICKS):
                engine.do(partial(_keep_saving, engine))
                ours.append(_click(engine.pins, engine.bus, engine.rest))
                bare.append(_click(bare_knob.pins, bare_knob.bus, engine.rest))
    busy = (cpu_seconds(thinker.pid) - thought) / (time.monotonic() - started)
    engine.do(thinker.close)
    return ours, bare, busy


def _keep_thinking(thinker: WorkerThinker) -> None:
    match = played("feed_the_ducks", ["Ann", "Ben"], actions=4)
    seat = match.waiting_seats[0]
    question = Question(match.game.id, match.view(seat), seat, "hard", CONFIG.bots.think_ms, 1)

    def ask_again(_answer: str | None) -> None:
        thinker.think(question, ask_again)

    ask_again(None)


def _uncover(engine: LiveEngine) -> None:
    asking = engine.controller.screen(BOX).asking
    if asking and asking.purpose == "cover":
        engine.controller.press("push")


def _apply_slowly(journal: Journal, batch: Batch) -> None:
    time.sleep(SYNC_SECONDS)
    _APPLY(journal, batch)


def _keep_saving(engine: LiveEngine) -> None:
    if not engine.controller.table.saver.has_unsaved:
        engine.controller.remember("benchmark", time.monotonic())


def _click(pins: MockFactory, bus: TimedBus, rest: Callable[[float], None]) -> float:
    a, b = pins.pin(17), pins.pin(27)
    for edge in (a.drive_low, b.drive_low, a.drive_high):
        edge()
    rest(_BETWEEN_EDGES)
    seconds = bus.time_to_pixels(b.drive_high)
    rest(_BETWEEN_CLICKS)
    return seconds
