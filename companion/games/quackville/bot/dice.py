"""The choices that landmarks give about the dice, for any way of judging a throw."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from operator import itemgetter, mul

from companion.games.quackville.bot.model import Position
from companion.games.quackville.rules.odds import throws
from companion.games.quackville.rules.turn import ADD

Throw = tuple[int, bool]  # the total, and whether it gives another turn
Worth = Sequence[float]  # for each town; the mover wants the first to be high
Judge = Callable[[Position, bool], Worth]  # (after the pay-out, another turn)


def _read_throw(faces: Sequence[int], doubles_count: bool) -> Throw:
    return sum(faces), doubles_count and len(faces) == 2 and faces[0] == faces[1]


@cache
def _chances(dice: int, doubles_count: bool) -> dict[Throw, float]:
    ways = Counter(_read_throw(faces, doubles_count) for faces in throws(dice))
    return {throw: count / 6**dice for throw, count in ways.items()}


class Dice:
    """The mover's throws in one position. Those that pay alike are judged once."""

    def __init__(self, position: Position, judge: Judge) -> None:
        self._position, self._judge = position, judge
        self._powers = position.estates[0].powers
        self._judged: dict[tuple[tuple[int, ...], bool], Worth] = {}

    def rolls(self) -> dict[str, Worth]:
        counts = (1, 2) if "two dice" in self._powers else (1,)
        return {f"roll {dice}": self.expect(dice, rerolled=False) for dice in counts}

    def second_thoughts(self, faces: Sequence[int], rerolled: bool) -> dict[str, Worth]:
        choices = self._ways_to_count(_read_throw(faces, "doubles" in self._powers), len(faces))
        if "reroll" in self._powers and not rerolled:
            choices["reroll"] = self.expect(len(faces), rerolled=True)
        return choices

    def expect(self, dice: int, rerolled: bool) -> Worth:
        chances = _chances(dice, "doubles" in self._powers)
        worths = [max(self._ways_to_count(throw, dice).values(), key=itemgetter(0)) for throw in chances]
        if "reroll" in self._powers and not rerolled:
            mean = _mean(worths, chances)
            worths = [worth if worth[0] >= mean[0] else mean for worth in worths]
        return _mean(worths, chances)

    def _ways_to_count(self, throw: Throw, dice: int) -> dict[str, Worth]:
        total, again = throw
        kept = {"keep": self._worth(total, again)}
        return {**kept, ADD: self._worth(total + 1, again)} if dice == 1 and "add" in self._powers else kept

    def _worth(self, total: int, again: bool) -> Worth:
        paid = self._position.paid(total)
        if (key := (paid.coins, again)) not in self._judged:
            self._judged[key] = self._judge(paid, again)
        return self._judged[key]


def _mean(worths: list[Worth], chances: dict[Throw, float]) -> Worth:
    return [sum(map(mul, town, chances.values())) for town in zip(*worths, strict=True)]


def best(choices: dict[str, Worth]) -> str:
    return max(choices, key=lambda action: choices[action][0])
