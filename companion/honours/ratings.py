"""How strong each person is at each game, on the scale of the computer's ten levels. It is never shown.

It is a Bradley-Terry rating with a doubt that shrinks, after Weng and Lin (2011). A game counts as a duel with each
other seat, and the size of a step does not depend on any result, so a better place never rates lower.
"""

from collections.abc import Iterable, Sequence
from math import exp, sqrt
from statistics import mean
from typing import NamedTuple

from companion.core.rules import HEAD_START_SIZES
from companion.core.thinking import STRENGTHS, Level, level_of, strength_of
from companion.storage.results import Result
from companion.storage.saves import Placing

GAMES_REMEMBERED = 40  # for each person, as older ones no longer move a rating
_FIRST_LEVEL = 2  # that someone new meets
_LUCK = 1.2  # how far a single game strays from a player's strength
_GROWTH = 0.4  # how far a strength may change from one game to the next
_SURPRISE = 0.2  # what one game tells; a toss-up would tell 0.25
_LEVELS_A_HEAD_START = 1.5  # what each size is taken to be worth
_GAMES_BEFORE_ADVICE = 3


class Rating(NamedTuple):
    strength: float = 4.0
    doubt: float = 5.0  # so that a strong newcomer climbs within a few games
    games: int = 0


Ratings = dict[int | None, Rating]


def ratings(results: Iterable[Result]) -> Ratings:
    """By person, from one game's results in their order. The computer's levels are the fixed marks of the scale."""
    known: Ratings = {}
    for result in results:
        field = [(seat, _playing(seat, known)) for seat in result.seats]
        for index, (seat, own) in enumerate(field):
            if seat.person is not None and (others := field[:index] + field[index + 1 :]):
                known[seat.person] = _after(seat, own, others)
    return known


def even_level(known: Ratings, people: Sequence[int | None], head_starts: Sequence[int] = ()) -> Level:
    """The level that gives these people, with these sizes of head start, an even game. None is someone new."""
    strengths = [known[person].strength if person in known else _FIRST_LEVEL for person in people] or [_FIRST_LEVEL]
    strength = mean(strengths) + sum(head_starts) * _LEVELS_A_HEAD_START / len(strengths)
    return level_of(min(max(round(strength), STRENGTHS[0]), STRENGTHS[-1]))


def suggested_head_starts(known: Ratings, people: Sequence[int]) -> dict[int, int]:
    """For each of them who has played enough, the size of head start that meets the strongest. It may be 0."""
    rated = {id: known[id].strength for id in people if id in known and known[id].games >= _GAMES_BEFORE_ADVICE}
    strongest = max(rated.values(), default=0)
    sizes = {id: int((strongest - strength) / _LEVELS_A_HEAD_START) for id, strength in rated.items()}
    return {id: min(size, max(HEAD_START_SIZES)) for id, size in sizes.items()} if len(rated) > 1 else {}


def _playing(seat: Placing, known: Ratings) -> Rating:
    """How strong the seat was in that game."""
    rating = Rating(strength_of(seat.level), 0) if seat.level else known.get(seat.person, Rating())
    return rating._replace(strength=rating.strength + seat.head_start * _LEVELS_A_HEAD_START)


def _after(seat: Placing, own: Rating, others: list[tuple[Placing, Rating]]) -> Rating:
    variance, weight = own.doubt**2 + _GROWTH**2, 2 / (len(others) + 1)
    step = learnt = 0.0
    for other, theirs in others:
        spread = sqrt(variance + theirs.doubt**2 + 2 * _LUCK**2)
        score = (1 + (seat.place < other.place) - (seat.place > other.place)) / 2
        step += weight * variance / spread * (score - 1 / (1 + exp((theirs.strength - own.strength) / spread)))
        learnt += weight * (sqrt(variance) / spread) ** 3 * _SURPRISE
    strength = own.strength + step - seat.head_start * _LEVELS_A_HEAD_START
    return Rating(strength, sqrt(variance * (1 - learnt)), own.games + 1)
