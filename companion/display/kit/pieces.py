"""Things that every board shows in the same way: players, dice and the cursor."""

import math
from typing import Literal

from pygame import FRect, Rect, Vector2
from pygame.typing import Point, RectLike

from companion.core.panels import Player
from companion.core.sketch import pips
from companion.core.text import Text
from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around, columns
from companion.display.kit.motion import ease_out, pulse, span
from companion.display.kit.palette import BEAK, DEEP_WATER, INK, PAPER, PAPER_SHADE, SOFT_INK, SUN, WHITE, ink_on, mix

Mood = Literal["", "cheer", "wince", "wait"]
Side = Literal["left", "top", "right", "bottom"]

_ARROW_ANGLES = {"left": 0, "bottom": 90, "right": 180, "top": 270}
_TUMBLE = (3, 6, 2, 4, 1, 5)
_SHAKES_A_SECOND = 5
_UNTHROWN = (
    f'<path d="M35 35a15 15 0 1 1 23 13q-8 4-8 11" fill="none" stroke="{SOFT_INK}" stroke-width="9" '
    f'stroke-linecap="round"/><circle cx="50" cy="75" r="5.5" fill="{SOFT_INK}"/>'
)


def animal(canvas: Canvas, player: Player, centre: Point, size: float, mood: Mood = "", progress: float = 1) -> None:
    """Their face in this mood, wearing their sticker. As `progress` goes to 1, a cheer hops and a wince shivers."""
    place = Vector2(centre)
    if mood == "cheer":
        place.y -= size * 0.16 * pulse(progress * 2 % 1)
    elif mood == "wince":
        place.x += size * 0.08 * math.sin(progress * 8 * math.pi) * (1 - progress)
    face = f"{player.picture}_{mood}" if mood else player.picture
    canvas.picture(face, around(place, size), opacity=0.45 if player.away else 1)
    if sticker := getattr(player, "sticker", ""):
        canvas.picture(sticker, around(place + Vector2(0.3, -0.36) * size, size * 0.52), angle=-18)


def badge(canvas: Canvas, player: Player, centre: Point, size: float, mood: Mood = "", progress: float = 1) -> None:
    """Their `animal` in a ring of their colour, with a small phone or pad if they play on one."""
    canvas.disc(centre, size / 2, player.colour)
    canvas.disc(centre, size * 0.44, mix(player.colour, WHITE, 0.75))
    animal(canvas, player, centre, size * 0.86, mood, progress)
    if player.away or player.holder not in ("box", "bot"):
        corner = Vector2(centre) + Vector2(size * 0.34)
        canvas.disc(corner, size * 0.2, PAPER)
        canvas.picture("warning" if player.away else player.holder, around(corner, size * 0.34))


def turn_marker(canvas: Canvas, rect: RectLike, radius: float = 24, side: Side = "left", size: float = 72) -> None:
    """Marks whose turn it is, in black and white: a rim 12 units wide around `rect`, and an arrow on one side."""
    box = FRect(rect)
    canvas.box(box.inflate(24, 24), WHITE, radius + 12, width=12)
    canvas.box(box.inflate(8, 8), INK, radius + 4, width=5)
    edge = {"left": box.midleft, "top": box.midtop, "right": box.midright, "bottom": box.midbottom}[side]
    turn_arrow(canvas, Vector2(edge) + Vector2(size * 0.2, 0).rotate(-_ARROW_ANGLES[side]), side, size)


def turn_arrow(canvas: Canvas, tip: Point, side: Side = "left", size: float = 72) -> None:
    """The turn marker's arrow alone, which points at `tip` from that side."""
    angle = _ARROW_ANGLES[side]
    canvas.picture("turn", around(Vector2(tip) - Vector2(size / 2, 0).rotate(-angle), size), angle=angle)


def veil(canvas: Canvas, opacity: float = 0.6) -> None:
    """Dims all that is drawn so far. Each change of `opacity` paints the whole screen again, so do not fade it."""
    canvas.box(canvas.rect, DEEP_WATER, 0, opacity=opacity)


