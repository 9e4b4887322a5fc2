"""A sand timer beside the game. Like a real one it is no part of the record, so a restart finds it put away."""

from companion.core.tableau import SandTimer
from companion.core.text import msg
from companion.table.atmosphere import Atmosphere
from companion.table.timing import Alarm, Scheduler

TIMER = "timer"  # its id on the tableau, and the key of the choice that works it
_LINGER_SECONDS = 5


class Sand:
    def __init__(self, scheduler: Scheduler, atmosphere: Atmosphere) -> None:
        self._now = scheduler.now
        self._atmosphere = atmosphere
        self._alarm = Alarm(scheduler, self._tick)
        self._seconds, self._left, self._ends_at = 0, 0, 0.0

    @property
    def is_running(self) -> bool:
        return self._left > 0

    @property
    def on_show(self) -> tuple[SandTimer, ...]:
        return (SandTimer(TIMER, self._seconds, self._left),) if self._seconds else ()

    def turn_over(self, seconds: int) -> None:
        self._seconds, self._left, self._ends_at = seconds, seconds, self._now() + seconds
        self._alarm.set(1)

    def put_away(self) -> None:
        self._alarm.cancel()
        self._seconds = self._left = 0

    def _tick(self) -> None:
        if not self._left:
            self.put_away()
            return
        to_go = self._ends_at - self._now()
        self._left = max(round(to_go), 0)
        self._atmosphere.keep_awake()
        if self._left:
            self._alarm.set(to_go - self._left + 1)
        else:
            self._alarm.set(_LINGER_SECONDS)
            self._atmosphere.announce(msg("Time is up!"))
        if self._left <= 5:
            self._atmosphere.sound("countdown" if self._left else "oops")
