"""The first state: the usual one, or a record's own position."""

from msgspec import Struct
from msgspec.structs import replace

from companion.core.errors import Refused
from companion.core.rules import Setup
from companion.core.spelling import read_position, suggest
from companion.games.quackville.rules.cards import (
    BUILDINGS,
    CARDS,
    HEAD_START_COINS,
    LANDMARKS,
    STARTING_CARDS,
    STARTING_COINS,
)
from companion.games.quackville.rules.state import State, Town, one_each, stock


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    players: tuple[Town, ...]
    turn: int = 0


def first_state(setup: Setup) -> State:
    goal = int(setup.options.get("landmarks", len(LANDMARKS)))
    if setup.start is None:
        purses = [STARTING_COINS + HEAD_START_COINS[setup.head_start_size(seat)] for seat in range(setup.seats)]
        return State(tuple(Town(coins, dict.fromkeys(STARTING_CARDS, 1)) for coins in purses), goal=goal)
    position = read_position(setup.start, Position)
    if len(position.players) != setup.seats:
        raise Refused(f"The start position has {len(position.players)} players, but there are {setup.seats} seats")
    if position.turn not in range(setup.seats):
        raise Refused(f"The start position's turn is a seat from 0 to {setup.seats - 1}, not {position.turn}")
    towns = tuple(_checked(town, seat, goal) for seat, town in enumerate(position.players))
    state = State(towns, turn=position.turn, starter=position.turn, goal=goal)
    for card_id in BUILDINGS:
        if (left := stock(state, card_id)) < 0:
            raise Refused(f"The start position has more of {card_id} than exist: {-left} too many")
    return state


def _checked(town: Town, seat: int, goal: int) -> Town:
    where = f"In the start position, player {seat}"
    for kind, given, known in (("building", town.buildings, BUILDINGS), ("landmark", town.landmarks, LANDMARKS)):
        for card_id in given:
            if card_id not in known:
                raise Refused(f"{where} has an unknown {kind} {card_id[:60]!r}; {suggest(card_id, known)}")
    for thing, count in {"coins": town.coins, **town.buildings}.items():
        if count < 0:
            raise Refused(f"{where} has a negative number of {thing}")
    for card_id in CARDS:
        if one_each(card_id) and town.count(card_id) > 1:
            raise Refused(f"{where} has more than one {card_id}; each player can own only one")
    if len(town.landmarks) >= goal:
        raise Refused(f"{where} has already won, with {len(town.landmarks)} landmarks")
    return replace(town, buildings={card_id: count for card_id, count in town.buildings.items() if count})
