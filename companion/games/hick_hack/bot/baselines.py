"""Fixed habits for the arena. They see what a person sees, and never slip."""

from random import Random

from companion.core.thinking import Bot, Budget, Level
from companion.games.hick_hack.bot import habits
from companion.games.hick_hack.bot.habits import Habit
from companion.games.hick_hack.rules.state import View
from companion.games.hick_hack.shared.farm import is_fox, place_of, play


def _always(habit: Habit) -> Bot:
    steady = habit._replace(slips=0)

    def choose(view: View, seat: int, level: Level, budget: Budget, rng: Random) -> str:
        return play(seat, steady.pick(view.hand, view.troughs, rng))

    return choose


def _sly(view: View, seat: int, level: Level, budget: Budget, rng: Random) -> str:
    """A fox to the fullest trough if it has one; otherwise the best trough that is not the fullest."""
    most = max(map(len, view.troughs))

    def appeal(card: str) -> tuple[bool, int, float]:
        food = len(view.troughs[place_of(card)])
        return is_fox(card) == (food == most), food, rng.random()

    return play(seat, max(view.hand, key=appeal))


BASELINES: dict[str, Bot] = {
    "random": _always(habits.RANDOM),
    "fullest": _always(habits.FULLEST),
    "most_tokens": _always(habits.MOST_TOKENS),
    "most_grains": _always(habits.MOST_GRAINS),
    "emptiest": _always(habits.EMPTIEST),
    "foxes_first": _always(habits.FOXES_FIRST),
    "foxes_last": _always(habits.FOXES_LAST),
    "sly": _sly,
}
