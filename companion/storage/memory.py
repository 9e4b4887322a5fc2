"""The small values that the table remembers, each as JSON under a key: people, settings, who holds which phone."""

from collections.abc import Mapping
from sqlite3 import Connection
from typing import Any

import msgspec

from companion.storage.database import Damaged, checksum, readable_rows

CURRENT = "current"  # the id of the game on the table
OPEN_CUP = "cup"
COMMITS = "commits"  # goes up with each one, so that a journal that has lost its newest is noticed


def read_memory(database: Connection) -> dict[str, str]:
    rows = database.execute("SELECT key, value, sum FROM memory").fetchall()
    if any(checksum(key, value) != sum for key, value, sum in rows):
        raise Damaged("a remembered value does not match its checksum")
    return {key: value for key, value, _ in rows}


def sound_memory(database: Connection) -> dict[str, str]:
    """What can still be read from a damaged journal."""
    rows = readable_rows(database, "SELECT key, value, sum FROM memory ORDER BY key")
    return {key: value for key, value, sum in rows if checksum(key, value) == sum}


def write_memory(database: Connection, values: Mapping[str, str]) -> None:
    rows = [(key, value, checksum(key, value)) for key, value in values.items()]
    database.executemany("INSERT OR REPLACE INTO memory VALUES (?, ?, ?)", rows)


def commits(database: Connection) -> int:
    rows = readable_rows(database, "SELECT value, sum FROM memory WHERE key = ? ORDER BY key", COMMITS)
    return next((int(value) for value, sum in rows if checksum(COMMITS, value) == sum), 0)


def count_commit(database: Connection) -> None:
    write_memory(database, {COMMITS: str(commits(database) + 1)})


def decoded(text: str | bytes | None, shape: Any) -> Any:
    """The value, or None if there is none of that shape."""
    try:
        return None if text is None else msgspec.json.decode(text, type=shape)
    except (TypeError, ValueError, RecursionError, msgspec.DecodeError):
        return None
