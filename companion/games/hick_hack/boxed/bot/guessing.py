"""Guesses at what a rival will play, from the yards that they have gone to and passed over."""

from collections.abc import Sequence
from math import prod
from random import Random

from companion.games.hick_hack.boxed.rules.pieces import Cards, plays_pairs
from companion.games.hick_hack.boxed.rules.state import Round, View
from companion.games.hick_hack.shared.farm import COLOURS, place_of

Odds = list[float]  # for one card in a hand, the chance of each colour

# How often a player goes to the richest yard that their hand allows, and how common such players are.
GREED = {0.0: 0.3, 0.5: 0.45, 0.97: 0.25}
_PLACES = range(len(COLOURS))
_NEW_CARD = [1 / len(COLOURS)] * len(COLOURS)


class Rival:
    """Someone greedy who passed over a rich red yard held no red card, and can have one now only by a new draw."""

    def __init__(self, view: View, seat: int) -> None:
        self._greed = dict(GREED)
        self._hand: list[Odds] = []
        size = view.hand_sizes[seat]
        for past in view.played if size > 1 else ():
            self._hand += [_NEW_CARD] * (size - len(self._hand))
            self._learn(past, past.cards[seat])
        self._hand += [_NEW_CARD] * (size - len(self._hand))
        self._cards = [view.unseen(colour) for colour in COLOURS]
        self._hand = [[(odds[place] + 1e-6) * len(self._cards[place]) for place in _PLACES] for odds in self._hand]
        self._corn = [sum(corn) for corn in view.yards]
        self._plays = 2 if plays_pairs(view.seats) else 1
        self._greedy = self._mean_greed()

    def guess(self, rng: Random) -> list[str]:
        """The cards that they might play now."""
        places = list(dict.fromkeys(rng.choices(_PLACES, odds)[0] for odds in self._hand))
        rng.shuffle(places)
        if rng.random() < self._greedy:
            places.sort(key=self._corn.__getitem__, reverse=True)
        return [rng.choice(self._cards[place]) for place in places[: self._plays]]

    def _mean_greed(self) -> float:
        return sum(greed * belief for greed, belief in self._greed.items()) / sum(self._greed.values())

    def _learn(self, past: Round, cards: Cards) -> None:
        places = [place_of(card) for card in cards]
        if not places:
            return
        poorest = min(past.corn[place] for place in places)
        richer = [place for place in _PLACES if past.corn[place] > poorest and place not in places]
        for place in places:
            self._remove(place)
        had_none = prod(1 - sum(odds[place] for place in richer) for odds in self._hand)
        # A greedy player plays one particular card of a hand more surely than someone who picks any.
        if_greedy = had_none * (len(self._hand) + len(places)) * 0.6
        was_greedy = self._mean_greed() * if_greedy / (self._mean_greed() * if_greedy + 1 - self._mean_greed())
        self._greed = {greed: belief * (greed * if_greedy + 1 - greed) for greed, belief in self._greed.items()}
        self._hand = [_ruled_out(odds, richer, was_greedy) for odds in self._hand]

    def _remove(self, place: int) -> None:
        """Takes one card of this colour out, from wherever in the hand it is likely to have been."""
        total, before, hand = sum(odds[place] + 1e-9 for odds in self._hand), 0.0, []
        for odds, later in zip(self._hand, self._hand[1:], strict=False):
            before += (odds[place] + 1e-9) / total
            hand.append([(1 - before) * own + before * next_one for own, next_one in zip(odds, later, strict=True)])
        self._hand = hand


def _ruled_out(odds: Odds, places: Sequence[int], sureness: float) -> Odds:
    left = 1 - sum(odds[place] for place in places) + 1e-9
    return [chance * (1 - sureness + (0 if place in places else sureness / left)) for place, chance in enumerate(odds)]
