"""Confetti over the whole screen."""

import math
from random import Random

from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around
from companion.display.kit.palette import BEAK, BRICK, PAPER, PLUM, REED, RIPPLE, SKY, SUN

PARTY_SECONDS = 6
_COLOURS = SUN, BEAK, BRICK, REED, PLUM, SKY, PAPER, RIPPLE
_SHAPES = [f'<rect width="32" height="18" rx="5" fill="{colour}"/>' for colour in _COLOURS]
_RNG = Random(1)
# Where across the screen, when it starts, how long it falls, and how fast it spins.
_PIECES = [(_RNG.random(), _RNG.uniform(0, 3), _RNG.uniform(2.2, 3), _RNG.uniform(-1, 1)) for _ in range(48)]


def draw_confetti(canvas: Canvas, age: float) -> bool:
    """Every piece has left the screen when the party ends."""
    for index, (x, start, seconds, spin) in enumerate(_PIECES):
        if 0 < (fallen := (age - start) / seconds) < 1:
            centre = x * canvas.rect.w + 50 * math.sin(fallen * 9 + index), fallen * (canvas.rect.h + 60) - 30
            angle = round(spin * fallen * 50) * 18 % 180
            canvas.svg(_SHAPES[index % len(_SHAPES)], (0, 0, 32, 18), around(centre, 32, 18), angle=angle)
    return age < PARTY_SECONDS
