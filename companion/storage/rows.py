"""The rows of saved games. A move adds its own action and rewrites one row, however long the game is."""

import sys
from collections.abc import Callable
from contextlib import closing
from itertools import islice
from sqlite3 import Connection
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.core.errors import Mistake
from companion.core.text import msg
from companion.storage.database import Damaged, as_json, checksum, readable_rows
from companion.storage.memory import decoded
from companion.storage.results import Result, result_of
from companion.storage.saves import Save, Summary

LARGEST_ID = 2**63 - 1

_WRITE = """
INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6)
ON CONFLICT (id) DO UPDATE SET header_sum = ?3, snapshot_sum = ?4, header = ?5, snapshot = ?6
"""


class Header(Struct, frozen=True):
    save: Save  # without its actions and its snapshot
    moves: int
    saved_at: float

    @property
    def summary(self) -> Summary:
        return summary_of(self.save, self.moves, self.saved_at)


class Parts(NamedTuple):
    """The parts of a saved game that match their checksums."""

    header: str | None
    snapshot: bytes | None
    actions: dict[int, str]
    result: tuple[int, str] | None  # its number in the order of finishing, and the Result


def summary_of(save: Save, moves: int, saved_at: float) -> Summary:
    return Summary(save.id, save.record.game, save.sitters, moves, save.finished, save.winners, saved_at)


def write_game(database: Connection, save: Save, stored: int, now: float) -> bool:
    """Keeps the first `stored` actions and replaces the rest. Returns whether the game's result changed."""
    id, actions = save.id, save.record.actions
    [last] = database.execute("SELECT max(number) FROM actions WHERE game_id = ?", (id,)).fetchone()
    kept = min(stored, 0 if last is None else last + 1, len(actions))  # fewer than the caller thinks, after a rescue
    database.execute("DELETE FROM actions WHERE game_id = ? AND number >= ?", (id, kept))
    _put_actions(database, id, dict(enumerate(actions[kept:], kept)))
    was_finished = database.execute("SELECT finished FROM games WHERE id = ?", (id,)).fetchone()
    header = Header(replace(save, record=replace(save.record, actions=[]), snapshot=b""), len(actions), now)
    _put_game(database, id, save.finished, as_json(header), save.snapshot)
    if not save.finished and was_finished in (None, (0,)):
        return False
    # Apart from the rest, so that an ordinary move does not rewrite a page of the index.
    database.execute("UPDATE games SET finished = ? WHERE id = ?", (save.finished, id))
    _renew_result(database, save, arrived_finished=was_finished is None)
    return True


def read_game(database: Connection, id: int) -> Save | None:
    parts = whole_parts(database, id) if 0 <= id <= LARGEST_ID else None
    if parts is None:
        return None
    header: Header | None = decoded(parts.header, Header)
    if header is None:
        raise Mistake(msg("This saved game is damaged and cannot be opened."))
    record = replace(header.save.record, actions=list(parts.actions.values()))
    return replace(header.save, record=record, snapshot=parts.snapshot)


def delete_game(database: Connection, id: int) -> None:
    database.execute("DELETE FROM games WHERE id = ?", (id,))
    database.execute("DELETE FROM actions WHERE game_id = ?", (id,))
    database.execute("DELETE FROM results WHERE game_id = ?", (id,))


def read_summaries(database: Connection, finished: bool | None, limit: int, before: int | None) -> list[Summary]:
    which = "" if finished is None else f"AND finished = {int(finished)}"
    query = f"SELECT id, finished, header, header_sum FROM games WHERE id < ? {which} ORDER BY id DESC"
    with closing(database.execute(query, (LARGEST_ID if before is None else min(before, LARGEST_ID),))) as rows:
        return list(islice(filter(None, map(_summary, rows)), min(limit, sys.maxsize)))


def read_results(database: Connection, first: int = 0, last: int = LARGEST_ID) -> dict[int, tuple[int, Result]]:
    """By game, from id `first` to `last`: its number in the order of finishing, and its result."""
    query = "SELECT game_id, number, result, sum FROM results WHERE game_id BETWEEN ? AND ?"
    rows = database.execute(query, (first, last)).fetchall()
    if any(checksum(id, number, result) != sum for id, number, result, sum in rows):
        raise Damaged("a result does not match its checksum")
    return {id: (number, result) for id, number, text, _ in rows if (result := decoded(text, Result))}


