"""Quackville's computer players."""

from random import Random

from companion.core.thinking import Budget
from companion.games.quackville.presenter.helping import offers
from companion.games.quackville.rules.odds import likely_dice
from companion.games.quackville.rules.state import State


def choose(view: State, seat: int, strength: int, budget: Budget, rng: Random) -> str:
    if view.phase == "buy":
        return rng.choice(offers(view))
    return f"roll {likely_dice(view, seat)}" if view.phase == "roll" else "keep"
