"""What a computer player is given: its seat's view, a level, a budget and randomness of its own."""

import time
from collections.abc import Callable
from random import Random
from typing import Any, Literal, cast, get_args

from msgspec import Struct

NamedLevel = Literal["easy", "medium", "hard"]
Level = Literal["easy", "medium", "hard", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"]  # as after "bot:"
NAMED_LEVELS: dict[NamedLevel, int] = {"easy": 2, "medium": 7, "hard": 10}
ALL_LEVELS: tuple[Level, ...] = get_args(Level)
STRENGTHS = range(1, 11)


def strength_of(level: Level) -> int:
    """The level as a number from 1 to 10."""
    return int(level) if level.isdigit() else NAMED_LEVELS[cast(NamedLevel, level)]


def level_of(strength: int) -> Level:
    return cast(Level, str(strength))


class Budget:
    """Time on the clock or, for a repeatable answer, a number of positions."""

    def __init__(
        self, think_ms: int = 1000, effort: int | None = None, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._now = now
        self._deadline = now() + think_ms / 1000
        self._effort = effort
        self.examined = 0

    def spend(self, positions: int = 1) -> bool:
        """Counts positions examined, and says whether there is budget left."""
        self.examined += positions
        return self._now() < self._deadline if self._effort is None else self.examined < self._effort


Bot = Callable[[Any, int, Level, Budget, Random], str]  # (view, seat, level, budget, rng) -> action
LadderBot = Callable[[Any, int, int, Budget, Random], str]  # the same, with a strength from 1 to 10
Judge = Callable[[Any, Budget, Random], tuple[float, ...]]  # (state, budget, rng) -> each seat's chance of winning


class Question(Struct, frozen=True):
    game: str
    view: Any
    seat: int
    level: Level
    think_ms: int
    seed: int


class TurningPoint(Struct, frozen=True):
    start: int  # the record's actions from `start` up to `end`: one move, a round of secret choices, or chance
    end: int
    before: tuple[float, ...]  # each seat's chance of winning, as the game's judge sees it
    after: tuple[float, ...]
    seat: int | None = None  # whose choice it was; None for luck
    chosen_at: int | None = None  # the index of that seat's action
    better: str | None = None  # an action in its place that would have served the seat clearly better
    best_of: int | None = None  # the seat with a helper whose best moment it is
