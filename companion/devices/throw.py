"""The rhythm of a throw, which the OLED, ROLL's LED and the piezo all keep."""

from bisect import bisect_right
from typing import NamedTuple

from companion.core.screen import Screen

_RATTLE_STEP_SECONDS = 0.125
_RATTLE_STEPS = 80  # a button that is stuck must not rattle all evening
_BOUNCES_A_SECOND = 7
_SLOWING = 1.4


class Throw(NamedTuple):
    """Dice that rattle while ROLL is held, or tumble in a beat, in steps."""

    beat: int | None  # its serial; None while they rattle
    dice: int
    ends: tuple[float, ...]  # when each step is over, in seconds

    def step_at(self, seconds: float) -> int | None:
        """None once it is over."""
        step = bisect_right(self.ends, seconds)
        return step if step < len(self.ends) else None

    def lit(self, step: int) -> bool:
        """ROLL's LED blinks. It goes out as the dice leave the hand."""
        return step % 2 == (self.beat is not None)


def throw_of(screen: Screen) -> Throw | None:
    if screen.preferences.reduced_motion or screen.asleep:
        return None
    sketch, beat = screen.sketch, screen.play.beat if screen.play else None
    dice = min(sketch.dice, 3) if sketch and sketch.dice else 1
    if screen.shaking:
        return Throw(None, dice, tuple(_RATTLE_STEP_SECONDS * (step + 1) for step in range(_RATTLE_STEPS)))
    if beat and sketch and not screen.asking and (seconds := beat.seconds * sketch.tumbling) > 0:
        steps = max(1, round(seconds * _BOUNCES_A_SECOND))
        return Throw(beat.serial, dice, tuple(seconds * ((step + 1) / steps) ** _SLOWING for step in range(steps)))
    return None
