"""The easy player: it likes to see ducks together, and is careless about whose they are."""

from collections.abc import Mapping

from companion.core.thinking import Budget
from companion.games.feed_the_ducks.bot.bits import FIELD, SHIFTS, pack, successors
from companion.games.feed_the_ducks.bot.worth import UNITED, Worth
from companion.games.feed_the_ducks.rules.state import State

_SELF_INTEREST = 0.6  # its own ducks count for this much beside a rival's


def gentle_drop(view: State, handicaps: Mapping[int, float], budget: Budget) -> int:
    """It takes a win and does not finish a rival's flock itself, but never asks what the next crumb could do."""
    worths = [Worth(view, seat) for seat in view.seats]

    def liking(option: tuple[int, int]) -> float:
        cell, after = option
        rivals = [worths[seat][after >> SHIFTS[seat] & FIELD] for seat in view.seats]
        own = rivals.pop(view.turn)
        if UNITED in (own, *rivals):
            return UNITED if own == UNITED else -UNITED
        return _SELF_INTEREST * own + sum(rivals) / len(rivals) - handicaps[cell]

    options = successors(pack(view.pond), view.crumb)
    budget.spend(len(options))
    return max(options, key=liking)[0]
