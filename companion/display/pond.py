"""The backdrop: deep water with ripples, lily pads and reeds around its edge."""

from random import Random

from pygame import Rect
from pygame.typing import RectLike

from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around
from companion.display.kit.palette import DEEP_WATER, SHALLOWS, SUN, WATER, WOOD, mix

_VIEW = 0, 0, 100, 100
_RIPPLE = (
    f'<path d="M6 10q11 14 22 0q11 14 22 0q11 14 22 0q11 14 22 0" fill="none" stroke="{SHALLOWS}" stroke-width="4"'
    ' stroke-linecap="round" stroke-linejoin="round"/>'
)
_PAD = (
    f'<circle cx="50" cy="50" r="48" fill="none" stroke="{SHALLOWS}" stroke-opacity=".45" stroke-width="1.6"/>'
    '<path d="M50 52L80 24A40 40 0 1 0 89 42Z" fill="#3d8a58" stroke="#2c6e4c" stroke-width="2.5"/>'
    '<path d="M50 52L48 20M50 52L24 32M50 52L20 60M50 52L42 82M50 52L72 74" stroke="#58a56b" stroke-width="2"'
    ' stroke-linecap="round"/>'
)
_PETALS = "".join(
    f'<path d="M50 50Q30 28 50 {tip}Q70 28 50 50Z" fill="{colour}" transform="rotate({angle + turn} 50 50)"/>'
    for colour, tip, turn in (("#ef8fa3", 2, 0), ("#fcd3d8", 16, 30))
    for angle in range(0, 360, 60)
)
_LILY = f'{_PETALS}<circle cx="50" cy="50" r="10" fill="{SUN}"/>'
_REEDS = (
    '<path d="M20 300Q30 170 4 96Q48 170 40 300ZM70 300Q66 210 98 160Q84 230 88 300Z" fill="#2c6e4c"/>'
    '<path d="M38 300Q44 150 34 12M58 300Q56 190 68 78" fill="none" stroke="#4f9d55" stroke-width="5"'
    ' stroke-linecap="round"/>'
    f'<path d="M36 36L39 88M65 102L61 146" stroke="{WOOD}" stroke-width="16" stroke-linecap="round"/>'
    '<path d="M4 300Q10 240 0 200Q30 240 26 300ZM40 300Q44 230 78 196Q60 250 62 300Z" fill="#3d8a58"/>'
)


def paint_pond(canvas: Canvas) -> None:
    canvas.gradient(canvas.rect.inflate(8, 8), WATER, mix(WATER, DEEP_WATER, 0.85))
    rng = Random(7)
    for row, y in enumerate(range(30, canvas.rect.h, 130)):
        for x in range(-60 + row % 2 * 190, canvas.rect.w, 380):
            place = x + rng.randrange(120), y + rng.randrange(50), 100, 26
            canvas.svg(_RIPPLE, (0, 0, 100, 26), place, opacity=0.28)
    _plant(canvas, canvas.rect)


def _plant(canvas: Canvas, pond: Rect) -> None:
    pads = (
        (8, 14, 170, 200), (30, 190, 90, 20), (pond.w - 20, 30, 190, 150), (pond.w - 170, 2, 90, 270),
        (pond.w - 26, pond.h * 0.47, 120, 90), (22, pond.h * 0.52, 110, 300), (pond.w * 0.3, pond.h + 6, 120, 30),
        (pond.w * 0.68, pond.h + 10, 130, 240),
    )  # fmt: skip
    for x, y, size, angle in pads:
        canvas.svg(_PAD, _VIEW, around((x, y), size), angle=angle)
    for x, y, size in ((pond.w - 42, 44, 76), (32, pond.h * 0.52, 54)):
        canvas.svg(_LILY, _VIEW, around((x, y), size))
    for x, tall in ((-14, 370), (40, 230), (pond.w - 96, 340), (pond.w - 150, 200)):
        canvas.svg(_REEDS, (0, 0, 100, 300), (x, pond.h - tall + 4, tall / 3, tall))


def lily_pad(canvas: Canvas, rect: RectLike) -> None:
    """Seen from the side, for someone to sit on."""
    canvas.svg(_PAD, _VIEW, rect)
