"""The journal's file: its tables, and the ways to open it."""

import os
import shutil
import sqlite3
import stat
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from companion.core.errors import Mistake
from companion.core.text import msg

FILE_NAME = "journal.db"
FORMAT = 3
PAGE_BYTES = 4096
_LONGEST_LOG_BYTES = 4 * 1024 * 1024

# A rescue counts on these tables being made in this order, here as in format 2: it fixes the page on which each begins.
_SCHEMA = f"""
PRAGMA page_size = {PAGE_BYTES};
BEGIN;
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, finished INTEGER NOT NULL, header_sum INTEGER NOT NULL,
    snapshot_sum INTEGER NOT NULL, header TEXT NOT NULL, snapshot BLOB NOT NULL);
CREATE INDEX games_by_finished ON games (finished);
CREATE TABLE actions (
    game_id INTEGER, number INTEGER, action TEXT NOT NULL, sum INTEGER NOT NULL,
    PRIMARY KEY (game_id, number)) WITHOUT ROWID;
CREATE TABLE results (game_id INTEGER PRIMARY KEY, number INTEGER NOT NULL, result TEXT NOT NULL, sum INTEGER NOT NULL);
CREATE INDEX results_in_order ON results (number);
CREATE TABLE memory (key TEXT PRIMARY KEY, value TEXT NOT NULL, sum INTEGER NOT NULL) WITHOUT ROWID;
PRAGMA user_version = {FORMAT};
COMMIT;
"""
TROUBLE = (sqlite3.DatabaseError, OSError, UnicodeDecodeError)  # all that a bad disk or a bad file can raise


class NewerJournal(Mistake):
    def __init__(self) -> None:
        super().__init__(msg("The saved games are from a newer version. Update the table to open them."))


class Damaged(sqlite3.DatabaseError):
    """Damage that SQLite itself does not call corruption."""


def is_damage(error: Exception) -> bool:
    """As against trouble with the disk, which may pass. A plain SQLITE_ERROR is a table or column gone missing."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    codes = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)
    return code in codes or isinstance(error, Damaged | UnicodeDecodeError)


def checksum(*values: object) -> int:
    """The CRC-32 of a row's key and content, as a MessagePack array."""
    return zlib.crc32(msgspec.msgpack.encode(values))


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def readable_rows(database: sqlite3.Connection, query: str, *values: object) -> list[Any]:
    """The rows before a bad page and those after it. The query ends in an ORDER BY of one column."""
    rows: list[Any] = []
    for direction in ("ASC", "DESC"):
        try:
            for row in database.execute(f"{query} {direction}", values):
                rows.append(row)
            break
        except TROUBLE as error:
            if not is_damage(error):
                raise
    return rows


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def spare_of(journal: Path) -> Path:
    return journal.with_name("backup.db")


def has_journal(data: Path) -> bool:
    return (data / FILE_NAME).exists()


def is_own_file(path: Path, data: Path) -> bool:
    """Whether writing to `path` would harm the journal, its backup or one that was set aside."""
    path = Path(os.path.realpath(path))
    return path.parent == data.resolve() and path.match("*.db*")


def connect(address: str) -> sqlite3.Connection:
    database = sqlite3.connect(address, uri=True, timeout=2, isolation_level=None, check_same_thread=False)
    database.text_factory = lambda raw: raw.decode(errors="replace")
    return database


def create(address: str = ":memory:", schema: str = _SCHEMA) -> sqlite3.Connection:
    with _closed_on_error(connect(address)) as database:
        database.executescript(schema)
        return database


def open_to_write(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        create_file(path)
    with _closed_on_error(connect(path.as_uri())) as database:
        database.execute(f"PRAGMA page_size = {PAGE_BYTES}")
        database.execute("PRAGMA synchronous = FULL")
        database.execute("PRAGMA secure_delete = ON")  # a deleted game leaves no trace in the file
        database.execute("PRAGMA journal_mode = WAL")
        database.execute(f"PRAGMA journal_size_limit = {_LONGEST_LOG_BYTES}")
        if not format_of(database):
            database.executescript(_SCHEMA)
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return database


def create_file(path: Path) -> None:
    """A group that may write the folder may write the journal, and SQLite gives its other files the same mode.

    So the engine and the owner's login never lock each other out. Nobody else may read it: it holds the invitations.
    """
    path.touch()
    with suppress(PermissionError):  # a FAT stick has no modes
        path.chmod(0o660 if path.parent.stat().st_mode & stat.S_IWGRP else 0o600)


def open_to_read(path: Path) -> sqlite3.Connection | None:
    """None if there is no journal yet. It makes no file, as one left by another user would lock the engine out."""
    size, log_bytes, index_bytes = (_size(beside(path, ending)) for ending in ("", "-wal", "-shm"))
    if not size and not log_bytes:
        return None
    if size < PAGE_BYTES:  # SQLite would take it for a new one, and delete its log
        raise Damaged("the database is cut short")
    if log_bytes < PAGE_BYTES:  # it holds no page, and SQLite's read-only mode gets stuck on a lone header
        database = connect(f"{path.as_uri()}?immutable=1")
    elif index_bytes:
        database = connect(f"{path.as_uri()}?mode=ro&readonly_shm=1")
    else:
        database = _private_copy(path)
    with _closed_on_error(database):
        if format_of(database):
            return database
    database.close()
    return None


def format_of(database: sqlite3.Connection) -> int:
    """The format's number, or 0 for a database with nothing in it. Raises NewerJournal."""
    [version] = database.execute("PRAGMA user_version").fetchone()
    [tables] = database.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if version > FORMAT:
        raise NewerJournal
    if version < 1 and tables:
        raise Damaged("the database has no format number")
    return max(int(version), 0)


def copy_with_log(path: Path, copy: Path) -> None:
    copy.touch()
    for ending in ("", "-wal", "-journal"):
        if beside(path, ending).exists():
            shutil.copyfile(beside(path, ending), beside(copy, ending))


@contextmanager
def transaction(database: sqlite3.Connection, kind: str = "IMMEDIATE") -> Iterator[None]:
    database.execute(f"BEGIN {kind}")
    with database:
        yield


def _private_copy(path: Path) -> sqlite3.Connection:
    """SQLite cannot read a log without making its index file, so it does that on a copy."""
    with TemporaryDirectory() as folder:
        copy = Path(folder) / FILE_NAME
        copy_with_log(path, copy)
        with closing(connect(copy.as_uri())) as source, _closed_on_error(connect(":memory:")) as database:
            source.backup(database)
            return database


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except (FileNotFoundError, NotADirectoryError):
        return 0


@contextmanager
def _closed_on_error(database: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield database
    except BaseException:
        database.close()
        raise
