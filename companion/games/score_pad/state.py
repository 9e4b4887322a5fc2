"""What is on the pad. The settings only advise, so that a game's actions replay under any of them."""

from typing import Literal

from msgspec import Struct

from companion.core.tray import Dice

MOST_ROUNDS = 99


class Settings(Struct, frozen=True):
    wins: Literal["highest", "lowest"]
    rounds: int  # here and below, 0 is none
    target: int
    dice: int
    sides: int
    timer: int


class State(Struct, frozen=True):
    settings: Settings
    scores: tuple[tuple[int, ...], ...]  # for each seat, round by round
    turn: int = 0
    starter: int = 0  # who begins each round
    dice: Dice = Dice()  # as they were last thrown
    phase: Literal["open", "dice", "first", "over"] = "open"

    @property
    def seats(self) -> range:
        return range(len(self.scores))

    @property
    def rounds_done(self) -> int:
        return min(map(len, self.scores))

    @property
    def open_rounds(self) -> range:
        """Those in which a score can be written or corrected, from 1."""
        return range(1, min(self.rounds_done + 1, MOST_ROUNDS) + 1)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, self.scores))

    @property
    def is_blank(self) -> bool:
        return not any(self.scores)

    @property
    def missing(self) -> list[int]:
        """The seats that have no score yet in the open round."""
        done = self.rounds_done
        return [seat for seat in self.seats if len(self.scores[seat]) == done < MOST_ROUNDS]

    @property
    def is_mid_round(self) -> bool:
        return max(map(len, self.scores)) > self.rounds_done

    @property
    def is_at_end(self) -> bool:
        """Whether it is time to finish. That takes an action, so that the last score can be corrected too."""
        rounds, target = self.settings.rounds or MOST_ROUNDS, self.settings.target
        return not self.is_mid_round and (self.rounds_done >= rounds or 0 < target <= max(self.totals))

    @property
    def has_dice(self) -> bool:
        return bool(self.settings.dice) and not self.is_at_end and self.phase != "over"

    @property
    def dice_on_show(self) -> Dice:
        return self.dice.of_kind(self.settings.dice, self.settings.sides)

    def merit(self, points: int) -> int:
        """More is better."""
        return -points if self.settings.wins == "lowest" else points

    def best(self, points: tuple[int, ...]) -> tuple[int, ...]:
        """The seats that are ahead, given one figure for each."""
        top = max(points, key=self.merit)
        return tuple(seat for seat, own in enumerate(points) if own == top)

    def written(self, seat: int, round: int) -> int | None:
        """Rounds count from 1."""
        return self.scores[seat][round - 1] if round <= len(self.scores[seat]) else None

    def score_action(self, seat: int, round: int) -> str:
        """With the points that stand there, or 0."""
        return f"score {seat} {round} {self.written(seat, round) or 0}"
