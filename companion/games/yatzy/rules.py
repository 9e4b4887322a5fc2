"""A turn: throw five dice, keep some and throw the rest up to twice more, and fill a box."""

from itertools import combinations
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from companion.core.dice import DiceRules, DiceState, Numbers, are_dice, check_seats, read, step, write
from companion.core.errors import Refused
from companion.core.rules import Setup, Step
from companion.core.spelling import read_position, suggest
from companion.core.text import msg
from companion.games.yatzy.boxes import BOXES, DICE, free_boxes, lacking, score, scores, total

THROWS = 3
HEAD_START = 20  # points for each size


class State(DiceState, frozen=True, kw_only=True):
    """A die keeps its place in `dice` through a turn."""

    sheets: tuple[dict[str, int], ...]
    extra: Numbers  # each seat's head start
    held: Numbers = ()  # the places of the dice that were last kept
    throws: int = 0  # in this turn

    @property
    def points(self) -> Numbers:
        return tuple(extra + total(sheet) for extra, sheet in zip(self.extra, self.sheets, strict=True))

    @property
    def due(self) -> int:
        return DICE - len(self.held)

    @property
    def sheet(self) -> dict[str, int]:
        return self.sheets[self.turn]

    @property
    def free(self) -> tuple[str, ...]:
        return free_boxes(self.sheet)

    @property
    def kept(self) -> Numbers:
        return tuple(sorted(self.dice[place] for place in self.held))

    @property
    def keeps(self) -> list[Numbers]:
        """Each set of dice that may be kept now, once."""
        sets = (keep for count in range(DICE) for keep in combinations(sorted(self.dice), count))
        return list(dict.fromkeys(sets)) if self.throws < THROWS else []

    def with_thrown(self, faces: Numbers) -> Numbers:
        thrown = iter(faces)
        return tuple(self.dice[place] if place in self.held else next(thrown) for place in range(DICE))

    def places_of(self, faces: Numbers) -> Numbers:
        """Where dice with these faces lie, as far as there are such. Those that are held already come first."""
        wanted, places = list(faces), []
        for place in sorted(range(DICE), key=lambda place: place not in self.held):
            if self.dice[place] in wanted:
                wanted.remove(self.dice[place])
                places.append(place)
        return tuple(sorted(places))


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    sheets: tuple[dict[str, int], ...]
    turn: int = 0
    dice: Numbers = ()
    throws: int = 0
    extra: Numbers | None = None


class YatzyRules(DiceRules[State]):
    state_type = view_type = State
    vocabulary = BOXES

    def begin(self, setup: Setup) -> State:
        if setup.start is not None:
            return _start_at(read_position(setup.start, Position), setup.seats)
        extra = tuple(HEAD_START * setup.head_start_size(seat) for seat in range(setup.seats))
        return State(sheets=tuple({} for _ in extra), extra=extra)

    def choices(self, state: State) -> list[str]:
        return [*(write("keep", keep) for keep in state.keeps), *(f"score {box}" for box in state.free)]

    def choose(self, state: State, action: str) -> list[Step[State]]:
        if (faces := read("keep", action)) is not None:
            return [_keep(state, faces)]
        verb, _, box = action.partition(" ")
        if verb != "score" or not box:
            raise Refused(msg("Keep dice, as in “keep 5 5”, or fill a box, as in “score pair”."))
        return _score(state, box)

    def land(self, state: State) -> list[Step[State]]:
        return [step(replace(state, phase="choose", throws=state.throws + 1), "dice")]

    def between_rounds(self, state: State) -> bool:
        return all(0 < len(sheet) == len(state.sheet) for sheet in state.sheets)

    def position(self, state: State) -> dict[str, Any]:
        return {
            "turn": state.turn,
            "sheets": list(map(dict, state.sheets)),
            "dice": list(state.dice) if state.throws else [],
            "throws": state.throws,
            "extra": list(state.extra),
        }


def _keep(state: State, faces: Numbers) -> Step[State]:
    if state.throws == THROWS:
        raise Refused(msg("There is no throw left. Fill a box, as in “score {box}”.", box=state.free[0]))
    if len(held := state.places_of(faces)) < len(faces):
        raise Refused(msg("Only dice on the table can be kept: {dice}.", dice=" ".join(map(str, sorted(state.dice)))))
    if len(held) == DICE:
        raise Refused(msg("To keep all five dice, fill a box, as in “score {box}”.", box=state.free[0]))
    return step(replace(state, phase="dice", held=held), "keep")


def _score(state: State, box: str) -> list[Step[State]]:
    if box not in BOXES:
        raise Refused(f"There is no box {box[:60]!r}; {suggest(box, BOXES)}")
    if box in state.sheet:
        raise Refused(msg("The box {box} is filled already.", box=box))
    sheet = {**state.sheet, box: score(box, state.dice)}
    sheets = tuple(sheet if seat == state.turn else other for seat, other in enumerate(state.sheets))
    after, bonus = replace(state, sheets=sheets), bool(lacking(state.sheet)) and not lacking(sheet)
    steps = [step(after, "score", box=box, before=state.points[state.turn]), *([step(after, "bonus")] if bonus else [])]
    after = replace(after, held=(), throws=0)
    for seat in state.seats_from(state.turn + 1):
        if free_boxes(sheets[seat]):
            return [*steps, step(replace(after, phase="roll", turn=seat), "turn")]
    return [*steps, step(replace(after, phase="over"), "end")]


def _start_at(start: Position, seats: int) -> State:
    """The sheets need not be equally full. A player with no box left is passed over."""
    extra = (0,) * seats if start.extra is None else start.extra
    check_seats(seats, start.turn, sheets=start.sheets, extra=extra)
    for seat, sheet in enumerate(start.sheets):
        for box, points in sheet.items():
            if box not in BOXES:
                raise Refused(f"In the start position, sheet {seat} has no box {box[:60]!r}; {suggest(box, BOXES)}")
            if points not in (0, *scores(box)):
                raise Refused(f"In the start position, sheet {seat} has {points} in {box}, which no dice score there")
    if min(extra) < 0:
        raise Refused("In a start position, extra cannot be negative")
    if not free_boxes(start.sheets[start.turn]):
        raise Refused("In a start position, turn belongs to a player who has a free box")
    if (start.dice or start.throws) and not (are_dice(start.dice, DICE) and 1 <= start.throws <= THROWS):
        raise Refused("In a start position, dice are five faces from 1 to 6, and go with throws from 1 to 3")
    state = State(sheets=start.sheets, extra=extra, turn=start.turn)
    return replace(state, phase="choose", dice=start.dice, throws=start.throws) if start.dice else state
