"""A lean copy of the game for looking ahead. Towns are listed from the one whose turn it is."""

from functools import lru_cache
from typing import NamedTuple

from companion.games.quackville.rules.cards import BUILDINGS, CARDS, LANDMARKS, STARTING_CARDS, STOCK
from companion.games.quackville.rules.payout import card_pays
from companion.games.quackville.rules.state import State, Town, one_each

TOTALS = range(1, 13)

_SPLASH, _TOLL = BUILDINGS["big_splash"], BUILDINGS["toll_bridge"]
(PURPLE_TOTAL,) = {*_SPLASH.rolls, *_TOLL.rolls}
_LANDMARKS_BY_PRICE = sorted(LANDMARKS.values(), key=lambda card: card.cost)
_ONE_EACH = frozenset(filter(one_each, CARDS))


class Estate:
    """A town's cards, and what they pay for each total. Equal towns share one, so that caches can go by identity."""

    __slots__ = ("blue", "bought", "built", "cards", "own", "red")

    def __init__(self, counts: tuple[int, ...]) -> None:
        self.cards = dict(zip(CARDS, counts, strict=True))
        self.built = tuple(card_id for card_id in LANDMARKS if self.cards[card_id])
        self.bought = [count and count - (card_id in STARTING_CARDS) for card_id, count in self.cards.items()]
        town = Town(0, self.cards, self.built)
        pays = {colour: [0] * (TOTALS[-1] + 1) for colour in ("blue", "green", "red", "purple")}
        for card in BUILDINGS.values():
            for total in card.rolls if self.cards[card.id] else ():
                pays[card.colour][total] += self.cards[card.id] * card_pays(card, town)
        self.blue, self.red = pays["blue"], pays["red"]
        self.own = [blue + green for blue, green in zip(self.blue, pays["green"], strict=True)]

    def takings(self, rivals: int) -> int:
        """What the purple cards bring if every rival can pay."""
        return self.cards[_SPLASH.id] * _SPLASH.pays * rivals + self.cards[_TOLL.id] * _TOLL.pays

    def need(self, goal: int) -> int:
        """The price of the cheapest landmarks that reach the goal."""
        prices = [card.cost for card in _LANDMARKS_BY_PRICE if card.id not in self.built]
        return sum(prices[: goal - len(self.built)])


_estate = lru_cache(maxsize=512)(Estate)


@lru_cache(maxsize=512)
def _with_card(estate: Estate, card_id: str) -> Estate:
    return _estate(tuple({**estate.cards, card_id: estate.cards[card_id] + 1}.values()))


@lru_cache(maxsize=128)
def _on_sale(estates: tuple[Estate, ...]) -> list[tuple[str, int]]:
    mine = estates[0].cards
    sold = map(sum, zip(*(estate.bought for estate in estates), strict=True))
    return [
        (card.id, card.cost)
        for card, gone in zip(CARDS.values(), sold, strict=True)
        if (not mine[card.id] if card.id in _ONE_EACH else gone < STOCK)
    ]


class Position(NamedTuple):
    estates: tuple[Estate, ...]
    coins: tuple[int, ...]
    goal: int
    me: int = 0  # the town that is thinking

    @classmethod
    def of(cls, state: State) -> "Position":
        towns = state.players[state.turn :] + state.players[: state.turn]
        estates = tuple(_estate(tuple(map(town.count, CARDS))) for town in towns)
        return cls(estates, tuple(town.coins for town in towns), state.goal)

    def paid(self, total: int) -> "Position":
        estates, coins = self.estates, list(self.coins)
        rivals = range(1, len(coins))
        for seat in reversed(rivals):
            _transfer(coins, 0, seat, estates[seat].red[total])
            coins[seat] += estates[seat].blue[total]
        coins[0] += estates[0].own[total]
        if total == PURPLE_TOTAL and estates[0].cards[_SPLASH.id]:
            for seat in rivals:
                _transfer(coins, seat, 0, _SPLASH.pays)
        if total == PURPLE_TOTAL and estates[0].cards[_TOLL.id]:
            _transfer(coins, max(rivals, key=coins.__getitem__), 0, _TOLL.pays)
        return Position(estates, tuple(coins), self.goal, self.me)

    def on_sale(self) -> list[tuple[str, int]]:
        """Each card that the mover may buy, with its price."""
        return _on_sale(self.estates)

    def affordable(self) -> list[str]:
        return [card_id for card_id, cost in self.on_sale() if cost <= self.coins[0]]

    def winning_card(self) -> str | None:
        if len(self.estates[0].built) + 1 < self.goal:
            return None
        return next((card_id for card_id in self.affordable() if card_id in LANDMARKS), None)

    def after(self, card_id: str | None, again: bool) -> "Position":
        """The start of the next turn, after a purchase or a pass."""
        estate, coins = self.estates[0], self.coins[0]
        if card_id:
            estate, coins = _with_card(estate, card_id), coins - CARDS[card_id].cost
        if again:
            return Position((estate, *self.estates[1:]), (coins, *self.coins[1:]), self.goal, self.me)
        return Position(
            (*self.estates[1:], estate), (*self.coins[1:], coins), self.goal, (self.me - 1) % len(self.coins)
        )


def _transfer(coins: list[int], payer: int, payee: int, due: int) -> None:
    paid = min(due, coins[payer])
    coins[payer] -= paid
    coins[payee] += paid
