"""Reads a journal of format 1, which knew people only by name and had no checksums."""

from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec.structs import replace

from companion.core.errors import Refused
from companion.core.record import Handover
from companion.core.seats import Sitter, free_name, read_seats, tidy_name
from companion.storage.database import as_json, readable_rows
from companion.storage.format_2 import with_id
from companion.storage.memory import decoded
from companion.storage.people import NEXT_PERSON, PROFILES, Profile, new_profile
from companion.storage.rows import Contents, fill, highest_id, write_game
from companion.storage.saves import Placing, Save

# As format 1 made them, and in its order, for reading such a journal whose first page is ruined.
SCHEMA = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, game, moves, finished, winners, sitters, saved_at, header, last_round,
    snapshot_version, snapshot);
CREATE INDEX games_by_finished ON games (finished);
CREATE TABLE actions (game_id INTEGER, number INTEGER, action, PRIMARY KEY (game_id, number)) WITHOUT ROWID;
CREATE TABLE results (id INTEGER PRIMARY KEY, game_id, person, game, name, won);
CREATE INDEX results_by_game ON results (game_id);
CREATE INDEX results_by_person ON results (person, game);
CREATE TABLE fame (person, game, PRIMARY KEY (person, game)) WITHOUT ROWID;
CREATE TABLE memory (key TEXT PRIMARY KEY, value) WITHOUT ROWID;
"""
_GAMES = """
SELECT id, saved_at, header, sitters, winners, last_round, snapshot, snapshot_version, finished FROM games ORDER BY id
"""


class _People:
    """Gives out ids by name. In format 1, two names were one person only if they differed in letter case alone."""

    def __init__(self, remembered: list[dict[str, Any]]) -> None:
        self.profiles: dict[str, Profile] = {}
        for fields in remembered:
            sized = {**fields, "id": len(self.profiles) + 1, "head_start": int(bool(fields.get("head_start")))}
            if (profile := decoded(as_json(sized), Profile)) and not self.find(profile.name):
                self.profiles[profile.name.casefold()] = replace(profile, name=self._free(profile.name))

    def find(self, name: str) -> Profile | None:
        return self.profiles.get(name.casefold())

    def meet(self, name: str) -> Profile:
        new = new_profile(len(self.profiles) + 1, self._free(name), list(self.profiles.values()))
        return self.profiles.setdefault(name.casefold(), replace(new, uid=""))  # the next step gives one that repeats

    def _free(self, name: str) -> str:
        return _usable(name, [profile.name for profile in self.profiles.values()])


def migrate(old: Connection, new: Connection) -> int:
    """Fills the empty journal `new`, with its memory as in format 2. Returns how many games were unreadable."""
    memory = _texts(readable_rows(old, "SELECT key, value FROM memory ORDER BY key"))
    people = _People(decoded(memory.get(PROFILES), list[dict[str, Any]]) or [])
    order: dict[int, int] = {}
    counted: dict[int, set[int]] = {}  # a person who was deleted has no results, and is not brought back
    for number, id, name in readable_rows(old, "SELECT id, game_id, name FROM results ORDER BY id"):
        order[id] = number
        counted.setdefault(id, set()).add(people.meet(str(name)).id)
    unreadable = 0
    for id, *row in readable_rows(old, _GAMES):
        try:
            save = _with_people(*_save(old, id, row), people, counted.get(id, set()))
        except (ValueError, TypeError, msgspec.DecodeError, Refused):
            unreadable += 1
        else:
            write_game(new, with_id(replace(save, finish_number=order.get(id, 0))))
    changed = {key: as_json(value) for key, value in _by_id(memory, people).items()}
    fill(new, Contents(memory | changed, highest_id(old), ()))
    return unreadable


def _texts(rows: list[Any]) -> dict[str, str]:
    return {key: value for key, value in rows if isinstance(key, str) and isinstance(value, str)}


def _save(old: Connection, id: int, row: list[Any]) -> tuple[Save, list[int] | None]:
    """The game, and its winners if it is finished."""
    found = dict(readable_rows(old, "SELECT number, action FROM actions WHERE game_id = ? ORDER BY number", id))
    actions: list[str] = []
    while len(actions) in found:
        actions.append(found[len(actions)])
    saved_at, header, sitters, winners, last_round, snapshot, version, finished = row
    record = {**msgspec.json.decode(header), "actions": actions, "last_round": bool(last_round)}
    fields = {"id": id, "record": record, "sitters": msgspec.json.decode(sitters), "saved_at": saved_at}
    save = msgspec.convert(
        fields | {"snapshot": str(snapshot, "utf-8"), "snapshot_version": version}, Save, strict=False
    )
    return save, msgspec.json.decode(winners, type=list[int]) if finished else None


def _with_people(save: Save, winners: list[int] | None, people: _People, counted: set[int]) -> Save:
    """Format 1 did not note when a seat changed hands, so that is put at the latest action."""
    record, find, won = save.record, people.meet if winners is None else people.find, winners or []
    sitters: list[Sitter] = []
    seats, handovers, placings = [], [], []
    for seat, (written, now) in enumerate(zip(record.seats, save.sitters, strict=True)):
        level = read_seats([written])[0].bot if written.startswith("bot:") else None
        profile = None if level and now.bot else find(now.name)
        name = _usable(profile.name if profile else now.name, [sitter.name for sitter in sitters])
        sitters.append(Sitter(name, now.bot, profile.id if profile else None))
        seats.append(written if level else name)
        if level != now.bot:
            handovers.append(Handover(len(record.actions), seat, now.bot))
        person = profile.id if profile and not level and profile.id in counted else None
        place = 2 if won and seat not in won else 1
        placings.append(Placing(person, level, seat in won, place, int(seat in record.head_start)))
    return replace(
        save,
        record=replace(record, seats=seats, names=[sitter.name for sitter in sitters], played_by=handovers),
        sitters=tuple(sitters),
        placings=() if winners is None else tuple(placings),
    )


def _by_id(memory: dict[str, str], people: _People) -> dict[str, object]:
    """The remembered values that named people."""
    changed: dict[str, object] = {}
    if company := decoded(memory.get("company"), list[Sitter]):
        found = [(people.find if sitter.bot else people.meet)(sitter.name) for sitter in company]
        changed["company"] = [
            Sitter(profile.name, sitter.bot, profile.id) if profile else sitter
            for sitter, profile in zip(company, found, strict=True)
        ]
    if devices := decoded(memory.get("devices"), dict[str, Any]):
        owners = decoded(as_json(devices.get("owners")), dict[str, str]) or {}
        changed["devices"] = {**devices, "owners": {device: people.meet(name).id for device, name in owners.items()}}
    return changed | {PROFILES: list(people.profiles.values()), NEXT_PERSON: len(people.profiles) + 1}


def _usable(name: str, taken: list[str]) -> str:
    """A name that today's rules for names allow, and that differs from those taken."""
    try:
        name = tidy_name(name)
    except Refused:
        name = "Player"
    return free_name(name, taken)
