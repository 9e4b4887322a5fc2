"""Things that every board shows in the same way: players, dice and the cursor."""

import math
from typing import Literal

from pygame import FRect, Rect, Vector2
from pygame.typing import Point, RectLike

from companion.core.panels import Mood, Player
from companion.core.text import Text
from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around
from companion.display.kit.motion import pulse
from companion.display.kit.palette import BEAK, INK, PAPER, SUN, WHITE, ink_on, mix
from companion.display.kit.steady import steady

Side = Literal["left", "top", "right", "bottom"]

_ARROW_ANGLES = {"left": 0, "bottom": 90, "right": 180, "top": 270}


def animal(canvas: Canvas, player: Player, centre: Point, size: float, mood: Mood = "", progress: float = 1) -> None:
    """Their face in this mood, wearing their sticker. As `progress` goes to 1, a cheer hops and a wince shivers."""
    place = Vector2(centre)
    if mood == "cheer":
        place.y -= size * 0.16 * pulse(progress * 2 % 1)
    elif mood == "wince":
        place.x += size * 0.08 * math.sin(progress * 8 * math.pi) * (1 - progress)
    face = f"{player.picture}_{mood}" if mood else player.picture
    canvas.picture(face, around(place, size), opacity=0.45 if player.away else 1)
    if player.sticker:
        canvas.picture(player.sticker, around(place + Vector2(0.3, -0.36) * size, size * 0.52), angle=-18)


@steady
def badge(canvas: Canvas, player: Player, centre: Point, size: float, mood: Mood = "", progress: float = 1) -> None:
    """Their `animal` in a ring of their colour, with a small phone or pad if they play on one."""
    canvas.disc(centre, size / 2, player.colour)
    canvas.disc(centre, size * 0.44, mix(player.colour, WHITE, 0.75))
    animal(canvas, player, centre, size * 0.86, mood, progress)
    holder_mark(canvas, player, Vector2(centre) + Vector2(size * 0.34), size * 0.4)


def holder_mark(canvas: Canvas, player: Player, centre: Point, size: float) -> None:
    """A small phone or pad if they play on one, or a warning if it is not connected."""
    if player.away or player.holder not in ("box", "bot"):
        canvas.disc(centre, size / 2, PAPER)
        canvas.picture("warning" if player.away else player.holder, around(centre, size * 0.85))


@steady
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


def name_tag(canvas: Canvas, player: Player, rect: Rect, size: float = 36, colour: str = INK) -> None:
    """A badge as tall as `rect`, and the name beside it."""
    badge(canvas, player, (rect.x + rect.h / 2, rect.centery), rect.h)
    words = rect.x + rect.h + 12, rect.y, rect.w - rect.h - 12, rect.h
    canvas.text(player.name, words, size, colour, lines=1, may_cut=True)


@steady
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
