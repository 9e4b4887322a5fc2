"""The first state: the usual one, or a record's own position."""

from msgspec import Struct
from msgspec.structs import replace

from companion.core.errors import Refused
from companion.core.rules import Setup
from companion.core.spelling import read_position, suggest
from companion.games.quackville.rules.cards import CLASSIC_PURSE, HEAD_START_COINS, LANDMARKS, STARTING_CARDS
from companion.games.quackville.rules.deal import checked_market
from companion.games.quackville.rules.pool import FIRST_LANDMARK, PURSES
from companion.games.quackville.rules.state import FULL_GAME, State, Town, one_each, stock


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    players: tuple[Town, ...]
    turn: int = 0
    market: tuple[str, ...] = ()  # on Market Day; without it, the deal is still to come


def first_state(setup: Setup) -> State:
    state = State((), goal=int(setup.options.get("landmarks", FULL_GAME)))
    if setup.options.get("market") == "dealt":
        state = replace(state, dealt=True, market=(), phase="market")
    if setup.start is not None:
        return _from_position(state, read_position(setup.start, Position), setup.seats)
    purses = [
        (PURSES[seat] if state.dealt else CLASSIC_PURSE) + HEAD_START_COINS[setup.head_start_size(seat)]
        for seat in range(setup.seats)
    ]
    cards, given = dict.fromkeys(STARTING_CARDS, 1), _given(state)
    return replace(state, players=tuple(Town(coins, cards, given) for coins in purses))


def _given(state: State) -> tuple[str, ...]:
    return (FIRST_LANDMARK,) if state.dealt else ()


def _from_position(state: State, position: Position, seats: int) -> State:
    if len(position.players) != seats:
        raise Refused(f"The start position has {len(position.players)} players, but there are {seats} seats")
    if position.turn not in range(seats):
        raise Refused(f"The start position's turn is a seat from 0 to {seats - 1}, not {position.turn}")
    if position.market and not state.dealt:
        raise Refused("The start position has a market, which needs the option market: dealt")
    if position.market:
        state = replace(state, market=checked_market(position.market), phase="roll")
    towns = tuple(_checked(state, town, seat) for seat, town in enumerate(position.players))
    state = replace(state, players=towns, turn=position.turn, starter=position.turn)
    for card in state.in_play:
        if (left := stock(state, card.id)) < 0:
            raise Refused(f"The start position has more of {card.id} than exist: {-left} too many")
    return state


def _checked(state: State, town: Town, seat: int) -> Town:
    where, given = f"In the start position, player {seat}", _given(state)
    for kind, owned, known in (("building", town.buildings, state.buildings), ("landmark", town.landmarks, LANDMARKS)):
        for card_id in owned:
            if card_id not in known:
                raise Refused(f"{where} has an unknown {kind} {card_id[:60]!r}; {suggest(card_id, known)}")
            if town.count(card_id) > 0 and card_id not in (*state.market, *STARTING_CARDS, *given):
                raise Refused(f"{where} has {card_id}, which is not in its market")
            if town.count(card_id) > 1 and one_each(state.card(card_id)):
                raise Refused(f"{where} has more than one {card_id}; each player can own only one")
    for thing, count in {"coins": town.coins, **town.buildings}.items():
        if count < 0:
            raise Refused(f"{where} has a negative number of {thing}")
    landmarks = tuple(dict.fromkeys((*given, *town.landmarks)))
    if len(landmarks) >= state.goal:
        raise Refused(f"{where} has already won, with {len(landmarks)} landmarks")
    return Town(town.coins, {card_id: count for card_id, count in town.buildings.items() if count}, landmarks)
