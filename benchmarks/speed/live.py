"""The whole engine in this process, on mock pins and a bus that notes the time. A second thread plays the hand."""

import asyncio
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
from unittest.mock import patch

from gpiozero.pins.mock import MockFactory, MockPWMPin
from luma.core.interface.serial import i2c

from companion import link
from companion.config.model import Config, Phones
from companion.controller import Controller
from companion.core import wire
from companion.core.record import Record
from companion.devices.box import Box, open_box
from companion.engine.commands import saved
from companion.engine.engine import Launch, run_engine
from companion.engine.listener import Listener

T = TypeVar("T")

CONFIG = Config(phones=Phones(port=0, address="127.0.0.1"))
PATIENCE_SECONDS = 20


class TimedBus:
    """Stands where smbus does, under luma's own I2C interface."""

    def __init__(self) -> None:
        self._pixels = threading.Event()
        self._first_at = 0.0
        with patch("smbus2.SMBus", return_value=self):
            self.serial = i2c()

    def write_i2c_block_data(self, address: int, control: int, content: Sequence[int]) -> None:
        """Commands go this way, and pixels the other."""

    def i2c_rdwr(self, message: object) -> None:
        if not self._pixels.is_set():
            self._first_at = time.perf_counter()
            self._pixels.set()

    def close(self) -> None:
        pass

    def time_to_pixels(self, cause: Callable[[], None]) -> float:
        self._pixels.clear()
        started = time.perf_counter()
        cause()
        if not self._pixels.wait(PATIENCE_SECONDS):
            raise TimeoutError("no pixels were sent")
        return self._first_at - started


class LiveEngine:
    """`run` gives a script the running engine, with a TV's connection to its socket."""

    controller: Controller
    loop: asyncio.AbstractEventLoop

    def __init__(self, folder: Path) -> None:
        self.pins = MockFactory(pin_class=MockPWMPin)
        self.bus = TimedBus()
        self._launch = Launch(folder, CONFIG, folder / "config.yaml", seed=1, pace="instant", headless=True)

    def run(self, script: Callable[["LiveEngine"], T]) -> T:
        with (
            patch("companion.engine.wiring.open_box", self._open_box),
            closing(Listener(self._launch.data)) as listener,
        ):
            return asyncio.run(self._run(script, listener))

    def do(self, task: Callable[[], T]) -> T:
        """On the engine's loop."""

        async def call() -> T:
            return task()

        return asyncio.run_coroutine_threadsafe(call(), self.loop).result(PATIENCE_SECONDS)

    def start(self, record: Record) -> None:
        """Returns once the game is saved and on show."""
        self.do(partial(self.controller.attempt, partial(self.controller.table.starter.start_record, record)))
        self.wait_until_saved()

    def wait_until_saved(self) -> None:
        asyncio.run_coroutine_threadsafe(saved(self.controller), self.loop).result(PATIENCE_SECONDS)

    def drive(self, pin: int, closed: bool) -> None:
        self.pins.pin(pin).drive_low() if closed else self.pins.pin(pin).drive_high()

    def rest(self, seconds: float) -> None:
        """Then takes what the TV has been sent."""
        time.sleep(seconds)
        with suppress(BlockingIOError):
            while self.tv.recv(1 << 20):
                pass

    async def _run(self, script: Callable[["LiveEngine"], T], listener: Listener) -> T:
        self.loop, ready = asyncio.get_running_loop(), asyncio.Event()
        with patch("companion.engine.systemd.notify", lambda message: ready.set()):
            engine = asyncio.create_task(run_engine(self._launch, listener))
            await asyncio.wait_for(ready.wait(), PATIENCE_SECONDS)
        try:
            with link.connect(self._launch.data) as self.tv:
                link.send(self.tv, wire.Watch())
                self.tv.setblocking(False)
                return await asyncio.to_thread(partial(script, self))
        finally:
            engine.cancel()
            await asyncio.wait([engine])

    def _open_box(self, config: Config, controller: Controller, *rest: Any) -> Box:
        self.controller = controller
        return open_box(config, controller, rest[0], rest[1], self.pins, self.bus.serial)
