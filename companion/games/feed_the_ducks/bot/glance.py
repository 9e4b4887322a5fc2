"""A drop chosen at a glance, with no thought for the next turn."""

from collections.abc import Mapping

from companion.core.thinking import Budget
from companion.games.feed_the_ducks.bot.worth import UNITED, Worth
from companion.games.feed_the_ducks.rules.packed import FIELD, SHIFTS, pack, successors
from companion.games.feed_the_ducks.rules.state import State


def glance(view: State, rivalry: float, handicaps: Mapping[int, float], budget: Budget) -> int:
    """The best-looking cell. It takes a win, and does not finish a rival's flock itself."""
    worths = [Worth(view, seat) for seat in view.seats]

    def liking(option: tuple[int, int]) -> float:
        cell, after = option
        rivals = [worths[seat][after >> SHIFTS[seat] & FIELD] for seat in view.seats]
        own = rivals.pop(view.turn)
        if UNITED in (own, *rivals):
            return UNITED if own == UNITED else -UNITED
        return own - rivalry * sum(rivals) / len(rivals) - handicaps[cell]

    options = successors(pack(view.pond), view.crumb)
    budget.spend(len(options))
    return max(options, key=liking)[0]
