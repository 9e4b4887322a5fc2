"""All that one person has done."""

from collections import defaultdict
from dataclasses import dataclass, field

from companion.core.thinking import strength_of
from companion.storage.results import Result
from companion.storage.saves import Placing


@dataclass
class Tally:
    """In one game."""

    results: list[Result] = field(default_factory=list)  # oldest first
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    beaten: set[int] = field(default_factory=set)  # the levels of the computer players that lost a game which they won


@dataclass
class Career:
    games: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    played: int = 0
    lately: str = ""  # their last few games: w for a win and - for any other end
    most_people: int = 0  # in one game, with themselves
    cups: int = 0
    beaten: set[int] = field(default_factory=set)  # in any game
    stickers: dict[str, int] = field(default_factory=dict)  # the saved game that earned each; a feat is "game/feat"

    def add(self, result: Result, own: Placing) -> None:
        tally = self.games[result.game]
        tally.results.append(result)
        tally.wins += own.won
        tally.streak = tally.streak + 1 if own.won else 0
        tally.best_streak = max(tally.best_streak, tally.streak)
        tally.beaten.update(
            strength_of(other.level) for other in result.seats if own.won and other.level and not other.won
        )
        self.beaten |= tally.beaten
        self.played += 1
        self.lately = self.lately[-3:] + ("w" if own.won else "-")
        self.most_people = max(self.most_people, sum(seat.level is None for seat in result.seats))
        for feat in own.feats:
            self.stickers.setdefault(f"{result.game}/{feat}", result.id)
