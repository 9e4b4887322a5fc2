"""Three or four players: a search that expects each rival to look after itself, though not perfectly.

Assuming that all rivals gang up makes for timid play. Here a rival takes any win, and otherwise picks among its few
best-looking drops, the better ones more often. Values are rough chances of winning.
"""

from collections.abc import Mapping
from math import exp

from companion.core.thinking import Budget
from companion.games.feed_the_ducks.bot.worth import UNITED, Worth
from companion.games.feed_the_ducks.rules.packed import FIELD, SHIFTS, pack, successors
from companion.games.feed_the_ducks.rules.state import State

_WIDTH = 3  # drops followed at each turn
_LAST_WIDTH = 8  # and at the last turn, where following one costs nothing
_FOCUS = 3  # how strongly a rival prefers its better drops
_FEWEST_CANDIDATES = 4
_KEPT_SHARE = 0.6  # of the candidates, from one depth to the next

Option = tuple[float, float, int, int | None]  # the dropper's chance, the bot's, the cell, the board unless it is over


class _OutOfBudget(Exception):
    pass


class Crowd:
    def __init__(self, view: State, budget: Budget) -> None:
        self._view, self._budget = view, budget
        self._fields = [(Worth(view, seat), SHIFTS[seat]) for seat in view.seats]
        self._may_stop = False

    def best(self, handicaps: Mapping[int, float], depth: int) -> int:
        """The best cell once its handicap is taken off. The next player's answers are examined whatever the budget."""
        view = self._view
        options = self._ranked(pack(view.pond), view.crumb, view.turn)
        playing_on = [(value, cell, after) for value, _, cell, after in options if after is not None]
        if not playing_on or (options[0][3] is None and options[0][0] == 1):
            return options[0][2]
        for below in range(1, depth):
            self._may_stop = below > 1
            try:
                # A little of the shallower value stays, so that a lost position is still defended.
                deeper = [
                    (
                        self._search(after, cell, view.next_turn, below) * exp(-handicaps[cell]) + 1e-9 * value,
                        cell,
                        after,
                    )
                    for value, cell, after in playing_on
                ]
            except _OutOfBudget:
                break
            kept = max(_FEWEST_CANDIDATES, int(len(deeper) * _KEPT_SHARE))
            ranked = sorted(deeper, reverse=True)[:kept]
            playing_on = [option for option in ranked if option[0] > 1e-9] or ranked[:1]
            if len(playing_on) == 1:
                break
        return playing_on[0][1]

    def _search(self, board: int, crumb: int, turn: int, depth: int) -> float:
        options = self._ranked(board, crumb, turn)
        top, mine, _, after = options[0]
        if after is None:
            return mine
        following = (turn + 1) % len(self._fields)
        weighed = [
            ((own / top) ** _FOCUS, self._search(after, cell, following, depth - 1) if depth > 1 and after else mine)
            for own, mine, cell, after in options[: _WIDTH if depth > 1 else _LAST_WIDTH]
        ]
        if turn == self._view.turn:
            return max(value for _, value in weighed)
        return sum(weight * value for weight, value in weighed) / sum(weight for weight, _ in weighed)

    def _ranked(self, board: int, crumb: int | None, turn: int) -> list[Option]:
        me = self._view.turn
        options: list[Option] = []
        for cell, after in successors(board, crumb):
            worths = [worth[after >> shift & FIELD] for worth, shift in self._fields]
            if UNITED in worths:
                united = [turn] if worths[turn] == UNITED else [s for s, w in enumerate(worths) if w == UNITED]
                options.append((float(turn in united), (me in united) / len(united), cell, None))
                continue
            strengths = list(map(exp, worths))
            total = sum(strengths)
            options.append((strengths[turn] / total, strengths[me] / total, cell, after))
        if not self._budget.spend(len(options)) and self._may_stop:
            raise _OutOfBudget
        options.sort(key=lambda option: -option[0])
        return options
