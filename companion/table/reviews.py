"""Has the bot worker look back over a finished game, and keeps what it finds about the latest."""

from collections.abc import Callable

from companion.core.ports import Thinker
from companion.core.record import Record
from companion.core.review import TurningPoint
from companion.table.timing import Scheduler


class Reviews:
    def __init__(self, reviewer: Thinker, scheduler: Scheduler) -> None:
        self._reviewer = reviewer
        self._scheduler = scheduler
        self._id: int | None = None
        self._points: tuple[TurningPoint, ...] | None = None
        self._cancel: Callable[[], None] = lambda: None

    def points(self, id: int) -> tuple[TurningPoint, ...] | None:
        """The saved game's turning points; None until they have been found."""
        return self._points if id == self._id else None

    def is_about(self, id: int) -> bool:
        return id == self._id

    def request(self, id: int, record: Record) -> None:
        def keep(points: tuple[TurningPoint, ...] | None) -> None:
            self._points = points or ()

        if id != self._id:
            self.forget()
            self._id = id
            self._cancel = self._reviewer.review(record, lambda points: self._scheduler.run(lambda: keep(points)))

    def forget(self) -> None:
        self._cancel()
        self._id, self._points, self._cancel = None, None, lambda: None
