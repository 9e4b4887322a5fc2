"""Makes a sound journal from what SQLite can still read of a damaged one, and from the rolling backup."""

import shutil
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from msgspec.structs import replace

from companion.storage.database import PAGE_BYTES, as_json, beside, connect, copy_with_log, create, readable_rows
from companion.storage.format_1 import SCHEMA, migrate
from companion.storage.memory import decoded, sound_memory, write_memory
from companion.storage.people import NEXT_PERSON
from companion.storage.results import result_of
from companion.storage.rows import Header, Parts, highest_id, put_parts, reserve_ids, sound_parts, versions
from companion.storage.spare import spare_of

_PAGE_COUNT = slice(28, 32)  # in the file's header; where it is zero, SQLite goes by the size of the file


def rescue(path: Path, new: Connection, deleted: Collection[int]) -> int:
    """Fills the empty journal `new`, and returns how many games it has then. `deleted` games are not brought back."""
    with _readable(path) as damaged, _readable(spare_of(path)) as spare:
        found = _merge(damaged, spare, new, deleted)
    if not found:
        with _readable(path, SCHEMA) as old:
            migrate(old, new)
    return len(versions(new))


def _merge(damaged: Connection, spare: Connection, new: Connection, deleted: Collection[int]) -> bool:
    """Returns whether there was anything of this format."""
    queries = ("SELECT id FROM games NOT INDEXED ORDER BY id", "SELECT id FROM games ORDER BY finished")
    ids = {id for source in (damaged, spare) for query in queries for [id] in readable_rows(source, query)}
    people = {0}
    for id in sorted(id for id in ids if isinstance(id, int) and id not in deleted):
        if parts := _mend(sound_parts(damaged, id), sound_parts(spare, id)):
            put_parts(new, id, parts)
            people.update(sitter.person or 0 for sitter in decoded(parts.header, Header).save.sitters)
    memory = sound_memory(spare) | sound_memory(damaged)
    if not memory and not versions(new):
        return False
    memory[NEXT_PERSON] = as_json(max(decoded(memory.get(NEXT_PERSON), int) or 0, max(people) + 1))
    write_memory(new, memory)
    reserve_ids(new, max(highest_id(spare), min(highest_id(damaged), highest_id(new) + 1000)))
    return True


def _mend(own: Parts, spare: Parts) -> Parts | None:
    """Each part of a game from the journal if it is sound there, and else from the backup.

    The actions are kept up to the first gap. A game with a gap goes on from its snapshot, and one with no snapshot
    is replayed from its actions.
    """
    header: Header | None = decoded(own.header or spare.header, Header)
    if header is None:
        return None
    known, actions = spare.actions | own.actions, dict[int, str]()
    while len(actions) in known and not (own.header and len(actions) == header.moves):
        actions[len(actions)] = known[len(actions)]
    snapshot = own.snapshot or (spare.snapshot if spare.actions == actions else None)
    result = None
    if header.save.finished:
        save = replace(header.save, record=replace(header.save.record, actions=list(actions.values())))
        result = own.result or spare.result or (0, as_json(result_of(save)))
    return Parts(as_json(replace(header, moves=len(actions))), snapshot, actions, result)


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
