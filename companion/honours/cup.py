"""The family cup: some games for the evening, with points across them."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from companion.core.seats import Sitter
from companion.storage import Autosaver
from companion.storage.results import Result

FEWEST_GAMES = 2
POINTS = (3, 2, 1)  # for first, second, and any later place
POINTS_FOR_A_DRAW = 2
_KEY = "cup"
_CUPS_REMEMBERED = 200


class Cup(Struct, frozen=True):
    """Of each of its games, the first that is begun and finished during the cup counts."""

    games: tuple[str, ...]
    after: int  # the saved games with higher ids were begun during it
    until: int | None = None  # up to this one; None while it is open


class Entrant(NamedTuple):
    sitter: Sitter  # as in their latest game of the cup
    points: int
    place: int


class Standings(NamedTuple):
    played: dict[str, int]  # the saved game's id, by game
    to_play: tuple[str, ...]
    entrants: tuple[Entrant, ...]  # most points first

    @property
    def winners(self) -> list[Sitter]:
        return [] if self.to_play else [entrant.sitter for entrant in self.entrants if entrant.place == 1]


class Cups:
    def __init__(self, saver: Autosaver) -> None:
        self._saver = saver
        self._cups: list[Cup] = saver.recall(_KEY, list[Cup]) or []

    @property
    def all(self) -> tuple[Cup, ...]:
        return tuple(self._cups)

    @property
    def open(self) -> Cup | None:
        return self._cups[-1] if self._cups and self._cups[-1].until is None else None

    def begin(self, games: Sequence[str]) -> None:
        self.put_away()
        self._store([*self._cups, Cup(tuple(games), self._saver.last_id)])

    def put_away(self) -> None:
        """Ends the open cup. One that was played to its end is remembered, for its trophy."""
        if cup := self.open:
            finished = [] if self.standings(cup).to_play else [replace(cup, until=self._saver.last_id)]
            self._store(self._cups[:-1] + finished)

    def standings(self, cup: Cup) -> Standings:
        counted: dict[str, Result] = {}
        for result in self._saver.results().between(cup.after, cup.until):
            if result.game in cup.games and not result.imported:
                counted.setdefault(result.game, result)
        points: dict[object, tuple[Sitter, int]] = {}
        for result in counted.values():
            for who, sitter, earned in self._points(result):
                points[who] = (sitter, points.get(who, (sitter, 0))[1] + earned)
        totals = sorted(points.values(), key=lambda total: -total[1])
        return Standings(
            {game: result.id for game, result in counted.items()},
            tuple(game for game in cup.games if game not in counted),
            tuple(Entrant(sitter, own, 1 + sum(other > own for _, other in totals)) for sitter, own in totals),
        )

    def _points(self, result: Result) -> list[tuple[object, Sitter, int]]:
        """Each entrant's points. An even computer player is another character in each game, but one entrant."""
        found = [game for game in self._saver.summaries(None, 1, result.id + 1) if game.id == result.id]
        drawn, evens, points = not any(seat.won for seat in result.seats), 0, []
        for sitter, seat in zip(found[0].sitters if found else (), result.seats, strict=False):
            evens += sitter.even
            who: object = sitter.person or (("even", evens) if sitter.even else sitter.name)
            earned = POINTS_FOR_A_DRAW if drawn else POINTS[min(seat.place, len(POINTS)) - 1]
            covered = sitter.person is not None and seat.person is None
            points.append((who, sitter, 0 if covered else earned))
        return points

    def _store(self, cups: list[Cup]) -> None:
        self._cups = cups[-_CUPS_REMEMBERED:]
        self._saver.remember(_KEY, self._cups)
