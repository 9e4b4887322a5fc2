"""How strong each person is at each game, on the scale of the computer's ten levels. It is never shown."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from statistics import mean
from typing import NamedTuple

from companion.core.rules import HEAD_START_SIZES
from companion.core.thinking import STRENGTHS, Level, level_of, strength_of
from companion.storage.results import Result, Results

_FIRST_LEVEL = 2  # that someone new meets
_PRIOR, _PRIOR_DOUBT = 4.0, 5.0  # so that a strong newcomer climbs within a few games
_LUCK = 1.2  # openskill's beta: how far a single game strays from a player's strength
_GROWTH = 0.4  # its tau: how far a strength may change from one game to the next
_LEVELS_A_HEAD_START = 1.5  # what each size is taken to be worth
_GAMES_REMEMBERED = 40  # for each person, as older ones no longer move a rating
_GAMES_BEFORE_ADVICE = 3


class Rating(NamedTuple):
    strength: float = _FIRST_LEVEL
    games: int = 0


def even_level(results: Results, game: str, people: Sequence[int | None], head_starts: Sequence[int] = ()) -> Level:
    """The level that gives these people, with these sizes of head start, an even game. None is someone new."""
    known = ratings(results, game)
    strengths = [known.get(person or 0, Rating()).strength for person in people] or [_FIRST_LEVEL]
    strength = mean(strengths) + sum(head_starts) * _LEVELS_A_HEAD_START / len(strengths)
    return level_of(min(max(round(strength), STRENGTHS[0]), STRENGTHS[-1]))


def suggested_head_starts(results: Results, game: str, people: Sequence[int]) -> dict[int, int]:
    """For each of them who has played enough, the size of head start that meets the strongest. It may be 0."""
    known = ratings(results, game)
    rated = {id: known[id].strength for id in people if id in known and known[id].games >= _GAMES_BEFORE_ADVICE}
    strongest = max(rated.values(), default=0)
    sizes = {id: int((strongest - strength) / _LEVELS_A_HEAD_START) for id, strength in rated.items()}
    return {id: min(size, max(HEAD_START_SIZES)) for id, size in sizes.items()} if len(rated) > 1 else {}


@lru_cache(maxsize=8)
def ratings(results: Results, game: str) -> dict[int, Rating]:
    """By person. The computer's levels are the fixed marks of the scale."""
    recent = _recent(results, game)
    if not recent:
        return {}
    from openskill.models import PlackettLuce  # a table starts without it

    model = PlackettLuce(mu=_PRIOR, sigma=_PRIOR_DOUBT, beta=_LUCK, tau=_GROWTH)
    beliefs: dict[int | None, tuple[float, float]] = {}
    played: Counter[int | None] = Counter()
    for result in recent:
        teams = []
        for seat in result.seats:
            mu, sigma = (strength_of(seat.level), 0.01) if seat.level else beliefs.get(seat.person, (_PRIOR, None))
            teams.append([model.rating(mu + seat.head_start * _LEVELS_A_HEAD_START, sigma)])
        rated = model.rate(teams, ranks=[seat.place for seat in result.seats])
        for seat, [rating] in zip(result.seats, rated, strict=True):
            if seat.person is not None:
                beliefs[seat.person] = (rating.mu - seat.head_start * _LEVELS_A_HEAD_START, rating.sigma)
                played[seat.person] += 1
    return {person: Rating(mu, played[person]) for person, (mu, _) in beliefs.items() if person is not None}


def _recent(results: Results, game: str) -> list[Result]:
    seen: Counter[int] = Counter()
    recent = []
    for result in reversed(results.games):
        people = [seat.person for seat in result.seats if seat.person is not None] if result.game == game else ()
        if len(result.seats) > 1 and any(seen[person] < _GAMES_REMEMBERED for person in people):
            seen.update(people)
            recent.append(result)
    return recent[::-1]
