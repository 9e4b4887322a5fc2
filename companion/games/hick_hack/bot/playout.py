"""Plays one guess at the game to its end, once for each card that might be chosen now."""

from math import exp
from random import Random

from companion.games.hick_hack.bot.habits import NUMBERS, Habit
from companion.games.hick_hack.rules.pieces import ROUNDS, pecking_order, share_out, tally
from companion.games.hick_hack.rules.state import View
from companion.games.hick_hack.shared.farm import COLOURS

OWN_HABIT = Habit(100, 1, fox=-50, slips=0)
# A lead counts for more the larger it is. That is far less noisy than counting wins, and ranks cards alike.
SURE_LEAD = {"tokens": 0.8, "grains": 1.4}


class Future:
    """All the luck of one playout is drawn beforehand, so that every card is judged against the same luck."""

    def __init__(self, view: View, seat: int, rivals: dict[int, tuple[list[int], Habit]], rng: Random) -> None:
        self._view, self._seat = view, seat
        players = {**rivals, seat: ([NUMBERS[card] for card in view.hand], OWN_HABIT)}
        self._hands = [players[other][0] for other in range(len(players))]
        self._habits = [players[other][1] for other in range(len(players))]
        for hand in self._hands:
            rng.shuffle(hand)
        self._slips = [[rng.random() < habit.slips for habit in self._habits] for _ in view.hand]
        self._pile = rng.sample(view.pile, len(view.pile))
        self._cut = rng.randrange(1 << 16)

    def worth(self, card: str) -> float:
        """From 0 to 1: how good the end is after playing this card now."""
        view = self._view
        hands = [hand[:] for hand in self._hands]
        troughs, eaten = [list(food) for food in view.troughs], [list(tokens) for tokens in view.eaten]
        pile, discard = self._pile[:], list(view.discard)
        for round, slips in enumerate(self._slips, view.round):
            cards = self._choose(hands, troughs, slips)
            if round == view.round:
                cards[self._seat] = NUMBERS[card]
            for hand, played in zip(hands, cards, strict=True):
                hand.remove(played)
            discard += settle(cards, troughs, eaten, round)
            if round < ROUNDS:
                self._feed(troughs, pile, discard)
        scores = [main + 0.1 * second for main, second in (tally(tokens, view.score) for tokens in eaten)]
        lead = scores.pop(self._seat) - max(scores)
        return 1 / (1 + exp(min(50, -lead / SURE_LEAD[view.score])))

    def _choose(self, hands: list[list[int]], troughs: list[list[int]], slips: list[bool]) -> list[int]:
        if len(hands[0]) == 1:
            return [hand[0] for hand in hands]
        counts, grains = list(map(len, troughs)), list(map(sum, troughs))
        cards = []
        for hand, (per_token, per_grain, fox, _), slip in zip(hands, self._habits, slips, strict=True):
            best, most = hand[0], -1 << 30
            if per_token | per_grain and not slip:
                for card in hand:
                    appeal = per_token * counts[card >> 1] + per_grain * grains[card >> 1] + fox * (card & 1)
                    if appeal > most:
                        best, most = card, appeal
            cards.append(best)
        return cards

    def _feed(self, troughs: list[list[int]], pile: list[int], discard: list[int]) -> None:
        if len(pile) < len(COLOURS):
            while discard:
                pile.insert(0, discard.pop(self._cut % len(discard)))
        for food in troughs[: len(pile)]:
            food.append(pile.pop())


def settle(cards: list[int], troughs: list[list[int]], eaten: list[list[int]], round: int) -> list[int]:
    """Moves the food from `troughs` to `eaten`, and returns the tokens that were taken."""
    taken: list[int] = []
    places = [card >> 1 for card in cards]
    for seat, place in enumerate(places):
        food = troughs[place]
        if places.count(place) == 1:
            eaten[seat] += food
        elif food:
            foxes = [other for other, card in enumerate(cards) if card == 2 * place + 1]
            chickens = [other for other, card in enumerate(cards) if card == 2 * place]
            if len(foxes) != 1 and len(chickens) > 1:
                chickens = pecking_order(chickens, eaten, round)
            bites = share_out(food, foxes, chickens)
            if not bites:
                continue
            for eater, token in bites:
                eaten[eater].append(token)
        taken += food
        troughs[place] = []
    return taken
