"""Ways in which people choose a card, and how well each one explains what a player has shown."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from companion.games.hick_hack.rules.pieces import CARDS, Tokens

# For speed a card is its index in CARDS: twice its trough, plus one for a fox.
NUMBERS = {card: number for number, card in enumerate(CARDS)}


class Habit(NamedTuple):
    """Plays the card with the most appeal, and breaks ties at random."""

    per_token: int
    per_grain: int
    fox: int = 0  # extra appeal of a fox
    slips: float = 0.04  # how often it plays any card instead
    at_fullest: tuple[int, int] = (0, 0)  # extra appeal of a chicken and of a fox at a trough with the most tokens

    @property
    def is_greedy(self) -> bool:
        """Whether it is drawn to the fullest trough."""
        return self.per_token + self.per_grain > 0 and max(self.at_fullest) >= 0

    def appeals(self, troughs: Sequence[Tokens]) -> list[int]:
        most = max(map(len, troughs))
        return [
            self.per_token * len(food) + self.per_grain * sum(food) + self.fox * fox + extra * (len(food) == most)
            for food in troughs
            for fox, extra in enumerate(self.at_fullest)
        ]

    def pick(self, hand: Sequence[str], troughs: Sequence[Tokens], rng: Random) -> str:
        cards, appeals = rng.sample(hand, len(hand)), self.appeals(troughs)
        return cards[0] if rng.random() < self.slips else max(cards, key=lambda card: appeals[NUMBERS[card]])

    def chance_of(self, card: int, hand: Sequence[int], appeals: Sequence[int]) -> float:
        """The chance of playing this copy of `card` from a hand that includes it."""
        held = [appeals[other] for other in hand]
        best = max(held)
        return self.slips / len(held) + ((1 - self.slips) / held.count(best) if appeals[card] == best else 0)


RANDOM = Habit(0, 0)
FULLEST = Habit(100, 1)
MOST_TOKENS = Habit(100, 0)
MOST_GRAINS = Habit(0, 100)
FOXES_FIRST = Habit(100, 1, fox=10_000)
FOXES_LAST = Habit(100, 1, fox=-10_000)
EMPTIEST = Habit(-100, -1)
SLY = Habit(100, 0, fox=-10_000, at_fullest=(-10_000, 20_000))

# What a stranger is thought to be like, before any card is shown. Plain greed leads because it is the hardest to beat:
# taking a player for greedy costs little if they are not.
PRIOR = {
    MOST_TOKENS: 0.34,
    Habit(100, 0, fox=50): 0.035,
    Habit(100, 0, fox=-50): 0.05,
    Habit(100, 0, slips=0.35): 0.05,
    FULLEST: 0.08,
    MOST_GRAINS: 0.04,
    FOXES_FIRST: 0.03,
    FOXES_LAST: 0.04,
    EMPTIEST: 0.015,
    SLY: 0.02,
    Habit(100, 0, at_fullest=(-10_000, -10_000)): 0.02,
    RANDOM: 0.28,
}
