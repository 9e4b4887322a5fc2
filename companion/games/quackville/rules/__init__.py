"""A turn: roll, perhaps roll again, pay out, and buy or pass."""

from random import Random
from typing import Any

from msgspec.structs import replace

from companion.core.errors import Refused
from companion.core.rules import CHANCE, Event, Outcome, Rules, Setup, Step, Waiting
from companion.core.spelling import suggest
from companion.core.text import msg
from companion.games.quackville.rules.cards import CARDS, LANDMARKS
from companion.games.quackville.rules.payout import payments
from companion.games.quackville.rules.start import first_state
from companion.games.quackville.rules.state import State, affordable, can_buy, obstacle

_FACES = ("1", "2", "3", "4", "5", "6")


class QuackvilleRules(Rules[State, State]):
    state_type = State
    view_type = State
    vocabulary = tuple(CARDS)

    def begin(self, setup: Setup) -> State:
        return first_state(setup)

    def waiting(self, state: State) -> Waiting:
        if state.phase == "dice":
            return CHANCE
        return () if state.phase == "over" else (state.turn,)

    def legal(self, state: State, seat: int) -> list[str]:
        if self.waiting(state) != (seat,):
            return []
        if state.phase == "roll":
            return ["roll 1", "roll 2"] if "boat_dock" in state.town.landmarks else ["roll 1"]
        if state.phase == "keep":
            return ["keep", "reroll"]
        return ["pass", *(f"buy {card_id}" for card_id in affordable(state, seat))]

    def apply(self, state: State, action: str) -> Outcome[State]:
        if state.phase == "over":
            raise Refused(msg("The game is over."))
        return {"roll": _roll, "dice": _land, "keep": _keep, "buy": _buy}[state.phase](state, action)

    def chance(self, state: State, rng: Random) -> str:
        return " ".join(["dice", *(rng.choice(_FACES) for _ in range(state.dice_count))])

    def view(self, state: State, seat: int | None) -> State:
        return state

    def sample(self, view: State, rng: Random) -> State:
        return view

    def winners(self, state: State) -> tuple[int, ...]:
        return (state.turn,) if state.phase == "over" else ()

    def leaders(self, state: State) -> tuple[int, ...]:
        if state.phase != "roll" or state.turn != state.starter or state.extra_turn or state.round == 1:
            return ()
        ranks = [town.merit for town in state.players]
        return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))

    def merit(self, state: State, seat: int) -> tuple[int, ...]:
        return state.players[seat].merit

    def position(self, state: State) -> dict[str, Any]:
        towns = [
            {"coins": town.coins, "buildings": dict(town.buildings), "landmarks": list(town.landmarks)}
            for town in state.players
        ]
        return {"turn": state.turn, "players": towns}


def _step(state: State, kind: str, **data: Any) -> Step[State]:
    return Step(Event(kind, {"seat": state.turn, **data}), state)


def _outcome(*steps: Step[State]) -> Outcome[State]:
    return Outcome(steps[-1].state, steps)


def _roll(state: State, action: str) -> Outcome[State]:
    if action not in ("roll 1", "roll 2"):
        raise Refused(msg("A turn begins with “roll 1” or, with the Boat Dock, “roll 2”."))
    if action == "roll 2" and "boat_dock" not in state.town.landmarks:
        raise Refused(msg("Two dice need the Boat Dock."))
    return Outcome(replace(state, phase="dice", dice_count=int(action[-1])))


def _land(state: State, action: str) -> Outcome[State]:
    verb, *faces = action.split(" ")
    if verb != "dice" or len(faces) != state.dice_count or any(face not in _FACES for face in faces):
        if state.dice_count == 1:
            raise Refused(msg("One die is due, from 1 to 6, as in “dice 3”."))
        raise Refused(msg("Two dice are due, each from 1 to 6, as in “dice 3 4”."))
    may_reroll = "lighthouse" in state.town.landmarks and not state.rerolled
    tumbling = _step(state, "tumble", dice=list(map(int, faces)))  # apart, so that no caption gives the throw away
    state = replace(state, phase="keep" if may_reroll else "buy", dice=tuple(tumbling.event.data["dice"]))
    thrown = _step(state, "dice", dice=list(state.dice))
    return _outcome(tumbling, thrown, *(() if may_reroll else _pay_out(state)))


def _keep(state: State, action: str) -> Outcome[State]:
    if action == "reroll":
        return _outcome(_step(replace(state, phase="dice", rerolled=True), "reroll"))
    if action != "keep":
        raise Refused(msg("The Lighthouse asks for “keep” or “reroll” first."))
    state = replace(state, phase="buy")
    return _outcome(_step(state, "keep"), *_pay_out(state))


def _pay_out(state: State) -> list[Step[State]]:
    steps = [_step(after, "pay", **payment._asdict()) for payment, after in payments(state, sum(state.dice))]
    return steps or [_step(state, "nothing")]


def _buy(state: State, action: str) -> Outcome[State]:
    again = state.earns_extra_turn  # before the purchase: a new Fun Fair does not count for this throw
    if action == "pass":
        return _outcome(_step(state, "pass", forced=not can_buy(state, state.turn)), _next_turn(state, again))
    card = CARDS[_wanted(state, action)]
    state = state.with_town(state.turn, state.town.with_card(card.id)).with_coins(state.turn, -card.cost)
    built = _step(state, "landmark" if card.id in LANDMARKS else "buy", card=card.id)
    if len(state.town.landmarks) >= state.goal:
        return _outcome(built, _step(replace(state, phase="over"), "win"))
    if card.id in LANDMARKS and len(state.town.landmarks) == state.goal - 1:
        return _outcome(built, _step(state, "nearly"), _next_turn(state, again))
    return _outcome(built, _next_turn(state, again))


def _wanted(state: State, action: str) -> str:
    verb, _, card_id = action.partition(" ")
    if verb != "buy" or not card_id:
        raise Refused(msg("It is time to buy, as in “buy dairy”, or to “pass”."))
    if card_id not in CARDS:
        raise Refused(f"There is no card {card_id[:60]!r}; {suggest(card_id, CARDS)}")
    if reason := obstacle(state, state.turn, card_id):
        raise Refused(msg("The {card} cannot be bought. {reason}", card=CARDS[card_id].name, reason=reason))
    return card_id


def _next_turn(state: State, again: bool) -> Step[State]:
    state = replace(state, phase="roll", rerolled=False, extra_turn=again)
    if again:
        return _step(state, "again")
    turn = state.others(state.turn)[0]
    return _step(replace(state, turn=turn, round=state.round + (turn == state.starter)), "turn")
