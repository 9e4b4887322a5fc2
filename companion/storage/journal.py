"""The journal as commands and the autosaver use it. It carries on through a damaged, full or read-only disk."""

import errno
import os
import sqlite3
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar, overload

from companion.core.errors import Mistake
from companion.core.text import Text, msg
from companion.storage.backup_file import pack, unpack
from companion.storage.batch import Batch
from companion.storage.database import FILE_NAME, TROUBLE, Damaged, NewerJournal, as_json, is_damage
from companion.storage.file import JournalFile
from companion.storage.memory import CURRENT, decoded, read_memory, write_memory
from companion.storage.people import PROFILES, Profile
from companion.storage.results import Result, Results
from companion.storage.rows import (
    delete_game,
    highest_id,
    read_game,
    read_results,
    read_summaries,
    versions,
    whole_parts,
    write_game,
)
from companion.storage.saves import Fame, Save, Summary
from companion.storage.spare import spare_of, spare_versions, update_spare

T = TypeVar("T")

_GAMES_A_BACKUP_STEP = 200


class CannotSave(Mistake):
    """Nothing was changed. The same call works again once the disk does."""


class Journal:
    """Each change waits for the disk. Reading, from another thread, does not wait for a change."""

    def __init__(self, data: Path | None, read_only: bool = False) -> None:
        """With None it lives in memory. A `read_only` one is safe beside a running engine, and repairs nothing."""
        self.notices: list[Text] = []
        self._file = JournalFile(None if data is None else data.absolute() / FILE_NAME, self.notices)
        self._read_only = read_only
        self._last_id = 0
        self._memory: dict[str, str] = {}
        self._memory_as_of = -1
        self._numbered: dict[int, tuple[int, Result]] = {}
        self._results = Results()
        self._results_as_of = -1
        self._changed_results: deque[int] = deque()
        self._backup_due = False
        if data:
            self._open()

    def close(self) -> None:
        if self._backup_due:
            self.back_up()
        self._file.close()

    @property
    def last_id(self) -> int:
        """Every game that is begun from now on gets a higher one."""
        return max(self._last_id, self._read(highest_id, 0))

    def next_id(self) -> int:
        """A new one at each call, so that games which could not be saved yet do not share an id."""
        self._last_id = self.last_id + 1
        return self._last_id

    def read(self, id: int) -> Save:
        save = self._read(lambda db: read_game(db, id), None)
        if save is None:
            raise no_such_game(id)
        return save

    def summaries(self, finished: bool | None = None, limit: int = 50, before: int | None = None) -> list[Summary]:
        """Newest first. For the next page, `before` is the last id of this one."""
        return self._read(lambda db: read_summaries(db, finished, limit, before), [])

    def results(self) -> Results:
        """Of all finished games. It is the same object until one of them changes, and only that one is read again."""
        if (openings := self._file.openings) != self._results_as_of:
            self._changed_results.clear()
            self._numbered, self._results_as_of = self._read(read_results, {}), openings
        elif not self._changed_results:
            return self._results
        while self._changed_results:
            id = self._changed_results.popleft()
            self._numbered.pop(id, None)
            with suppress(*TROUBLE):
                self._numbered.update(self._file.read(partial(read_results, first=id, last=id)))
        self._results = Results(self._numbered.values())
        return self._results

    def fame(self) -> list[Fame]:
        """Most wins first."""
        return self.results().fame(self.recall(PROFILES, list[Profile]) or ())

    @property
    def memory(self) -> dict[str, str]:
        """All that is remembered, as JSON."""
        if (openings := self._file.openings) != self._memory_as_of:
            stored: dict[str, str] = self._read(read_memory, {})
            self._memory, self._memory_as_of = self._memory | stored, openings
        return self._memory

    @overload
    def recall(self, key: str, shape: type[T]) -> T | None: ...
    @overload
    def recall(self, key: str, shape: Any) -> Any: ...
    def recall(self, key: str, shape: Any) -> Any:
        """None if nothing of that shape is remembered."""
        return decoded(self.memory.get(key), shape)

    def write(self, save: Save, stored: int = 0, current: bool = False) -> None:
        """The first `stored` actions are there already, and any beyond them are replaced."""
        self.apply(Batch({save.id: (save, stored)}, memory={CURRENT: str(save.id)} if current else {}))

    def delete(self, id: int) -> None:
        self.apply(Batch(deleted={id}, memory={CURRENT: "null"} if self.recall(CURRENT, int) == id else {}))

    def remember(self, key: str, value: object) -> None:
        self.apply(Batch(memory={key: as_json(value)}))

    def apply(self, batch: Batch) -> None:
        """Saves it as one transaction, or raises CannotSave."""

        def change(db: Connection) -> list[int]:
            for id in batch.deleted:
                delete_game(db, id)
            results = [id for id, (save, stored) in batch.games.items() if write_game(db, save, stored, time.time())]
            write_memory(db, batch.memory)
            return [*results, *batch.deleted]

        with self._changing():
            self._changed_results.extend(self._file.write(change))
        self._file.deleted |= batch.deleted
        self._memory = self._memory | batch.memory

    def as_backup_file(self) -> bytes:
        """All games, people and settings. It reads a game at a time, so that no other reader waits for long."""
        try:
            memory, ids = self._file.read(read_memory), self._file.read(versions)
            highest = self._file.read(highest_id)
            games = (self._file.read(partial(whole_parts, id=id)) for id in ids)
            return pack(filter(None, games), highest, memory)
        except TROUBLE as error:
            raise self._unreadable(error) from None

    def restore(self, backup_file: bytes) -> Path:
        """Makes a backup the saves, and returns where the earlier ones are kept. If it raises, nothing has changed."""
        if self._file.path is None:
            raise CannotSave(msg("This table keeps no saves."))
        with self._changing():
            kept_as = self._file.replace(partial(unpack, backup_file, own_memory=self.memory))
        self._memory, self._memory_as_of = {}, -1
        return kept_as

    @property
    def in_place(self) -> bool:
        """False once the file has been removed from under it. The next change writes it again."""
        return self._file.in_place

    def back_up(self) -> None:
        """Brings the rolling backup up to date, if the disk allows. Changes can go on meanwhile."""
        if self._file.path and self._file.writable and self.in_place:
            self._backup_due = False
            with suppress(*TROUBLE):
                self._back_up(spare_of(self._file.path))

    def problems(self) -> list[str]:
        """Checks every page and every checksum, and mends what it may. Empty if all is well then."""
        try:
            self._file.inspect(check_all)
        except TROUBLE as error:
            return [str(error)]
        return []

    def stop_checking(self) -> None:
        """Ends a check that another thread is making."""
        self._file.closing = True

    @contextmanager
    def _changing(self) -> Iterator[None]:
        if self._read_only:
            raise CannotSave("This journal was opened only to be read.")
        try:
            yield
        except NewerJournal as newer:
            raise CannotSave(newer.text) from None
        except TROUBLE as error:
            raise CannotSave(why_not(error)) from error
        self._backup_due = True

    def _back_up(self, spare: Path) -> None:
        with self._file.spare_lock:
            kept = spare_versions(spare)
        present = self._file.read(versions)
        if kept.keys() - present.keys() - self._file.deleted:  # deleted in an earlier run, or lost to damage
            self._file.inspect(check_all)
            present = self._file.read(versions)
        changed, gone = [id for id in present if kept.get(id) != present[id]], kept.keys() - present.keys()
        for first in range(0, max(len(changed), 1), _GAMES_A_BACKUP_STEP):
            step = changed[first : first + _GAMES_A_BACKUP_STEP]
            games = {id: parts for id in step if (parts := self._file.read(partial(whole_parts, id=id)))}
            memory = self._file.read(read_memory)
            with self._file.spare_lock:
                update_spare(spare, games, gone, memory)

    def _open(self) -> None:
        try:
            self._file.open_to_read() if self._read_only else self._file.open_to_write()
        except TROUBLE as error:
            if self._read_only:
                raise self._unreadable(error) from None
            self.notices.append(why_not(error))
            if not self._read(highest_id, 0) and self._file.path and os.path.exists(self._file.path):
                # The ids in the file are unknown, and a new game must not replace an old one when the disk is back.
                self._last_id = max(int(time.time()), 10**9)

    def _read(self, query: Callable[[Connection], T], otherwise: T) -> T:
        try:
            return self._file.read(query)
        except TROUBLE as error:
            if self._read_only:
                raise self._unreadable(error) from None
            return otherwise

    def _unreadable(self, error: Exception) -> Mistake:
        if is_damage(error):
            return Mistake(f"{self._file.path} is damaged. Start the table, and it will rescue what it can.")
        return Mistake(f"{self._file.path} cannot be read ({error}). After installing, log out and in again.")


def check_all(database: Connection) -> None:
    """Raises Damaged for the first page or checksum that is wrong."""
    [verdict] = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise Damaged(" ".join(verdict.split()))
    read_memory(database)
    read_results(database)
    read_summaries(database, None, sys.maxsize, None)
    for [id] in database.execute("SELECT id FROM games UNION SELECT game_id FROM actions").fetchall():
        if not isinstance(id, int) or whole_parts(database, id) is None:
            raise Damaged(f"game {id} does not match its checksum")


def no_such_game(id: int) -> Mistake:
    return Mistake(msg("There is no saved game {id}.", id=id))


def why_not(error: Exception) -> Text:
    """Says why the disk took nothing."""
    code, number = getattr(error, "sqlite_errorcode", 0) & 0xFF, getattr(error, "errno", None)
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        return msg("The table cannot save, because its memory card is full.")
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) or number in (errno.EROFS, errno.EACCES):
        return msg("The table cannot save, because its memory card cannot be written to.")
    return msg("The table cannot save. Its memory card may be full or worn out.")
