"""The computer player for Feed the Ducks."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from companion.core.thinking import STRENGTHS, Budget
from companion.games.feed_the_ducks.bot.chores import name_winner, place_duck
from companion.games.feed_the_ducks.bot.crowd import Crowd
from companion.games.feed_the_ducks.bot.duel import Duel
from companion.games.feed_the_ducks.bot.pressing import Pressing
from companion.games.feed_the_ducks.bot.worth import UNITED, Worth
from companion.games.feed_the_ducks.rules import drop_action
from companion.games.feed_the_ducks.rules.packed import FIELD, SHIFTS, pack, successors
from companion.games.feed_the_ducks.rules.pond import after_drop, drops
from companion.games.feed_the_ducks.rules.state import State, fingerprint

_REPETITION = 5.0  # what a drop loses for each time that its position has come up before

# Careful players can spoil each other's flocks for ever, so a long game is played differently. These count crumbs.
_RIVALRY_LASTS = 90  # of two players, the bot spoils less and less, until it only builds
_LONG_GAME = 50  # it presses for a result
_ENDLESS_GAME = 110  # it drops its guard


class Style(NamedTuple):
    rivalry: float  # how much a rival's flock counts against its own; below 0, it likes any ducks to be together
    whim: float  # the most that chance takes off a drop's value
    watchfulness: float  # the share of its turns in which it asks what the next crumb could do
    depth: int = 2  # how many drops it then looks at


STYLES = {
    1: Style(-2.1, 3.5, 0),
    2: Style(-1.15, 3.5, 0),
    3: Style(-0.55, 4.0, 0),
    4: Style(0, 4.0, 0.05),
    5: Style(0.45, 3.2, 0.3),
    6: Style(0.8, 2.2, 0.55),
    7: Style(0.9, 1.6, 0.8),
    8: Style(0.9, 1.3, 0.88, depth=3),
    9: Style(0.9, 0.7, 0.96, depth=3),
    10: Style(1, 0.01, 1, depth=12),  # as far as its time allows
}


def choose(view: State, seat: int, strength: int, budget: Budget, rng: Random) -> str:
    if view.phase == "pick":
        return name_winner(view, rng)
    if view.phase == "place":
        return place_duck(view, STYLES[strength].whim, rng)
    # Against one rival, the best player's search finds an end by itself, and it must not be worn down.
    patient = strength == STRENGTHS[-1] and len(view.seats) == 2
    style = STYLES[1 if view.crumbs >= _ENDLESS_GAME and not patient else strength]
    handicaps = {
        cell: style.whim * rng.random() + _REPETITION * _times_seen(view, cell) for cell in drops(view.pond, view.crumb)
    }
    if rng.random() >= style.watchfulness:
        return drop_action(glance(view, style.rivalry, handicaps, budget))
    presses = view.crumbs >= _LONG_GAME and not patient
    if presses and (pressing := Pressing(view, budget).best(handicaps)) is not None:
        return drop_action(pressing)
    rivalry = style.rivalry * max(0, 1 - view.crumbs / _RIVALRY_LASTS)
    search = Duel(view, rivalry, budget) if len(view.seats) == 2 else Crowd(view, budget)
    return drop_action(search.best(handicaps, style.depth))


def _times_seen(view: State, cell: int) -> int:
    return view.recent.count(fingerprint(after_drop(view.pond, cell), cell, view.next_turn))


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
