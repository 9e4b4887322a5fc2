"""What dice, tiles, cards and counters look like."""

import math
from functools import partial
from typing import Any

from pygame import Rect, Vector2
from pygame.typing import Point

from companion.core.sketch import pips
from companion.core.tableau import NO_FACE, Piece
from companion.display.kit import dice
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.layout import around, cut_bottom
from companion.display.kit.motion import ease_out, span
from companion.display.kit.palette import INK, PAPER, SUN, WOOD, mix
from companion.display.kit.typeset import SMALLEST

_TILE, _GRAIN = "#ffe08a", mix(WOOD, PAPER, 0.3)
_EDGE = f'stroke="{INK}" stroke-width="3" stroke-linejoin="round"'
_CARD_BACK = "#3f6fb5"
# By the most sides that it serves: a die's corners and colour.
_SHAPES = {4: (3, "#ffd0c4"), 10: (4, "#cfeec0"), 12: (5, "#c9e6fa"), 20: (6, "#e6d5f7")}


def draw_piece(canvas: Canvas, piece: Piece, centre: Point, size: Point, **how: Any) -> None:
    """`how` is as in `Canvas.stamp`."""
    look = piece.kind, piece.picture, piece.die, piece.sides, piece.pips, piece.label, piece.face_down
    canvas.stamp(canvas.sprite(look, size, partial(_paint, canvas, piece)), centre, **how)


def draw_lying(canvas: Canvas, piece: Piece, rect: Rect) -> None:
    if piece.die == NO_FACE and piece.sides == 6 and not piece.face_down:
        dice.waiting_dice(canvas, 1, rect.inflate(rect.w / 8, rect.h / 8))
    elif piece.held:
        canvas.box(rect.inflate(rect.w * 0.16, rect.h * 0.16), SUN, rect.w * 0.26)
        draw_piece(canvas, piece, rect.center, rect.size)
        canvas.picture("lock", around((rect.centerx, rect.y - rect.w * 0.08), min(72, rect.w * 0.4)))
    else:
        draw_piece(canvas, piece, rect.center, rect.size)


def draw_tumbling(canvas: Canvas, piece: Piece, rect: Rect, index: int, progress: float) -> None:
    """`index` tells the dice of one throw apart, so that each rolls in its own way."""
    rolled = span(progress, 0, dice.LANDED - 0.12 * (index % 2))
    if rolled >= 1:
        draw_lying(canvas, piece, rect)
    elif piece.sides == 6:
        dice.rolling_die(canvas, piece.die, index, (Vector2(rect.center),) * 2, (rect.w * 0.85, rect.w), rolled)
    else:
        hop = abs(math.sin(rolled * 3 * math.pi)) * (1 - rolled) * rect.h * 0.4
        _draw_blank(canvas, piece, Vector2(rect.center) - (0, hop), rect.size, (1 - ease_out(rolled)) * 720)


def draw_rattling(canvas: Canvas, piece: Piece, rect: Rect, index: int, seconds: float) -> None:
    if piece.sides == 6:
        dice.rattling_die(canvas, index, rect.center, rect.w, seconds)
    else:
        _draw_blank(canvas, piece, rect.center, rect.size, 20 * math.sin(seconds * 30 + index * 2))


def _draw_blank(canvas: Canvas, piece: Piece, centre: Point, size: Point, tilt: float) -> None:
    draw_piece(canvas, Piece("", die=NO_FACE, sides=piece.sides), centre, size, tilt=tilt)


def _paint(canvas: Canvas, piece: Piece, rect: Rect) -> None:
    match piece.kind:
        case "die" if piece.face_down:
            canvas.picture("dice_cup", rect)
        case "die" if piece.sides == 6:
            dice.die(canvas, piece.die if piece.die in range(7) else 0, rect.center, rect.w)
        case "die":
            _paint_many_sided(canvas, piece, rect)
        case "tile":
            _paint_tile(canvas, piece, rect)
        case "card":
            _paint_card(canvas, piece, rect)
        case "counter":
            canvas.picture(piece.picture or "coin", rect)


def _paint_many_sided(canvas: Canvas, piece: Piece, rect: Rect) -> None:
    corners, colour = next((shape for most, shape in _SHAPES.items() if piece.sides <= most), _SHAPES[20])
    middle, reach = (Vector2(50, 62), 49) if corners == 3 else (Vector2(50, 52 if corners == 5 else 50), 43)
    points = " ".join(
        "{:.1f},{:.1f}".format(*middle + Vector2(0, -reach).rotate(360 * corner / corners)) for corner in range(corners)
    )
    rounded = f'<polygon points="{points}" stroke-linejoin="round"'
    body = f'{rounded} stroke="{INK}" stroke-width="13"/>{rounded} fill="{colour}" stroke="{colour}" stroke-width="7"/>'
    canvas.svg(body, (0, 0, 100, 100), rect)
    face = around(middle * rect.w / 100, rect.w * 0.62, rect.h * 0.5)
    _number(canvas, "?" if piece.die == NO_FACE else str(piece.die), face, rect.h * 0.44)


def _paint_tile(canvas: Canvas, piece: Piece, rect: Rect) -> None:
    if piece.face_down:
        lid = f'<rect x="2" y="62" width="64" height="36" rx="9" fill="{WOOD}" {_EDGE}/>'
        canvas.svg(
            f'{lid}<path d="M12 72h44" stroke="{_GRAIN}" stroke-width="3" stroke-linecap="round"/>',
            (0, 0, 68, 100),
            rect,
        )
        return
    step = 17 if piece.pips <= 9 else 13.5
    spots = "".join(
        f'<circle cx="{17 + 17 * column}" cy="{65.5 + step * (row - 1 - (piece.pips > 9) / 2)}" r="{step * 0.38}"/>'
        for column, row in pips(piece.pips)
    )
    body = (
        f'<rect x="2" y="2" width="64" height="96" rx="11" fill="{_TILE}" {_EDGE}/>'
        f'<rect x="6.5" y="38" width="55" height="55" rx="8" fill="{PAPER}"/><g fill="{INK}">{spots}</g>'
    )
    canvas.svg(body, (0, 0, 68, 100), rect)
    _number(canvas, str(piece.pips), Rect(0, rect.h * 0.04, rect.w, rect.h * 0.34), rect.h * 0.34)


def _paint_card(canvas: Canvas, piece: Piece, rect: Rect) -> None:
    radius, inner = rect.w / 9, rect.inflate(-rect.w / 7, -rect.w / 7)
    canvas.box(rect, _CARD_BACK if piece.face_down else PAPER, radius)
    canvas.box(rect, INK, radius, width=3)
    if piece.face_down:
        canvas.box(inner, PAPER, radius / 2, width=3)
        canvas.picture("logo", around(rect.center, inner.w * 0.7))
        return
    words, place = cut_bottom(inner, inner.h - inner.w) if piece.picture else (inner, inner)
    if piece.picture:
        canvas.picture(piece.picture, place)
    if piece.label and words.h >= SMALLEST:
        canvas.text(piece.label, words, 40 if piece.picture else 128, weight=HEAVY, align="center", may_cut=True)


def _number(canvas: Canvas, text: str, rect: Rect, size: float) -> None:
    if rect.h >= SMALLEST:
        canvas.text(text, rect, max(SMALLEST, int(size) // 4 * 4), weight=HEAVY, align="center", lines=1)
