"""How each finished game came out. The hall of fame and all that people earn is worked out from these alone."""

from bisect import bisect
from collections.abc import Iterable
from functools import cached_property
from hashlib import blake2b
from operator import attrgetter

import msgspec
from msgspec import Struct

from companion.core.seats import name_key
from companion.storage.people import Profile
from companion.storage.saves import Fame, Placing, Save

_ID = attrgetter("id")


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


class Results:
    """The results that count, oldest first. An imported game that the table has already is left out."""

    def __init__(self, numbered: Iterable[tuple[int, Result]] = ()) -> None:
        ordered = [result for _, result in sorted(numbered, key=lambda pair: (pair[0], pair[1].id))]
        seen = {result.fingerprint for result in ordered if not result.imported}
        self.games: list[Result] = []
        for result in ordered:
            if not result.imported or result.fingerprint not in seen:
                self.games.append(result)
                seen.add(result.fingerprint)

    def of(self, person: int) -> list[tuple[Result, Placing]]:
        """The games that count for a person, each with their seat."""
        return [(result, seat) for result in self.games for seat in result.seats if seat.person == person]

    def between(self, after: int, until: int | None) -> list[Result]:
        """The games with ids above `after` and up to `until`, in the order of their ids."""
        first = bisect(self._by_id, after, key=_ID)
        return self._by_id[first : None if until is None else bisect(self._by_id, until, key=_ID)]

    def fame(self, profiles: Iterable[Profile]) -> list[Fame]:
        """The totals of these people, most wins first."""
        names = {profile.id: profile.name for profile in profiles}
        fame = [Fame(id, names[id], game, *counts) for (id, game), counts in self._totals.items() if id in names]
        return sorted(fame, key=lambda line: (-line.wins, line.played, name_key(line.name), line.game))

    @cached_property
    def _by_id(self) -> list[Result]:
        return sorted(self.games, key=_ID)

    @cached_property
    def _totals(self) -> dict[tuple[int, str], tuple[int, int, int, int]]:
        totals: dict[tuple[int, str], tuple[int, int, int, int]] = {}
        for result in self.games:
            for seat in result.seats:
                if seat.person is not None:
                    played, wins, streak, best = totals.get((seat.person, result.game), (0, 0, 0, 0))
                    streak = streak + 1 if seat.won else 0
                    totals[seat.person, result.game] = (played + 1, wins + seat.won, streak, max(best, streak))
        return totals
