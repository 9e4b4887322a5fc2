"""Fixed habits for the arena. They see what a person sees, and never slip."""

from collections.abc import Callable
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


def _ranking(rank: Callable[[View, list[str], Random], str]) -> Bot:
    """`rank` picks among the hand's cards, given with the most tokens first and ties at random."""

    def choose(view: View, seat: int, level: Level, budget: Budget, rng: Random) -> str:
        cards = sorted(rng.sample(view.hand, len(view.hand)), key=lambda card: -_food(view, card))
        return play(seat, rank(view, cards, rng))

    return choose


def _food(view: View, card: str) -> int:
    return len(view.troughs[place_of(card)])


def _second_fullest(view: View, cards: list[str], rng: Random) -> str:
    return next((card for card in cards if place_of(card) != place_of(cards[0])), cards[0])


BASELINES: dict[str, Bot] = {
    "random": _always(habits.RANDOM),
    "fullest": _always(habits.FULLEST),
    "most_tokens": _always(habits.MOST_TOKENS),
    "most_grains": _always(habits.MOST_GRAINS),
    "emptiest": _always(habits.EMPTIEST),
    "foxes_first": _always(habits.FOXES_FIRST),
    "foxes_last": _always(habits.FOXES_LAST),
    "sly": _always(habits.SLY),
    # Level 10 has no model of these, and must not be tuned on them.
    "second_fullest": _ranking(_second_fullest),
    "fox_lover": _ranking(lambda view, cards, rng: max(cards, key=lambda card: _food(view, card) + 1.5 * is_fox(card))),
    "top_two": _ranking(lambda view, cards, rng: rng.choice(cards[:2])),
    "tempted": _ranking(lambda view, cards, rng: rng.choices(cards, [3 ** _food(view, card) for card in cards])[0]),
    "leftmost": _ranking(lambda view, cards, rng: max(view.hand, key=lambda card: _food(view, card))),
}
