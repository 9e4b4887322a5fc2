"""Pressing for a result in a long game, where careful players could block each other for ever."""

from collections.abc import Mapping

from companion.core.thinking import Budget
from companion.games.feed_the_ducks.bot.worth import UNITED, Worth
from companion.games.feed_the_ducks.rules.packed import FIELD, SHIFTS, pack, successors
from companion.games.feed_the_ducks.rules.state import State

_ROOMY = 4  # with this many safe answers a player is under no pressure, so counting stops


class Pressing:
    """Among the drops that hand over no win, it picks the one that leaves the next player the fewest such drops."""

    def __init__(self, view: State, budget: Budget) -> None:
        self._view, self._budget = view, budget
        self._fields = [(Worth(view, seat), SHIFTS[seat]) for seat in view.seats]

    def best(self, handicaps: Mapping[int, float]) -> int | None:
        """None if there is a win to take or no drop is safe, which are matters for a search."""
        view = self._view
        options = successors(pack(view.pond), view.crumb)
        if any(self._worths(after)[view.turn] == UNITED for _, after in options):
            return None
        # Where all the flocks are close, there are more threats to parry.
        options.sort(key=lambda option: handicaps[option[0]] - sum(self._worths(option[1])))
        best, fewest = None, _ROOMY + 1
        for cell, after in options:
            if self._is_safe(after, cell, view.turn):
                if (answers := self._safe_answers(after, cell, min(fewest, _ROOMY))) < fewest:
                    best, fewest = cell, answers
                if fewest == 0 or not self._budget.spend(0):
                    break
        return best

    def _worths(self, board: int) -> list[float]:
        return [worth[board >> shift & FIELD] for worth, shift in self._fields]

    def _is_safe(self, board: int, crumb: int, dropper: int) -> bool:
        if UNITED in self._worths(board):
            return False
        worth, shift = self._fields[(dropper + 1) % len(self._fields)]
        answers = successors(board, crumb)
        self._budget.spend(len(answers))
        return all(worth[after >> shift & FIELD] != UNITED for _, after in answers)

    def _safe_answers(self, board: int, crumb: int, enough: int) -> int:
        count = 0
        for cell, after in successors(board, crumb):
            count += self._is_safe(after, cell, self._view.next_turn)
            if count >= enough:
                break
        return count
