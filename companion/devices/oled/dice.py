"""Dice in motion, over the whole OLED. The faces that they show on the way mean nothing."""

from cmath import rect
from math import pi

from PIL import Image, ImageDraw

from companion.core.sketch import pips
from companion.devices.oled import HEIGHT, WIDTH
from companion.devices.oled.sheet import FOOTER
from companion.devices.throw import Throw

_FACES = (3, 6, 2, 5, 1, 4, 6, 3, 5, 2, 4)
_JOLTS = (-3 - 2j, 3 + 2j, -1 + 2j, 2 - 3j, -4 + 1j, 4 - 1j, -2j)
_TILTS = (-0.3, 0.25, -0.1, 0.35, -0.2)


def draw_throw(throw: Throw, image: Image.Image, step: int) -> None:
    """Rattling dice leave the last line free, for "Let go!"."""
    rattling = throw.beat is None
    image.paste(0, (0, 0, WIDTH, FOOTER if rattling else HEIGHT))
    side, pen = (34, 32, 26)[throw.dice - 1], ImageDraw.Draw(image)
    for die in range(throw.dice):
        home = WIDTH * (die + 1) / (throw.dice + 1) + (die - (throw.dice - 1) / 2) * 8
        if rattling:
            centre = complex(home, FOOTER / 2) + _JOLTS[(step + 3 * die) % len(_JOLTS)]
            angle = _TILTS[(step + 2 * die) % len(_TILTS)]
        else:
            to_go = 1 - (step + 1) / (len(throw.ends) + 1)
            centre = complex(home - to_go**2 * 60, HEIGHT - 22 - (step + die) % 2 * 24 * to_go)
            angle = -to_go * (7 + die) + 0.3
        _draw_die(pen, centre, angle, side, _FACES[(step + 4 * die) % len(_FACES)])


def _draw_die(pen: ImageDraw.ImageDraw, centre: complex, angle: float, side: int, face: int) -> None:
    def at(place: complex) -> tuple[float, float]:
        point = centre + place * rect(side / 2, angle)
        return round(point.real), round(point.imag)

    corners = (1j**quarter * (0.7 + 0.7j + rect(0.3, part * pi / 6)) for quarter in range(4) for part in range(4))
    pen.polygon([at(corner) for corner in corners], 255, 0)
    for column, row in pips(face):
        pen.circle(at(complex(column - 1, row - 1) * 0.53), side // 11, 0)
