"""Dice: lying still, rattling while ROLL is held, and tumbling across the screen."""

import math
from functools import partial

import pygame
from pygame import Rect, Surface, Vector2, Vector3
from pygame.typing import Point

from companion.core.sketch import pips
from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around, columns
from companion.display.kit.motion import ease, ease_out, span
from companion.display.kit.palette import INK, PAPER_SHADE, SOFT_INK, WHITE, mix
from companion.display.kit.sprites import Size, Sprite
from companion.display.kit.steady import steady

LANDED = 0.85  # the progress of a throw from which every die lies still
_SHAKES_A_SECOND = 5
_BOUNCES = 3
_UNTHROWN = (
    f'<path d="M35 35a15 15 0 1 1 23 13q-8 4-8 11" fill="none" stroke="{SOFT_INK}" stroke-width="9" '
    f'stroke-linecap="round"/><circle cx="50" cy="75" r="5.5" fill="{SOFT_INK}"/>'
)

# A moving die is a cube with round edges, which reaches from -1 to 1.
_ROUNDING, _OUTLINE, _PIP_STEP = 0.36, 0.06, 0.44
_CIRCLE = [Vector2(1, 0).rotate(angle) for angle in range(5, 360, 10)]
_FACE = [Vector2(math.copysign(0.58, x), math.copysign(0.58, y)) + Vector2(x, y) * 0.24 for x, y in _CIRCLE[1::2]]
_CORNER_UP = Vector3(1, 0.9, 0.2)
_AXES = Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)


def die(canvas: Canvas, face: int, centre: Point, size: float, *, angle: float = 0, opacity: float = 1) -> None:
    """A die that lies still. Face 0 is a question mark."""
    spots = "".join(
        f'<circle cx="{28 + 22 * column}" cy="{26 + 22 * row}" r="{12 if face == 1 else 9}" fill="{INK}"/>'
        for column, row in (pips(face) if face else ())
    )
    body = (
        f'<rect x="2" y="2" width="96" height="96" rx="20" fill="{PAPER_SHADE}" stroke="{INK}" stroke-width="3"/>'
        f'<rect x="4" y="4" width="92" height="85" rx="18" fill="{WHITE}"/>{spots or _UNTHROWN}'
    )
    canvas.svg(body, (0, 0, 100, 100), around(centre, size), angle=angle, opacity=opacity)


@steady
def dice(canvas: Canvas, faces: tuple[int, ...], rect: Rect, progress: float = 1) -> None:
    """Dice side by side in `rect`. They tumble on the spot until `progress` reaches LANDED."""
    throw_dice(canvas, faces, rect, rect, progress)


def shaking_dice(canvas: Canvas, count: int, rect: Rect, seconds: float) -> None:
    """Dice that rattle in `rect` for as long as `seconds` goes up."""
    places, size = _places(rect, count)
    for index, place in enumerate(places):
        rattling_die(canvas, index, place, size, seconds)


def rattling_die(canvas: Canvas, index: int, centre: Point, size: float, seconds: float) -> None:
    phase = seconds * _SHAKES_A_SECOND * math.tau + index * 2
    place = Vector2(centre) + Vector2(math.sin(phase), math.cos(phase * 1.3)) * size * 0.09
    axis = Vector3(math.sin(seconds * 2 + index), math.cos(seconds * 3), 0.5)
    _cube(canvas, 1 + index % 6, place, size * 0.85, axis, 40 + seconds * 420 % 360 + 20 * math.sin(phase))


def waiting_dice(canvas: Canvas, count: int, rect: Rect) -> None:
    """Dice that have not been thrown. They stand on a corner, so that nobody takes them for a throw."""
    places, size = _places(rect, count)
    side = round(size * canvas.scale * 1.2)

    def smooth() -> Surface:
        return pygame.transform.smoothscale_by(_cube_image(5, side * 1.2, _turned_axes(_CORNER_UP, 48)), 1 / 3)

    extent = _extent(side * 0.4, _turned_axes(_CORNER_UP, 48))
    for place in places:
        canvas.stamp(canvas.kept("waiting die", extent, smooth), place)


