"""The rows of saved games. A move adds its own action and rewrites one row, however long the game is."""

import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from itertools import islice
from sqlite3 import Connection
from typing import Any, NamedTuple

from msgspec.structs import replace

from companion.storage.database import Damaged, as_json, checksum, readable_rows
from companion.storage.memory import decoded, write_memory
from companion.storage.results import Result, result_of
from companion.storage.saves import Save, Summary, summary_of

LARGEST_ID = 2**63 - 1

_WRITE = """
INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6)
ON CONFLICT (id) DO UPDATE SET header_sum = ?3, snapshot_sum = ?4, header = ?5, snapshot = ?6
"""


class Contents(NamedTuple):
    """All that a journal or a backup holds. Its games are read as they are asked for, once."""

    memory: Mapping[str, str]
    highest_id: int
    games: Iterable[Save]


class Parts(NamedTuple):
    """The parts of a saved game that match their checksums."""

    header: str | None
    snapshot: str | None
    actions: dict[int, str]


def fill(new: Connection, contents: Contents) -> None:
    """Writes them into an empty journal."""
    for save in contents.games:
        write_game(new, save)
    write_memory(new, contents.memory)
    highest = max(contents.highest_id, highest_id(new))
    new.execute("DELETE FROM sqlite_sequence")
    new.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (highest,))


def write_game(database: Connection, save: Save, stored: int = 0) -> None:
    """Keeps the first `stored` actions and replaces the rest."""
    id, actions = save.id, save.record.actions
    [last] = database.execute("SELECT max(number) FROM actions WHERE game_id = ?", (id,)).fetchone()
    kept = min(stored, 0 if last is None else last + 1, len(actions))  # fewer than the caller thinks, after a rescue
    database.execute("DELETE FROM actions WHERE game_id = ? AND number >= ?", (id, kept))
    rows = [(id, number, action, checksum(id, number, action)) for number, action in enumerate(actions[kept:], kept)]
    database.executemany("INSERT INTO actions VALUES (?, ?, ?, ?)", rows)
    header, snapshot = as_json(summary_of(save)), save.snapshot.encode()
    database.execute(_WRITE, (id, save.finished, checksum(id, header), checksum(id, snapshot), header, snapshot))
    # Apart from the rest, so that an ordinary move does not rewrite a page of the index.
    database.execute("UPDATE games SET finished = ?2 WHERE id = ?1 AND finished != ?2", (id, save.finished))
    database.execute("DELETE FROM results WHERE game_id = ?", (id,))
    if save.finished:
        row = id, save.finish_number, as_json(result_of(save))
        database.execute("INSERT INTO results VALUES (?, ?, ?, ?)", (*row, checksum(*row)))


def read_game(database: Connection, id: int) -> Save | None:
    """None if there is no such game. Raises Damaged if any part of it is missing or wrong."""
    parts = read_parts(lambda query: database.execute(query, (id,)).fetchall(), id) if 0 <= id <= LARGEST_ID else None
    if parts is None or not any(parts):
        return None
    summary: Summary | None = decoded(parts.header, Summary)
    if summary is None or parts.snapshot is None or list(parts.actions) != list(range(summary.moves)):
        raise Damaged(f"game {id} does not match its checksum")
    return with_play(summary.save, parts.snapshot, list(parts.actions.values()))


def with_play(header: Save, snapshot: str, actions: list[str]) -> Save:
    return replace(header, record=replace(header.record, actions=actions), snapshot=snapshot)


def delete_game(database: Connection, id: int) -> None:
    database.execute("DELETE FROM games WHERE id = ?", (id,))
    database.execute("DELETE FROM actions WHERE game_id = ?", (id,))
    database.execute("DELETE FROM results WHERE game_id = ?", (id,))


def read_summaries(database: Connection, finished: bool | None, limit: int, before: int | None) -> list[Summary]:
    which = "" if finished is None else f"AND finished = {int(finished)}"
    query = f"SELECT id, finished, header, header_sum FROM games WHERE id < ? {which} ORDER BY id DESC"
    with closing(database.execute(query, (LARGEST_ID if before is None else min(before, LARGEST_ID),))) as rows:
        return list(islice(map(_summary, rows), min(limit, sys.maxsize)))


def read_results(database: Connection) -> list[Result]:
    """In the order of finishing."""
    rows = database.execute("SELECT game_id, number, result, sum FROM results ORDER BY number, game_id").fetchall()
    results = [checksum(id, number, text) == sum and decoded(text, Result) for id, number, text, sum in rows]
    if not all(results) or len(rows) != database.execute("SELECT count(*) FROM games WHERE finished = 1").fetchone()[0]:
        raise Damaged("a result does not match its checksum")
    return results


def highest_id(database: Connection) -> int:
    """Counts deleted games too, so that an id never comes to mean another game."""
    query = "SELECT max(id) FROM games UNION ALL SELECT seq FROM sqlite_sequence ORDER BY 1"
    return max((id for [id] in readable_rows(database, query) if isinstance(id, int)), default=0)


def versions(database: Connection) -> dict[int, int]:
    """For each game, a number that changes whenever it is written."""
    return dict(database.execute("SELECT id, header_sum FROM games"))


def read_parts(select: Callable[[str], list[Any]], id: int) -> Parts:
    header = snapshot = None
    for row in select("SELECT header, header_sum, snapshot, snapshot_sum FROM games WHERE id = ? ORDER BY id"):
        header = row[0] if checksum(id, row[0]) == row[1] else None
        snapshot = row[2].decode() if checksum(id, row[2]) == row[3] else None
    rows = select("SELECT number, action, sum FROM actions WHERE game_id = ? ORDER BY number")
    return Parts(
        header, snapshot, {number: action for number, action, sum in rows if checksum(id, number, action) == sum}
    )


def _summary(row: tuple[Any, ...]) -> Summary:
    id, finished, text, sum = row
    summary: Summary | None = decoded(text, Summary)
    if checksum(id, text) != sum or summary is None or summary.save.finished != finished:
        raise Damaged(f"game {id} does not match its checksum")
    return summary
