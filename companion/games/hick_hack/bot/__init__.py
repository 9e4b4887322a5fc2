"""The computer player, which sees one seat's view and mixes its choices; and the judge of who is winning."""

from math import sqrt
from random import Random

from companion.core.thinking import Budget
from companion.games.hick_hack.bot.guessing import Guesser
from companion.games.hick_hack.bot.habits import NUMBERS
from companion.games.hick_hack.bot.levels import CHARACTERS, feeling
from companion.games.hick_hack.bot.playout import Future
from companion.games.hick_hack.rules.pieces import ROUNDS, tally
from companion.games.hick_hack.rules.state import State, View
from companion.games.hick_hack.shared.chances import pick, winning_chances
from companion.games.hick_hack.shared.farm import play

FIRST_GUESSES = 16  # every card gets these
LUCK = 1.2  # about four times the spread between two cards in one playout; a card further behind is dropped
NEARLY_AS_GOOD = 0.004  # a card that wins only this much less often stays in the running
ENOUGH_GUESSES = 1500  # past this, more thought does not change the answer
SWING = {"tokens": 0.9, "grains": 1.7}  # see `winning_chances`


def choose(view: View, seat: int, strength: int, budget: Budget, rng: Random) -> str:
    character = CHARACTERS[strength]
    liking = {card: feeling(character, view, card) for card in view.hand}
    if character.thought and len(liking) > 1:
        worths = _contenders(view, seat, character.guesses or ENOUGH_GUESSES, character.instinct, budget, rng)
        liking = {card: liking[card] + character.thought * worth for card, worth in worths.items()}
    return play(seat, pick(liking, rng))


def judge(state: State, budget: Budget, rng: Random) -> tuple[float, ...]:
    """From the scores and the rounds that are left."""
    scores = [main + 0.1 * second for main, second in (tally(tokens, state.score) for tokens in state.eaten)]
    return winning_chances(scores, ROUNDS + 1 - state.round, SWING[state.score])


def _contenders(view: View, seat: int, most: int, trust: float, budget: Budget, rng: Random) -> dict[str, float]:
    """The best cards' average results over guesses at the hidden hands, the others' habits and the food to come.

    The first guesses also count `trust` times the instinct for each card, so that a few of them are not mere noise.
    """
    guesser, totals, guesses = Guesser(view, seat, rng), dict.fromkeys(view.hand, 0.0), 0
    unseen = list(map(view.unseen().__getitem__, NUMBERS))
    while True:
        future = Future(view, seat, guesser.guess(), unseen, rng)
        totals = {card: total + future.worth(card) for card, total in totals.items()}
        if guesses < FIRST_GUESSES:
            totals = {card: totals[card] + trust * liking for card, liking in future.liking().items()}
        guesses += 1
        more_time = budget.spend(len(totals))
        if guesses >= FIRST_GUESSES:
            hopeless = max(totals.values()) - LUCK * sqrt(guesses) - NEARLY_AS_GOOD * guesses
            totals = {card: total for card, total in totals.items() if total > hopeless}
        if not more_time or len(totals) == 1 or guesses == most:
            return {card: total / guesses for card, total in totals.items()}
