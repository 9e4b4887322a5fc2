"""A working picture of the box, for a computer with none: the OLED, the LED, and each control with its key."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import pygame
from PIL import Image, ImageOps
from pygame import Rect, Surface, Vector2

from companion.core.text import Text, msg
from companion.display.buttons import arrow
from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around
from companion.display.kit.palette import BRICK, DEEP_WATER, INK, PAPER, PAPER_SHADE, WOOD, mix
from companion.display.kit.sprites import Sprite
from companion.display.legend import CONTROL, roll_button, small_button

BOX_UNITS = 1920, 290
OLED_SIZE = 128, 64
_LID = "#d9a566"
_GLASS, _GLOW = "#07151c", "#c8f1ff"
_DEGREES_A_STEP = 18


class BoxState(NamedTuple):
    oled: bytes | None
    lit: bool
    held: Collection[str]
    turned: Mapping[int, int]


def oled_surface(bitmap: bytes | None, zoom: int) -> Surface:
    image = Image.frombytes("1", OLED_SIZE, bitmap) if bitmap else Image.new("1", OLED_SIZE)
    lit = ImageOps.colorize(image.convert("L"), _GLASS, _GLOW)
    return pygame.transform.scale_by(pygame.image.frombytes(lit.tobytes(), OLED_SIZE, "RGB"), zoom)


def draw_box(canvas: Canvas, state: BoxState) -> None:
    canvas.start_frame()
    canvas.box(canvas.rect.inflate(4, 4), mix(DEEP_WATER, INK, 0.6), 0)
    box = around(canvas.rect.center, 1840, 266)
    canvas.card(box, WOOD, 40)
    canvas.box((box.x, box.y, box.w, box.h - 12), _LID, 40)
    for x in (box.x + 30, box.right - 30):
        for y in (box.y + 30, box.bottom - 42):
            canvas.disc((x, y), 8, WOOD)
    _draw_oled(canvas, state.oled, around((box.centerx - 50, box.centery - 6), 470, 230))
    level = box.y + 98
    for control, x, key in (("back", 130, msg("Esc")), ("menu", 1710, "M")):
        place = around((box.x + x, level + 4 * (control in state.held)), 120)
        small_button(canvas, control, place)
        _draw_key(canvas, key, Vector2(box.x + x, box.bottom - 50))
        canvas.target(CONTROL + control, place)
    _draw_knob(canvas, state, 1, Vector2(box.x + 410, level), msg("Enter"))
    _draw_knob(canvas, state, 2, Vector2(box.x + 1480, level), "E")
    roll = Vector2(box.x + 1225, level)
    roll_button(canvas, roll, 168 if "roll" in state.held else 180, state.lit)
    _draw_key(canvas, msg("Space bar"), Vector2(roll.x, box.bottom - 50))
    canvas.target(CONTROL + "roll", around(roll, 180))


def _draw_oled(canvas: Canvas, bitmap: bytes | None, rect: Rect) -> None:
    canvas.box(rect, _GLASS, 16)
    canvas.box(rect, INK, 16, width=6)
    room = canvas.pixels(rect.inflate(-22, -22))
    # Enlarged by whole pixels first, so that every dot stays the same size and nearly sharp.
    image = oled_surface(bitmap, room.h // OLED_SIZE[1] + 1)
    size = 2 * room.h, room.h
    canvas.stamp(Sprite(size, lambda: pygame.transform.smoothscale(image, size)), rect.center)


def _draw_knob(canvas: Canvas, state: BoxState, knob: int, centre: Vector2, key: Text | str) -> None:
    suffix = "2" if knob == 2 else ""
    radius = 66 if f"push{suffix}" in state.held else 72
    pointer = Vector2(0, -1).rotate(state.turned[knob] * _DEGREES_A_STEP)
    canvas.disc(centre + Vector2(0, 6), radius + 2, WOOD)
    canvas.disc(centre, radius, INK)
    for angle in range(0, 360, 30):
        canvas.disc(centre + pointer.rotate(angle) * (radius - 11), 6, "#a9b2c3")
    canvas.disc(centre, radius - 20, PAPER)
    canvas.line([centre + pointer * 12, centre + pointer * (radius - 32)], BRICK, 10)
    canvas.target(f"{CONTROL}push{suffix}", around(centre, 144))
    cap = _draw_key(canvas, key, centre + Vector2(0, 118))
    for control, way in (("left", -1), ("right", 1)):
        place = _draw_key(canvas, "", Vector2(cap.centerx + way * (cap.w / 2 + 32), cap.centery))
        arrow(canvas, place.move(0, -2).center, (way, 0) if knob == 1 else (0, way), INK, 10)
        canvas.target(CONTROL + control + suffix, place)


def _draw_key(canvas: Canvas, name: Text | str, centre: Vector2) -> Rect:
    cap = around(centre, max(52, canvas.measure(name, 28) + 28), 48)
    canvas.box(cap, mix(PAPER_SHADE, WOOD, 0.6), 10)
    canvas.box((cap.x, cap.y, cap.w, cap.h - 5), PAPER, 10)
    canvas.label(name, cap.move(0, -2).center, 28)
    return cap
