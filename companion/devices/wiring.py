"""Everything that hangs on the GPIO pins: knobs, buttons, ROLL's LED and the piezo."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Literal, Protocol

from gpiozero import LED

from companion.config.model import Config, Knob, Rest
from companion.core.controls import Button, Press, Turn
from companion.core.ports import BOX, Clock, TablePort, Timer
from companion.core.text import msg
from companion.devices.board import Post
from companion.devices.inputs import BOUNCE_SECONDS, Contact, Encoder, Pins
from companion.devices.piezo import Piezo
from companion.devices.throw import Throw, throw_of

log = logging.getLogger(__name__)

FAULTS = {
    "knob1": msg("Knob 1 does not work. Run companion doctor."),
    "knob2": msg("Knob 2 does not work. Run companion doctor."),
    "roll": msg("The ROLL button does not work. Run companion doctor."),
    "back": msg("The BACK button does not work. Run companion doctor."),
    "menu": msg("The MENU button does not work. Run companion doctor."),
    "roll_led": msg("The light of the ROLL button does not work. Run companion doctor."),
    "piezo": msg("The piezo does not work. Run companion doctor."),
}


class _Closable(Protocol):
    def close(self) -> None: ...


class Wiring:
    """Each part stands alone: one that fails is reported, and the others go on."""

    def __init__(self, config: Config, table: TablePort, clock: Clock, post: Post, factory: Any) -> None:
        self._table = table
        self._pins = Pins(factory, clock, post)
        self._opened: list[_Closable] = []  # gpiozero silences a device that nothing refers to
        self._high = config.high_when_pressed
        self._knobs: dict[int, Encoder] = {}
        self._led: LED | None = None
        self._piezo: Piezo | None = None
        self._down: set[Button] = set()
        self._throw: Throw | None = None
        self._next_step: Timer | None = None
        screen = table.screen(BOX)
        self._lit, self._heard = False, screen.cue.serial
        self._open_parts(config)
        self._unsubscribe = table.subscribe(self._follow)
        self._follow()

    def knob_rest(self, knob: int) -> Rest | None:
        return self._knobs[knob].rest if knob in self._knobs else None

    def close(self) -> None:
        self._unsubscribe()
        self._stop_throw()
        while self._opened:
            with suppress(Exception):
                self._opened.pop().close()

    def _open_parts(self, config: Config) -> None:
        openers: dict[str, Callable[[Any], None]] = {
            "knob1": partial(self._open_knob, 1, "push"),
            "knob2": partial(self._open_knob, 2, "push2"),
            "roll": partial(self._open_button, "roll"),
            "back": partial(self._open_button, "back"),
            "menu": partial(self._open_button, "menu"),
            "roll_led": self._open_led,
            "piezo": self._open_piezo,
        }
        for part, opener in openers.items():
            if (setting := getattr(config, part)) is not None and self._try(part, partial(opener, setting)):
                self._table.report(part, None)

    def _try(self, part: str, action: Callable[[], None]) -> bool:
        try:
            action()
        except Exception as error:  # each pin library has errors of its own
            self._fail(part, error)
            return False
        return True

    def _fail(self, part: str, error: Exception) -> None:
        log.warning("%s: %s", part, error)
        self._pins.post(partial(self._table.report, part, FAULTS[part]))  # later, as the table may be calling us

    def _open_knob(self, number: Literal[1, 2], push: Button, knob: Knob) -> None:
        def turned(step: int, at: float) -> None:
            self._table.signal(BOX, Turn(number, step), at)

        self._knobs[number] = Encoder(knob, self._pins, turned)
        self._opened.append(self._knobs[number])
        if knob.push is not None:
            self._open_button(push, knob.push)

    def _open_button(self, button: Button, pin: int) -> None:
        high = {"push": "knob1", "push2": "knob2"}.get(button, button) in self._high
        self._opened.append(Contact(pin, self._pins, partial(self._press, button), BOUNCE_SECONDS, high))

    def _open_led(self, pin: int) -> None:
        self._led = LED(pin, pin_factory=self._pins.factory)
        self._opened.append(self._led)

    def _open_piezo(self, pin: int) -> None:
        self._piezo = Piezo(pin, self._pins.factory, self._pins.clock, partial(self._fail, "piezo"))
        self._opened.append(self._piezo)

    def _press(self, button: Button, down: bool, at: float) -> None:
        if down != (button in self._down):  # letting go of a button that was held at the start is no press
            self._down ^= {button}
            self._table.signal(BOX, Press(button, down), at)

    def _follow(self) -> None:
        screen = self._table.screen(BOX)
        self._wanted_lit = screen.roll_lit and not screen.asleep
        self._volume = screen.preferences.volume if screen.preferences.sound else 0
        if screen.cue.serial != self._heard:
            self._heard = screen.cue.serial
            if self._piezo:
                self._piezo.play(screen.cue.sound, self._volume)
        if (throw := throw_of(screen)) != self._throw:
            self._throw = throw
            self._stop_throw()
            if throw:
                self._step(throw, 0)
        if self._next_step is None:
            self._light(self._wanted_lit)

    def _step(self, throw: Throw, step: int) -> None:
        """Blinks and knocks with the dice. The last knock is their landing."""
        if self._piezo:
            self._piezo.knock(step, self._volume)
        if step < len(throw.ends):
            self._light(throw.lit(step))
            seconds = throw.ends[step] - (throw.ends[step - 1] if step else 0)
            self._next_step = self._pins.clock.call_later(seconds, partial(self._step, throw, step + 1))
        else:
            self._next_step = None
            self._light(self._wanted_lit)

    def _stop_throw(self) -> None:
        if self._next_step:
            self._next_step.cancel()
        self._next_step = None

    def _light(self, lit: bool) -> None:
        if self._led and lit != self._lit:
            self._lit = lit
            self._try("roll_led", self._led.on if lit else self._led.off)
