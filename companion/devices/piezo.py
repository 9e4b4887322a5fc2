"""The piezo's simple version of each sound."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gpiozero import PWMOutputDevice

from companion.core.ports import Clock, Timer
from companion.core.preferences import MAX_VOLUME
from companion.core.presenter import Sound

Tune = tuple[tuple[int, int], ...]  # hertz (0 is a rest) and milliseconds

IDLE_HERTZ = 200  # of the silent PWM between tunes: each cycle costs CPU, and the first note waits for one

C, D, E, G, A, HIGH_C, HIGH_E = 1047, 1175, 1319, 1568, 1760, 2093, 2637
TUNES: dict[Sound, Tune] = {
    "tick": ((2400, 6),),
    "choose": ((G, 35), (HIGH_C, 50)),
    "back": ((G, 35), (C, 50)),
    "refuse": ((220, 90), (0, 40), (196, 140)),
    "turn": ((E, 80), (A, 140)),
    "shake": ((900, 10), (0, 45), (1300, 10), (0, 35), (1000, 10), (0, 50), (1400, 10)),
    "dice": ((1500, 12), (0, 40), (1100, 12), (0, 65), (1300, 12), (0, 100), (900, 20)),
    "coins": ((A, 50), (HIGH_C, 50), (HIGH_E, 150)),
    "pay": ((HIGH_C, 55), (A, 55), (E, 110)),
    "build": ((523, 35), (0, 70), (523, 35), (0, 70), (C, 120)),
    "landmark": ((C, 90), (E, 90), (G, 90), (HIGH_C, 260)),
    "quack": ((740, 35), (660, 35), (560, 70)),
    "splash": ((1900, 18), (1300, 18), (800, 25), (0, 30), (1500, 30)),
    "flip": ((900, 20), (1400, 25)),
    "cluck": ((800, 25), (0, 55), (800, 25), (0, 55), (1250, 90)),
    "fox": ((440, 90), (415, 90), (0, 40), (880, 70)),
    "brawl": ((300, 40), (620, 40), (260, 40), (700, 40), (330, 40), (200, 90)),
    "peck": ((2200, 10), (0, 70), (2200, 10), (0, 70), (2200, 10)),
    "steal": ((HIGH_C, 45), (G, 45), (E, 45), (0, 50), (440, 70), (415, 130)),
    "jackpot": (*((A, 40), (HIGH_C, 40), (HIGH_E, 40)) * 3, (G * 2, 220)),
    "nearly": ((G, 110), (0, 30), (G, 110), (0, 30), (HIGH_C, 260)),
    "drumroll": ((330, 15), (0, 35)) * 14,
    "countdown": ((C, 70),),
    "award": ((E, 70), (G, 70), (HIGH_E, 180)),
    "duel": ((440, 130), (0, 40), (440, 70), (659, 220)),
    "oops": ((587, 130), (440, 220)),
    "call_duck": ((780, 30), (700, 40), (590, 60), (0, 70)) * 2,
    "call_frog": (*((260, 14), (0, 14)) * 4, (0, 50), *((390, 14), (0, 14)) * 3),
    "call_owl": ((620, 130), (0, 110), (620, 70), (550, 260)),
    "call_cat": ((900, 50), (1100, 50), (1300, 90), (1200, 70), (1050, 70), (880, 110)),
    "call_bear": ((200, 70), (240, 60), (210, 60), (250, 60), (190, 160)),
    "call_mouse": ((3100, 30), (3600, 45), (0, 55)) * 3,
    "call_rabbit": ((520, 25), (780, 25), (1170, 45), (0, 80)) * 2,
    "call_hedgehog": (*((1900, 14), (0, 50)) * 4, (2400, 60)),
    "call_otter": ((1800, 35), (2500, 35), (2100, 35), (2800, 35), (0, 40), (2300, 35), (3000, 80)),
    "call_turtle": ((392, 190), (0, 70), (494, 280)),
    "call_robot": ((880, 70), (0, 25), (1760, 70), (0, 25), (660, 110)),
    "fanfare": ((C, 130), (E, 130), (G, 130), (HIGH_C, 240), (0, 50), (A, 130), (D * 2, 130), (HIGH_E, 450)),
}
_KNOCKS = 900, 1400, 1050, 1250, 1500


class Piezo:
    """Plays tunes by plain PWM, as gpiozero's TonalBuzzer refuses the high notes at which a piezo is loudest.

    The PWM never stops. lgpio starts a new one up to 20 ms late, which swallows a short sound, and it stops one
    wherever it is, which can leave the pin high. A running one takes each change at the end of its cycle.
    """

    def __init__(self, pin: int, factory: Any, clock: Clock, failed: Callable[[Exception], None]) -> None:
        self._output = PWMOutputDevice(pin, frequency=IDLE_HERTZ, pin_factory=factory)
        self._clock = clock
        self._failed = failed
        self._timer: Timer | None = None

    def play(self, sound: Sound, volume: int) -> None:
        """A new sound cuts the last one short."""
        self._start(TUNES.get(sound, ()), volume)

    def knock(self, step: int, volume: int) -> None:
        """One knock of a die."""
        self._start(((_KNOCKS[step % len(_KNOCKS)], 10),), volume)

    def close(self) -> None:
        self._cancel()
        self._output.close()

    def _start(self, tune: Tune, volume: int) -> None:
        if tune and volume > 0:
            self._cancel()
            self._play(tune, duty=0.5 * (min(volume, MAX_VOLUME) / MAX_VOLUME) ** 2, late=1 / IDLE_HERTZ)

    def _play(self, tune: Tune, duty: float, late: float = 0.0) -> None:
        hertz, milliseconds = tune[0] if tune else (0, 0)
        try:
            if hertz:
                self._output.frequency = hertz
            self._output.value = duty if hertz else 0
            if not tune:
                self._output.frequency = IDLE_HERTZ
        except Exception as error:  # each pin library has errors of its own
            self._failed(error)
            return
        if tune:
            self._timer = self._clock.call_later(milliseconds / 1000 + late, partial(self._play, tune[1:], duty))

    def _cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