def throw_dice(
    canvas: Canvas, faces: tuple[int, ...], start: Rect, end: Rect, progress: float, swerve: Point = (0, 0)
) -> None:
    """Dice that bounce from `start`, where they rattled, to `end`. They lie still from the progress LANDED on.

    Each rectangle holds them side by side and sets their size. They bounce up to half their size above their path,
    which bends towards `swerve`, by half of it.
    """
    (firsts, first_size), (lasts, last_size) = _places(start, len(faces)), _places(end, len(faces))
    for index, (face, first, last) in enumerate(zip(faces, firsts, lasts, strict=True)):
        rolled = span(progress, 0, LANDED - 0.12 * (index % 2))
        if rolled >= 1:
            die(canvas, face, last, last_size)
        else:
            rolling_die(canvas, face, index, (first, last), (first_size, last_size), rolled, swerve)


def rolling_die(
    canvas: Canvas,
    face: int,
    index: int,
    path: tuple[Vector2, Vector2],
    sizes: tuple[float, float],
    rolled: float,
    swerve: Point = (0, 0),
) -> None:
    """One die of a throw, from its first place and size to its last, as `rolled` goes from 0 to 1."""
    (first, last), along = path, 1 - (1 - rolled) ** 2
    size = sizes[0] + (sizes[1] - sizes[0]) * ease(span(rolled, 0.3, 1))
    hop = abs(math.sin(rolled**1.3 * _BOUNCES * math.pi + index * (1 - rolled))) * (1 - rolled) * size * 0.55
    axis = Vector3(0.7 - 1.2 * (index % 2), 1 if last.x >= first.x else -1, 0.45)
    turned = (1 - 0.6 * along - 0.4 * ease_out(rolled)) * (-760 - 90 * index)
    bend = Vector2(swerve) * 2 * along * (1 - along)
    _cube(canvas, face, first.lerp(last, along) + bend - Vector2(0, hop), size, axis, turned)


def _places(rect: Rect, count: int) -> tuple[list[Vector2], float]:
    size = min(rect.h, rect.w / max(count, 1)) * 0.8
    return [Vector2(cell.center) for cell in columns(rect, count, widest=size * 1.25)], size


def _cube(canvas: Canvas, face: int, centre: Point, size: float, axis: Vector3, degrees: float) -> None:
    """A die that would show `face` if it were not turned. Its edges are not smoothed: that is slow, and it moves."""
    unit, axes = size * canvas.scale / 2, _turned_axes(axis, degrees)
    canvas.stamp(Sprite(_extent(unit, axes), partial(_cube_image, face, unit, axes), fleeting_from=[]), centre)


def _turned_axes(axis: Vector3, degrees: float) -> list[Vector3]:
    return [each.rotate(degrees, axis) for each in _AXES]


def _extent(unit: float, axes: list[Vector3]) -> Size:
    across, down = (sum(abs(each[way]) for each in axes) * (1 - _ROUNDING) + _ROUNDING for way in (0, 1))
    return int(across * 2 * unit + 2), int(down * 2 * unit + 2)


def _cube_image(face: int, unit: float, axes: list[Vector3]) -> Surface:
    x, y, z = axes
    image = Surface(_extent(unit, axes), pygame.SRCALPHA)
    middle = Vector2(image.size) / 2
    edges = [each.xy * unit * (1 - _ROUNDING) for each in (x, y, z)]
    corners = [sum((edge if edge * way > 0 else -edge for edge in edges), middle) for way in _CIRCLE]
    for colour, radius in ((INK, _ROUNDING), (PAPER_SHADE, _ROUNDING - _OUTLINE)):
        pygame.draw.polygon(image, colour, [at + way * radius * unit for at, way in zip(corners, _CIRCLE, strict=True)])
    second, third = [number for number in (1, 2, 3) if number not in (face, 7 - face)]
    for number, normal, across, down in ((face, z, x, y), (second, x, y, z), (third, y, z, x)):
        if abs(normal.z) > 0.2:
            shown, outward = (number, normal) if normal.z > 0 else (7 - number, -normal)
            _side(image, shown, middle + outward.xy * unit * 0.92, across.xy * unit, down.xy * unit, outward.z)
    return image


def _side(image: Surface, face: int, middle: Vector2, across: Vector2, down: Vector2, light: float) -> None:
    colour = mix(PAPER_SHADE, WHITE, round(min(1, 0.25 + light), 1))
    pygame.draw.polygon(image, colour, [middle + (across * x + down * y) * (0.85 + 0.15 * light) for x, y in _FACE])
    pip = [(across * x + down * y) * (0.24 if face == 1 else 0.17) for x, y in _CIRCLE[::2]]
    for column, row in pips(face):
        spot = middle + (across * (column - 1) + down * (row - 1)) * _PIP_STEP
        pygame.draw.polygon(image, INK, [spot + point for point in pip])
