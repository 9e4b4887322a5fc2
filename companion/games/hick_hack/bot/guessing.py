"""Guesses at the other hands and habits that fit the cards shown so far."""

from operator import mul
from random import Random

from companion.games.hick_hack.bot.habits import NUMBERS, PRIOR, Habit
from companion.games.hick_hack.rules.state import View

SWAPS_A_GUESS = 3
FIRST_SWAPS = 30
ALIKE = 0.75  # how often a player has the habit of the table, as people copy each other

_HABITS, _CHANCES = tuple(PRIOR), tuple(PRIOR.values())

Guess = dict[int, tuple[list[int], Habit]]  # for each other seat, a hand and a habit


class Guesser:
    """A Metropolis walk over deals: it swaps two unseen cards, and keeps the swap as often as the evidence allows.

    Someone who always goes to the fullest trough, and passed over a full red one, hardly holds a red card.
    """

    def __init__(self, view: View, seat: int, rng: Random) -> None:
        self._rng = rng
        self._rivals = [other for other in range(len(view.eaten)) if other != seat]
        self._size = len(view.hand)
        self._cards = [NUMBERS[card] for card in view.unseen().elements()]  # each rival's hand, then the undealt
        rng.shuffle(self._cards)
        self._shown = [[NUMBERS[past.cards[rival]] for past in view.played] for rival in self._rivals]
        self._appeals = [[habit.appeals(past.troughs) for past in view.played] for habit in _HABITS]
        self._known: dict[tuple[int, ...], list[float]] = {}
        self._fits = [self._fit(rival) for rival in range(len(self._rivals))]
        self._customs = _customs(self._fits)
        self._walk(FIRST_SWAPS)

    def guess(self) -> Guess:
        self._walk(SWAPS_A_GUESS)
        rng, guess = self._rng, {}
        (custom,) = rng.choices(range(len(_HABITS)), self._customs)
        for rival, (seat, fit) in enumerate(zip(self._rivals, self._fits, strict=True)):
            own = list(map(mul, fit, _CHANCES))
            own[custom] += fit[custom] * ALIKE / (1 - ALIKE)
            guess[seat] = self._hand(rival), rng.choices(_HABITS, own)[0]
        return guess

    def _hand(self, rival: int) -> list[int]:
        return self._cards[rival * self._size : (rival + 1) * self._size]

    def _walk(self, swaps: int) -> None:
        rng, cards, rivals = self._rng, self._cards, len(self._rivals)
        if not self._shown[0]:
            rng.shuffle(cards)
            return
        for _ in range(swaps):
            one, other = rng.randrange(rivals * self._size), rng.randrange(len(cards))
            cards[one], cards[other] = cards[other], cards[one]
            fits = list(map(self._fit, range(rivals)))
            customs = self._customs if fits == self._fits else _customs(fits)
            if rng.random() * sum(self._customs) < sum(customs):
                self._fits, self._customs = fits, customs
            else:
                cards[one], cards[other] = cards[other], cards[one]

    def _fit(self, rival: int) -> list[float]:
        """For each habit, how well it explains the cards shown, given this rival's present hand."""
        hand, shown = self._hand(rival), self._shown[rival]
        key = (rival, *sorted(hand))
        if key not in self._known:
            hands = [hand + shown[past:] for past in range(len(shown))]
            fits = []
            for habit, appeals in zip(_HABITS, self._appeals, strict=True):
                fit = 1.0
                for card, held, appeal in zip(shown, hands, appeals, strict=True):
                    fit *= habit.chance_of(card, held, appeal)
                fits.append(fit)
            self._known[key] = fits
        return self._known[key]


def _customs(fits: list[list[float]]) -> list[float]:
    """For each habit, how likely it is to be the table's, together with the rivals' present hands."""
    customs = list(_CHANCES)
    for fit in fits:
        apart = (1 - ALIKE) * sum(map(mul, fit, _CHANCES))
        customs = [chance * (ALIKE * explains + apart) for chance, explains in zip(customs, fit, strict=True)]
    return customs
