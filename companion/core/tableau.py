"""What lies on the table, by its meaning. The TV, the phone and the OLED each lay it out, and move pieces by id.

A choice that is about several pieces names them: `Choice(..., preview={"pieces": ["die 0", "die 3"]})`. They are lifted
while the cursor is on it, and a phone chooses it by tapping them, or pieces that look the same.
"""

from typing import Literal

from msgspec import Struct

from companion.core.text import Text

NO_FACE = -1  # of a die that is yet to be thrown, or is face down


class Piece(Struct, frozen=True, omit_defaults=True):
    """A die, a tile with `pips`, a card with a `label`, or else a counter, which is just its picture."""

    id: str
    picture: str = ""
    die: int = 0  # its face, or NO_FACE; it tumbles in the beat that gives it another
    count: int = 1  # so many of it
    face_down: bool = False  # a die is covered, a tile is shut, and anything else is the back of a card
    choice: str = ""  # the key that a tap on it answers with
    sides: int = 6  # of a die, from 4 to 20
    held: bool = False  # it is set aside; a held die is not thrown
    pips: int = 0  # up to 12
    label: Text | None = None

    @property
    def kind(self) -> Literal["die", "tile", "card", "counter"]:
        if self.die or self.pips:
            return "die" if self.die else "tile"
        return "card" if self.label or self.face_down else "counter"


class _Part(Struct, frozen=True, omit_defaults=True, tag_field="kind", tag=str.lower):
    pass


class Zone(_Part, frozen=True):
    id: str
    title: Text | None
    pieces: tuple[Piece, ...]
    seat: int | None = None  # at whose place it lies; None is the middle of the table
    columns: int = 0  # how many pieces make a row, where that matters to the game
    picture: str = ""  # what holds the pieces, such as a pot; at a seat, a sign beside them


class Track(_Part, frozen=True):
    """A race, in which each seat's animal walks from 0 to the goal."""

    id: str
    goal: int
    places: tuple[int, ...]  # for each seat
    gains: tuple[int, ...] = ()  # for each seat, how much further it may be about to get


class Cell(Struct, frozen=True, omit_defaults=True):
    text: str = ""  # a number or the like, never a word
    pencilled: bool = False  # it is only what would be scored here
    choice: str = ""  # as a piece's
    leads: bool = False  # in the last row: that player is ahead, and wears a crown


class Row(Struct, frozen=True, omit_defaults=True):
    id: str
    title: Text
    cells: tuple[Cell, ...]  # for each seat
    picture: str = ""
    is_sum: bool = False  # it closes the rows above it, and always stays in view


class Grid(_Part, frozen=True):
    """A score sheet with a column for each seat. Of too many rows, the last stay in view, or those at the cursor."""

    id: str
    rows: tuple[Row, ...]


class SandTimer(_Part, frozen=True):
    id: str
    seconds: int
    left: int
    choice: str = ""  # as a piece's


class Tally(_Part, frozen=True):
    """Bars that say how often each number has come up."""

    id: str
    counts: tuple[tuple[int, int], ...]  # (number, times), for up to 40 numbers


class ToMove(_Part, frozen=True):
    """Whose turn it is, even while dice fall and the table waits for nobody. Without it, it is theirs who are asked."""

    seat: int


Tableau = tuple[Zone | Track | Grid | SandTimer | Tally | ToMove, ...]  # at most one of each but Zone
