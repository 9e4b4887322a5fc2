"""Keeps the score of a game that it knows nothing about. Any seat may write at any time; the turn is only shown."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.core.errors import Refused
from companion.core.rules import CHANCE, Event, Outcome, Rules, Setup, Step, Waiting
from companion.core.spelling import read_position, suggest, whole_number
from companion.core.sums import LARGEST, read_sum
from companion.core.text import msg
from companion.core.tray import COUNTS, SIDES
from companion.games.score_pad.state import MOST_ROUNDS, Settings, State

Steps = list[Step[State]]


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    scores: tuple[tuple[int, ...], ...]
    turn: int = 0


class ScorePadRules(Rules[State, State]):
    state_type = view_type = State

    def begin(self, setup: Setup) -> State:
        settings = msgspec.convert(dict(setup.options), Settings)
        start = Position(((),) * setup.seats) if setup.start is None else read_position(setup.start, Position)
        lengths = [len(own) for own in start.scores]
        if len(lengths) != setup.seats or start.turn not in range(setup.seats):
            raise Refused(f"The start position needs scores for {setup.seats} seats, and a turn that is one of them")
        if max(lengths) > min(min(lengths) + 1, MOST_ROUNDS):
            raise Refused(f"The start position has at most {MOST_ROUNDS} rounds, and only the last may lack scores")
        if any(abs(points) > LARGEST for own in start.scores for points in own):
            raise Refused(f"The start position's scores go from -{LARGEST} to {LARGEST}")
        return State(settings, start.scores, start.turn, start.turn)

    def waiting(self, state: State) -> Waiting:
        return (state.turn,) if state.phase == "open" else () if state.phase == "over" else CHANCE

    def legal(self, state: State, seat: int) -> list[str]:
        """A `score` stands for any number of points. Other seats' scores are accepted as well."""
        if self.waiting(state) != (seat,):
            return []
        dice = [choice.key for choice in state.dice_on_show.choices() if choice.enabled and state.has_dice]
        return [*(state.score_action(seat, round) for round in state.open_rounds), *dice, *table_actions(state)]

    def apply(self, state: State, action: str) -> Outcome[State]:
        verb, _, rest = action.partition(" ")
        verbs = _VERBS[state.phase]
        if verb not in verbs:
            raise Refused(f"The score pad cannot {verb[:60]!r} now; {suggest(verb, verbs)}")
        steps = verbs[verb](state, rest)
        return Outcome(steps[-1].state, tuple(steps))

    def chance(self, state: State, rng: Random) -> str:
        numbers = state.dice.draw(rng) if state.phase == "dice" else [rng.choice(state.seats)]
        return " ".join([state.phase, *map(str, numbers)])

    def actor(self, state: State, action: str) -> int | None:
        return int(action.split()[1]) if action.startswith("score ") else super().actor(state, action)

    def view(self, state: State, seat: int | None) -> State:
        return state

    def sample(self, view: State, rng: Random) -> State:
        return view

    def winners(self, state: State) -> tuple[int, ...]:
        return state.best(state.totals) if state.phase == "over" else ()

    def merit(self, state: State, seat: int) -> tuple[int, ...]:
        return (state.merit(state.totals[seat]),)

    def points(self, state: State, seat: int) -> int:
        return state.totals[seat]

    def position(self, state: State) -> dict[str, Any]:
        return {"turn": state.turn, "scores": [list(own) for own in state.scores]}


def table_actions(state: State) -> list[str]:
    """Those of one word that make sense now."""
    has_rivals = len(state.seats) > 1
    possible = {"next": has_rivals, "pick": has_rivals, "close": state.is_mid_round, "finish": not state.is_blank}
    return [action for action, is_possible in possible.items() if is_possible]


def _step(state: State, kind: str, **data: Any) -> Step[State]:
    return Step(Event(kind, {"seat": state.turn, **data}), state)


def _number(word: str, allowed: range, what: str) -> int:
    number = whole_number(word)
    if number is None or number not in allowed:
        raise Refused(f"{what} is a number from {allowed[0]} to {allowed[-1]} here, not {word[:60]!r}")
    return number


