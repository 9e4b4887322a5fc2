"""Two players: alpha-beta search, one drop deeper at a time."""

from collections.abc import Mapping
from math import inf

from companion.core.thinking import Budget
from companion.games.feed_the_ducks.bot.worth import UNITED, Worth
from companion.games.feed_the_ducks.rules.forcing import Forcing
from companion.games.feed_the_ducks.rules.packed import FIELD, FIELD_BITS, OPEN_AFTER, pack, successors
from companion.games.feed_the_ducks.rules.state import State

_WIN = 10_000.0
_DECIDED = _WIN / 2
_TIE = 1e-9  # values this close differ only by rounding
_WIDTH = 6  # after the first drop, only this many of the best-looking are followed, unless they all lose
_RIVALS_SECOND_DROP = 3  # lies this far below the first drop


class _OutOfBudget(Exception):
    pass


class Duel:
    """Values are for the player who drops. `rivalry` is how much the rival's worth counts against the bot's own."""

    def __init__(self, view: State, rivalry: float, budget: Budget) -> None:
        self._view, self._budget = view, budget
        self._worths = Worth(view, 0), Worth(view, 1)
        for_me = (1.0, -rivalry) if view.turn == 0 else (-rivalry, 1.0)
        self._weights = {view.turn: for_me, view.next_turn: (-for_me[0], -for_me[1])}
        self._refuters = dict(OPEN_AFTER)  # for each crumb, its answers with the last good one first
        self._may_stop = False
        self._safe: set[int] = set()  # first drops that are proven not to lose in two

    def best(self, handicaps: Mapping[int, float], depth: int) -> int:
        """The best cell once its handicap is taken off. The rival's answers are examined whatever the budget."""
        view = self._view
        options = self._ranked(pack(view.pond), view.crumb, view.turn, depth)
        best = options[0][1]
        if options[0][0] > _DECIDED:
            return best
        for below in range(1, depth):
            self._may_stop = below > 1
            top, scored = -inf, []
            for value, cell, after in options:
                if value > -_DECIDED:
                    try:
                        value = -self._search(after, cell, view.next_turn, below, -inf, -top - handicaps[cell])
                        leads = value - handicaps[cell] > max(top + _TIE, -_DECIDED)
                        if leads and below >= _RIVALS_SECOND_DROP and self._loses_in_two(after, cell):
                            value = -_WIN - 1
                    except _OutOfBudget:
                        return best
                    value -= handicaps[cell]
                if value > top + _TIE:
                    top, best = value, cell
                scored.append((value, cell, after))
            if abs(top) > _DECIDED:
                break
            # A drop that is already lost is worse than any that a deeper search finds lost.
            still_open = [option for option in scored if option[0] > -_DECIDED]
            options = sorted(still_open, key=lambda option: (option[1] != best, -option[0]))
        return best

    def _loses_in_two(self, board: int, cell: int) -> bool:
        """A full proof, which the narrow search may miss. Made for every drop, it would leave no time to search."""
        if cell in self._safe:
            return False
        rival = Forcing(self._view.goals, self._view.next_turn)
        loses = rival.can_win(board, cell, 2)
        self._budget.spend(rival.examined)
        if not loses:
            self._safe.add(cell)
        return loses

    def _spend(self, positions: int) -> None:
        if not self._budget.spend(positions) and self._may_stop:
            raise _OutOfBudget

    def _ranked(self, board: int, crumb: int | None, turn: int, depth: int) -> list[tuple[float, int, int]]:
        (whites, greens), (for_white, for_green) = self._worths, self._weights[turn]
        ranked = []
        for cell, after in successors(board, crumb):
            white, green = whites[after & FIELD], greens[after >> FIELD_BITS]
            if UNITED in (white, green):
                value = _WIN + depth if (white, green)[turn] == UNITED else -_WIN - depth
            else:
                value = white * for_white + green * for_green
            ranked.append((value, cell, after))
        self._spend(len(ranked))
        ranked.sort(reverse=True)
        return ranked

    def _search(self, board: int, crumb: int, turn: int, depth: int, floor: float, ceiling: float) -> float:
        if depth == 1:
            return self._last_drop(board, crumb, turn, ceiling)
        best = -inf
        for rank, (value, cell, after) in enumerate(self._ranked(board, crumb, turn, depth)):
            if abs(value) > _DECIDED:
                return max(best, value)
            if rank >= _WIDTH and best > -_DECIDED:
                break
            best = max(best, -self._search(after, cell, 1 - turn, depth - 1, -ceiling, -max(floor, best)))
            if best >= ceiling:
                break
        return best

    def _last_drop(self, board: int, crumb: int, turn: int, ceiling: float) -> float:
        """Nearly all the time goes here, so it makes its own moves, and stops at the first that is good enough."""
        (whites, greens), (for_white, for_green) = self._worths, self._weights[turn]
        best, examined, targets = -inf, 0, self._refuters[crumb]
        for index, (_, taken, lines) in enumerate(targets):
            if board & taken:
                continue
            after = board
            for mask, line in lines:
                after += line[board & mask]
            examined += 1
            white, green = whites[after & FIELD], greens[after >> FIELD_BITS]
            if UNITED in (white, green):
                value = _WIN + 1 if (white, green)[turn] == UNITED else -_WIN - 1
            else:
                value = white * for_white + green * for_green
            if value > best:
                best = value
                if best >= ceiling:
                    self._refuters[crumb] = (targets[index], *targets[:index], *targets[index + 1 :])
                    break
        self._spend(examined)
        return best
