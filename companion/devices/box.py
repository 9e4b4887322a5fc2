"""Opens the box: whichever of its parts the settings name."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from companion.config.model import Config, Rest
from companion.core.ports import BOX, Clock, TablePort, Timer
from companion.core.text import Text, msg
from companion.devices.board import Post, has_pins, is_pi, open_pin_factory, pins_are_mock
from companion.devices.oled.driver import Bus, Driver
from companion.devices.oled.feeder import Feeder
from companion.devices.oled.painter import Output, Painter

__all__ = ["Box", "has_pins", "open_box"]

log = logging.getLogger(__name__)

RETRY_SECONDS = 2.0


class _Glass:
    """Keeps the OLED showing the box's screen. While it fails, the latest picture is tried again every so often."""

    def __init__(self, driver: Driver, table: TablePort, clock: Clock, post: Post) -> None:
        self._table = table
        self._clock = clock
        self._retry: Timer | None = None
        self._closed = False
        self.feeder = Feeder(driver, lambda fault: post(partial(self._report, fault)))
        self._painter = Painter(table, BOX, clock, self._show)

    def close(self, keep_picture: bool) -> None:
        self._closed = True
        self._painter.close()
        if self._retry:
            self._retry.cancel()
        self.feeder.close(keep_picture)

    def _show(self, output: Output) -> None:
        self._latest = output
        if self._retry is None:
            self.feeder.show(output)

    def _report(self, fault: Text | None) -> None:
        if self._closed:
            return
        if fault and self._retry is None:
            self._retry = self._clock.call_later(RETRY_SECONDS, self._try_again)
        self._table.report("oled", fault)

    def _try_again(self) -> None:
        self._retry = None
        self._show(self._latest)


class Box:
    """`post` is the loop's `call_soon_threadsafe`. With no pins it opens nothing. Faults go to `table.report`."""

    def __init__(
        self, config: Config, table: TablePort, clock: Clock, post: Post, factory: Any = None, bus: Bus | None = None
    ) -> None:
        def enqueue(callback: Callable[[], None]) -> None:
            with suppress(RuntimeError):  # the loop has closed
                post(callback)

        self._glass: _Glass | None = None
        self._wiring = self._own_factory = None
        if factory is None and has_pins() and config.chosen_pins():
            factory = self._own_factory = _open_pins(table)
        has_i2c = bus or is_pi() or (has_pins() and not pins_are_mock())
        if config.oled and (factory is not None if config.oled.interface == "spi" else has_i2c):
            self._glass = _Glass(Driver(config.oled, bus, factory), table, clock, enqueue)
        elif config.oled and pins_are_mock():
            table.report("oled", msg("There is no OLED, as the pins are only pretend."))
        if factory is not None:
            from companion.devices.wiring import Wiring  # a laptop never needs gpiozero

            self._wiring = Wiring(config, table, clock, enqueue, factory)

    def knob_rest(self, knob: int) -> Rest | None:
        """Where the lines of knob 1 or 2 are now; None if it does not work."""
        return self._wiring.knob_rest(knob) if self._wiring else None

    def wait_for_oled(self) -> None:
        if self._glass:
            self._glass.feeder.wait()

    def close(self, keep_picture: bool = False) -> None:
        """With `keep_picture` the OLED goes on showing the last screen, which says when to pull the plug."""
        if self._wiring:
            self._wiring.close()
        if self._glass:
            self._glass.close(keep_picture)
        if self._own_factory:
            with suppress(Exception):  # each pin library has errors of its own
                self._own_factory.close()
        self._wiring = self._glass = self._own_factory = None


open_box = Box


def _open_pins(table: TablePort) -> Any:
    try:
        return open_pin_factory()
    except Exception as error:  # each pin library has errors of its own
        log.warning("pins: %s", error)
        table.report("pins", msg("The knobs and buttons cannot be reached. Run companion doctor."))
        return None
