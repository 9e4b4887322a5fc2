"""Commits what one input has changed, and tells those who wait for it to be durable."""

from collections.abc import Callable
from functools import partial

from companion.core.text import Text, msg
from companion.storage import Autosaver
from companion.table.timing import Alarm, Scheduler

SLOW_SECONDS = 0.7

Saved = Callable[[Text | None], object]  # is given why it could not be saved, or None


class Commits:
    def __init__(self, saver: Autosaver, scheduler: Scheduler) -> None:
        self._saver = saver
        self._scheduler = scheduler
        self._waiting: list[Saved] = []
        self._commits = 0  # those that someone waits for
        self._patience = Alarm(scheduler)

    @property
    def awaited(self) -> bool:
        """Whether something waits for the memory card before it is shown."""
        return bool(self._waiting or self._commits)

    @property
    def trouble(self) -> Text | None:
        if self._saver.playing_on:
            return msg("The game is not being saved.")
        return msg("Saving… The memory card is slow just now.") if self._commits and self._patience.rang else None

    @property
    def failure(self) -> Text | None:
        """Why nothing new may be shown, until the disk works or the family chooses to play on."""
        return self._saver.failure if self._saver.blocked else None

    def when_saved(self, saved: Saved) -> None:
        """Calls back once all that the present input has changed is durable, or has failed."""
        self._waiting.append(saved)

    def commit(self, only_if_awaited: bool = False) -> None:
        waiting, self._waiting = self._waiting, []
        if waiting:
            if not self._commits:
                self._patience.set(SLOW_SECONDS)
            self._commits += 1
            self._saver.commit(partial(self._answer, waiting))
        elif not only_if_awaited:
            self._saver.commit()

    def try_again(self) -> None:
        self._saver.retry()

    def play_on_unsaved(self) -> None:
        self._saver.playing_on = True

    def _answer(self, waiting: list[Saved], failure: Text | None) -> None:
        self._commits -= 1
        if not self._commits:
            self._patience.cancel()
        for saved in waiting:
            self._scheduler.run(partial(saved, failure))