def highest_id(database: Connection) -> int:
    """Counts deleted games too, so that an id never comes to mean another game."""
    query = "SELECT max(id) FROM games UNION ALL SELECT seq FROM sqlite_sequence ORDER BY 1"
    return max((id for [id] in readable_rows(database, query) if isinstance(id, int)), default=0)


def reserve_ids(database: Connection, highest: int) -> None:
    """Makes sure that no new game gets an id up to `highest`."""
    highest = max(highest, highest_id(database))
    database.execute("DELETE FROM sqlite_sequence")
    database.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (highest,))


def versions(database: Connection) -> dict[int, int]:
    """For each game, a number that changes whenever it is written."""
    return dict(database.execute("SELECT id, header_sum FROM games"))


def whole_parts(database: Connection, id: int) -> Parts | None:
    """None if there is no such game. Raises Damaged if any part of it is missing or wrong."""
    parts = _parts(lambda query: database.execute(query, (id,)).fetchall(), id)
    if parts == Parts(None, None, {}, None):
        return None
    if parts.header is None or parts.snapshot is None:
        raise Damaged(f"game {id} does not match its checksum")
    header = msgspec.json.decode(parts.header)
    if list(parts.actions) != list(range(header["moves"])):
        raise Damaged(f"an action of game {id} does not match its checksum")
    if header["save"]["finished"] != (parts.result is not None):
        raise Damaged(f"the result of game {id} does not match its checksum")
    return parts


def sound_parts(database: Connection, id: int) -> Parts:
    """What can still be read of a game in a damaged journal."""
    return _parts(lambda query: readable_rows(database, query, id), id)


def put_parts(database: Connection, id: int, parts: Parts) -> None:
    """Writes a whole game that was read from another journal."""
    assert parts.header is not None
    delete_game(database, id)
    _put_game(database, id, parts.result is not None, parts.header, parts.snapshot or b"")
    _put_actions(database, id, parts.actions)
    if parts.result:
        put_result(database, id, *parts.result)


def put_result(database: Connection, id: int, number: int, result: str) -> None:
    row = (id, number, result, checksum(id, number, result))
    database.execute("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?)", row)


def _parts(select: Callable[[str], list[Any]], id: int) -> Parts:
    header = snapshot = result = None
    for row in select("SELECT header, header_sum, snapshot, snapshot_sum FROM games WHERE id = ? ORDER BY id"):
        header = row[0] if checksum(id, row[0]) == row[1] else None
        snapshot = row[2] if checksum(id, row[2]) == row[3] else None
    for number, text, sum in select("SELECT number, result, sum FROM results WHERE game_id = ? ORDER BY game_id"):
        result = (number, text) if checksum(id, number, text) == sum else None
    rows = select("SELECT number, action, sum FROM actions WHERE game_id = ? ORDER BY number")
    actions = {number: action for number, action, sum in rows if checksum(id, number, action) == sum}
    return Parts(header, snapshot, actions, result)


def _put_game(database: Connection, id: int, finished: bool, header: str, snapshot: bytes) -> None:
    database.execute(_WRITE, (id, finished, checksum(id, header), checksum(id, snapshot), header, snapshot))


def _put_actions(database: Connection, id: int, actions: dict[int, str]) -> None:
    rows = [(id, number, action, checksum(id, number, action)) for number, action in actions.items()]
    database.executemany("INSERT INTO actions VALUES (?, ?, ?, ?)", rows)


def _renew_result(database: Connection, save: Save, arrived_finished: bool) -> None:
    """A finished game that is written again with the same winners keeps its place in the order of finishing."""
    before = database.execute("SELECT number, result FROM results WHERE game_id = ?", (save.id,)).fetchone()
    if not save.finished:
        database.execute("DELETE FROM results WHERE game_id = ?", (save.id,))
        return
    result, earlier = result_of(save, arrived_finished), decoded(before[1], Result) if before else None
    if earlier and [seat.won for seat in earlier.seats] == [seat.won for seat in result.seats]:
        put_result(database, save.id, before[0], as_json(replace(result, imported=earlier.imported)))
    else:
        [number] = database.execute("SELECT coalesce(max(number), 0) + 1 FROM results").fetchone()
        put_result(database, save.id, number, as_json(result))


def _summary(row: tuple[Any, ...]) -> Summary | None:
    """None for a game that this version cannot make sense of, which must not hide the others."""
    id, finished, text, sum = row
    header: Header | None = decoded(text, Header)
    if checksum(id, text) != sum or (header and header.save.finished != finished):
        raise Damaged(f"game {id} does not match its checksum")
    return header.summary if header else None
