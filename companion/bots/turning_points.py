"""Finds the moments that swung a finished game, by asking the game's judge for the chances before and after each."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import pairwise
from random import Random
from typing import Any

from companion.bots.generic import judge_by_playouts
from companion.bots.players import decide, load_judge
from companion.core.errors import Refused
from companion.core.game import Game
from companion.core.match import Match
from companion.core.record import Record
from companion.core.thinking import Budget, TurningPoint

EFFORT = 1500  # positions for a first look at a moment
_CLOSER_LOOK = 4  # times as many for the likeliest moments, so that none is chosen for the judge's noise
_LONGEST_REVIEW = 400  # moments, counted from the end
_CANDIDATES = 8
_POINTS = 3
_LEAST_SWING = 0.05
_CLEARLY_BETTER = 0.1
_NOBODY = -1  # stands for a chooser who must not be blamed

Chances = tuple[float, ...]
Points = tuple[TurningPoint, ...]


def turning_points(game: Game, record: Record, effort: int = EFFORT, helped: Sequence[int] = ()) -> Points:
    """Up to three, in the order in which they happened. The same record always gives the same ones.

    Seats that were `helped` are never blamed, and the best moment of each comes before all the others.
    """
    return next(points for points in review_in_steps(game, record, effort, helped) if points is not None)


def review_in_steps(
    game: Game, record: Record, effort: int = EFFORT, helped: Sequence[int] = ()
) -> Iterator[Points | None]:
    """Yields None after each short piece of work, so that the worker can answer moves in between; then the points."""
    review = _Review(Match(game, record), effort * _CLOSER_LOOK, helped)
    looks = {}
    for moment in pairwise(review.edges()[-_LONGEST_REVIEW - 1 :]):
        looks[moment] = review.chances(*moment, effort)
        yield None
    swings = {moment: _swing(*chances) for moment, chances in looks.items()}
    best = []
    for seat in helped:
        best += review.best_moment(
            seat, {moment: after[seat] - before[seat] for moment, (before, after) in looks.items()}
        )
        yield None
    closer, taken = {}, {point.start for point in best}
    fair = (
        moment for moment in swings if moment[0] not in taken and review.chooser(*moment, *looks[moment]) != _NOBODY
    )
    for start, end in sorted(fair, key=lambda moment: -swings[moment])[:_CANDIDATES]:
        end = review.with_outcome(start, end, lambda moment: swings.get(moment, 0) < _LEAST_SWING)
        closer[start, end] = _swing(*review.chances(start, end, review.effort))
        yield None
    largest = sorted(closer, key=lambda moment: -closer[moment])[:_POINTS]
    points = []
    for start, end in sorted(moment for moment in largest if closer[moment] >= _LEAST_SWING):
        points.append(review.explain(start, end))
        yield None
    yield (*best, *(point for point in points if point.seat != _NOBODY))


def _swing(before: tuple[float, ...], after: tuple[float, ...]) -> float:
    """How much of the chance of winning changed hands."""
    return sum(abs(new - old) for old, new in zip(before, after, strict=True)) / 2


class _Review:
    def __init__(self, match: Match, effort: int, helped: Sequence[int]) -> None:
        self.effort, self._helped = effort, helped
        self.states = [*(move.before for move in match.moves), match.state]
        self._match, self._rules = match, match.rules
        self._judge = load_judge(match.game, len(match.sitters))
        self._chances_at = cache(lambda edge, effort, is_last: self._judged(self.states[edge], effort, is_last))
        rounds = [index for index, move in enumerate(match.moves) if index == 0 or match.rules.leaders(move.before)]
        self._last_round = rounds[-1] if rounds and match.ended == "early" else len(self.states)

    def edges(self) -> list[int]:
        """Where one moment ends and the next begins. Chance in a row is one moment, and so are choices made at once."""
        moves, edges = self._match.moves, []
        for index, move in enumerate(moves):
            more_chance = index > 0 and move.seat is None and moves[index - 1].seat is None
            more_choices = index > 0 and move.seat is not None and self._several_wait(moves[index - 1].before)
            if not (more_chance or more_choices):
                edges.append(index)
        return [*edges, len(moves)]

    def chances(self, start: int, end: int, effort: int) -> tuple[Chances, Chances]:
        """Before and after a moment, both by what could be known at its start."""
        is_last_round = start >= self._last_round
        return self._chances_at(start, effort, is_last_round), self._chances_at(end, effort, is_last_round)

    def with_outcome(self, start: int, end: int, is_dull: Callable[[tuple[int, int]], bool]) -> int:
        """A throw that has changed nothing yet ends with the plain choice that lets it count."""
        moves, position = self._match.moves, self._rules.position
        pending = moves[start].seat is None and position(self.states[start]) == position(self.states[end])
        return end + (pending and end < len(moves) and is_dull((end, end + 1)))

    def chooser(self, start: int, end: int, before: Chances, after: Chances) -> int | None:
        """Of several who chose at once, the one whose chances changed most. None for luck."""
        if self._match.moves[start].seat is None:
            return None
        seats = (seat for seat in self._choices(start, end) if seat not in self._helped or after[seat] > before[seat])
        return max(
            seats,
            key=lambda seat: (round(abs(after[seat] - before[seat]), 6), before[seat] - after[seat]),
            default=_NOBODY,
        )

    def explain(self, start: int, end: int) -> TurningPoint:
        before, after = self.chances(start, end, self.effort)
        seat = self.chooser(start, end, before, after)
        if seat is None or seat == _NOBODY:
            return TurningPoint(start, end, before, after, seat)
        chosen_at = self._choices(start, end)[seat]
        better = self._better(seat, start, chosen_at, end, after[seat]) if after[seat] < before[seat] else None
        return TurningPoint(start, end, before, after, seat, chosen_at, better)

    def best_moment(self, seat: int, gains: Mapping[tuple[int, int], float]) -> list[TurningPoint]:
        """A choice of the seat's own that clearly helped it, or else its best piece of luck."""
        own = [moment for moment in gains if seat in self._choices(*moment)]
        lucky = [moment for moment in gains if not self._choices(*moment)]
        for moments, least in ((own, _LEAST_SWING), (own + lucky, 0.01)):
            for start, end in sorted(moments, key=lambda moment: -gains[moment])[:2]:
                before, after = self.chances(start, end, self.effort)
                if after[seat] - before[seat] >= least:
                    at = self._choices(start, end).get(seat)
                    return [TurningPoint(start, end, before, after, None if at is None else seat, at, best_of=seat)]
        return []

    def _choices(self, start: int, end: int) -> dict[int, int]:
        """By seat, the index of its action."""
        return {seat: index for index in range(start, end) if (seat := self._match.moves[index].seat) is not None}

    def _better(self, seat: int, start: int, chosen_at: int, end: int, chance: float) -> str | None:
        """The best player's move, from what the seat could see, if it would have turned out clearly better."""
        view = self._rules.view(self.states[start], seat)
        other = decide(self._match.game, view, seat, "hard", Budget(effort=self.effort), Random(0))
        if other == self._match.actions[chosen_at]:
            return None
        state = self.states[chosen_at]
        try:
            for action in (other, *self._match.actions[chosen_at + 1 : end]):
                state = self._rules.apply(state, action).state
        except Refused:
            return None
        return (
            other
            if self._judged(state, self.effort, start >= self._last_round)[seat] >= chance + _CLEARLY_BETTER
            else None
        )

    def _judged(self, state: Any, effort: int, is_last_round: bool) -> Chances:
        """In a last round that the table agreed on, the end is nearer than the game's judge knows."""
        rules, seats = self._rules, len(self._match.sitters)
        stops = is_last_round and state != self.states[self._last_round]
        if winners := rules.winners(state) or (rules.leaders(state) if stops else ()):
            return tuple((seat in winners) / len(winners) for seat in range(seats))
        judge = partial(judge_by_playouts, rules, seats, is_last_round=True) if is_last_round else self._judge
        return tuple(judge(state, Budget(effort=effort), Random(0)))

    def _several_wait(self, state: Any) -> bool:
        waiting = self._rules.waiting(state)
        return isinstance(waiting, tuple) and len(waiting) > 1
