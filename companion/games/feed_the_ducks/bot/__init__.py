"""The computer player for Feed the Ducks."""

from random import Random

from companion.core.thinking import Budget, Level
from companion.games.feed_the_ducks.bot.chores import name_winner, place_duck
from companion.games.feed_the_ducks.bot.crowd import Crowd
from companion.games.feed_the_ducks.bot.duel import Duel
from companion.games.feed_the_ducks.bot.gentle import gentle_drop
from companion.games.feed_the_ducks.bot.pressing import Pressing
from companion.games.feed_the_ducks.rules import drop_action
from companion.games.feed_the_ducks.rules.pond import after_drop, drops
from companion.games.feed_the_ducks.rules.state import State, fingerprint

_WHIM = {"easy": 2.0, "medium": 0.4, "hard": 0.01}  # the most that chance takes off a drop's value
_REPETITION = 5.0  # what a drop loses for each time that its position has come up before

# Careful players can spoil each other's flocks for ever, so a long game is played differently. These count crumbs.
_RIVALRY_LASTS = 90  # of two players, the bot spoils less and less, until it only builds
_LONG_GAME = 50  # it presses for a result
_ENDLESS_GAME = 110  # it drops its guard


def choose(view: State, seat: int, level: Level, budget: Budget, rng: Random) -> str:
    if view.phase == "pick":
        return name_winner(view, rng)
    if view.phase == "place":
        return place_duck(view, _WHIM[level], rng)
    if view.crumbs >= _ENDLESS_GAME and not _is_patient(view, level):
        level = "easy"
    handicaps = {
        cell: _WHIM[level] * rng.random() + _REPETITION * _times_seen(view, cell)
        for cell in drops(view.pond, view.crumb)
    }
    return drop_action(_best_cell(view, level, handicaps, budget))


def _is_patient(view: State, level: Level) -> bool:
    """Against one rival, the hard player's search finds an end by itself, and it must not be worn down."""
    return level == "hard" and len(view.seats) == 2


def _best_cell(view: State, level: Level, handicaps: dict[int, float], budget: Budget) -> int:
    if level == "easy":
        return gentle_drop(view, handicaps, budget)
    presses = view.crumbs >= _LONG_GAME and not _is_patient(view, level)
    if presses and (cell := Pressing(view, budget).best(handicaps)) is not None:
        return cell
    rivalry = max(0, 1 - view.crumbs / _RIVALRY_LASTS)
    search = Duel(view, rivalry, budget) if len(view.seats) == 2 else Crowd(view, budget)
    return search.best(handicaps, depth=2) if level == "medium" else search.best(handicaps)


def _times_seen(view: State, cell: int) -> int:
    return view.recent.count(fingerprint(after_drop(view.pond, cell), cell, view.next_turn))
