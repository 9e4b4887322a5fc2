"""A backup to take away: all games, people and settings as JSON lines, in one gzip file.

The first line is a `_Cover`, each further line one game, and the last `_END`. gzip's checksum shows a changed file.
"""

import gzip
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing
from io import BytesIO
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct

from companion.core.errors import Mistake
from companion.core.seats import name_key
from companion.core.text import msg
from companion.storage import format_2
from companion.storage.database import FORMAT, TROUBLE, NewerJournal, as_json, create, open_to_read, transaction
from companion.storage.memory import CURRENT, OPEN_CUP, decoded, read_memory, write_memory
from companion.storage.people import NEXT_PERSON, PERSONAL, PROFILES, Profile
from companion.storage.rescue import carry_over
from companion.storage.rows import LARGEST_ID, Contents, fill, highest_id, read_game, versions
from companion.storage.saves import Save

MAX_BACKUP_MB = 32
MAX_BACKUP_BYTES = MAX_BACKUP_MB * 1024 * 1024
MAX_UNPACKED_BYTES = 10 * MAX_BACKUP_BYTES
_LONGEST_LINE_BYTES = 8 * 1024 * 1024
_KIND = "companion backup"
_END = b'"end"'
_GZIP, _ZIP, _SQLITE = b"\x1f\x8b", b"PK\x03\x04", b"SQLite format 3\0"
# Only these remembered values leave the table. The others, such as invitations and seat tokens, outlast a restore.
_BACKED_UP = (CURRENT, PROFILES, NEXT_PERSON, OPEN_CUP, "company", "lobby", "preferences")


class _Label(Struct):
    kind: str
    format: int


class _Cover(_Label):
    highest_id: int
    memory: dict[str, Raw]


class Tally(NamedTuple):
    games: int
    people: int

    def __str__(self) -> str:
        games = f"{self.games:,} game{'' if self.games == 1 else 's'}"
        return f"{games} and {self.people} {'person' if self.people == 1 else 'people'}"


class BadBackup(Mistake):
    pass


def pack(contents: Contents) -> bytes:
    """A backup that has been read back whole. Raises BadBackup."""
    packed, shared = BytesIO(), {key: Raw(text) for key, text in contents.memory.items() if _is_backed_up(key)}
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
        file.write(msgspec.json.encode(_Cover(_KIND, FORMAT, contents.highest_id, shared)) + b"\n")
        file.writelines(msgspec.json.encode(save) + b"\n" for save in contents.games)
        file.write(_END + b"\n")
    check(packed.getvalue())
    return packed.getvalue()


def as_backup(source: Path | bytes) -> bytes:
    """The file as it is or, for a journal that a restore has set aside, a backup of that. Raises BadBackup."""
    with source.open("rb") if isinstance(source, Path) else BytesIO(source) as file:
        start = file.read(len(_SQLITE))
        if start != _SQLITE:
            return start + file.read(MAX_BACKUP_BYTES if start.startswith(_GZIP) else MAX_UNPACKED_BYTES)
    if isinstance(source, Path):
        return _backup_of_journal(source.absolute())
    with TemporaryDirectory() as folder:
        (copy := Path(folder, "journal")).write_bytes(source)
        return _backup_of_journal(copy)


def check(content: bytes) -> Tally:
    """Reads all of a backup, and says what it holds. Raises BadBackup."""
    contents = _unpack(content)
    return Tally(sum(1 for _ in contents.games), len(_profiles(contents.memory)))


def restore_into(content: bytes, own_memory: Mapping[str, str], new: Connection) -> None:
    """Fills the empty journal `new`. `own_memory` is that of the table which is being restored."""
    fill(new, _unpack(content))
    format_2.upgrade_memory(new)
    kept = {key: text for key, text in own_memory.items() if not _is_backed_up(key)}
    write_memory(new, kept | _same_owners(own_memory, _profiles(read_memory(new))))


