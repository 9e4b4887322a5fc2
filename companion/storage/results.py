"""How each finished game came out. The hall of fame and all that people earn is worked out from these alone."""

from collections.abc import Iterable, Mapping
from hashlib import blake2b

import msgspec
from msgspec import Struct

from companion.core.seats import name_key
from companion.storage.saves import Fame, Placing, Save


class Result(Struct, frozen=True, omit_defaults=True, gc=False):
    id: int  # the saved game's
    game: str
    seats: tuple[Placing, ...]
    fingerprint: str  # the same for two copies of one game
    imported: bool = False  # it was already over when it came to this table


def result_of(save: Save, imported: bool = False) -> Result:
    record = save.record
    game = (record.game, [name_key(seat) for seat in record.seats], record.options, record.start, record.actions)
    fingerprint = blake2b(msgspec.json.encode(game, order="sorted"), digest_size=8).hexdigest()
    return Result(save.id, record.game, save.placings, fingerprint, imported)


def counted_once(results: list[Result]) -> tuple[Result, ...]:
    """Leaves out each imported game that the table has already."""
    seen = {result.fingerprint for result in results if not result.imported}
    counted = []
    for result in results:
        if not result.imported or result.fingerprint not in seen:
            counted.append(result)
            seen.add(result.fingerprint)
    return tuple(counted)


def fame_of(results: Iterable[Result], names: Mapping[int, str]) -> list[Fame]:
    """The totals of the people in `names`, most wins first."""
    totals: dict[tuple[int, str], tuple[int, int, int, int]] = {}
    for result in results:
        for seat in result.seats:
            if seat.person is not None and seat.person in names:
                played, wins, streak, best = totals.get((seat.person, result.game), (0, 0, 0, 0))
                streak = streak + 1 if seat.won else 0
                totals[seat.person, result.game] = (played + 1, wins + seat.won, streak, max(best, streak))
    fame = [Fame(person, names[person], game, *counts) for (person, game), counts in totals.items()]
    return sorted(fame, key=lambda line: (-line.wins, line.played, name_key(line.name), line.game))
