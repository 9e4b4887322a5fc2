"""One-bit pictures for the OLED, described without a drawing library. Coordinates are pixels, ends included."""

from msgspec import Struct

Point = tuple[float, float]

FULL_WIDTH = 128
BAND_HEIGHT = 38  # of a sketch that has the full width


class Shape(Struct, frozen=True, tag=True, kw_only=True):
    lit: bool = True  # False draws in black


class Line(Shape, frozen=True):
    points: tuple[Point, ...]
    width: int = 1


class Polygon(Shape, frozen=True):
    points: tuple[Point, ...]
    filled: bool = True


class Oval(Shape, frozen=True):
    box: tuple[int, int, int, int]  # left, top, right, bottom
    filled: bool = True


class Box(Shape, frozen=True):
    box: tuple[int, int, int, int]
    filled: bool = True
    radius: int = 0


class Pixels(Shape, frozen=True):
    at: tuple[int, int]
    rows: tuple[str, ...]  # "#" is drawn, anything else is left as it is
    scale: int = 1


class Label(Shape, frozen=True):
    centre: tuple[int, int]
    text: str  # a number or a letter, never a word
    size: int = 10


class Drawing(Shape, frozen=True):
    """One of the table's or a game's SVGs, in one bit. Most need 24 pixels or more; an animal has a 13×11 form."""

    at: tuple[int, int]
    picture: str
    size: int


class Sketch(Struct, frozen=True):
    """It stands at the left of the OLED, 64 pixels high, and the words take the rest of the width.

    One of FULL_WIDTH, such as a whole hand, is BAND_HEIGHT high, and has a line of words above and below it.
    """

    width: int
    shapes: tuple[Line | Polygon | Oval | Box | Pixels | Label | Drawing, ...]
    dice: int = 0  # how many it shows; they rattle while ROLL is held
    tumbling: float = 0.0  # the share of its beat for which they tumble, before the sketch and its words are shown


_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
_PIPS |= {7: (0, 2, 3, 4, 5, 6, 8), 8: (0, 1, 2, 3, 5, 6, 7, 8)}


def pips(face: int) -> tuple[tuple[int, int], ...]:
    """The pips of a die or a tile as (column, row), in rows of three. Up to 9 make a square."""
    return tuple((place % 3, place // 3) for place in _PIPS.get(face, range(face)))


def dice_sketch(faces: tuple[int, ...], tumbling: float = 0.0) -> Sketch:
    """One large die, or two above each other. A face of 0 is a die that is yet to be thrown."""
    size, pip = (46, 9) if len(faces) == 1 else (30, 6)
    gap = (size - 3 * pip) // 4
    margin = (size - 3 * pip - 2 * gap) // 2
    shapes: list[Box | Oval | Label] = []
    for index, face in enumerate(faces):
        top = 9 if len(faces) == 1 else 1 + index * 32
        shapes.append(Box((0, top, size - 1, top + size - 1), filled=face > 0, radius=size // 6))
        if not face:
            shapes.append(Label((size // 2, top + size // 2), "?", size * 2 // 3))
        for column, row in pips(face) if face else ():
            x, y = margin + column * (pip + gap), top + margin + row * (pip + gap)
            shapes.append(Oval((x, y, x + pip - 1, y + pip - 1), lit=False))
    return Sketch(size, tuple(shapes), len(faces), tumbling)
