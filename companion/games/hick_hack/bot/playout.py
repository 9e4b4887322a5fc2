"""Plays one guess at the game to its end, once for each card that might be chosen now."""

from math import exp
from random import Random

from companion.games.hick_hack.bot.guessing import Guess
from companion.games.hick_hack.bot.habits import NUMBERS, Habit
from companion.games.hick_hack.bot.instinct import instincts
from companion.games.hick_hack.rules.pieces import ROUNDS, pecking_order, share_out, tally
from companion.games.hick_hack.rules.state import View
from companion.games.hick_hack.shared.farm import COLOURS

# A lead counts for more the larger it is. That is far less noisy than counting wins, and ranks cards alike.
SURE_LEAD = {"tokens": 0.8, "grains": 1.4}


class Future:
    """All the luck of one playout is drawn beforehand, so that every card is judged against the same luck."""

    def __init__(self, view: View, seat: int, rivals: Guess, unseen: list[int], rng: Random) -> None:
        self._view, self._seat, self._unseen = view, seat, unseen
        self._own = [NUMBERS[card] for card in view.hand]
        self._rivals = rivals
        self._greed = sum(habit.is_greedy for _, habit in rivals.values()) / len(rivals)
        for hand, _ in rivals.values():
            rng.shuffle(hand)
        self._slips = [[rng.random() < habit.slips for _, habit in rivals.values()] for _ in view.hand]
        self._pile = rng.sample(view.pile, len(view.pile))
        self._cut = rng.randrange(1 << 16)

    def liking(self) -> dict[str, float]:
        """The instinct for each card, among these rivals."""
        liked = instincts(self._own, list(map(len, self._view.troughs)), self._unseen, self._greed)
        return dict(zip(self._view.hand, liked, strict=True))

    def worth(self, card: str) -> float:
        """From 0 to 1: how good the end is after playing this card now, and by instinct from then on."""
        view, own, unseen = self._view, self._own[:], self._unseen[:]
        rivals = [(hand[:], habit) for hand, habit in self._rivals.values()]
        troughs, eaten = [list(food) for food in view.troughs], [list(tokens) for tokens in view.eaten]
        pile, discard = self._pile[:], list(view.discard)
        for round, slips in enumerate(self._slips, view.round):
            counts = list(map(len, troughs))
            if round == view.round:
                at = own.index(NUMBERS[card])
            else:
                at = (liking := instincts(own, counts, unseen, self._greed)).index(max(liking)) if own[1:] else 0
            cards = _take_cards(rivals, troughs, counts, slips)
            for shown in cards:
                unseen[shown] -= 1
            cards.insert(self._seat, own.pop(at))
            discard += settle(cards, troughs, eaten, round)
            if round < ROUNDS:
                self._feed(troughs, pile, discard)
        scores = [main + 0.1 * second for main, second in (tally(tokens, view.score) for tokens in eaten)]
        lead = scores.pop(self._seat) - max(scores)
        return 1 / (1 + exp(min(50, -lead / SURE_LEAD[view.score])))

    def _feed(self, troughs: list[list[int]], pile: list[int], discard: list[int]) -> None:
        if len(pile) < len(COLOURS):
            while discard:
                pile.insert(0, discard.pop(self._cut % len(discard)))
        for food in troughs[: len(pile)]:
            food.append(pile.pop())


def _take_cards(
    rivals: list[tuple[list[int], Habit]], troughs: list[list[int]], counts: list[int], slips: list[bool]
) -> list[int]:
    """Takes from each hand the card that its habit plays: `Habit.pick`, for speed, with the hands shuffled already."""
    cards, fullest = [], max(counts)
    for (hand, (per_token, per_grain, fox, _, at_fullest)), slip in zip(rivals, slips, strict=True):
        best, most = hand[0], -1 << 30
        if len(hand) > 1 and not slip:
            for card in hand:
                count = counts[card >> 1]
                appeal = per_token * count + fox * (card & 1) + (count == fullest and at_fullest[card & 1])
                if per_grain:
                    appeal += per_grain * sum(troughs[card >> 1])
                if appeal > most:
                    best, most = card, appeal
        hand.remove(best)
        cards.append(best)
    return cards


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
