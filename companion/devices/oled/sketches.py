"""Draws a Sketch, and holds the table's own few."""

from functools import lru_cache

from PIL import Image, ImageDraw

from companion.core.game import Games
from companion.core.sketch import Box, Drawing, Label, Line, Oval, Pixels, Polygon, Sketch
from companion.devices.oled import HEIGHT
from companion.devices.oled.drawings import HEAD_SIZE, drawing, head
from companion.devices.oled.lettering import line, sized
from companion.paths import picture_file

NO_GAMES: Games = {}

WARNING = Sketch(
    11,
    (Polygon(((5, 0), (10, 10), (0, 10))), Line(((5, 4), (5, 7)), lit=False), Pixels((5, 9), ("#",), lit=False)),
)
HAND = Sketch(13, (Pixels((0, 2), (".......###", *["###########.#"] * 2, "......#####.#", *[".....######.#"] * 3)),))
TICKED = Sketch(17, (Box((0, 0, 16, 16), radius=3), Line(((3, 8), (7, 12), (13, 4)), 3, lit=False)))
UNTICKED = Sketch(17, (Box((0, 0, 16, 16), filled=False, radius=3),))


def picture(sketch: Sketch, games: Games = NO_GAMES) -> Image.Image:
    image = Image.new("1", (sketch.width, HEIGHT))
    pen = ImageDraw.Draw(image)
    for shape in sketch.shapes:
        ink = 255 if shape.lit else 0
        match shape:
            case Line():
                pen.line(shape.points, ink, shape.width, joint="curve")
            case Polygon():
                pen.polygon(shape.points, ink if shape.filled else None, ink)
            case Oval():
                pen.ellipse(shape.box, ink if shape.filled else None, ink)
            case Box(radius=0):
                pen.rectangle(shape.box, ink if shape.filled else None, ink)
            case Box():
                pen.rounded_rectangle(shape.box, shape.radius, ink if shape.filled else None, ink)
            case Pixels():
                pen.bitmap(shape.at, _stencil(shape.rows, shape.scale), ink)
            case Drawing():
                tiny = head(shape.picture) if shape.size <= HEAD_SIZE else None
                pen.bitmap(shape.at, tiny or drawing(picture_file(shape.picture, games), shape.size), ink)
            case Label():
                strip = line(shape.text, sized(shape.size))
                left, top, right, bottom = strip.getbbox() or (0, 0, 0, 0)
                image.paste(ink, (shape.centre[0] - (left + right) // 2, shape.centre[1] - (top + bottom) // 2), strip)
    return image


@lru_cache(maxsize=128)
def _stencil(rows: tuple[str, ...], scale: int) -> Image.Image:
    width = max(map(len, rows), default=0)
    marks = bytes(mark == "#" for row in rows for mark in row.ljust(width) for _ in range(scale))
    stencil = Image.frombytes("1", (width * scale, len(rows)), marks, "raw", "1;8")
    return stencil.resize((stencil.width, stencil.height * scale)) if marks else stencil
