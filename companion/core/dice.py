"""What the rules of open dice games share: a turn begins with `roll`, chance answers `dice 3 4`, and points decide."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence, Sized
from random import Random
from typing import Any, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from companion.core.errors import Refused
from companion.core.rules import CHANCE, Event, Outcome, Rules, Step, Waiting
from companion.core.spelling import whole_number
from companion.core.text import msg, plural

FACES = range(1, 7)

Numbers = tuple[int, ...]


class DiceState(Struct, frozen=True, kw_only=True):
    phase: Literal["roll", "dice", "fallen", "choose", "over"] = "roll"  # "fallen" lasts only for the tumble
    turn: int = 0
    dice: Numbers = ()  # they lie on the table until the next ones fall

    @property
    def points(self) -> Numbers:
        """What each seat has scored."""
        raise NotImplementedError

    @property
    def due(self) -> int:
        """How many dice the next throw has."""
        raise NotImplementedError

    def with_thrown(self, faces: Numbers) -> Numbers:
        """The dice that lie on the table once these have fallen."""
        return faces

    def seats_from(self, first: int) -> list[int]:
        """Every seat once, in the order of play."""
        seats = len(self.points)
        return [(first + later) % seats for later in range(seats)]


D = TypeVar("D", bound=DiceState)


class DiceRules(Rules[D, D]):
    @abstractmethod
    def choices(self, state: D) -> list[str]:
        """The actions of the phase "choose"."""

    @abstractmethod
    def choose(self, state: D, action: str) -> list[Step[D]]:
        """Takes one of `choices`, or raises Refused."""

    @abstractmethod
    def land(self, state: D) -> list[Step[D]]:
        """Goes on from the dice that have just fallen."""

    @abstractmethod
    def between_rounds(self, state: D) -> bool:
        """Whether a turn that begins here begins a later round than the first."""

    def waiting(self, state: D) -> Waiting:
        if state.phase in ("dice", "fallen"):
            return CHANCE
        return () if state.phase == "over" else (state.turn,)

    def legal(self, state: D, seat: int) -> list[str]:
        if self.waiting(state) != (seat,):
            return []
        return ["roll"] if state.phase == "roll" else self.choices(state)

    def apply(self, state: D, action: str) -> Outcome[D]:
        if state.phase == "over":
            raise Refused(msg("The game is over."))
        if state.phase == "roll":
            steps = _roll(state, action)
        elif state.phase == "dice":
            faces = _read_dice(action, state.due)
            fallen = replace(state, phase="fallen", dice=state.with_thrown(faces))
            # The tumble is an event apart, so that no caption gives the throw away.
            steps = [step(fallen, "tumble", faces=list(faces)), *self.land(fallen)]
        else:
            steps = self.choose(state, action)
        if winners := self.winners(after := steps[-1].state):
            steps.append(step(after, "win", winners=list(winners)))
        return Outcome(after, tuple(steps))

    def chance(self, state: D, rng: Random) -> str:
        return write("dice", rng.choices(FACES, k=state.due))

    def view(self, state: D, seat: int | None) -> D:
        return state

    def sample(self, view: D, rng: Random) -> D:
        return view

    def winners(self, state: D) -> Numbers:
        return self._ahead(state) if state.phase == "over" else ()

    def leaders(self, state: D) -> Numbers:
        return self._ahead(state) if state.phase == "roll" and self.between_rounds(state) else ()

    def merit(self, state: D, seat: int) -> Numbers:
        return (state.points[seat],)

    def _ahead(self, state: D) -> Numbers:
        merits = [self.merit(state, seat) for seat in range(len(state.points))]
        return tuple(seat for seat, merit in enumerate(merits) if merit == max(merits))


def step(state: D, kind: str, **data: Any) -> Step[D]:
    """An event of the seat whose turn it is, unless `data` names another."""
    return Step(Event(kind, {"seat": state.turn, **data}), state)


def write(verb: str, numbers: Iterable[int]) -> str:
    return " ".join([verb, *map(str, numbers)])


def read(verb: str, action: str) -> Numbers | None:
    """The numbers of an action such as `keep 5 5`; None if it has another verb, or a word that is no number."""
    first, *words = action.split(" ")
    numbers = tuple(number for word in words if (number := whole_number(word)) is not None)
    return numbers if first == verb and len(numbers) == len(words) else None


def check_seats(seats: int, turn: int, **one_each: Sized) -> None:
    """Refuses a start position whose turn is no seat, or whose lists do not have one entry for each seat."""
    for name, entries in one_each.items():
        if len(entries) != seats:
            raise Refused(f"The start position's {name} needs one entry for each of {seats} seats, not {len(entries)}")
    if turn not in range(seats):
        raise Refused(f"The start position's turn is a seat from 0 to {seats - 1}, not {turn}")


def are_dice(faces: Sequence[int], count: int) -> bool:
    return len(faces) == count and all(face in FACES for face in faces)


def _roll(state: D, action: str) -> list[Step[D]]:
    if action != "roll":
        raise Refused(msg("A turn begins with “roll”."))
    ahead = [] if state.dice else [seat for seat, points in enumerate(state.points) if points]
    return [*(step(state, "starts", seat=seat) for seat in ahead), step(replace(state, phase="dice"), "roll")]


def _read_dice(action: str, count: int) -> Numbers:
    faces = read("dice", action) or ()
    if not are_dice(faces, count):
        raise Refused(
            plural(
                "{n} die is due, from 1 to 6, as in “{example}”.",
                "{n} dice are due, each from 1 to 6, as in “{example}”.",
                count,
                example=write("dice", FACES[-count:]),
            )
        )
    return faces
