"""The family cup: some games for the evening, with points across them."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from companion.core.seats import Sitter
from companion.storage.results import Result
from companion.storage.saves import Cup

FEWEST_GAMES = 2
_MOST_READY_GAMES = 3
POINTS = (3, 2, 1)  # for first, second, and any later place
POINTS_FOR_A_DRAW = 2


class Entrant(NamedTuple):
    sitter: Sitter  # as in their latest game of the cup
    points: int
    place: int
    who: object  # the same from game to game


class Standings(NamedTuple):
    played: tuple[int, ...]  # the saved games' ids
    to_play: tuple[str, ...]
    entrants: tuple[Entrant, ...]  # most points first

    @property
    def winners(self) -> list[Sitter]:
        return [] if self.to_play else [entrant.sitter for entrant in self.entrants if entrant.place == 1]


def standings(cup: Cup, results: Sequence[Result], today: Callable[[int | None], int | None]) -> Standings:
    """From the games that were played in it. `today` gives the id that a person has after any merging."""
    totals: dict[object, tuple[Sitter, int]] = {}
    for result in results:
        for who, (sitter, earned) in _points(result, today).items():
            totals[who] = (sitter, totals.get(who, (sitter, 0))[1] + earned)
    ranked = sorted(totals.items(), key=lambda total: -total[1][1])
    to_play = list(cup.games)  # which may have one game several times
    for result in results:
        with suppress(ValueError):
            to_play.remove(result.game)
    return Standings(
        tuple(result.id for result in results),
        tuple(to_play),
        tuple(
            Entrant(sitter, own, 1 + sum(other > own for _, other in totals.values()), who)
            for who, (sitter, own) in ranked
        ),
    )


def _points(result: Result, today: Callable[[int | None], int | None]) -> dict[object, tuple[Sitter, int]]:
    """Each entrant's points. An even computer player is another character in each game, but one entrant."""
    drawn, evens, points = not any(seat.won for seat in result.seats), 0, dict[object, tuple[Sitter, int]]()
    for sitter, seat in zip(result.sitters, result.seats, strict=True):
        evens += sitter.even
        who: object = today(sitter.person) or (("even", evens) if sitter.even else sitter.name)
        earned = POINTS_FOR_A_DRAW if drawn else POINTS[min(seat.place, len(POINTS)) - 1]
        covered = sitter.person is not None and seat.person is None
        points[who] = sitter, max(0 if covered else earned, points.get(who, (sitter, 0))[1])
    return points


def ready_cup(minutes: Mapping[str, int], time: int) -> tuple[str, ...]:
    """The games that best fill the time, shortest first. Among those that nearly do, the earlier in `minutes` win."""
    cups = [cup for size in range(_MOST_READY_GAMES, FEWEST_GAMES - 1, -1) for cup in combinations(minutes, size)]
    spare = {cup: left for cup in cups if (left := time - sum(minutes[game] for game in cup)) >= 0}
    return tuple(sorted(min(spare, key=lambda cup: spare[cup] * 5 // time, default=()), key=minutes.__getitem__))