def name_tag(canvas: Canvas, player: Player, rect: Rect, size: float = 36, colour: str = INK) -> None:
    """A badge as tall as `rect`, and the name beside it."""
    badge(canvas, player, (rect.x + rect.h / 2, rect.centery), rect.h)
    words = rect.x + rect.h + 12, rect.y, rect.w - rect.h - 12, rect.h
    canvas.text(player.name, words, size, colour, lines=1, may_cut=True)


def pill(canvas: Canvas, text: Text | str, centre: Point, colour: str = SUN, size: float = 28) -> Rect:
    """A word or a number on a lozenge."""
    height = canvas.text_size(size) * 1.4
    rect = around(centre, max(height, canvas.measure(text, size) + height * 0.6), height)
    canvas.box(rect, colour, height / 2)
    canvas.label(text, centre, size, ink_on(colour))
    return rect


def cursor_ring(canvas: Canvas, rect: RectLike, radius: float = 24) -> None:
    """Marks the thing under the cursor. It lies up to 10 units outside `rect`."""
    canvas.box(FRect(rect).inflate(20, 20), BEAK, radius + 10, width=5)
    canvas.box(FRect(rect).inflate(14, 14), SUN, radius + 7, width=8)


def pointing_hand(canvas: Canvas, tip: Point, size: float = 72) -> None:
    """Marks what a hint or the guided game points at, from above."""
    canvas.picture("hand", around((tip[0], tip[1] - size / 2), size))


def die(canvas: Canvas, face: int, centre: Point, size: float, *, angle: float = 0, opacity: float = 1) -> None:
    """Face 0 is a question mark."""
    spots = "".join(
        f'<circle cx="{28 + 22 * column}" cy="{26 + 22 * row}" r="{12 if face == 1 else 8.5}" fill="{INK}"/>'
        for column, row in (pips(face) if face else ())
    )
    body = (
        f'<rect x="2" y="2" width="96" height="96" rx="20" fill="{PAPER_SHADE}" stroke="{INK}" stroke-width="3"/>'
        f'<rect x="4" y="4" width="92" height="85" rx="18" fill="{WHITE}"/>{spots or _UNTHROWN}'
    )
    canvas.svg(body, (0, 0, 100, 100), around(centre, size), angle=angle, opacity=opacity)


def _dice_places(rect: Rect, count: int) -> tuple[list[Vector2], float]:
    size = min(rect.h, rect.w / max(count, 1)) * 0.8
    return [Vector2(cell.center) for cell in columns(rect, count, widest=size * 1.25)], size


def dice(canvas: Canvas, faces: tuple[int, ...], rect: Rect, progress: float = 1) -> None:
    """Dice side by side. They tumble while `progress` goes from 0 to 1, and lie still from 0.7 on."""
    places, size = _dice_places(rect, len(faces))
    for index, (face, place) in enumerate(zip(faces, places, strict=True)):
        rolled = span(progress, 0, 0.7 - 0.1 * (index % 2))
        left = 1 - ease_out(rolled)
        hop = abs(math.sin(rolled * 3 * math.pi)) * (1 - rolled) * size * 0.4
        shown = face if rolled > 0.7 else _TUMBLE[(int(rolled * 10) + 2 * index) % 6]
        die(canvas, shown, place - Vector2(left * size * 0.4, hop), size, angle=round(left * 30) * 18)


def shaking_dice(canvas: Canvas, count: int, rect: Rect, seconds: float) -> None:
    """Dice that rattle for as long as `seconds` goes up."""
    places, size = _dice_places(rect, count)
    for index, place in enumerate(places):
        phase = seconds * _SHAKES_A_SECOND * math.tau + index * 2
        jolt = Vector2(math.sin(phase), math.cos(phase * 1.3)) * size * 0.07
        die(canvas, _TUMBLE[(int(seconds * 8) + 3 * index) % 6], place + jolt, size, angle=14 * math.sin(phase * 0.7))
