"""A rule as rows of pictures."""

from collections.abc import Sequence

from pygame import Rect

from companion.core.panels import Player
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.dice import die
from companion.display.kit.layout import around, rows
from companion.display.kit.palette import INK, WHITE
from companion.display.kit.pieces import badge
from companion.games.quackville.board.marks import total_sign
from companion.games.quackville.presenter.rebus import Row, Sign
from companion.games.quackville.rules.cards import picture

Players = tuple[Player, ...]

_COINS_DRAWN = 5  # more are one coin and a number
_GAP, _SEAT_STEP, _COIN_STEP = 0.14, 0.62, 0.42  # in heights of a row


def draw_rebus(canvas: Canvas, players: Players, signs: Sequence[Row], rect: Rect) -> None:
    canvas.box(rect, WHITE, 18)
    for row, place in zip(signs, rows(rect.inflate(-16, -12), len(signs), 6), strict=True):
        draw_row(canvas, players, row, place)


def draw_row(canvas: Canvas, players: Players, row: Row, rect: Rect) -> None:
    """Signs side by side, as large as they fit."""
    widths = [_width(sign) for sign in row]
    whole = sum(widths) + _GAP * (len(row) - 1)
    size = min(rect.h, rect.w / whole) // 4 * 4
    left = rect.centerx - whole * size / 2
    for sign, width in zip(row, widths, strict=True):
        _sign(canvas, players, sign, Rect(left, rect.centery - size / 2, width * size, size))
        left += (width + _GAP) * size


def _width(sign: Sign) -> float:
    match sign:
        case "seats", seats:
            return 1 + _SEAT_STEP * (len(seats) - 1)
        case (("totals" | "dice"), faces):
            return 1.05 * len(faces)
        case "coins", count:
            return 0.55 + 0.5 * len(str(count)) + 0.8 + _COIN_STEP * (count - 1 if 0 < count <= _COINS_DRAWN else 0)
        case "text", text:
            return 0.2 + 0.4 * len(text)
    return 0.7 if sign[1] == picture("arrow") else 1


def _sign(canvas: Canvas, players: Players, sign: Sign, rect: Rect) -> None:
    size, (x, y) = rect.h, rect.midleft
    match sign:
        case "seats", seats:
            for index, seat in reversed(list(enumerate(seats))):
                badge(canvas, players[seat], (x + size * (0.5 + _SEAT_STEP * index), y), size)
        case (("totals" | "dice") as kind, faces):
            for index, face in enumerate(faces):
                (die if kind == "dice" else total_sign)(canvas, face, (x + size * (0.52 + 1.05 * index), y), size)
        case "coins", count:
            digits = Rect(x, rect.y, size * (0.55 + 0.5 * len(str(count))), size)
            canvas.text(f"+{count}", digits, size * 0.76, INK, weight=HEAVY, align="center", lines=1)
            for index in range(count if 0 < count <= _COINS_DRAWN else 1):
                coin = around((digits.right + size * (0.4 + _COIN_STEP * index), y), size * 0.8)
                canvas.picture("coin", coin, opacity=1 if count else 0.3)
        case "text", text:
            canvas.text(text, rect.inflate(24, 0), max(28, size * 0.6), weight=HEAVY, align="center", lines=1)
        case _, name:
            canvas.picture(name, around(rect.center, rect.w))
