"""Guesses at the other hands and habits that fit the cards shown so far."""

from random import Random

from companion.games.hick_hack.bot.habits import NUMBERS, PRIOR, Habit
from companion.games.hick_hack.rules.state import View

SWAPS_A_GUESS = 4
FIRST_SWAPS = 30

_HABITS = tuple(PRIOR)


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
        self._walk(FIRST_SWAPS)

    def guess(self) -> dict[int, tuple[list[int], Habit]]:
        """For each other seat, a hand and a habit."""
        self._walk(SWAPS_A_GUESS)
        return {
            seat: (self._hand(rival), self._rng.choices(_HABITS, self._fits[rival])[0])
            for rival, seat in enumerate(self._rivals)
        }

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
            fits = {rival: self._fit(rival) for rival in (one // self._size, other // self._size) if rival < rivals}
            odds = 1.0
            for rival, fit in fits.items():
                odds *= sum(fit) / sum(self._fits[rival])
            if rng.random() < odds:
                for rival, fit in fits.items():
                    self._fits[rival] = fit
            else:
                cards[one], cards[other] = cards[other], cards[one]

    def _fit(self, rival: int) -> list[float]:
        """For each habit, how likely it is together with this rival's present hand."""
        hand, shown = self._hand(rival), self._shown[rival]
        key = (rival, *sorted(hand))
        if key not in self._known:
            hands = [hand + shown[past:] for past in range(len(shown))]
            fits = []
            for habit, appeals in zip(_HABITS, self._appeals, strict=True):
                fit = PRIOR[habit]
                for card, held, appeal in zip(shown, hands, appeals, strict=True):
                    fit *= habit.chance_of(card, held, appeal)
                fits.append(fit)
            self._known[key] = fits
        return self._known[key]
