"""How a game begins: the goals, a random rim, or a position from a record."""

from collections.abc import Mapping
from random import Random
from typing import Any

from msgspec import Struct

from companion.core.errors import Refused
from companion.core.rules import Setup
from companion.core.spelling import read_position, suggest
from companion.core.text import msg
from companion.games.feed_the_ducks.rules.pond import (
    CELL_NAMED,
    COLOUR_NAMES,
    COLOURS,
    DUCKS,
    EMPTY_POND,
    LETTERS,
    NAMES,
    RIM,
    with_ducks,
)

# By the number of players and the size of a head start: how many ducks fewer a seat needs.
HEAD_START = {2: (0, 3, 4, 5), 3: (0, 1, 2, 3), 4: (0, 1, 2, 3)}


class Position(Struct, forbid_unknown_fields=True):
    ducks: dict[str, list[str]]
    turn: int = 0
    crumb: str | None = None


def goals(setup: Setup) -> tuple[int, ...]:
    goal = int(setup.options["goal"]) if setup.seats == 3 else DUCKS // setup.seats
    return tuple(goal - HEAD_START[setup.seats][setup.head_start_size(seat)] for seat in range(setup.seats))


def read_cell(name: str) -> int:
    if name not in CELL_NAMED:
        raise Refused(msg("The pond has no cell {cell}. Cells have names such as a1 and e5.", cell=repr(name[:20])))
    return CELL_NAMED[name]


def read_colour(name: str, seats: int) -> int:
    if name not in COLOURS[:seats]:
        raise Refused(f"This game has no {name[:20]!r} ducks; {suggest(name, COLOURS[:seats])}")
    return COLOURS.index(name)


def random_rim(seats: int, rng: Random) -> str:
    """Shuffles until the rim is allowed, so that every allowed rim is equally likely."""
    letters = list(LETTERS[:seats] * (DUCKS // seats))
    while True:
        rng.shuffle(letters)
        if _three_in_a_row(rim := "".join(letters)) is None:
            return rim


def read_rim(letters: str, seats: int) -> str:
    each = DUCKS // seats
    if sorted(letters) != sorted(LETTERS[:seats] * each):
        raise Refused(msg("A setup has 24 letters: {each} each of {letters}.", each=each, letters=(*LETTERS[:seats],)))
    if (first := _three_in_a_row(letters)) is not None:
        raise Refused(msg("Three ducks of one colour are in a row from {cell}.", cell=NAMES[RIM[first]]))
    return with_ducks(EMPTY_POND, zip(RIM, letters, strict=True))


def read_start(start: Mapping[str, Any], seats: int) -> tuple[str, int | None, int]:
    """The pond, the crumb and the turn."""
    position = read_position(start, Position)
    if position.turn not in range(seats):
        raise Refused(msg("The turn is a seat from 0 to {last}, not {turn}.", last=seats - 1, turn=position.turn))
    ducks: dict[int, str] = {}
    for colour, cells in position.ducks.items():
        letter = LETTERS[read_colour(colour, seats if cells else len(COLOURS))]
        for name in cells:
            if (cell := read_cell(name)) in ducks:
                raise Refused(msg("Two ducks are on {cell}.", cell=name))
            ducks[cell] = letter
    pond = with_ducks(EMPTY_POND, ducks.items())
    _check_counts(pond, seats)
    crumb = None if position.crumb is None else read_cell(position.crumb)
    if crumb in ducks:
        raise Refused(msg("The crumb and a duck are both on {cell}.", cell=NAMES[crumb]))
    return pond, crumb, position.turn


def _check_counts(pond: str, seats: int) -> None:
    for seat in range(seats):
        if (count := pond.count(LETTERS[seat])) != (each := DUCKS // seats):
            colour = COLOUR_NAMES[seat]
            raise Refused(msg("{colour} needs {each} ducks, not {count}.", colour=colour, each=each, count=count))


def _three_in_a_row(rim: str) -> int | None:
    wrapped = rim + rim[:2]
    return next((first for letter in LETTERS if (first := wrapped.find(letter * 3)) >= 0), None)
