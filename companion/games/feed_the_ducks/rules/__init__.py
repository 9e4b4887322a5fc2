"""The rules of Feed the Ducks."""

from collections.abc import Hashable
from random import Random
from typing import Any

from msgspec.structs import replace

from companion.core.errors import Refused
from companion.core.rules import CHANCE, Event, Outcome, Rules, Setup, Step, Waiting
from companion.core.spelling import whole_number
from companion.core.text import msg
from companion.games.feed_the_ducks.rules.pond import (
    COLOUR_NAMES,
    COLOURS,
    EMPTY_POND,
    LETTERS,
    NAMES,
    RIM,
    WATER,
    after_drop,
    barred,
    drops,
    ducks_of,
    largest_flock,
    swims,
    united,
    with_ducks,
)
from companion.games.feed_the_ducks.rules.start import goals, random_rim, read_cell, read_colour, read_rim, read_start
from companion.games.feed_the_ducks.rules.state import REMEMBERED_POSITIONS, LastMove, State, fingerprint

_EXAMPLES = {"scatter": "setup wgwwg…", "place": "place a1 green", "drop": "drop e5", "pick": "winner 1"}


def drop_action(cell: int) -> str:
    return f"drop {NAMES[cell]}"


def place_action(cell: int, colour: int) -> str:
    return f"place {NAMES[cell]} {COLOURS[colour]}"


def winner_action(seat: int) -> str:
    return f"winner {seat}"


def placements(state: State) -> list[tuple[int, int]]:
    """Each free rim cell, with each colour that has ducks left."""
    colours = [seat for seat in state.seats if state.unplaced(seat)]
    return [(cell, colour) for cell in RIM if state.pond[cell] == WATER for colour in colours]


_LONG_GAME = 36  # crumbs, which take about a quarter of an hour


class DuckRules(Rules[State, State]):
    state_type = State
    view_type = State

    def begin(self, setup: Setup) -> State:
        placed = setup.options["setup"] == "placed"
        empty = State(EMPTY_POND, goals(setup), ((),) * setup.seats, "place" if placed else "scatter")
        if setup.start is None:
            return empty
        pond, crumb, turn = read_start(setup.start, setup.seats)
        if won := united(pond, empty.goals):
            raise Refused(msg("This game is already won: {colour} has its flock.", colour=COLOUR_NAMES[won[0]]))
        return _with_pond(replace(empty, phase="drop", turn=turn, crumb=crumb), pond)

    def waiting(self, state: State) -> Waiting:
        if state.phase == "scatter":
            return CHANCE
        return () if state.phase == "over" else (state.turn,)

    def legal(self, state: State, seat: int) -> list[str]:
        if self.waiting(state) != (seat,):
            return []
        if state.phase == "place":
            return [place_action(cell, colour) for cell, colour in placements(state)]
        if state.phase == "pick":
            return [winner_action(winner) for winner in state.united]
        return [drop_action(cell) for cell in drops(state.pond, state.crumb)]

    def apply(self, state: State, action: str) -> Outcome[State]:
        match state.phase, action.split():
            case "drop", ["drop", cell]:
                return _drop(state, read_cell(cell))
            case "place", ["place", cell, colour]:
                return _place(state, read_cell(cell), read_colour(colour, len(state.seats)))
            case "pick", ["winner", seat]:
                return _pick(state, whole_number(seat))
            case "scatter", ["setup", letters]:
                after = _with_pond(replace(state, phase="drop"), read_rim(letters, len(state.seats)))
                return Outcome(after, (Step(Event("scatter"), after),))
            case "over", _:
                raise Refused(msg("The game is over."))
        example = _EXAMPLES[state.phase]
        raise Refused(msg("An action such as “{example}” is due, not {action}.", example=example, action=repr(action)))

    def chance(self, state: State, rng: Random) -> str:
        return f"setup {random_rim(len(state.seats), rng)}"

    def view(self, state: State, seat: int | None) -> State:
        return state

    def sample(self, view: State, rng: Random) -> State:
        return view

    def winners(self, state: State) -> tuple[int, ...]:
        return state.united if state.phase == "over" else ()

    def leaders(self, state: State) -> tuple[int, ...]:
        if state.phase != "drop" or state.turn or not state.crumbs:
            return ()
        merits = [self.merit(state, seat) for seat in state.seats]
        return tuple(seat for seat in state.seats if merits[seat] == max(merits))

    def runs_long(self, state: State) -> bool:
        return state.turn == 1 and state.crumbs >= _LONG_GAME and state.crumbs % _LONG_GAME < len(state.seats)

    def merit(self, state: State, seat: int) -> tuple[int, ...]:
        return (min(0, len(state.flocks[seat]) - state.goals[seat]),)

    def position(self, state: State) -> dict[str, Any]:
        ducks = {COLOURS[seat]: [NAMES[cell] for cell in ducks_of(state.pond, seat)] for seat in state.seats}
        return {"turn": state.turn, "crumb": None if state.crumb is None else NAMES[state.crumb], "ducks": ducks}

    def repeat_key(self, state: State) -> Hashable | None:
        return (state.pond, state.crumb, state.turn) if state.phase == "drop" else None


