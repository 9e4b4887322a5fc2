"""Quackville's computer players."""

from random import Random

from companion.core.thinking import Budget, Level
from companion.games.quackville.bot.gentle import collect, misjudge
from companion.games.quackville.bot.habits import with_habit
from companion.games.quackville.bot.search import goes_again, search
from companion.games.quackville.rules.state import State


def choose(view: State, seat: int, level: Level, budget: Budget, rng: Random) -> str:
    if level == "hard":
        return search(view, budget)
    if level == "medium":
        medium = with_habit(lambda position, rng: misjudge(position, goes_again(view), rng))
        return medium(view, seat, level, budget, rng)
    return with_habit(collect)(view, seat, level, budget, rng)
