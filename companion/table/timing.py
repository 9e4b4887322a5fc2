"""Timers for the table."""

from collections.abc import Callable

from companion.core.ports import Clock, Timer

Task = Callable[[], object]


class Scheduler:
    """A clock whose callbacks go through the table's one way in, so that screens follow and errors are contained."""

    def __init__(self, clock: Clock, run: Callable[[Task], None]) -> None:
        self._clock = clock
        self.run = run

    def now(self) -> float:
        return self._clock.time()

    def later(self, delay: float, task: Task) -> Timer:
        return self._clock.call_later(delay, lambda: self.run(task))


class Alarm:
    """One timer that is set again and again. With no task it only makes the table look again."""

    def __init__(self, scheduler: Scheduler, task: Task = lambda: None) -> None:
        self._scheduler = scheduler
        self._task = task
        self._timer: Timer | None = None
        self.rang = False  # since it was last set or cancelled

    @property
    def running(self) -> bool:
        return self._timer is not None

    def set(self, delay: float) -> None:
        self.cancel()
        self._timer = self._scheduler.later(delay, self._ring)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self.rang = None, False

    def _ring(self) -> None:
        self._timer, self.rang = None, True
        self._task()