def _with_pond(state: State, pond: str) -> State:
    recent = (*state.recent, fingerprint(pond, state.crumb, state.turn))[-REMEMBERED_POSITIONS:]
    return replace(state, pond=pond, flocks=tuple(largest_flock(pond, seat) for seat in state.seats), recent=recent)


def _check_free(state: State, cell: int) -> None:
    if state.pond[cell] != WATER:
        raise Refused(msg("A duck is on {cell}.", cell=NAMES[cell]))


def _place(state: State, cell: int, colour: int) -> Outcome[State]:
    if cell not in RIM:
        raise Refused(msg("{cell} is not on the rim of the pond.", cell=NAMES[cell]))
    _check_free(state, cell)
    if not state.unplaced(colour):
        raise Refused(msg("{colour} has no ducks left to place.", colour=COLOUR_NAMES[colour]))
    pond = with_ducks(state.pond, [(cell, LETTERS[colour])])
    after = _with_pond(replace(state, turn=state.next_turn, last=LastMove(state.turn, cell)), pond)
    if all(pond[cell] != WATER for cell in RIM):
        after = replace(after, phase="drop")
    return Outcome(after, (Step(Event("place", {"seat": state.turn, "cell": cell, "colour": colour}), after),))


def _drop(state: State, cell: int) -> Outcome[State]:
    _check_free(state, cell)
    if cell == state.crumb:
        raise Refused(msg("The last crumb was on {cell}.", cell=NAMES[cell]))
    if cell in barred(state.crumb):
        raise Refused(msg("{cell} is on a line from the last crumb.", cell=NAMES[cell]))
    last = LastMove(state.turn, cell, swims(state.pond, cell))
    passed_on = replace(state, turn=state.next_turn, crumb=cell, crumbs=state.crumbs + 1, last=last)
    after = _with_pond(passed_on, after_drop(state.pond, cell))
    dropped = Event("drop", {"seat": state.turn, "cell": cell, "before": [len(flock) for flock in state.flocks]})
    flocked = tuple(seat for seat in state.seats if len(after.flocks[seat]) >= state.goals[seat])
    if not flocked:
        return Outcome(after, (Step(dropped, after),))
    swum = replace(after, turn=state.turn)
    several = len(flocked) > 1
    end = replace(swum, phase="pick" if several else "over", united=flocked)
    return Outcome(end, (Step(dropped, swum), Step(Event("tie" if several else "win"), end)))


def _pick(state: State, winner: int | None) -> Outcome[State]:
    if winner is None or winner not in state.united:
        seats = tuple(map(str, state.united))
        raise Refused(msg("The winner must have a whole flock. Seats {seats} have one.", seats=seats))
    end = replace(state, phase="over", united=(winner,))
    return Outcome(end, (Step(Event("win", {"picked": True}), end),))
