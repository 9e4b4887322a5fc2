"""The knob and the buttons."""

from time import ticks_diff, ticks_ms

from machine import Pin

SETTLE_MS = 10
MISREAD_MS = 10_000

# For the levels of A and B as two bits: how far round its cycle the knob is.
_PHASES = (2, 1, 3, 0)


class Knob:
    """Counts in a hard interrupt, so that no edge is lost while the OLED is being written.

    A click against the last direction is counted from the furthest point that the knob had reached. That is where it
    rested, so the count falls into step with any knob.
    """

    def __init__(self, a, b, steps_per_detent, reverse):
        self._a = Pin(a, Pin.IN, Pin.PULL_UP)
        self._b = Pin(b, Pin.IN, Pin.PULL_UP)
        self._per_click = steps_per_detent
        self._clockwise = -1 if reverse else 1
        self._phase = self._read_phase()
        self._edges = self._lowest = self._highest = 0  # since the last click
        self._last_edge = self._last_click = 0
        self._clicks = 0  # only the interrupt writes this, so it needs no lock
        self._taken = 0
        for pin in (self._a, self._b):
            pin.irq(self._edge, Pin.IRQ_RISING | Pin.IRQ_FALLING, hard=True)

    def take(self):
        """The clicks since the last call. Clockwise is positive."""
        steps = self._clicks - self._taken
        self._taken += steps
        return steps * self._clockwise

    def _read_phase(self):
        return _PHASES[self._a.value() << 1 | self._b.value()]

    def _edge(self, _pin):
        """It must not allocate memory."""
        phase = self._read_phase()
        moved, self._phase = (phase - self._phase) & 3, phase
        if moved == 2:  # an edge was lost, and most likely the knob kept its direction
            self._edges += 2 * self._last_edge
        elif moved:
            self._last_edge = 2 - moved
            self._edges += self._last_edge
        if self._last_click <= 0 and self._edges < self._lowest:
            self._lowest = self._edges
        if self._last_click >= 0 and self._edges > self._highest:
            self._highest = self._edges
        if self._edges - self._lowest >= self._per_click:
            self._click(1, self._lowest)
        elif self._highest - self._edges >= self._per_click:
            self._click(-1, self._highest)

    def _click(self, way, start):
        self._edges -= start + way * self._per_click
        self._lowest = self._highest = 0
        self._last_click = way
        self._clicks += way


class Button:
    """One that is low when the pad gets power is taken for a touch pad, which is high while it is pressed."""

    def __init__(self, name, pin, high_when_pressed):
        self.name = name
        self.down = False
        self._pin = Pin(pin, Pin.IN, Pin.PULL_DOWN if high_when_pressed else Pin.PULL_UP)
        self._pressed_level = 1 if high_when_pressed else None
        self._guessed = False
        self._since = None  # when the pin began to differ from `down`
        self.changed_at = ticks_ms()

    def changed(self):
        """True once a new level has held for long enough."""
        now, level = ticks_ms(), self._pin.value()
        if self._pressed_level is None:
            self._pressed_level, self._guessed = 1 - level, not level
        if self._guessed and self.down and ticks_diff(now, self.changed_at) >= MISREAD_MS:
            self._pressed_level, self._guessed = 0, False  # it was a plain button, held while the pad was plugged in
        if (level == self._pressed_level) == self.down:
            self._since = None
        elif self._since is None:
            self._since = now
        elif ticks_diff(now, self._since) >= SETTLE_MS:
            self._guessed = self._guessed and not self.down
            self.down, self._since, self.changed_at = not self.down, None, self._since
            return True
        return False