def _is_backed_up(key: str) -> bool:
    return key in _BACKED_UP or key.startswith(PERSONAL)


def _backup_of_journal(path: Path) -> bytes:
    try:
        with closing(open_to_read(path) or create()) as old, closing(create("")) as new, transaction(new):
            if carry_over(old, new).mended:
                raise _damaged()
            games = (read_game(new, id) for id in versions(new))
            return pack(Contents(read_memory(new), highest_id(new), filter(None, games)))
    except NewerJournal:
        raise _newer() from None
    except TROUBLE:
        raise _damaged() from None


def _same_owners(own_memory: Mapping[str, str], restored: list[Profile]) -> dict[str, str]:
    """An id may mean someone else in the backup, so each device follows its person, or else their name."""
    ids = {name_key(profile.name): profile.id for profile in restored} | {
        profile.uid: profile.id for profile in restored
    }
    same = {old.id: ids.get(old.uid or "-") or ids.get(name_key(old.name)) for old in _profiles(own_memory)}
    devices = decoded(own_memory.get("devices"), dict[str, Any]) or {}
    for key in devices.keys() & {"owners", "last_owners"}:
        devices[key] = {device: same[id] for device, id in devices[key].items() if same.get(id)}
    return {"devices": as_json(devices)}


def _unpack(content: bytes) -> Contents:
    lines = _lines(content)
    label = decoded(first := next(lines, b""), _Label)
    if label is None or label.kind != _KIND:
        raise BadBackup(msg("This file is not a backup of a table."))
    if label.format > FORMAT:
        raise _newer()
    cover = decoded(first, _Cover)
    if cover is None or cover.format < 2 or not 0 <= cover.highest_id < LARGEST_ID // 2:
        raise _damaged()
    memory = {key: bytes(raw).decode(errors="replace") for key, raw in cover.memory.items() if _is_backed_up(key)}
    _profiles(memory)
    return Contents(memory, cover.highest_id, _games(lines, cover.format))


def _lines(content: bytes) -> Iterator[bytes]:
    """A browser may have unpacked it."""
    if content.startswith(_ZIP):
        raise BadBackup(msg("This is a zip file. Unpack it, and restore the backup that is inside."))
    is_packed = content.startswith(_GZIP)
    too_large = BadBackup(msg("A backup can be at most {limit} MB.", limit=MAX_BACKUP_MB))
    if is_packed and len(content) > MAX_BACKUP_BYTES:
        raise too_large
    try:
        with gzip.GzipFile(fileobj=BytesIO(content)) if is_packed else BytesIO(content) as file:
            while line := file.readline(_LONGEST_LINE_BYTES):
                if file.tell() > MAX_UNPACKED_BYTES:
                    raise too_large
                if line := line.strip():
                    yield line
    except (OSError, EOFError, zlib.error):
        raise _damaged() from None


def _profiles(memory: Mapping[str, str]) -> list[Profile]:
    profiles: list[Profile] | None = decoded(memory.get(PROFILES, "[]"), list[Profile])
    if profiles is None:
        raise _damaged()
    return profiles


def _games(lines: Iterator[bytes], format: int) -> Iterator[Save]:
    line = b""
    for line in lines:
        if line != _END:
            save = format_2.read_backed_up(line) if format == 2 else decoded(line, Save)
            if save is None or not _holds_together(save):
                raise _damaged()
            yield save
    if line != _END and format > 2:
        raise _damaged()


def _holds_together(save: Save) -> bool:
    seats = len(save.record.seats)
    return (
        0 < save.id < LARGEST_ID // 2
        and 0 <= save.finish_number < LARGEST_ID // 2
        and len(save.sitters) == seats
        and len(save.placings) in (0, seats)
        and all(handover.seat in range(seats) for handover in save.record.played_by)
    )


def _newer() -> BadBackup:
    return BadBackup(msg("This backup is from a newer version. Update the table to restore it."))


def _damaged() -> BadBackup:
    return BadBackup(msg("This backup is damaged or cut short."))
