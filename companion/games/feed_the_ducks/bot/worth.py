"""How near one colour is to a whole flock."""

from companion.games.feed_the_ducks.rules.packed import BITBOARD, flock_size, scatter
from companion.games.feed_the_ducks.rules.state import State

UNITED = 1000.0
_MOST_KEPT = 8000

# By the number of players: the weights of scatter, and of each two ducks that touch.
_WEIGHTS = {2: (1.0, 0.1), 3: (0.6, 0.25), 4: (0.6, 0.25)}


class Worth(dict[int, float]):
    """From a colour's field to its worth, or UNITED. Most drops leave some colour as a search has seen it before."""

    def __init__(self, view: State, seat: int) -> None:
        self._ducks, self._goal = view.ducks_each, view.goals[seat]
        self._scatter, self._touch = _WEIGHTS[len(view.seats)]

    def __missing__(self, field: int) -> float:
        if len(self) >= _MOST_KEPT:
            self.clear()
        ducks = field & BITBOARD
        down, rising, falling = ducks & ducks >> 1, ducks & ducks >> 9, ducks & ducks >> 10
        pairs = down.bit_count() + rising.bit_count() + falling.bit_count()
        # By Euler's formula, a flock of n has at least n - 1 more pairs than triangles. That spares most flood fills.
        links = pairs - (falling & down).bit_count() - (falling & rising).bit_count()
        if links >= self._goal - 1 and flock_size(ducks) >= self._goal:
            worth = UNITED
        else:
            worth = self._touch * pairs - self._scatter * scatter(field, self._ducks)
        self[field] = worth
        return worth
