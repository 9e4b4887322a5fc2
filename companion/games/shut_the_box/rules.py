"""A turn is one throw: shut open tiles that add up to it, or be stuck for the rest of the round."""

from itertools import combinations, filterfalse
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from companion.core.dice import DiceRules, DiceState, Numbers, are_dice, check_seats, read, step, write
from companion.core.errors import Refused
from companion.core.rules import Setup, Step
from companion.core.spelling import read_position
from companion.core.text import msg

TILES = tuple(range(1, 10))
ONE_DIE_UP_TO = 6

# The sets of tiles that make each throw: fewest tiles first, and then the highest.
_SETS = {
    total: [tiles for count in range(1, 5) for tiles in combinations(TILES, count) if sum(tiles) == total]
    for total in range(1, 13)
}


def ways(open: Numbers, total: int) -> list[Numbers]:
    return list(filter(set(open).issuperset, _SETS[total]))


def without(open: Numbers, tiles: Numbers) -> Numbers:
    return tuple(filterfalse(tiles.__contains__, open))


def dice_for(open: Numbers) -> int:
    return 1 if sum(open) <= ONE_DIE_UP_TO else 2


class State(DiceState, frozen=True, kw_only=True):
    open: tuple[Numbers, ...]
    highest: Numbers  # each seat's rounds begin with the tiles up to this one open
    totals: Numbers  # of the rounds that are over
    rounds: int
    round: int = 1
    stuck: Numbers = ()  # seats
    counted: bool = False  # the round is over, and its open tiles are in the totals

    @property
    def points(self) -> Numbers:
        return self.totals

    @property
    def due(self) -> int:
        return dice_for(self.tiles)

    @property
    def tiles(self) -> Numbers:
        """The open ones of the player whose turn it is."""
        return self.open[self.turn]

    @property
    def ways(self) -> list[Numbers]:
        return ways(self.tiles, sum(self.dice))

    @property
    def standings(self) -> Numbers:
        """The totals, if no more tiles were shut in this round."""
        return tuple(total + sum(box) * (not self.counted) for total, box in zip(self.totals, self.open, strict=True))

    def can_go_on(self, seat: int) -> bool:
        return bool(self.open[seat]) and seat not in self.stuck


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    open: tuple[Numbers, ...]
    turn: int = 0
    round: int = 1
    stuck: Numbers = ()
    dice: Numbers = ()  # thrown, and not yet used
    totals: Numbers | None = None
    highest: Numbers | None = None


class ShutTheBoxRules(DiceRules[State]):
    state_type = view_type = State

    def begin(self, setup: Setup) -> State:
        highest = tuple(TILES[-1] - setup.head_start_size(seat) for seat in range(setup.seats))
        state = State(
            open=_boxes(highest), highest=highest, totals=(0,) * setup.seats, rounds=int(setup.options["rounds"])
        )
        return state if setup.start is None else _start_at(read_position(setup.start, Position), state)

    def choices(self, state: State) -> list[str]:
        return [write("shut", tiles) for tiles in state.ways]

    def choose(self, state: State, action: str) -> list[Step[State]]:
        tiles = _read_tiles(state, action)
        boxes = tuple(without(box, tiles) if seat == state.turn else box for seat, box in enumerate(state.open))
        shut = step(replace(state, open=boxes), "shut", tiles=list(tiles))
        return [shut, *([] if shut.state.tiles else [step(shut.state, "all_shut")]), *_pass_on(shut.state)]

    def land(self, state: State) -> list[Step[State]]:
        if state.ways:
            return [step(replace(state, phase="choose"), "dice")]
        stuck = step(replace(state, stuck=tuple(sorted((*state.stuck, state.turn)))), "stuck")
        return [step(state, "dice"), stuck, *_pass_on(stuck.state)]

    def between_rounds(self, state: State) -> bool:
        return state.round > 1 and state.open == _boxes(state.highest)

    def merit(self, state: State, seat: int) -> Numbers:
        return (-state.totals[seat],)

    def position(self, state: State) -> dict[str, Any]:
        return {
            "turn": state.turn,
            "open": list(map(list, state.open)),
            "round": state.round,
            "stuck": list(state.stuck),
            "dice": list(state.dice) if state.phase == "choose" else [],
            "totals": list(state.totals),
            "highest": list(state.highest),
        }


def _boxes(highest: Numbers) -> tuple[Numbers, ...]:
    return tuple(TILES[:tile] for tile in highest)


def _read_tiles(state: State, action: str) -> Numbers:
    tiles, total = tuple(sorted(read("shut", action) or ())), sum(state.dice)
    if not tiles:
        raise Refused(msg("It is time to shut tiles, as in “{example}”.", example=write("shut", state.ways[0])))
    if missing := without(tiles, state.tiles):
        raise Refused(msg("There is no open tile {tile}.", tile=missing[0]))
    if len(set(tiles)) < len(tiles):
        raise Refused(msg("A tile can be shut only once."))
    if sum(tiles) != total:
        raise Refused(msg("The tiles must add up to {total}, not to {sum}.", total=total, sum=sum(tiles)))
    return tiles


def _pass_on(state: State) -> list[Step[State]]:
    """To the next player who can go on, or else to the next round."""
    for seat in filter(state.can_go_on, state.seats_from(state.turn + 1)):
        return [step(replace(state, phase="roll", turn=seat), "turn")]
    state = replace(state, totals=state.standings, counted=True)
    steps = [step(state, "count", seat=seat) for seat in range(len(state.open))]
    if state.round == state.rounds:
        return [*steps, step(replace(state, phase="over"), "end")]
    starter = state.round % len(state.open)
    state = replace(state, open=_boxes(state.highest), stuck=(), counted=False)
    return [*steps, step(replace(state, phase="roll", turn=starter, round=state.round + 1), "round")]


def _start_at(start: Position, usual: State) -> State:
    seats = len(usual.open)
    totals = usual.totals if start.totals is None else start.totals
    highest = usual.highest if start.highest is None else start.highest
    check_seats(seats, start.turn, open=start.open, totals=totals, highest=highest)
    boxes, stuck = tuple(tuple(sorted(box)) for box in start.open), tuple(sorted(set(start.stuck)))
    state = replace(usual, open=boxes, totals=totals, highest=highest, turn=start.turn, round=start.round, stuck=stuck)
    demands = {
        "open has tiles from 1 to 9, each once": all(len(set(box) & set(TILES)) == len(box) for box in boxes),
        "highest has tiles from 1 to 9": set(highest) <= set(TILES),
        "totals cannot be negative": min(totals) >= 0,
        f"round is from 1 to {usual.rounds}": 1 <= start.round <= usual.rounds,
        f"stuck has seats from 0 to {seats - 1}": set(stuck) <= set(range(seats)),
        "turn belongs to a player who is not stuck and has an open tile": state.can_go_on(start.turn),
        "dice are a throw for which that player can shut tiles": not start.dice
        or (are_dice(start.dice, state.due) and bool(ways(state.tiles, sum(start.dice)))),
    }
    for demand in (demand for demand, is_met in demands.items() if not is_met):
        raise Refused(f"In a start position, {demand}")
    return replace(state, phase="choose", dice=start.dice) if start.dice else state
