"""A game of Quackville at one moment. Nothing is secret, so the state is also every seat's view."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.core.text import Text, msg, plural
from companion.games.quackville.rules.cards import BUILDINGS, CARDS, LANDMARKS, STARTING_CARDS, STOCK

Phase = Literal["roll", "dice", "keep", "buy", "over"]


class Town(Struct, frozen=True, forbid_unknown_fields=True):
    coins: int
    buildings: dict[str, int] = {}  # never changed in place, and without zeros
    landmarks: tuple[str, ...] = ()

    def count(self, card_id: str) -> int:
        return self.buildings.get(card_id, 0) if card_id in BUILDINGS else self.landmarks.count(card_id)

    @property
    def merit(self) -> tuple[int, int]:
        """What ranks a town: its landmarks, then its coins."""
        return len(self.landmarks), self.coins

    @property
    def most_dice(self) -> int:
        return 2 if "boat_dock" in self.landmarks else 1

    def with_card(self, card_id: str) -> "Town":
        if card_id in LANDMARKS:
            return replace(self, landmarks=(*self.landmarks, card_id))
        return replace(self, buildings={**self.buildings, card_id: self.count(card_id) + 1})


class State(Struct, frozen=True):
    players: tuple[Town, ...]
    turn: int = 0
    phase: Phase = "roll"
    goal: int = len(LANDMARKS)
    dice: tuple[int, ...] = ()  # the last throw, which lies there until the next
    dice_count: int = 1  # of the throw that is due, or else of the last
    rerolled: bool = False
    extra_turn: bool = False  # the Fun Fair gave this turn
    starter: int = 0
    round: int = 1

    @property
    def town(self) -> Town:
        """The town whose turn it is."""
        return self.players[self.turn]

    @property
    def earns_extra_turn(self) -> bool:
        return "fun_fair" in self.town.landmarks and len(self.dice) == 2 and self.dice[0] == self.dice[1]

    def with_town(self, seat: int, town: Town) -> "State":
        return replace(self, players=(*self.players[:seat], town, *self.players[seat + 1 :]))

    def with_coins(self, seat: int, change: int) -> "State":
        town = self.players[seat]
        return self.with_town(seat, replace(town, coins=town.coins + change))

    def others(self, seat: int) -> list[int]:
        """The other seats, in the order in which they play after this one."""
        return [(seat + step) % len(self.players) for step in range(1, len(self.players))]


def stock(state: State, card_id: str) -> int:
    """How many are left to buy. Of a purple card or a landmark there is one for each player."""
    if one_each(card_id):
        return [town.count(card_id) for town in state.players].count(0)
    owned = [town.buildings[card_id] for town in state.players if card_id in town.buildings]
    return STOCK - sum(owned) + (len(owned) if card_id in STARTING_CARDS else 0)


def one_each(card_id: str) -> bool:
    return card_id in LANDMARKS or BUILDINGS[card_id].colour == "purple"


def obstacle(state: State, seat: int, card_id: str) -> Text | None:
    """Why this seat could not buy the card, even in its turn."""
    town = state.players[seat]
    if one_each(card_id) and town.count(card_id):
        return msg("You have it already.")
    if stock(state, card_id) <= 0:
        return msg("It is sold out.")
    if (short := CARDS[card_id].cost - town.coins) > 0:
        return plural("You need {n} more coin.", "You need {n} more coins.", short)
    return None


def affordable(state: State, seat: int) -> list[str]:
    return list(_within_reach(state, seat))


def can_buy(state: State, seat: int) -> bool:
    return any(_within_reach(state, seat))


def _within_reach(state: State, seat: int) -> Iterator[str]:
    coins = state.players[seat].coins
    return (card.id for card in CARDS.values() if card.cost <= coins and obstacle(state, seat, card.id) is None)
