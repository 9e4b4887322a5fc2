"""The OLED's pictures: a large animal with its trough's symbol, for players who cannot read yet."""

from math import cos, pi, sin

from companion.core.sketch import Box, Label, Line, Oval, Point, Polygon, Sketch
from companion.games.hick_hack.rules.pieces import Tokens, is_fox, trough_of

Shapes = tuple[Line | Polygon | Oval | Box | Label, ...]

ANIMAL_WIDTH = 52
SYMBOL_SIZE = 26
MOST_DOTS = 6

_CHICKEN: Shapes = (
    Oval((26, 2, 32, 12)),
    Oval((32, 0, 38, 12)),
    Oval((38, 3, 43, 12)),
    Oval((24, 9, 44, 30), lit=False),
    Oval((26, 11, 43, 28)),
    Polygon(((42, 16), (50, 20), (42, 23))),
    Polygon(((27, 20), (41, 22), (44, 38), (22, 34))),
    Oval((6, 28, 44, 54)),
    Polygon(((0, 17), (6, 21), (8, 15), (18, 32), (7, 42), (1, 31))),
    Oval((35, 16, 38, 19), lit=False),
    Line(((15, 38), (19, 44), (27, 45), (33, 40)), 2, lit=False),
    Line(((20, 53), (20, 62), (25, 62)), 2),
    Line(((30, 53), (30, 62), (35, 62)), 2),
)
_FOX: Shapes = (
    Polygon(((3, 2), (19, 17), (31, 17), (47, 2), (46, 29), (50, 39), (36, 48), (25, 62), (14, 48), (0, 39), (4, 29))),
    Polygon(((7, 11), (15, 19), (8, 24)), lit=False),
    Polygon(((43, 11), (35, 19), (42, 24)), lit=False),
    Polygon(((11, 30), (20, 34), (19, 37), (13, 36)), lit=False),
    Polygon(((39, 30), (30, 34), (31, 37), (37, 36)), lit=False),
    Line(((5, 39), (15, 42), (22, 51)), lit=False),
    Line(((45, 39), (35, 42), (28, 51)), lit=False),
    Oval((21, 50, 29, 56), lit=False),
)


def card(name: str, food: Tokens) -> Sketch:
    """The animal, its symbol, and a dot for each token in its trough."""
    shapes = (*(_FOX if is_fox(name) else _CHICKEN), *_trough(trough_of(name), food, ANIMAL_WIDTH))
    return Sketch(ANIMAL_WIDTH + SYMBOL_SIZE + 1, shapes)


def trough(index: int, food: Tokens) -> Sketch:
    return Sketch(SYMBOL_SIZE + 1, _trough(index, food, 0))


def visit(index: int) -> Sketch:
    """A narrow picture, so that the sentence about this trough has room."""
    return Sketch(SYMBOL_SIZE + 1, _symbol(index, 0, 19))


def _trough(index: int, food: Tokens, left: int) -> Shapes:
    bowl = Polygon(((left, 55), (left + SYMBOL_SIZE, 55), (left + SYMBOL_SIZE - 4, 63), (left + 4, 63)))
    if len(food) > MOST_DOTS:
        return (*_symbol(index, left, 2), Label((left + SYMBOL_SIZE // 2, 44), str(len(food)), 16), bowl)
    corners = ((left + 1 + 9 * (place % 3), 46 - 9 * (place // 3)) for place in range(len(food)))
    return (*_symbol(index, left, 2), *(Oval((x, y, x + 6, y + 6)) for x, y in corners), bowl)


def _symbol(index: int, left: int, top: int) -> Shapes:
    """Heart, star, clover, drop, diamond, moon."""

    def outline(*points: Point) -> Polygon:
        return Polygon(tuple((left + x, top + y) for x, y in points))

    def disc(x: int, y: int, size: int, lit: bool = True) -> Oval:
        return Oval((left + x, top + y, left + x + size, top + y + size), lit=lit)

    rays = ((14 if point % 2 == 0 else 6, point * pi / 5) for point in range(10))
    return (
        (disc(0, 1, 13), disc(13, 1, 13), outline((1, 11), (13, 7), (25, 11), (13, 25))),
        (outline(*((13 + reach * sin(angle), 14 - reach * cos(angle)) for reach, angle in rays)),),
        (disc(8, 0, 10), disc(0, 10, 10), disc(16, 10, 10), disc(10, 9, 6), outline((13, 13), (16, 26), (10, 26))),
        (disc(4, 9, 18), outline((13, 0), (21, 14), (5, 14))),
        (outline((13, 0), (24, 13), (13, 26), (2, 13)),),
        (disc(1, 0, 25), disc(9, -1, 19, lit=False)),
    )[index]