def _passed_to(state: State, seat: int) -> State:
    return replace(state, turn=seat, dice=replace(state.dice, held=()))


def _score(state: State, rest: str) -> Steps:
    words = rest.split(" ", 2)
    if len(words) < 3:
        raise Refused("A score needs a seat, a round and the points, as in `score 0 1 87+77`")
    seat, round = _number(words[0], state.seats, "The seat"), _number(words[1], state.open_rounds, "The round")
    points, was, own = read_sum(words[2]), state.written(seat, round), state.scores[seat]
    scores = (*state.scores[:seat], (*own[: round - 1], points, *own[round:]), *state.scores[seat + 1 :])
    after = replace(state, scores=scores)
    if was is not None:
        return [_step(after, "correct", seat=seat, round=round, points=points, was=was)]
    if not after.is_mid_round:
        after = _passed_to(after, state.starter)
    elif seat == state.turn:
        after = _passed_to(after, min(after.missing, key=lambda other: (other - seat) % len(scores)))
    return [_step(after, "score", seat=seat, round=round, points=points)]


def _roll(state: State, rest: str) -> Steps:
    count, _, sides = rest.partition("d")
    if not sides:
        raise Refused("A throw names the dice and their sides, as in `roll 2d6`")
    dice = state.dice.of_kind(_number(count, COUNTS, "The number of dice"), _number(sides, SIDES, "A die's sides"))
    if not dice.loose:
        raise Refused(msg("All dice are held."))
    return [_step(replace(state, dice=dice.picked_up(), phase="dice"), "roll")]


def _dice(state: State, rest: str) -> Steps:
    faces = [_number(word, range(1, state.dice.sides + 1), "A die's face") for word in rest.split()]
    if len(faces) != len(state.dice.loose):
        raise Refused(f"`dice` needs a face for each die that is not held: {len(state.dice.loose)}")
    after = replace(state, dice=state.dice.landed(faces), phase="open")
    return [_step(after, "tumble"), _step(after, "dice")]


def _toggle(state: State, rest: str, verb: str) -> Steps:
    if not state.dice.are_thrown:
        raise Refused(msg("Throw the dice first."))
    place = _number(rest, range(1, len(state.dice.faces) + 1), "The die") - 1
    if not state.dice.hold_action(place).startswith(verb):
        raise Refused(f"Die {place + 1} is {'held already' if verb == 'hold' else 'not held'}")
    return [_step(replace(state, dice=state.dice.toggled(place)), verb)]


def _table_action(state: State, rest: str, verb: str) -> Steps:
    if rest or verb not in table_actions(state):
        raise Refused(f"`{verb}` stands alone, and needs {_NEEDS[verb]}")
    if verb == "next":
        return [_step(_passed_to(state, (state.turn + 1) % len(state.seats)), verb)]
    if verb == "pick":
        return [_step(replace(state, phase="first"), verb)]
    steps: Steps = []
    for seat in state.missing if state.is_mid_round else ():
        steps += _score(state, f"{seat} {state.rounds_done + 1} 0")
        state = steps[-1].state
    return [*steps, _step(replace(state, phase="over"), verb)] if verb == "finish" else steps


def _first(state: State, rest: str) -> Steps:
    seat = _number(rest, state.seats, "The seat")
    return [_step(replace(_passed_to(state, seat), starter=seat, phase="open"), "first")]


_NEEDS = {"next": "two seats", "pick": "two seats", "close": "a round that lacks some scores", "finish": "a score"}
_VERBS: dict[str, dict[str, Callable[[State, str], Steps]]] = {
    "open": {
        "score": _score,
        "roll": _roll,
        **{verb: partial(_toggle, verb=verb) for verb in ("hold", "free")},
        **{verb: partial(_table_action, verb=verb) for verb in _NEEDS},
    },
    "dice": {"dice": _dice},
    "first": {"first": _first},
    "over": {},
}
