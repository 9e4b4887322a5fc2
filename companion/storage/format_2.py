"""Brings games and remembered values of format 2 up to date. Its journal has today's tables."""

from sqlite3 import Connection
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from companion.core.ports import BOX
from companion.storage.database import as_json, readable_rows
from companion.storage.memory import OPEN_CUP, decoded, read_memory, write_memory
from companion.storage.people import PROFILES, Profile
from companion.storage.results import digest, id_by_content
from companion.storage.rows import read_game, read_results, read_summaries, with_play, write_game
from companion.storage.saves import Cup, Save, Secrets, Summary

_ALL = 2**62


class _Cup(Struct):
    """It knew its games only by their ids: those above `after`, and up to `until` once it was put away."""

    games: tuple[str, ...]
    after: int
    until: int | None = None


class _Hands(Struct):
    seen_on: dict[int, tuple[str, ...]] = {}


def read_header(database: Connection, id: int, text: str | None) -> Summary | None:
    """None unless it is a header of format 2."""
    header = decoded(text, dict[str, Any])
    if not header or "saved_at" not in header:
        return None
    rows = readable_rows(database, "SELECT number, result FROM results WHERE game_id = ? ORDER BY game_id", id)
    return _summary(header, next(((number, decoded(text, dict) or {}) for number, text in rows), None))


def read_backed_up(line: bytes) -> Save | None:
    """One game of a backup."""
    try:
        game = decoded(line, dict[str, Any])
        summary, actions = _summary(game["header"], game["result"]), decoded(as_json(game["actions"]), list[str])
        whole = summary and summary.moves == len(actions) and isinstance(game["snapshot"], str)
        return with_id(with_play(summary.save, game["snapshot"], actions)) if summary and whole else None
    except (KeyError, TypeError, ValueError, AttributeError):
        return None


def with_id(save: Save) -> Save:
    return save if save.record.id else replace(save, record=replace(save.record, id=id_by_content(save.record)))


def upgrade_memory(journal: Connection) -> None:
    """Once all games are in the journal. It changes nothing in one that is up to date."""
    memory = read_memory(journal)
    profiles = decoded(memory.get(PROFILES), list[Profile]) or []
    if not all(profile.uid for profile in profiles):
        _upgrade_people(journal, profiles)
        _upgrade_secrets(journal, decoded(memory.get("hands"), dict[int, _Hands]) or {})
    if (cups := decoded(memory.get(OPEN_CUP), list[_Cup])) is not None:
        _upgrade_cups(journal, cups)


def _summary(header: dict[str, Any], result: tuple[Any, dict[str, Any]] | None) -> Summary | None:
    save, (number, fields) = header["save"], result or (0, {})
    for placing in save["placings"]:  # a package could have anything written here
        placing["feats"] = [feat for feat in placing.get("feats", ()) if isinstance(feat, str)]
    save["record"]["played_by"] = save["handovers"]
    save |= {"saved_at": header["saved_at"], "imported": fields.get("imported") is True}
    save["finish_number"] = number if isinstance(number, int) else 0
    summary: Summary | None = decoded(as_json(header), Summary)
    return summary


def _upgrade_people(journal: Connection, profiles: list[Profile]) -> None:
    games = reversed(read_summaries(journal, None, _ALL, None))
    last = {sitter.person: game.save.id for game in games for sitter in game.save.sitters}
    upgraded = [replace(old, uid=digest(old.id, old.name), last_game=last.get(old.id, 1)) for old in profiles]
    write_memory(journal, {PROFILES: as_json(upgraded)})


def _upgrade_secrets(journal: Connection, hands: dict[int, _Hands]) -> None:
    """Only the last few games' were remembered, so any other may have been looked at."""
    for game in read_summaries(journal, False, _ALL, None):
        known = hands.get(game.save.id)
        seen = known.seen_on if known else {}
        granted = {seat: (seen.get(seat) or [BOX])[-1] for seat in range(len(game.save.sitters))}
        _change(journal, game.save.id, secrets=Secrets(granted, seen, looked=known is None or bool(seen)))


def _upgrade_cups(journal: Connection, cups: list[_Cup]) -> None:
    results, still_open = [result for result in read_results(journal) if not result.imported], None
    for old in cups:
        cup, ids = Cup(old.after, old.games), range(old.after + 1, (old.until or _ALL) + 1)
        first = {result.game: result.id for result in reversed(results) if result.id in ids}
        still_open = cup if old.until is None else None
        begun = [game.save for game in read_summaries(journal, False, _ALL, None)] if still_open else []
        for game, id in [*first.items(), *((save.record.game, save.id) for save in begun if save.id in ids)]:
            if game in cup.games:
                _change(journal, id, cup=cup)
    write_memory(journal, {OPEN_CUP: as_json(still_open)})


def _change(journal: Connection, id: int, **changes: Any) -> None:
    if save := read_game(journal, id):
        write_game(journal, replace(save, **changes), len(save.record.actions))
