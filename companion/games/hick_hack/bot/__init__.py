"""The computer player. It sees one seat's view, and every level mixes its choices, so that it cannot be read."""

from math import exp, sqrt
from random import Random

from companion.core.thinking import Budget, Level
from companion.games.hick_hack.bot.guessing import Guesser
from companion.games.hick_hack.bot.playout import Future
from companion.games.hick_hack.rules import play
from companion.games.hick_hack.rules.pieces import is_fox, tally, trough_of
from companion.games.hick_hack.rules.state import View

MIXING = 0.004  # a card that wins this much less often is played about a third as often
FIRST_GUESSES = 16  # every card gets these
LUCK = 0.8  # about three times the spread between two cards in one playout; a card further behind is dropped
ENOUGH_GUESSES = 1500  # past this, more thought does not change the answer


def choose(view: View, seat: int, level: Level, budget: Budget, rng: Random) -> str:
    cards = list(dict.fromkeys(view.hand))
    if level == "hard" and len(cards) > 1:
        liking = {card: worth / MIXING for card, worth in _contenders(view, seat, cards, budget, rng).items()}
    else:
        liking = {card: (_easy if level == "easy" else _medium)(view, card) for card in cards}
    most = max(liking.values())
    return play(seat, rng.choices(list(liking), [exp(like - most) for like in liking.values()])[0])


def _contenders(view: View, seat: int, cards: list[str], budget: Budget, rng: Random) -> dict[str, float]:
    """The best cards' average results over guesses at the hidden hands, the others' habits and the food to come."""
    guesser, totals, guesses = Guesser(view, seat, rng), dict.fromkeys(cards, 0.0), 0
    while True:
        future = Future(view, seat, guesser.guess(), rng)
        totals = {card: total + future.worth(card) for card, total in totals.items()}
        guesses += 1
        more_time = budget.spend(len(totals))
        if guesses >= FIRST_GUESSES:
            hopeless = max(totals.values()) - LUCK * sqrt(guesses) - MIXING * guesses
            totals = {card: total for card, total in totals.items() if total > hopeless}
        if not more_time or len(totals) == 1 or guesses == ENOUGH_GUESSES:
            return {card: total / guesses for card, total in totals.items()}


def _food(view: View, card: str) -> float:
    """What is in the card's trough, on the scale of tokens."""
    return tally(view.troughs[trough_of(card)], view.score)[0] * (1 if view.score == "tokens" else 0.6)


def _easy(view: View, card: str) -> float:
    """Cannot wait to play its foxes, and keeps its chickens away from the full troughs for fear of others'."""
    return 0.0 if is_fox(card) else 0.7 - 1.3 * _food(view, card)


def _medium(view: View, card: str) -> float:
    """Usually goes for plenty of food, and saves its foxes for a good haul. It counts no cards."""
    food = _food(view, card)
    return 2.0 * food - 3.0 if is_fox(card) else 1.2 * food - 1.0
