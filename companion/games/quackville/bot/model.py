"""A lean copy of the game for looking ahead. It knows cards by their effects, and lists towns from the mover's."""

from functools import lru_cache
from typing import NamedTuple

from companion.games.quackville.rules.cards import STARTING_CARDS, STOCK, Building, Card, Landmark
from companion.games.quackville.rules.payout import card_pays
from companion.games.quackville.rules.pool import FIRST_LANDMARK, landmark_prices
from companion.games.quackville.rules.state import State, Town

TOTALS = range(1, 13)

_MOST_COINS = 999  # a `start` may have any number, and more make no difference


class Market:
    """What stays the same through a game. Like estates, equal markets are one object, so caches go by identity."""

    def __init__(
        self, cards: tuple[Card, ...], on_sale: tuple[str, ...], prices: tuple[int, ...], seats: int, goal: int
    ) -> None:
        """`prices` are those of a town's first landmark, its second and so on; () if each has its own."""
        self.prices, self.seats, self.goal = prices, seats, goal
        self.buildings = [card for card in cards if isinstance(card, Building)]
        self.landmarks = {card.id: card for card in cards if isinstance(card, Landmark)}
        self.stalls = [(index, card) for index, card in enumerate(self.buildings) if card.id in on_sale]
        self.index = {card.id: index for index, card in enumerate(self.buildings)}


class Estate:
    """A town's cards, and what they pay for each total."""

    def __init__(self, market: Market, counts: tuple[int, ...], built: frozenset[str]) -> None:
        self.market, self.counts, self.built = market, counts, built
        self.powers = {card.power: card.pays for card in market.landmarks.values() if card.id in built}
        owned = {card: count for card, count in zip(market.buildings, counts, strict=True) if count}
        town = Town(0, {card.id: count for card, count in owned.items()}, tuple(built))
        self.each = [card_pays(card, town, town, market.landmarks) for card in market.buildings]  # what one copy pays
        self.purples = [card for card in owned if card.colour == "purple"]
        self.own, self.blue, self.red, self.red_a_landmark, self.treat = ([0] * (TOTALS[-1] + 1) for _ in range(5))
        for card, count in owned.items():
            due = count * self.each[market.index[card.id]]
            by_landmark = count * card.pays * (card.effect == "per landmark")
            for total in card.rolls:
                self.treat[total] += count * card.treat
                if card.colour == "red":
                    self.red[total] += due - by_landmark * len(built)
                    self.red_a_landmark[total] += by_landmark
                elif card.colour != "purple":
                    self.own[total] += due
                    self.blue[total] += due * (card.colour == "blue")
        self.unbuilt = {card.id: self._price(card) for card in market.landmarks.values() if card.id not in built}
        ahead = market.prices[len(built) :] or sorted(self.unbuilt.values())
        self.need = sum(ahead[: market.goal - len(built)])  # coins, for the landmarks that are missing

    def count(self, card_id: str) -> int:
        return self.counts[self.market.index[card_id]] if card_id in self.market.index else int(card_id in self.built)

    def _price(self, card: Landmark) -> int:
        return self.market.prices[len(self.built)] if self.market.prices else card.cost


_market = lru_cache(maxsize=2)(Market)
_estate = lru_cache(maxsize=256)(Estate)


def cards_of(state: State) -> tuple[Card, ...]:
    """All that a town can have in this game: the buildings, and then the landmarks."""
    there = (FIRST_LANDMARK, *state.market)
    return (*state.in_play, *(card for card in state.landmarks.values() if card.id in there))


class Position(NamedTuple):
    estates: tuple[Estate, ...]
    coins: tuple[int, ...]
    stock: tuple[int, ...]  # of each of the market's buildings
    me: int | None = 0  # the town that is thinking; None for an onlooker

    @classmethod
    def of(cls, state: State) -> "Position":
        prices = landmark_prices(len(state.players), state.goal) if state.dealt else ()
        market = _market(cards_of(state), state.market, prices, len(state.players), state.goal)
        towns = state.players[state.turn :] + state.players[: state.turn]
        counts = [tuple(town.buildings.get(card_id, 0) for card_id in market.index) for town in towns]
        estates = (_estate(market, owned, frozenset(town.landmarks)) for town, owned in zip(towns, counts, strict=True))
        stock = (
            STOCK - sum(owned) + (card_id in STARTING_CARDS) * (len(owned) - owned.count(0))
            for card_id, *owned in zip(market.index, *counts, strict=True)
        )
        return cls(tuple(estates), tuple(min(town.coins, _MOST_COINS) for town in towns), tuple(stock))

    def paid(self, total: int) -> "Position":
        (mover, *rivals), coins = self.estates, list(self.coins)
        for seat in range(len(rivals), 0, -1):
            rival = rivals[seat - 1]
            if due := rival.red[total] + rival.red_a_landmark[total] * len(mover.built):
                _transfer(coins, 0, seat, due)
            coins[seat] += rival.blue[total] + mover.treat[total]
        before = coins[0]
        coins[0] += mover.own[total]
        for card in mover.purples:
            if total in card.rolls:
                _take(coins, card)
        if coins[0] == before:
            coins[0] += mover.powers.get("comfort", 0)
        return Position(self.estates, tuple(coins), self.stock, self.me)

    def on_sale(self) -> dict[str, int]:
        """Each card that the mover may buy, with its price."""
        mover = self.estates[0]
        stalls = {
            card.id: card.cost
            for index, card in mover.market.stalls
            if self.stock[index] and not (card.colour == "purple" and mover.counts[index])
        }
        return stalls | mover.unbuilt

    def affordable(self) -> list[str]:
        return [card_id for card_id, cost in self.on_sale().items() if cost <= self.coins[0]]

    def winning_cards(self) -> list[str]:
        mover = self.estates[0]
        last = len(mover.built) + 1 == mover.market.goal
        return [card_id for card_id, cost in mover.unbuilt.items() if cost <= self.coins[0]] if last else []

    def after(self, card_id: str | None, again: bool) -> "Position":
        """The start of the next turn, after a purchase or a pass."""
        mover, coins, stock = self.estates[0], self.coins[0], self.stock
        if card_id is None:
            coins += mover.powers.get("savings", 0)
        elif card_id in mover.unbuilt:
            coins -= mover.unbuilt[card_id]
            mover = _estate(mover.market, mover.counts, mover.built | {card_id})
        else:
            index = mover.market.index[card_id]
            coins, stock = coins - mover.market.buildings[index].cost, _changed(stock, index, -1)
            mover = _estate(mover.market, _changed(mover.counts, index, 1), mover.built)
        if again:
            return Position((mover, *self.estates[1:]), (coins, *self.coins[1:]), stock, self.me)
        me = None if self.me is None else (self.me - 1) % len(self.coins)
        return Position((*self.estates[1:], mover), (*self.coins[1:], coins), stock, me)


def _changed(numbers: tuple[int, ...], index: int, change: int) -> tuple[int, ...]:
    return (*numbers[:index], numbers[index] + change, *numbers[index + 1 :])


def _take(coins: list[int], purple: Building) -> None:
    rivals = range(1, len(coins))
    if purple.effect == "top up":
        coins[0] = max(coins[0], purple.pays)
        return
    for seat in [max(rivals, key=coins.__getitem__)] if purple.effect == "from richest" else rivals:
        _transfer(coins, seat, 0, purple.pays)


def _transfer(coins: list[int], payer: int, payee: int, due: int) -> None:
    paid = min(due, coins[payer])
    coins[payer] -= paid
    coins[payee] += paid
