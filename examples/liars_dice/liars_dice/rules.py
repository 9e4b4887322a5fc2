"""A round: everyone shakes, the bids rise, and someone calls the last one a lie."""

from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.core.errors import Refused
from companion.core.rules import CHANCE, Event, Outcome, Rules, Setup, Step, Waiting
from companion.core.text import msg

DICE = 3
MOST_MORE = 2  # dice that a bid may add
FACES = range(1, 7)
UNKNOWN = 0

Cups = tuple[tuple[int, ...], ...]


class State(Struct, frozen=True):
    cups: Cups  # each seat's dice
    phase: Literal["shake", "bid", "lift", "count"] = "shake"  # the last two are only shown, and never wait
    turn: int = 0
    bid: tuple[int, int] = (0, 0)  # how many, of which face
    bidder: int = 0

    @property
    def players(self) -> list[int]:
        """Those who still have dice, beginning with the next."""
        seats = len(self.cups)
        return [seat % seats for seat in range(self.turn + 1, self.turn + 1 + seats) if self.cups[seat % seats]]

    @property
    def dice(self) -> int:
        return sum(map(len, self.cups))

    @property
    def matching(self) -> int:
        return sum(cup.count(self.bid[1]) for cup in self.cups)

    def counts(self, face: int) -> range:
        """How many of this face may be bid now."""
        return range(max(1, self.bid[0] + (face <= self.bid[1])), min(self.dice, self.bid[0] + MOST_MORE) + 1)


class LiarsRules(Rules[State, State]):
    state_type = view_type = State

    def begin(self, setup: Setup) -> State:
        if setup.start:
            raise Refused(msg("Liar’s Dice always begins with full cups."))
        return State(((UNKNOWN,) * DICE,) * setup.seats)

    def waiting(self, state: State) -> Waiting:
        if len(state.players) == 1:
            return ()
        return (state.turn,) if state.phase == "bid" else CHANCE

    def legal(self, state: State, seat: int) -> list[str]:
        if self.waiting(state) != (seat,):
            return []
        return [f"bid {count} {face}" for face in FACES for count in state.counts(face)] + ["liar"] * any(state.bid)

    def chance(self, state: State, rng: Random) -> str:
        return "shake " + " ".join(str(rng.choice(FACES)) for _ in range(state.dice))

    def apply(self, state: State, action: str) -> Outcome[State]:
        if self.waiting(state) == CHANCE:
            steps = [_shake(state, action)]
        elif action not in self.legal(state, state.turn):
            raise Refused(msg("Bid higher, as in “bid 2 5”, or say “liar”."))
        elif action == "liar":
            steps = _call(state)
        else:
            count, face = map(int, action.split()[1:])
            after = replace(state, bid=(count, face), bidder=state.turn, turn=state.players[0])
            steps = [Step(Event("bid", {"seat": state.turn}), after)]
        return Outcome(steps[-1].state, tuple(steps))

    def view(self, state: State, seat: int | None) -> State:
        if state.phase != "bid":
            return state
        return replace(state, cups=tuple(cup if at == seat else _hidden(cup) for at, cup in enumerate(state.cups)))

    def sample(self, view: State, rng: Random) -> State:
        if view.phase != "bid":
            return view
        return replace(view, cups=tuple(tuple(face or rng.choice(FACES) for face in cup) for cup in view.cups))

    def winners(self, state: State) -> tuple[int, ...]:
        return tuple(state.players) if len(state.players) == 1 else ()


def _hidden(cup: tuple[int, ...]) -> tuple[int, ...]:
    return (UNKNOWN,) * len(cup)


def _shake(state: State, action: str) -> Step[State]:
    verb, *words = action.split(" ")
    if verb != "shake" or len(words) != state.dice or not set(words) <= set(map(str, FACES)):
        raise Refused(msg("The cups are due: “shake”, and {dice} faces from 1 to 6.", dice=state.dice))
    faces = map(int, words)
    cups = tuple(tuple(next(faces) for _ in cup) for cup in state.cups)
    return Step(Event("shake"), replace(state, cups=cups, phase="bid"))  # an event is public, so it has no faces


def _call(state: State) -> list[Step[State]]:
    loser = state.turn if state.matching >= state.bid[0] else state.bidder
    cups = tuple(_hidden(cup)[seat == loser :] for seat, cup in enumerate(state.cups))
    after = State(cups, turn=loser)
    return [
        Step(Event("liar", {"seat": state.turn}, reveals=True), replace(state, phase="lift")),
        Step(Event("count", {"seat": loser}), replace(state, phase="count")),
        Step(Event("lose", {"seat": loser}), after if cups[loser] else replace(after, turn=after.players[0])),
    ]
