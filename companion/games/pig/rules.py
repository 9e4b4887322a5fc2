"""A turn: throw one die as often as you dare. A 1 loses the pot, and holding banks it."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from companion.core.dice import DiceRules, DiceState, Numbers, check_seats, step
from companion.core.errors import Refused
from companion.core.rules import Setup, Step
from companion.core.spelling import read_position
from companion.core.text import msg

GOALS = (100, 50)
HEAD_START = 10  # points for each size


class State(DiceState, frozen=True, kw_only=True):
    scores: Numbers
    goal: int
    pot: int = 0
    starter: int = 0
    round: int = 1

    @property
    def points(self) -> Numbers:
        return self.scores

    @property
    def due(self) -> int:
        return 1

    @property
    def to_go(self) -> int:
        """What the player still needs beyond the pot."""
        return self.goal - self.scores[self.turn] - self.pot

    @property
    def rival(self) -> int:
        """The other seat with the most points; of equals, the one who plays first."""
        return max(self.seats_from(self.turn)[1:], key=self.scores.__getitem__)


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    scores: Numbers
    turn: int = 0
    pot: int = 0


class PigRules(DiceRules[State]):
    state_type = view_type = State

    def begin(self, setup: Setup) -> State:
        goal = int(setup.options["goal"])
        if setup.start is None:
            return State(scores=tuple(HEAD_START * setup.head_start_size(s) for s in range(setup.seats)), goal=goal)
        start = read_position(setup.start, Position)
        check_seats(setup.seats, start.turn, scores=start.scores)
        if min(start.pot, *start.scores) < 0:
            raise Refused("The start position's scores and pot cannot be negative")
        if max(start.scores[start.turn] + start.pot, *start.scores) >= goal:
            raise Refused(f"In the start position, a player has already reached the goal of {goal}")
        state = State(scores=start.scores, goal=goal, turn=start.turn, starter=start.turn)
        return replace(state, phase="choose", pot=start.pot) if start.pot else state

    def choices(self, state: State) -> list[str]:
        return ["roll", "hold"]

    def choose(self, state: State, action: str) -> list[Step[State]]:
        if action == "roll":
            return [step(replace(state, phase="dice"), "roll")]
        if action != "hold":
            raise Refused(msg("Throw again with “roll”, or bank the pot with “hold”."))
        banked = _bank(state)
        return [banked, _next_turn(banked.state)]

    def land(self, state: State) -> list[Step[State]]:
        if state.dice == (1,):
            lost = step(replace(state, pot=0), "lose", pot=state.pot)
            return [lost, _next_turn(lost.state)]
        state = replace(state, phase="choose", pot=state.pot + state.dice[0])
        return [step(state, "dice"), *([_bank(replace(state, phase="over"))] if state.to_go <= 0 else [])]

    def between_rounds(self, state: State) -> bool:
        return state.turn == state.starter and state.round > 1

    def position(self, state: State) -> dict[str, Any]:
        return {"turn": state.turn, "scores": list(state.scores), "pot": state.pot}


def _bank(state: State) -> Step[State]:
    scores = tuple(score + state.pot * (seat == state.turn) for seat, score in enumerate(state.scores))
    return step(replace(state, scores=scores, pot=0), "bank", pot=state.pot)


def _next_turn(state: State) -> Step[State]:
    turn = state.seats_from(state.turn)[1]
    return step(replace(state, phase="roll", turn=turn, round=state.round + (turn == state.starter)), "turn")
