"""Knobs and buttons on GPIO pins."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from gpiozero import InputDevice

from companion.config.model import PHASES, Knob, Rest
from companion.core.ports import Clock
from companion.devices.board import Post

# lgpio reports a level only once it has held this long, so a longer time would lose quick taps.
BOUNCE_SECONDS = 0.01
_ALWAYS_PULLED_UP = 2, 3  # by resistors on the Pi

# The contacts A and B as two bits, 1 for closed, and how far round the cycle each pair is. Clockwise, A leads.
_PHASE_OF = {0b00: 0, 0b10: 1, 0b11: 2, 0b01: 3}


class Pins(NamedTuple):
    """gpiozero's pin factory, and the way from its thread to the engine's loop."""

    factory: Any
    clock: Clock
    post: Post


class Contact:
    """A switch to ground, or with `high` one to 3.3 V. `changed(closed, at)` is called on the loop."""

    def __init__(
        self,
        pin: int,
        pins: Pins,
        changed: Callable[[bool, float], None],
        bounce: float | None = None,
        high: bool = False,
    ) -> None:
        self._pins = pins
        self._changed = changed
        self._high = high
        self._device = InputDevice(pin, pull_up=not high or pin in _ALWAYS_PULLED_UP, pin_factory=pins.factory)
        try:
            self.closed = bool(self._device.pin.state) == high
            self._device.pin.bounce = bounce
            self._device.pin.edges = "both"
            self._device.pin.when_changed = self._edge
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """gpiozero leaves lgpio's callback in place, where it would raise at the next edge and so end all input."""
        if not self._device.closed:
            with suppress(Exception):  # lgpio then calls the pin busy, for as long as its thread still watches it
                self._device.pin.when_changed = None
        with suppress(Exception):
            self._device.close()

    def _edge(self, _ticks: float, level: int) -> None:
        """All pins share the thread that calls this, and one exception would end it. So it only enqueues."""
        self._pins.post(partial(self._arrive, bool(level) == self._high, self._pins.clock.time()))

    def _arrive(self, closed: bool, at: float) -> None:
        if closed != self.closed and not self._device.closed:
            self.closed = closed
            self._changed(closed, at)


class Quadrature:
    """Counts clicks edge by edge. A bounce is an edge forth and an edge back, so it cancels itself.

    Unless the settings say where the knob rests, a click against the last direction is counted from the furthest point
    that the knob had reached. That is where it rested, so the count falls into step with any knob.
    firmware/controls.py counts in the same way.
    """

    def __init__(self, knob: Knob, a: bool, b: bool) -> None:
        self.phase = _PHASE_OF[a << 1 | b]
        self._per_click = knob.steps_per_detent
        self._clockwise = -1 if knob.reverse else 1
        self._finds_rest = knob.rests == "auto"
        self._edges = 0 if self._finds_rest else self._edges_from(PHASES.index(knob.rests))  # since the last click
        self._lowest = self._highest = 0  # that `_edges` has been
        self._last_edge = self._last_click = 0

    def move(self, a: bool, b: bool) -> int:
        """1 or -1 when a click is complete, else 0."""
        phase = _PHASE_OF[a << 1 | b]
        self._edges += self._moved((phase - self.phase) % 4)
        self.phase = phase
        if self._finds_rest:
            self._lowest = min(self._lowest, self._edges) if self._last_click <= 0 else 0
            self._highest = max(self._highest, self._edges) if self._last_click >= 0 else 0
        for click, start in ((1, self._lowest), (-1, self._highest)):
            if (self._edges - start) * click >= self._per_click:
                self._edges -= start + click * self._per_click
                self._lowest = self._highest = 0
                self._last_click = click
                return click * self._clockwise
        return 0

    def _moved(self, phases: int) -> int:
        if phases == 2:  # an edge was lost, and most likely the knob kept its direction
            return 2 * self._last_edge
        self._last_edge = (self._last_edge, 1, 0, -1)[phases]
        return self._last_edge if phases else 0

    def _edges_from(self, rest: int) -> int:
        behind = (self._per_click - 1) // 2
        return (self.phase - rest + behind) % self._per_click - behind


class Encoder:
    """gpiozero's RotaryEncoder counts only whole cycles, which is two clicks on many knobs."""

    def __init__(self, knob: Knob, pins: Pins, turned: Callable[[int, float], None]) -> None:
        self._turned = turned
        self._a = Contact(knob.a, pins, self._move)
        try:
            self._b = Contact(knob.b, pins, self._move)
        except BaseException:
            self._a.close()
            raise
        self._quadrature = Quadrature(knob, self._a.closed, self._b.closed)

    @property
    def rest(self) -> Rest:
        """Where its lines are now, as the setting `rests` would say it."""
        return PHASES[self._quadrature.phase]

    def close(self) -> None:
        self._a.close()
        self._b.close()

    def _move(self, _closed: bool, at: float) -> None:
        if step := self._quadrature.move(self._a.closed, self._b.closed):
            self._turned(step, at)
