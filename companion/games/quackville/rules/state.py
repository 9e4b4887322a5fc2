"""A game of Quackville at one moment. Nothing is secret, so the state is also every seat's view."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.core.text import Text, msg, plural
from companion.games.quackville.rules.cards import (
    CLASSIC,
    CLASSIC_MARKET,
    LANDMARKS,
    STARTING_CARDS,
    STOCK,
    Building,
    Card,
    Landmark,
    Power,
)
from companion.games.quackville.rules.pool import DEALT_LANDMARKS, POOL, landmark_prices

Phase = Literal["market", "roll", "dice", "keep", "buy", "over"]

FULL_GAME = 4  # landmarks


class Town(Struct, frozen=True, forbid_unknown_fields=True):
    coins: int
    buildings: dict[str, int] = {}  # never changed in place, and without zeros
    landmarks: tuple[str, ...] = ()  # in the order in which they were built

    def count(self, card_id: str) -> int:
        return self.landmarks.count(card_id) if card_id in LANDMARKS else self.buildings.get(card_id, 0)

    def having(self, power: Power) -> Landmark | None:
        """Its landmark with this power."""
        return next((LANDMARKS[card_id] for card_id in self.landmarks if LANDMARKS[card_id].power == power), None)

    @property
    def merit(self) -> tuple[int, int]:
        """What ranks a town: its landmarks, then its coins."""
        return len(self.landmarks), self.coins

    @property
    def most_dice(self) -> int:
        return 2 if self.having("two dice") else 1

    def may_add(self, dice: int) -> bool:
        return dice == 1 and bool(self.having("add"))

    def with_card(self, card_id: str) -> "Town":
        if card_id in LANDMARKS:
            return replace(self, landmarks=(*self.landmarks, card_id))
        return replace(self, buildings={**self.buildings, card_id: self.count(card_id) + 1})


class State(Struct, frozen=True):
    """The defaults are the classic game's, so that a snapshot from before Market Day reads as it is."""

    players: tuple[Town, ...]
    turn: int = 0
    phase: Phase = "roll"
    goal: int = FULL_GAME
    dice: tuple[int, ...] = ()  # the last throw, which lies there until the next
    dice_count: int = 1  # of the throw that is due, or else of the last
    rerolled: bool = False
    extra_turn: bool = False  # the Fun Fair gave this turn
    starter: int = 0
    round: int = 1
    dealt: bool = False  # it is Market Day
    market: tuple[str, ...] = CLASSIC_MARKET  # the buildings on sale in dice order, then the landmarks
    added: int = 0  # to the last throw, by the Clock Tower

    @property
    def town(self) -> Town:
        """The town whose turn it is."""
        return self.players[self.turn]

    @property
    def total(self) -> int:
        """The number that the last throw counts as."""
        return sum(self.dice) + self.added

    @property
    def earns_extra_turn(self) -> bool:
        return len(self.dice) == 2 and self.dice[0] == self.dice[1] and bool(self.town.having("doubles"))

    @property
    def buildings(self) -> dict[str, Building]:
        """Every building that this kind of game knows, in dice order, with the numbers that it has here."""
        return POOL if self.dealt else CLASSIC

    @property
    def landmarks(self) -> dict[str, Landmark]:
        """Likewise."""
        return DEALT_LANDMARKS if self.dealt else LANDMARKS

    @property
    def in_play(self) -> list[Building]:
        """The buildings that a town can have, in dice order: those on sale, and the starting cards."""
        return [card for card in self.buildings.values() if card.id in self.market or card.id in STARTING_CARDS]

    def card(self, card_id: str) -> Card:
        return self.landmarks.get(card_id) or self.buildings[card_id]

    def with_town(self, seat: int, town: Town) -> "State":
        return replace(self, players=(*self.players[:seat], town, *self.players[seat + 1 :]))

    def with_coins(self, seat: int, change: int) -> "State":
        town = self.players[seat]
        return self.with_town(seat, replace(town, coins=town.coins + change))

    def others(self, seat: int) -> list[int]:
        """The other seats, in the order in which they play after this one."""
        return [(seat + step) % len(self.players) for step in range(1, len(self.players))]


def price(state: State, seat: int, card_id: str) -> int:
    """What the card costs this seat now; for a landmark that it has, what that did cost."""
    if not (state.dealt and card_id in LANDMARKS):
        return state.card(card_id).cost
    built = state.players[seat].landmarks
    earlier = built.index(card_id) if card_id in built else min(len(built), state.goal - 1)
    return landmark_prices(len(state.players), state.goal)[earlier]


def still_to_pay(state: State, seat: int) -> int:
    """The least that this seat must yet spend on landmarks to win."""
    built = state.players[seat].landmarks
    if state.dealt:
        return sum(landmark_prices(len(state.players), state.goal)[len(built) :])
    prices = sorted(price(state, seat, card_id) for card_id in unbuilt(state, seat))
    return sum(prices[: state.goal - len(built)])


def unbuilt(state: State, seat: int) -> list[str]:
    return [card_id for card_id in state.market if card_id in LANDMARKS and not state.players[seat].count(card_id)]


def stock(state: State, card_id: str) -> int:
    """How many are left to buy. Of a purple card or a landmark there is one for each player."""
    if one_each(state.card(card_id)):
        return [town.count(card_id) for town in state.players].count(0) if card_id in state.market else 0
    owned = [town.buildings[card_id] for town in state.players if card_id in town.buildings]
    return STOCK * (card_id in state.market) - sum(owned) + (len(owned) if card_id in STARTING_CARDS else 0)


def one_each(card: Card) -> bool:
    return isinstance(card, Landmark) or card.colour == "purple"


def obstacle(state: State, seat: int, card_id: str) -> Text | None:
    """Why this seat could not buy the card, even in its turn."""
    town = state.players[seat]
    if town.count(card_id) and one_each(state.card(card_id)):
        return msg("You have it already.")
    if card_id not in state.market:
        return msg("It is not in this market.")
    if stock(state, card_id) <= 0:
        return msg("It is sold out.")
    if (short := price(state, seat, card_id) - town.coins) > 0:
        return plural("You need {n} more coin.", "You need {n} more coins.", short)
    return None


def affordable(state: State, seat: int) -> list[str]:
    return list(_within_reach(state, seat))


def can_buy(state: State, seat: int) -> bool:
    return any(_within_reach(state, seat))


def winning_cards(state: State, seat: int) -> list[str]:
    """The landmarks that this seat can afford, if one more wins."""
    last = len(state.players[seat].landmarks) + 1 == state.goal
    return [card_id for card_id in unbuilt(state, seat) if last and obstacle(state, seat, card_id) is None]


def _within_reach(state: State, seat: int) -> Iterator[str]:
    coins = state.players[seat].coins
    cheap_enough = (card_id for card_id in state.market if price(state, seat, card_id) <= coins)
    return (card_id for card_id in cheap_enough if obstacle(state, seat, card_id) is None)
