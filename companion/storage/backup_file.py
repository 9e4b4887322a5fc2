"""A backup to take away: all games, people and settings as JSON lines, in one gzip file.

The first line is a `_Cover`, and each further line one game. gzip's own checksum shows a cut or changed file.
"""

import gzip
import zlib
from collections.abc import Iterable, Iterator, Mapping
from io import BytesIO
from sqlite3 import Connection
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct

from companion.core.errors import Mistake
from companion.core.seats import name_key
from companion.core.text import msg
from companion.storage.database import FORMAT, as_json
from companion.storage.memory import CURRENT, decoded, write_memory
from companion.storage.people import NEXT_PERSON, PERSONAL, PROFILES, Profile
from companion.storage.results import Result
from companion.storage.rows import LARGEST_ID, Header, Parts, put_parts, reserve_ids

SUFFIX = ".backup"
HANDED_OVER = "restore.backup"  # where in the data folder `companion restore` leaves one for a running table
MAX_BACKUP_MB = 32
MAX_BACKUP_BYTES = MAX_BACKUP_MB * 1024 * 1024
MAX_UNPACKED_BYTES = 10 * MAX_BACKUP_BYTES
_LONGEST_LINE_BYTES = 8 * 1024 * 1024
_KIND = "companion backup"
# Only these remembered values leave the table. The others, such as invitations and seat tokens, outlast a restore.
_BACKED_UP = (CURRENT, PROFILES, NEXT_PERSON, "company", "lobby", "preferences", "cup")


class _Label(Struct):
    kind: str
    format: int


class _Cover(_Label):
    highest_id: int
    memory: dict[str, Raw]


class _Game(Struct):
    header: Header
    snapshot: str
    actions: list[str]
    result: tuple[int, Result] | None


class Contents(NamedTuple):
    games: int
    people: int

    def __str__(self) -> str:
        games = f"{self.games:,} game{'' if self.games == 1 else 's'}"
        return f"{games} and {self.people} {'person' if self.people == 1 else 'people'}"


class BadBackup(Mistake):
    pass


def pack(games: Iterable[Parts], highest_id: int, memory: Mapping[str, str]) -> bytes:
    packed, size = BytesIO(), 0
    shared = {key: Raw(text) for key, text in memory.items() if _is_backed_up(key)}
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
        file.write(msgspec.json.encode(_Cover(_KIND, FORMAT, highest_id, shared)) + b"\n")
        for header, snapshot, actions, result in games:
            game = {
                "header": Raw(header or "null"),
                "snapshot": (snapshot or b"").decode(),
                "actions": list(actions.values()),
                "result": result and (result[0], Raw(result[1])),
            }
            size += file.write(msgspec.json.encode(game) + b"\n")
    if packed.tell() > MAX_BACKUP_BYTES or size > MAX_UNPACKED_BYTES - _LONGEST_LINE_BYTES:
        raise too_large()
    return packed.getvalue()


def check(content: bytes) -> Contents:
    """Reads all of a backup, and says what it holds. Raises BadBackup."""
    lines = _lines(content)
    cover = _cover(next(lines, b""))
    return Contents(sum(1 for _ in _games(lines, cover)), len(_profiles(cover)))


def unpack(content: bytes, new: Connection, own_memory: Mapping[str, str]) -> None:
    """Fills the empty journal `new`. `own_memory` is that of the table which is being restored."""
    lines = _lines(content)
    cover = _cover(next(lines, b""))
    for header, snapshot, actions, result in map(msgspec.structs.astuple, _games(lines, cover)):
        numbered = result and (result[0], as_json(result[1]))
        put_parts(new, header.save.id, Parts(as_json(header), snapshot.encode(), dict(enumerate(actions)), numbered))
    reserve_ids(new, cover.highest_id)
    kept = {key: text for key, text in own_memory.items() if not _is_backed_up(key)}
    restored = {key: bytes(raw).decode() for key, raw in cover.memory.items() if _is_backed_up(key)}
    write_memory(new, kept | restored | _same_owners(own_memory, _profiles(cover)))


def too_large() -> BadBackup:
    return BadBackup(msg("A backup can be at most {limit} MB.", limit=MAX_BACKUP_MB))


def _is_backed_up(key: str) -> bool:
    return key in _BACKED_UP or key.startswith(PERSONAL)


def _same_owners(own_memory: Mapping[str, str], restored: list[Profile]) -> dict[str, str]:
    """An id may mean someone else in the backup, so each phone and pad goes to the person of its owner's name."""
    devices = decoded(own_memory.get("devices"), dict[str, Any])
    if not devices:
        return {}
    ids = {name_key(profile.name): profile.id for profile in restored}
    same = {old.id: ids.get(name_key(old.name)) for old in decoded(own_memory.get(PROFILES), list[Profile]) or ()}
    owners = {device: same[id] for device, id in devices.get("owners", {}).items() if same.get(id)}
    return {"devices": as_json({**devices, "owners": owners})}


def _lines(content: bytes) -> Iterator[bytes]:
    if len(content) > MAX_BACKUP_BYTES:
        raise too_large()
    if not content.startswith(b"\x1f\x8b"):
        raise _not_a_backup()
    try:
        with gzip.GzipFile(fileobj=BytesIO(content)) as file:
            while line := file.readline(_LONGEST_LINE_BYTES):
                if file.tell() > MAX_UNPACKED_BYTES:
                    raise too_large()
                yield line
    except (OSError, EOFError, zlib.error):
        raise _damaged() from None


def _cover(line: bytes) -> _Cover:
    label = _decode(line, _Label)
    if label is None or label.kind != _KIND:
        raise _not_a_backup()
    if label.format > FORMAT:
        raise BadBackup(msg("This backup is from a newer version. Update the table to restore it."))
    cover: _Cover | None = _decode(line, _Cover)
    if cover is None or cover.format != FORMAT or not 0 <= cover.highest_id < LARGEST_ID // 2:
        raise _damaged()
    return cover


def _profiles(cover: _Cover) -> list[Profile]:
    profiles: list[Profile] | None = _decode(bytes(cover.memory.get(PROFILES, b"[]")), list[Profile])
    if profiles is None:
        raise _damaged()
    return profiles


def _games(lines: Iterator[bytes], cover: _Cover) -> Iterator[_Game]:
    for line in lines:
        game: _Game | None = _decode(line, _Game)
        if game is None or not _holds_together(game) or not 0 < game.header.save.id <= cover.highest_id:
            raise _damaged()
        yield game


def _holds_together(game: _Game) -> bool:
    save = game.header.save
    seats = range(len(save.record.seats))
    return (
        game.header.moves == len(game.actions)
        and len(save.sitters) == len(seats)
        and save.finished == (game.result is not None)
        and (game.result is None or (0 <= game.result[0] < LARGEST_ID // 2 and game.result[1].id == save.id))
        and all(seat in seats for seat in (*save.winners, *(handover.seat for handover in save.handovers)))
    )


def _decode(line: bytes, shape: Any) -> Any:
    try:
        return msgspec.json.decode(line, type=shape)
    except (msgspec.DecodeError, ValueError, RecursionError):
        return None


def _not_a_backup() -> BadBackup:
    return BadBackup(msg("This file is not a backup of a table."))


def _damaged() -> BadBackup:
    return BadBackup(msg("This backup is damaged or cut short."))
