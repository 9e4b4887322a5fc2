"""The journal as the running table uses it: one writer saves off the loop, and nothing here waits for the card."""

import logging
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar, overload

from msgspec.structs import replace

from companion.core.errors import Mistake
from companion.core.game import Games
from companion.core.ports import Clock, RunOffLoop, Timer
from companion.core.text import Text, msg
from companion.storage.backup_file import as_backup
from companion.storage.batch import Batch
from companion.storage.database import as_json
from companion.storage.journal import CannotSave, Journal, no_such_game, why_not
from companion.storage.memory import CURRENT, decoded
from companion.storage.results import Result, result_of
from companion.storage.saves import Save, Summary, has_secrets, summary_of

log = logging.getLogger(__name__)

T = TypeVar("T")
Then = Callable[[Text | None], object]  # is given why the changes could not be saved, or None

RETRY_SECONDS = 15
CHECK_SECONDS = 5  # from the start to the check of the whole journal, which must not hold up the first screen
BACKUP_SECONDS = 60  # how far the rolling copy may lag behind the game in progress


def at_once(job: Callable[[], None], done: Callable[[], object]) -> None:
    """A RunOffLoop for a table that has no loop to keep free."""
    job()
    done()


class Autosaver:
    """Changes are staged, then committed together. What is read back includes all that has been staged."""

    def __init__(self, journal: Journal, clock: Clock, run_off_loop: RunOffLoop, changed: Callable[[], object]) -> None:
        """`changed` is called after each attempt to save. A backup may be off the loop at the same time as a save."""
        self.notices = journal.notices
        self.failure: Text | None = None
        self.playing_on = False  # the family knows of the failure, and has chosen to play unsaved
        self._journal = journal
        self._clock = clock
        self._run_off_loop = run_off_loop
        self._changed = changed
        self._staged = Batch()
        self._queued = Batch()  # committed, and waiting for the writer or for a disk that works
        self._waiting: list[Then] = []
        self._writing: Batch | None = None
        self._writer = Lock()
        self._stopped = False
        self._earlier_current: int | None = None
        self._retry_timer: Timer | None = None
        self._backup_timer: Timer | None = None
        self._backup = Lock()
        self._restoring = False
        self._results: list[Result] = []
        self._results_as_of = -1
        self._check_timer = clock.call_later(CHECK_SECONDS, partial(self._start_backup, check_first=True))

    @property
    def has_unsaved(self) -> bool:
        """Whether something is not yet durable."""
        return bool(self._staged or self._queued) or self._writing is not None

    @property
    def blocked(self) -> bool:
        """Whether saving has failed, and the family has not chosen to play on."""
        return self.failure is not None and not self.playing_on

    @property
    def current(self) -> int | None:
        """The game that the table opens when it starts."""
        return self.recall(CURRENT, int)

    @property
    def last_id(self) -> int:
        return self._journal.last_id

    def next_id(self) -> int:
        return self._journal.next_id()

    @overload
    def recall(self, key: str, shape: type[T]) -> T | None: ...
    @overload
    def recall(self, key: str, shape: Any) -> Any: ...
    def recall(self, key: str, shape: Any) -> Any:
        """None if nothing of that shape is remembered."""
        return decoded(self._remembered(key), shape)

    def read(self, id: int) -> Save:
        unsaved = self._unsaved()
        if id in unsaved.games:
            return unsaved.games[id][0]
        if id in unsaved.deleted:
            raise no_such_game(id)
        return self._journal.read(id)

    def summaries(self, finished: bool | None = None, limit: int = 50, before: int | None = None) -> list[Summary]:
        """Newest first. For the next page, `before` is the last id of this one."""
        unsaved = self._unsaved()
        outdated = unsaved.deleted | unsaved.games.keys()
        found = [
            game
            for game in self._journal.summaries(finished, limit + len(outdated), before)
            if game.save.id not in outdated
        ]
        found += [
            summary_of(save)
            for save, _ in unsaved.games.values()
            if finished in (None, save.finished) and (before is None or save.id < before)
        ]
        return sorted(found, key=lambda game: -game.save.id)[:limit]

    def holds_secrets(self, games: Games) -> bool:
        """Whether a backup would show the hands, or other hidden parts, of a game that is not finished."""
        return any(has_secrets(self.read(game.save.id), games) for game in self.summaries(False, sys.maxsize))

    def results(self) -> list[Result]:
        """Of the finished games, in their order. The list only grows; after any other change it is a new one."""
        if self._results_as_of != self._journal.openings:
            stored, unsaved = self._journal.results(), self._unsaved()
            outdated = unsaved.deleted | unsaved.games.keys()
            self._results = [result for result in stored if result.id not in outdated]
            self._results += [result_of(save) for save, _ in unsaved.games.values() if save.finished]
            self._results.sort(key=lambda result: result.number)
            self._results_as_of = self._journal.openings
        return self._results

    @property
    def before_restore(self) -> Path | None:
        return self._journal.before_restore

    def keys(self, prefix: str) -> list[str]:
        """Those under which something is remembered."""
        return [key for key in self._journal.memory | self._unsaved().memory if key.startswith(prefix)]

    def remember(self, key: str, value: object) -> None:
        text = as_json(value)
        if (self._remembered(key) or "null") != text:
            self._staged.memory[key] = text

    def set_current(self, id: int | None) -> None:
        if id != self.current:
            self._earlier_current = self.current
            self.remember(CURRENT, id)

    def write(self, save: Save, stored: int = 0) -> Save:
        """Stages a game, as the one on the table. Its first `stored` actions are as they were last given.

        Returns it as it will be saved: one that has just finished gets its number.
        """
        if save.finished and not save.finish_number:
            results = self.results()
            save = replace(save, finish_number=results[-1].number + 1 if results else 1)
            results.append(result_of(save))
        self._staged.write(save, stored)
        self.set_current(save.id)
        return save

    def delete(self, id: int) -> None:
        self._staged.delete(id)
        self._results_as_of = -1
        if self.current == id:
            self.set_current(None)

    def discard(self, id: int) -> None:
        """Gives up a new game that could not be saved, so that no later attempt saves it after all."""
        for batch in (self._staged, self._queued):
            batch.games.pop(id, None)
        if self._writing and id in self._writing.games:
            self._staged.delete(id)
        self._results_as_of = -1
        if self.current == id:
            self.set_current(self._earlier_current)

    def commit(self, then: Then | None = None) -> None:
        """Hands what is staged to the writer. `then` is called once all so far is durable, or has failed."""
        if self._staged or then:
            self.retry(then)

    def retry(self, then: Then | None = None) -> None:
        """Commits, and tries again at once what has failed before. It also puts back a journal that was removed."""
        self._queued, self._staged = self._queued.followed_by(self._staged), Batch()
        self._waiting += [then] if then else []
        if self._writing is None and not self._stopped:
            self._start_writing()

    def put_back_if_removed(self) -> None:
        """Writes the journal again if someone has removed it, though nothing may have changed since."""
        if not (self._journal.in_place or self.failure):
            self.retry()

    def make_backup(self, then: Callable[[bytes | Text], object]) -> None:
        """Calls `then` with a backup file of all that the table holds, saved or not, or with why there is none."""
        self.commit(lambda _: self._off_loop(partial(self._journal.as_backup_file, self._unsaved()), then))

    def restore(self, source: Path | bytes, then: Callable[[Path | Text], object]) -> None:
        """Calls `then` with where the earlier saves are kept, or with the reason why nothing was changed.

        After a restore it saves nothing more, as what the table holds is out of date: start a new table.
        """

        def job() -> Path:
            backup_file = as_backup(source)
            with self._backup, self._writer:
                if self._stopped:
                    raise Mistake(msg("The table is closing. Try again in a moment."))
                kept_as = self._journal.restore(backup_file)
                self._stopped = True
                return kept_as

        def done(outcome: Path | Text) -> None:
            self._restoring = isinstance(outcome, Path)
            then(outcome)

        if self._restoring:
            then(msg("Another backup is being restored just now."))
        else:
            self._restoring = True
            self.commit(lambda failure: done(failure) if failure else self._off_loop(job, done))

    def stop_timers(self) -> None:
        for timer in filter(None, (self._retry_timer, self._backup_timer, self._check_timer)):
            timer.cancel()

    def close(self) -> None:
        """Waits for the writer, and saves the rest if the disk allows. After `stop_timers`, any thread may call it."""
        self.stop_timers()
        self._journal.stop_checking()
        with self._backup, self._writer:
            if not self._stopped and (unsaved := self._unsaved()):  # writing a batch a second time does no harm
                with suppress(CannotSave):
                    self._journal.apply(unsaved)
            self._stopped = True
            self._journal.close()

    def _off_loop(self, job: Callable[[], T], then: Callable[[T | Text], object]) -> None:
        outcome: list[T | Text] = []

        def guarded() -> None:
            try:
                outcome.append(job())
            except Mistake as mistake:
                outcome.append(mistake.text)
            except Exception as error:
                log.exception("The journal failed")
                outcome.append(why_not(error))

        self._run_off_loop(guarded, lambda: then(outcome[0]))

    def _remembered(self, key: str) -> str | None:
        for batch in (self._staged, self._queued, self._writing):
            if batch and key in batch.memory:
                return batch.memory[key]
        return self._journal.memory.get(key)

    def _unsaved(self) -> Batch:
        return (self._writing or Batch()).followed_by(self._queued).followed_by(self._staged)

    def _start_writing(self) -> None:
        batch, waiting, self._queued, self._waiting = self._queued, self._waiting, Batch(), []
        if not batch and self.failure is None and self._journal.in_place:
            for then in waiting:
                then(None)
            return

        def job() -> None:
            with self._writer:
                if not self._stopped:
                    self._journal.apply(batch)

        self._writing = batch
        self._off_loop(job, partial(self._written, batch, waiting))

    def _written(self, batch: Batch, waiting: list[Then], failure: Text | None) -> None:
        if self._stopped:
            return
        self._writing, self.failure = None, failure
        if self._retry_timer:
            self._retry_timer.cancel()
        if failure:
            self._queued = batch.followed_by(self._queued)
            self._retry_timer = self._clock.call_later(RETRY_SECONDS, self.retry)
            waiting, self._waiting = waiting + self._waiting, []
        else:
            self.playing_on = False
            self._plan_backup(batch)
        for then in waiting:
            then(failure)
        if not failure and self._writing is None:
            self._start_writing()
        self._changed()

    def _plan_backup(self, batch: Batch) -> None:
        """Soon when a game begins, ends or leaves the table, and else within a minute."""
        soon = batch.deleted or CURRENT in batch.memory or any(save.finished for save, _ in batch.games.values())
        if self._backup_timer and not soon:
            return
        if self._backup_timer:
            self._backup_timer.cancel()
        self._backup_timer = self._clock.call_later(1 if soon else BACKUP_SECONDS, self._start_backup)

    def _start_backup(self, check_first: bool = False) -> None:
        def job() -> None:
            with self._backup:
                if not self._stopped and not (check_first and self._journal.problems()):
                    self._journal.back_up()

        if not check_first:
            self._backup_timer = None
        self._off_loop(job, lambda _: self._changed() if self.notices and not self._stopped else None)
