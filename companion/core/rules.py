"""The one protocol for turns, dice and simultaneous choice. Rules are pure: states are frozen, nothing is random."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from random import Random
from typing import Any, Final, Generic, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from companion.core.errors import Refused
from companion.core.text import msg

S = TypeVar("S")
V = TypeVar("V")

CHANCE: Final = "chance"
Waiting = tuple[int, ...] | Literal["chance"]
Options = Mapping[str, str | int]
HEAD_START_SIZES = (1, 2, 3)


class Event(Struct, frozen=True):
    """Something that happened. Events are public: a secret travels only in a seat's view."""

    kind: str
    data: dict[str, Any] = {}
    reveals: bool = False  # it showed a secret, so undo stops here


class Step(NamedTuple, Generic[S]):
    event: Event
    state: S  # just after the event


class Outcome(NamedTuple, Generic[S]):
    state: S
    steps: tuple[Step[S], ...] = ()


class Setup(NamedTuple):
    seats: int
    options: Options  # checked, with the defaults filled in
    start: Mapping[str, Any] | None = None  # as typed; see `spelling.read_position`
    head_start: tuple[int, ...] = ()  # never together with `start`
    head_start_sizes: tuple[int, ...] = ()  # one for each of those seats

    def head_start_size(self, seat: int) -> int:
        """From 1 to 3, or 0 for a seat with no head start."""
        sizes = self.head_start_sizes or (1,) * len(self.head_start)
        return dict(zip(self.head_start, sizes, strict=True)).get(seat, 0)


class Rules(ABC, Generic[S, V]):
    """States and views are frozen msgspec structs that survive a trip through JSON."""

    state_type: type[S]
    view_type: type[V]
    vocabulary: tuple[str, ...] = ()  # ids with underscores, so that "Duck Farm" is understood
    snapshot_version = 1

    @abstractmethod
    def begin(self, setup: Setup) -> S:
        """The first state. Raises Refused for an impossible `start`."""

    @abstractmethod
    def waiting(self, state: S) -> Waiting:
        """The seats that must act, CHANCE, or () when the game is over."""

    @abstractmethod
    def legal(self, state: S, seat: int) -> list[str]:
        """What a waiting seat may do; [] for any other seat."""

    @abstractmethod
    def apply(self, state: S, action: str) -> Outcome[S]:
        """Takes a player's or a chance action, in lower case. Raises Refused, with the reason, for anything else."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """What a seat may know; with None, what the TV may show."""

    @abstractmethod
    def sample(self, view: V, rng: Random) -> S:
        """A state that fits the view."""

    @abstractmethod
    def winners(self, state: S) -> tuple[int, ...]:
        """() until the game is over."""

    def chance(self, state: S, rng: Random) -> str:
        """Draws the chance action that is due."""
        raise NotImplementedError("this game has no chance")

    def position(self, state: S) -> dict[str, Any]:
        """The state in the form of a record's `start`."""
        return dict(msgspec.to_builtins(state))

    def actor(self, state: S, action: str) -> int | None:
        """Whose action this is; None for chance. Games with simultaneous moves read it from the action."""
        waiting = self.waiting(state)
        return None if waiting == CHANCE or not waiting else int(waiting[0])

    def may_change(self, state: S) -> tuple[int, ...]:
        """The seats that have made a secret choice and can still replace it."""
        return ()

    def repeat_key(self, state: S) -> Hashable | None:
        """Equal for equal positions, in a game that can go round in circles."""
        return None

    def leaders(self, state: S) -> tuple[int, ...]:
        """Who wins if the table stops here; () anywhere but at the end of a full round."""
        return ()

    def runs_long(self, state: S) -> bool:
        """Whether the table should offer to finish after this round."""
        return False

    def merit(self, state: S, seat: int) -> tuple[int, ...]:
        """What orders the podium behind the winners: more is better, and equals share a place."""
        return ()

    def points(self, state: S, seat: int) -> int | None:
        """A seat's total, for the history, in a game that is won on points."""
        return None

    def restore(self, version: int, snapshot: bytes) -> S:
        """Reads a saved state. A game that changes its state's shape raises `snapshot_version` and migrates here."""
        if version > self.snapshot_version:
            raise Refused(msg("This game was saved by a newer version. Update the table to open it."))
        return msgspec.json.decode(snapshot, type=self.state_type)
