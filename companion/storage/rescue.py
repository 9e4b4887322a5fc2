"""Makes a sound journal from one that is damaged or of an earlier format, and from the rolling copy."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count, takewhile
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from companion.storage import format_1, format_2
from companion.storage.database import (
    PAGE_BYTES,
    as_json,
    beside,
    connect,
    copy_with_log,
    create,
    format_of,
    readable_rows,
    spare_of,
)
from companion.storage.memory import COMMITS, commits, decoded, sound_memory
from companion.storage.people import NEXT_PERSON
from companion.storage.rows import Contents, Parts, fill, highest_id, read_parts, versions, with_play, write_game
from companion.storage.saves import Save, Summary

_PAGE_COUNT = slice(28, 32)  # in the file's header; where it is zero, SQLite goes by the size of the file


class Rescued(NamedTuple):
    games: int
    mended: bool  # something did not match its checksum
    moves_missing: bool = False  # or may be


def carry_over(old: Connection, new: Connection) -> Rescued:
    """Fills the empty journal `new` from one of any format that SQLite can open."""
    if format_of(old) == 1:
        return _from_format_1(old, new)
    with closing(create()) as nothing:
        return _merge(old, nothing, new)


def rescue(path: Path, new: Connection) -> Rescued:
    """The same for a file in any state."""
    with _readable(path) as damaged, _readable(spare_of(path)) as spare:
        # With its memory sound and yet behind, it has lost its log, and all that it holds is older.
        if 0 < commits(damaged) < commits(spare):
            return _merge(spare, spare, new)._replace(moves_missing=True)
        rescued = _merge(damaged, spare, new)
        if rescued.games or sound_memory(damaged) or sound_memory(spare):
            return rescued
    with _readable(path, format_1.SCHEMA) as old:
        return _from_format_1(old, new)


def _from_format_1(old: Connection, new: Connection) -> Rescued:
    unreadable = format_1.migrate(old, new)
    format_2.upgrade_memory(new)
    return Rescued(len(versions(new)), unreadable > 0)


def _merge(journal: Connection, spare: Connection, new: Connection) -> Rescued:
    queries = ("SELECT id FROM games NOT INDEXED ORDER BY id", "SELECT id FROM games ORDER BY finished")
    ids = {id for source in (journal, spare) for query in queries for [id] in readable_rows(source, query)}
    people, mended, moves_missing = {0}, False, False
    for id in sorted(id for id in ids if isinstance(id, int)):
        own = _Found.of(journal, id)
        save, is_all = (own.save(), True) if own.is_whole else _mend(own, _Found.of(spare, id))
        mended, moves_missing = mended or not own.is_whole, moves_missing or not is_all
        if save:
            write_game(new, save)
            people.update(sitter.person or 0 for sitter in save.sitters)
    memory = sound_memory(spare) | sound_memory(journal)
    memory[NEXT_PERSON] = as_json(max(decoded(memory.get(NEXT_PERSON), int) or 0, max(people) + 1))
    memory[COMMITS] = as_json(max(commits(spare), commits(journal)))
    fill(new, Contents(memory, max(highest_id(spare), min(highest_id(journal), highest_id(new) + 1000)), ()))
    format_2.upgrade_memory(new)
    return Rescued(len(versions(new)), mended, moves_missing)


class _Found(NamedTuple):
    """What one file has of a game."""

    header: Summary | None
    parts: Parts

    @classmethod
    def of(cls, database: Connection, id: int) -> "_Found":
        parts = read_parts(lambda query: readable_rows(database, query, id), id)
        return cls(format_2.read_header(database, id, parts.header) or decoded(parts.header, Summary), parts)

    @property
    def actions(self) -> list[str]:
        """Up to the first gap."""
        return [self.parts.actions[number] for number in takewhile(self.parts.actions.__contains__, count())]

    @property
    def has_all_actions(self) -> bool:
        return self.header is not None and len(self.actions) == self.header.moves

    @property
    def is_whole(self) -> bool:
        return self.has_all_actions and self.parts.snapshot is not None

    def save(self) -> Save | None:
        if self.header is None:
            return None
        return format_2.with_id(with_play(self.header.save, self.parts.snapshot or "", self.actions))


def _mend(own: _Found, copy: _Found) -> tuple[Save | None, bool]:
    """The game, and whether it surely has every move. Two files' actions are never mixed: an undo may lie between."""
    same_position = bool(own.parts.snapshot) and own.parts.snapshot == copy.parts.snapshot
    if copy.is_whole and (own.header == copy.header or (own.header is None and same_position)):
        return copy.save(), True
    if own.parts.snapshot or own.has_all_actions:
        return own._replace(header=own.header or copy.header).save(), own.header is not None
    return copy.save() or own.save(), copy.is_whole and copy.header is not None and copy.header.save.finished


@contextmanager
def _readable(path: Path, schema: str | None = None) -> Iterator[Connection]:
    """Opens a copy with the first page of a blank journal, as SQLite reads nothing, not even the log, without that."""
    scratch = beside(path, ".rescue")
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir(mode=0o700)
    with ExitStack() as stack:
        stack.callback(shutil.rmtree, scratch, ignore_errors=True)
        blank, copy = scratch / "blank.db", scratch / "copy.db"
        (create(blank.as_uri(), schema) if schema else create(blank.as_uri())).close()
        first_page = bytearray(blank.read_bytes()[:PAGE_BYTES])
        first_page[_PAGE_COUNT] = bytes(4)
        copy_with_log(path, copy)
        with copy.open("r+b") as file:
            file.write(first_page)
            file.truncate(max(blank.stat().st_size, copy.stat().st_size))
        database = stack.enter_context(closing(connect(copy.as_uri())))
        with suppress(sqlite3.DatabaseError):
            database.execute("PRAGMA writable_schema = ON")  # which makes it put up with a file that is cut short
        yield database
