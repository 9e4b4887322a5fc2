"""Quackville's computer players."""

from functools import partial
from random import Random

from companion.core.thinking import Budget, level_of
from companion.games.quackville.bot.habits import with_habit
from companion.games.quackville.bot.levels import TEMPERS, shop
from companion.games.quackville.bot.search import search
from companion.games.quackville.rules.state import State


def choose(view: State, seat: int, strength: int, budget: Budget, rng: Random) -> str:
    if strength not in TEMPERS:
        return search(view, budget)
    return with_habit(partial(shop, TEMPERS[strength], view.earns_extra_turn))(
        view, seat, level_of(strength), budget, rng
    )
