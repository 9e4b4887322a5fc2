"""The choices of the Boat Dock and the Lighthouse, for any way of judging a throw."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from operator import mul

from companion.games.quackville.bot.model import Position

Throw = tuple[int, bool]  # the total, and whether it gives another turn
Worth = Sequence[float]  # for each town; the mover wants the first to be high
Judge = Callable[[Position, bool], Worth]  # (after the pay-out, another turn)


def read_throw(faces: Sequence[int], fun_fair: bool) -> Throw:
    return sum(faces), fun_fair and len(faces) == 2 and faces[0] == faces[1]


@cache
def _throws(dice: int, fun_fair: bool) -> dict[Throw, float]:
    ways = Counter(read_throw(faces, fun_fair) for faces in product(range(1, 7), repeat=dice))
    return {throw: count / 6**dice for throw, count in ways.items()}


class Dice:
    """The mover's throws in one position. Those that pay alike are judged once."""

    def __init__(self, position: Position, judge: Judge) -> None:
        self._position, self._judge = position, judge
        self._built = position.estates[0].built
        self._judged: dict[tuple[tuple[int, ...], bool], Worth] = {}

    def rolls(self) -> dict[str, Worth]:
        counts = (1, 2) if "boat_dock" in self._built else (1,)
        return {f"roll {dice}": self.expect(dice, may_reroll="lighthouse" in self._built) for dice in counts}

    def second_thoughts(self, faces: Sequence[int]) -> dict[str, Worth]:
        kept = self._worth(read_throw(faces, "fun_fair" in self._built))
        return {"keep": kept, "reroll": self.expect(len(faces), may_reroll=False)}

    def expect(self, dice: int, may_reroll: bool) -> Worth:
        throws = _throws(dice, "fun_fair" in self._built)
        worths = [self._worth(throw) for throw in throws]
        if may_reroll:
            mean = self.expect(dice, may_reroll=False)
            worths = [worth if worth[0] >= mean[0] else mean for worth in worths]
        return [sum(map(mul, town, throws.values())) for town in zip(*worths, strict=True)]

    def _worth(self, throw: Throw) -> Worth:
        total, again = throw
        paid = self._position.paid(total)
        if (key := (paid.coins, again)) not in self._judged:
            self._judged[key] = self._judge(paid, again)
        return self._judged[key]


def best(choices: dict[str, Worth]) -> str:
    return max(choices, key=lambda action: choices[action][0])
