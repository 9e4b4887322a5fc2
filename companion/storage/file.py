"""The journal's file while it is open: brought up to date, mended where it is damaged, and put back if removed."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from threading import RLock
from typing import TypeVar

from companion.core.text import Text, msg, plural
from companion.storage.database import (
    FORMAT,
    TROUBLE,
    Damaged,
    beside,
    connect,
    create,
    format_of,
    is_damage,
    open_to_read,
    open_to_write,
    spare_of,
    transaction,
)
from companion.storage.replacing import free_name, take_over, write_successor
from companion.storage.rescue import Rescued, carry_over, rescue
from companion.storage.spare import Spare

T = TypeVar("T")


class JournalFile:
    """One thread may read while another writes: each has its own connection, and only reopening stops both."""

    def __init__(self, path: Path | None, notices: list[Text]) -> None:
        """It starts as an empty journal in memory, and with no `path` it stays one."""
        self.path = path
        self.writable = path is None
        self.closing = False
        self.openings = 0  # how often the file was opened, after which it may hold something else
        self.spare = Spare(spare_of(path or Path("memory")))
        self._notices = notices
        self._reader = self._writer = create()
        self._reading = RLock()
        self._writing = RLock() if path else self._reading
        self._identity: list[int | None] = []
        self._removed = False  # the only copy is the one in memory

    def read(self, query: Callable[[Connection], T]) -> T:
        def attempt() -> T:
            with self._reading, transaction(self._reader, "DEFERRED"):
                return query(self._reader)

        return self._mending(attempt)

    def inspect(self, query: Callable[[Connection], T]) -> T:
        """Like `read`, for a long query: it has a connection of its own, and ends early once `closing` is set."""

        def attempt() -> T:
            assert self.path
            with self.spare.lock, closing(connect(f"{self.path.as_uri()}?mode=rw")) as database:
                database.set_progress_handler(lambda: self.closing, 1000)
                with transaction(database, "DEFERRED"):
                    return query(database)

        return self._mending(attempt) if self.path and self.writable and self.in_place else self.read(query)

    def write(self, change: Callable[[Connection], T]) -> T:
        def attempt() -> T:
            with transaction(self._writer):
                return change(self._writer)

        with self._writing:
            try:
                self._keep_in_place()
                outcome = self._mending(attempt)
                self._keep_in_place()
            except TROUBLE:
                self.writable = self.path is None  # SQLite only notices that a file is writable again when it opens it
                raise
            return outcome

    @property
    def in_place(self) -> bool:
        """Whether the files that are open are still the ones in the data folder."""
        return not self._removed and (not self._identity or self._identity == self._inodes())

    def open_to_write(self, damaged: bool = False) -> None:
        """If it raises, there is still something to read: the file if possible, and else an empty journal."""
        assert self.path
        with self._writing, self.spare.lock, self._reading:
            if not self.in_place:
                self._put_back(self.path)
            self.close()
            try:
                self._writer = self._rescued(self.path) if damaged else self._opened(self.path)
                self._reader = connect(self.path.as_uri())
                format_of(self._reader)  # opens the log now, while it is surely there
            except BaseException:
                self.close()
                with suppress(*TROUBLE):
                    self.open_to_read()
                raise
            self.writable, self._identity = True, self._inodes()

    def open_to_read(self) -> None:
        """Changes nothing on the disk. A journal of an earlier format is read into memory."""
        assert self.path
        self.close()
        found = open_to_read(self.path)
        if found and format_of(found) < FORMAT:
            with closing(found), transaction(self._writer):
                carry_over(found, self._writer)
        elif found:
            self._reader = found

    def close(self) -> None:
        with self._writing, self._reading:
            self._reader.close()
            self._writer.close()
            self._reader = self._writer = create()
            self.writable, self._identity = False, []
            self.openings += 1

    def _inodes(self) -> list[int | None]:
        assert self.path
        return [_inode(beside(self.path, ending)) for ending in ("", "-wal")]

    def _keep_in_place(self) -> None:
        if self.path and not (self.writable and self.in_place):
            self.open_to_write()

    def _mending(self, attempt: Callable[[], T]) -> T:
        """Damage is found where it is met, as checking a long history would slow every start."""
        openings = self.openings
        try:
            return attempt()
        except TROUBLE as error:
            if self.path is None or not self.writable or not is_damage(error):
                raise
        with self._writing:
            if openings == self.openings:  # or another thread has mended it meanwhile
                self.open_to_write(damaged=True)
        return attempt()

    def _opened(self, path: Path) -> Connection:
        take_over(path)
        try:
            self._bring_up_to_date(path)
            return open_to_write(path)
        except TROUBLE as error:
            if not is_damage(error):
                raise
        return self._rescued(path)

    def _bring_up_to_date(self, path: Path) -> None:
        """Looks as a reader, as a writer would tidy the log of an older, newer or damaged journal."""
        try:
            found = open_to_read(path)
        except sqlite3.OperationalError as error:
            if is_damage(error):
                raise
            found = connect(path.as_uri())  # a writer can cope with more than a reader
        if found is None:
            if spare_of(path).exists():
                raise Damaged("the journal is gone, and its rolling copy is not")
            return
        with closing(found):
            if (version := format_of(found)) == FORMAT:
                if self.spare.is_ahead_of(found):
                    raise Damaged("the journal has lost its newest moves")
                return
            kept_as = path.with_name(f"journal.format-{version}.db")
            kept_as = free_name(path, f"format-{version}") if kept_as.exists() else kept_as
            write_successor(kept_as, partial(_carry_over_whole, found))
        take_over(path)

    def _rescued(self, path: Path) -> Connection:
        kept_as = free_name(path, "damaged")
        rescued = write_successor(kept_as, partial(rescue, path))
        take_over(path)
        self._notices.append(_rescue_notice(rescued, kept_as))
        return open_to_write(path)

    def _put_back(self, path: Path) -> None:
        """Writes the journal again from the open connection, which can still read a file that has lost its name."""
        if not self._removed:
            held = connect(":memory:")
            self._writer.backup(held)
            self.close()
            self._reader.close()
            self._reader = self._writer = held
            self._removed = True
        write_successor(free_name(path, "replaced"), partial(carry_over, self._reader))
        take_over(path)
        self._removed = False
        self._notices.append(msg("The saved games were removed while the table was on. It has written them again."))


def _carry_over_whole(old: Connection, new: Connection) -> None:
    if old.execute("PRAGMA quick_check(1)").fetchone() != ("ok",) or carry_over(old, new).mended:
        raise Damaged("the journal of an earlier format is damaged")


def _rescue_notice(rescued: Rescued, kept_as: Path) -> Text:
    if kept_as.exists():
        notice = plural(
            "The saved games were damaged. {n} game was rescued, and the damaged file is kept as {file}.",
            "The saved games were damaged. {n} games were rescued, and the damaged file is kept as {file}.",
            rescued.games,
            file=kept_as.name,
        )
    else:
        notice = plural(
            "The saved games were missing. {n} game was brought back from the backup.",
            "The saved games were missing. {n} games were brought back from the backup.",
            rescued.games,
        )
    return msg("{notice} The last moves may be missing.", notice=notice) if rescued.moves_missing else notice


def _inode(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except (FileNotFoundError, NotADirectoryError):
        return None
