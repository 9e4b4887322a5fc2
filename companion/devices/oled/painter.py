"""Follows one device's screen, and hands on each new picture."""

from collections.abc import Callable
from typing import NamedTuple

from companion.core.ports import Clock, TablePort, Timer
from companion.core.screen import Screen
from companion.devices.oled.render import compose
from companion.devices.oled.view import View
from companion.devices.throw import Throw, throw_of

_PAST_THE_CHANGE = 0.001  # a timer that fires a hair early would find nothing to do


class Output(NamedTuple):
    bitmap: bytes  # row by row, as Pillow's mode "1" packs it
    lit: bool = False  # ROLL's LED
    dim: bool = False


class Painter:
    """Calls `sink` at once, and then whenever the output differs. At rest it keeps no timer."""

    def __init__(self, table: TablePort, device: str, clock: Clock, sink: Callable[[Output], None]) -> None:
        self._table = table
        self._device = device
        self._clock = clock
        self._sink = sink
        self._screen: Screen | None = None
        self._view = View()
        self._throw: Throw | None = None
        self._since = clock.time()
        self._timer: Timer | None = None
        self._output: Output | None = None
        self._unsubscribe = table.subscribe(self._follow)
        self._follow()

    def close(self) -> None:
        self._unsubscribe()
        self._stop_timer()

    def _follow(self) -> None:
        screen = self._table.screen(self._device)
        if screen == self._screen:
            return
        self._stop_timer()
        view, throw = compose(screen, self._table.games), throw_of(screen)
        reworded = view.texts != self._view.texts and not throw
        if reworded or throw != self._throw or (self._screen and self._screen.asleep):
            self._since = self._clock.time()
        self._screen, self._view, self._throw = screen, view, throw
        self._paint()

    def _paint(self) -> None:
        assert self._screen
        asleep = self._screen.asleep
        seconds = 0.0 if asleep else self._clock.time() - self._since
        lit = self._screen.roll_lit and not asleep
        if self._throw and (step := self._throw.step_at(seconds)) is not None:
            lit = self._throw.lit(step)
        output = Output(self._view.image(seconds).tobytes(), lit, asleep)
        if not asleep and (wait := self._view.next_change(seconds)) is not None:
            self._timer = self._clock.call_later(wait + _PAST_THE_CHANGE, self._paint)
        if output != self._output:
            self._output = output
            self._sink(output)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
