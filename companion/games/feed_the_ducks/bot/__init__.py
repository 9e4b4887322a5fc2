"""The computer player for Feed the Ducks."""

from random import Random

from companion.core.thinking import STRENGTHS, Budget
from companion.games.feed_the_ducks.bot.chores import name_winner, place_duck
from companion.games.feed_the_ducks.bot.crowd import Crowd
from companion.games.feed_the_ducks.bot.duel import Duel
from companion.games.feed_the_ducks.bot.glance import glance
from companion.games.feed_the_ducks.bot.levels import STYLES
from companion.games.feed_the_ducks.bot.pressing import Pressing
from companion.games.feed_the_ducks.rules import drop_action
from companion.games.feed_the_ducks.rules.pond import after_drop, drops
from companion.games.feed_the_ducks.rules.state import State, fingerprint

_REPETITION = 5.0  # what a drop loses for each time that its position has come up before

# Careful players can spoil each other's flocks for ever, so a long game is played differently. These count crumbs.
_RIVALRY_LASTS = 90  # of two players, the bot spoils less and less, until it only builds
_LONG_GAME = 50  # it presses for a result
_ENDLESS_GAME = 110  # it drops its guard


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
