"""The journal as commands and the autosaver use it. It carries on through a damaged, full or read-only disk."""

import errno
import os
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from companion.core.errors import Mistake
from companion.core.text import Text, msg
from companion.storage.backup_file import pack, restore_into
from companion.storage.batch import Batch
from companion.storage.database import FILE_NAME, TROUBLE, Damaged, NewerJournal, is_damage
from companion.storage.file import JournalFile
from companion.storage.memory import count_commit, decoded, read_memory, write_memory
from companion.storage.replacing import BEFORE_RESTORE, free_name, last_before_restore, write_successor
from companion.storage.results import Result
from companion.storage.rows import (
    Contents,
    delete_game,
    highest_id,
    read_game,
    read_results,
    read_summaries,
    versions,
    write_game,
)
from companion.storage.saves import Save, Summary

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

    def results(self) -> list[Result]:
        """Of all finished games, in the order of finishing."""
        return self._read(read_results, [])

    @property
    def openings(self) -> int:
        """How often the file was opened, after which it may hold something else."""
        return self._file.openings

    @property
    def memory(self) -> dict[str, str]:
        """All that is remembered, as JSON."""
        if (openings := self._file.openings) != self._memory_as_of:
            stored: dict[str, str] = self._read(read_memory, {})
            self._memory, self._memory_as_of = self._memory | stored, openings
        return self._memory

    def recall(self, key: str, shape: type[T]) -> T | None:
        """None if nothing of that shape is remembered."""
        value: T | None = decoded(self.memory.get(key), shape)
        return value

    def apply(self, batch: Batch) -> None:
        """Saves it as one transaction, or raises CannotSave."""

        def change(db: Connection) -> None:
            for id in batch.deleted:
                delete_game(db, id)
            for save, stored in batch.games.values():
                write_game(db, save, stored)
            write_memory(db, batch.memory)
            count_commit(db)

        with self._changing():
            if batch.deleted and self._file.path:
                self._file.spare.delete(batch.deleted)
            self._file.write(change)
        self._memory = self._memory | batch.memory

    def as_backup_file(self, unsaved: Batch | None = None) -> bytes:
        """All games, people and settings. It reads a game at a time, so that no other reader waits for long."""
        unsaved = unsaved or Batch()

        def games() -> Iterator[Save | None]:
            for id in sorted((self._file.read(versions).keys() | unsaved.games.keys()) - unsaved.deleted):
                yield unsaved.games[id][0] if id in unsaved.games else self._file.read(partial(read_game, id=id))

        try:
            return pack(Contents(self._file.read(read_memory) | unsaved.memory, self.last_id, filter(None, games())))
        except TROUBLE as error:
            raise self._unreadable(error) from None

    def restore(self, backup_file: bytes) -> Path:
        """Makes a backup the saves from the next opening on, and returns where the present ones will be kept.

        If it raises, nothing has changed.
        """
        if self._file.path is None:
            raise CannotSave(msg("This table keeps no saves."))
        kept_as = free_name(self._file.path, BEFORE_RESTORE)
        with self._changing():
            write_successor(kept_as, partial(restore_into, backup_file, self.memory))
        return kept_as

    @property
    def before_restore(self) -> Path | None:
        """The saves that the latest restore has set aside."""
        return self._file.path and last_before_restore(self._file.path)

    @property
    def in_place(self) -> bool:
        """False once the file has been removed from under it. The next change writes it again."""
        return self._file.in_place

    def back_up(self) -> None:
        """Brings the rolling copy up to date, if the disk allows. Changes can go on meanwhile."""
        if self._file.path and self._file.writable and self.in_place:
            self._backup_due = False
            with suppress(*TROUBLE):
                self._back_up()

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

    def _back_up(self) -> None:
        spare = self._file.spare
        kept, memory, present = spare.versions(), self._file.read(read_memory), self._file.read(versions)
        if kept.keys() - present.keys():  # which damage would explain
            self._file.inspect(check_all)
            present = self._file.read(versions)
        changed = [id for id in present if kept.get(id) != present[id]]
        while len(changed) > _GAMES_A_BACKUP_STEP:
            step, changed = changed[:_GAMES_A_BACKUP_STEP], changed[_GAMES_A_BACKUP_STEP:]
            spare.update(self._games(step), (), {})
        spare.update(self._games(changed), kept.keys() - present.keys(), memory)

    def _games(self, ids: list[int]) -> list[Save]:
        return [save for id in ids if (save := self._file.read(partial(read_game, id=id)))]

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
        if not isinstance(id, int) or read_game(database, id) is None:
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
