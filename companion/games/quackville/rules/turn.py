"""What each action does. After the deal, a turn is: roll, perhaps think again, pay out, and buy or pass."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from companion.core.errors import Refused
from companion.core.rules import Event, Outcome, Step
from companion.core.spelling import suggest
from companion.core.text import msg
from companion.games.quackville.rules.cards import LANDMARKS
from companion.games.quackville.rules.deal import checked_market
from companion.games.quackville.rules.payout import Payment, landmark_pays, payments
from companion.games.quackville.rules.state import State, can_buy, obstacle, price

FACES = ("1", "2", "3", "4", "5", "6")
ADD = "add 1"


def second_thoughts(state: State) -> list[str]:
    """What the roller may do with a throw other than keep it."""
    town = state.town
    return ["reroll"] * bool(town.having("reroll") and not state.rerolled) + [ADD] * town.may_add(state.dice_count)


def _step(state: State, kind: str, **data: Any) -> Step[State]:
    return Step(Event(kind, {"seat": state.turn, **data}), state)


def _paying(paid: Iterable[tuple[Payment, State]]) -> list[Step[State]]:
    return [_step(after, "pay", **payment._asdict()) for payment, after in paid]


def _outcome(*steps: Step[State]) -> Outcome[State]:
    return Outcome(steps[-1].state, steps)


def _deal(state: State, action: str) -> Outcome[State]:
    verb, *cards = action.split(" ")
    if verb != "market":
        raise Refused("Market Day begins with “market”, eleven buildings in dice order and four landmarks")
    market = checked_market(cards)
    dealt = (_step(replace(state, market=market[: place + 1]), "deal", card=card) for place, card in enumerate(market))
    return _outcome(*dealt, _step(replace(state, market=market, phase="roll"), "market"))


def _roll(state: State, action: str) -> Outcome[State]:
    if action.partition(" ")[0] == "market":
        raise Refused("A market is dealt only once, at the start, and only with the option market: dealt")
    if action not in ("roll 1", "roll 2"):
        raise Refused(msg("A turn begins with “roll 1” or, with the Boat Dock, “roll 2”."))
    if int(action[-1]) > state.town.most_dice:
        raise Refused(msg("Two dice need the Boat Dock."))
    return Outcome(replace(state, phase="dice", dice_count=int(action[-1])))


def _land(state: State, action: str) -> Outcome[State]:
    verb, *faces = action.split(" ")
    if verb != "dice" or len(faces) != state.dice_count or any(face not in FACES for face in faces):
        if state.dice_count == 1:
            raise Refused(msg("One die is due, from 1 to 6, as in “dice 3”."))
        raise Refused(msg("Two dice are due, each from 1 to 6, as in “dice 3 4”."))
    dice, asked = list(map(int, faces)), bool(second_thoughts(state))
    tumbling = _step(state, "tumble", dice=dice)  # apart, so that no caption gives the throw away
    state = replace(state, phase="keep" if asked else "buy", dice=tuple(dice), added=0)
    return _outcome(tumbling, _step(state, "dice", dice=dice), *(() if asked else _pay_out(state)))


def _keep(state: State, action: str) -> Outcome[State]:
    if action not in (allowed := ("keep", *second_thoughts(state))):
        raise Refused(msg("The throw needs an answer first: {actions}.", actions=" / ".join(allowed)))
    if action == "reroll":
        return _outcome(_step(replace(state, phase="dice", rerolled=True), "reroll"))
    state = replace(state, phase="buy", added=int(action == ADD))
    return _outcome(_step(state, "add" if state.added else "keep"), *_pay_out(state))


def _pay_out(state: State) -> list[Step[State]]:
    return _paying(payments(state, state.total)) or [_step(state, "nothing")]


def _buy(state: State, action: str) -> Outcome[State]:
    again = state.earns_extra_turn  # before the purchase: a new Fun Fair does not count for this throw
    if action == "pass":
        steps = _step(state, "pass", forced=not can_buy(state, state.turn)), *_paying(landmark_pays(state, "savings"))
        return _outcome(*steps, _next_turn(steps[-1].state, again))
    card_id = _wanted(state, action)
    cost = price(state, state.turn, card_id)
    state = state.with_town(state.turn, state.town.with_card(card_id)).with_coins(state.turn, -cost)
    built = _step(state, "landmark" if card_id in LANDMARKS else "buy", card=card_id, price=cost)
    if len(state.town.landmarks) >= state.goal:
        return _outcome(built, _step(replace(state, phase="over"), "win"))
    if card_id in LANDMARKS and len(state.town.landmarks) == state.goal - 1:
        return _outcome(built, _step(state, "nearly"), _next_turn(state, again))
    return _outcome(built, _next_turn(state, again))


def _wanted(state: State, action: str) -> str:
    verb, _, card_id = action.partition(" ")
    if verb != "buy" or not card_id:
        raise Refused(msg("It is time to buy, as in “buy dairy”, or to “pass”."))
    if card_id not in state.buildings and card_id not in LANDMARKS:
        raise Refused(f"There is no card {card_id[:60]!r}; {suggest(card_id, state.market)}")
    if reason := obstacle(state, state.turn, card_id):
        raise Refused(msg("The {card} cannot be bought. {reason}", card=state.card(card_id).name, reason=reason))
    return card_id


def _next_turn(state: State, again: bool) -> Step[State]:
    state = replace(state, phase="roll", rerolled=False, extra_turn=again)
    if again:
        return _step(state, "again")
    turn = state.others(state.turn)[0]
    return _step(replace(state, turn=turn, round=state.round + (turn == state.starter)), "turn")


PHASES = {"market": _deal, "roll": _roll, "dice": _land, "keep": _keep, "buy": _buy}
