"""The whole pond in 64 rows of one-bit pixels, with each colour's flock in a corner."""

from collections.abc import Iterator, Mapping
from typing import Any

from companion.core.sketch import Box, Line, Pixels, Sketch
from companion.games.feed_the_ducks.rules.pond import AXIAL, CELLS, LETTERS, RADIUS, WATER
from companion.games.feed_the_ducks.rules.state import State

# A ring, a triangle, a cross and a square: the symbols that the ducks wear on the TV.
SHAPES = (
    (".###.", "#...#", "#...#", "#...#", ".###."),
    ("..#..", "..#..", ".###.", ".###.", "#####"),
    ("#...#", ".#.#.", "..#..", ".#.#.", "#...#"),
    ("#####", "#####", "#####", "#####", "#####"),
)
_DIGITS = (
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### .## ### ### ### .#. ### ###",
    "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..#",
    "### ### ### ### ..# ### ### .#. ### ###",
)
_CRUMB = (".....", "..#..", ".###.", "..#..", ".....")
_PITCH = 7
WIDTH = (2 * RADIUS + 1) * _PITCH


def centre(cell: int) -> tuple[int, int]:
    q, r = AXIAL[cell]
    return (q + RADIUS) * _PITCH + 3, (2 * (r + RADIUS) + q) * _PITCH // 2 + 3


_CENTRES = frozenset(map(centre, CELLS))
_DOTS = Pixels((0, 0), tuple("".join(".#"[(x, y) in _CENTRES] for x in range(WIDTH)) for y in range(WIDTH)))


def pond_sketch(view: State, preview: Mapping[str, Any]) -> Sketch:
    """The cursor is a lit block, and so is each duck of a highlighted flock, and the corner of whoever is meant."""
    shapes: list[Box | Line | Pixels] = [_DOTS]
    shapes += [Line((centre(start), centre(end))) for start, end in preview.get("swims", ())]
    lit = view.flocks[preview["flock"]] if "flock" in preview else (preview.get("cell"),)
    for cell in CELLS:
        if view.pond[cell] == WATER and cell not in (view.crumb, preview.get("cell")):
            continue
        x, y = centre(cell)
        if cell in lit:
            shapes.append(Box((x - 3, y - 3, x + 3, y + 3)))
        elif view.pond[cell] != WATER:
            shapes.append(Box((x - 3, y - 3, x + 3, y + 3), lit=False))  # a path must not blur a duck's shape
        shapes.append(Pixels((x - 2, y - 2), _glyph(view, cell, preview), lit=cell not in lit))
    whose = next((preview[key] for key in ("colour", "flock", "seat") if key in preview), view.turn)
    for seat, flock in enumerate(preview.get("flocks", view.flocks)):
        shapes += _corner(seat, len(flock), seat == whose)
    return Sketch(WIDTH, tuple(shapes))


def _corner(seat: int, size: int, marked: bool) -> Iterator[Box | Pixels]:
    """A colour's shape and its flock's size, clockwise from the top left as on the TV."""
    rows = tuple(
        f"{shape}  " + " ".join(digits.split()[int(digit)] for digit in str(size))
        for shape, digits in zip(SHAPES[seat], _DIGITS, strict=True)
    )
    width = len(rows[0]) + 2
    x, y = WIDTH - width if seat in (1, 2) else 0, 57 if seat > 1 else 0
    if marked:
        yield Box((x, y, x + width - 1, y + 6))
    yield Pixels((x + 1, y + 1), rows, lit=not marked)


def _glyph(view: State, cell: int, preview: Mapping[str, Any]) -> tuple[str, ...]:
    if view.pond[cell] != WATER:
        return SHAPES[LETTERS.index(view.pond[cell])]
    return SHAPES[int(preview["colour"])] if cell == preview.get("cell") and "colour" in preview else _CRUMB
