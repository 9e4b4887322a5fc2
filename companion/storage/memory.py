"""The small values that the table remembers, each as JSON under a key: people, settings, who holds which phone."""

from collections.abc import Mapping
from sqlite3 import Connection
from typing import Any

import msgspec

from companion.storage.database import Damaged, checksum, readable_rows

CURRENT = "current"  # the id of the game on the table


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


def decoded(text: str | None, shape: Any) -> Any:
    """The value, or None if there is none of that shape."""
    try:
        return None if text is None else msgspec.json.decode(text, type=shape)
    except (TypeError, ValueError, msgspec.DecodeError):
        return None
