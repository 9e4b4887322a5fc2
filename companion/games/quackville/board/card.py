"""One card, large, with its rule as two rows of pictures."""

from functools import partial

from pygame import Rect

from companion.core.text import plural
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.dice import die
from companion.display.kit.layout import around, cut_bottom, cut_right, cut_top, rows
from companion.display.kit.palette import INK, PAPER, WHITE, ink_on
from companion.display.kit.pieces import badge
from companion.games.quackville.board.marks import colours, price, stall_front, total_sign
from companion.games.quackville.board.show import Show
from companion.games.quackville.presenter.rebus import Row, Sign, rebus
from companion.games.quackville.rules.cards import CARDS, picture
from companion.games.quackville.rules.state import one_each, stock

_RADIUS = 26
_COINS_DRAWN = 5  # more are one coin and a number
_GAP, _SEAT_STEP, _COIN_STEP = 0.14, 0.62, 0.42  # in heights of a row


def draw_card(canvas: Canvas, show: Show) -> None:
    """The card under the cursor."""
    rect = show.plan.stage(show.recap.dice)
    key = show.card, show.viewer, show.towns, show.scene.players
    canvas.shadow(rect.inflate(12, 12), _RADIUS)
    canvas.box(rect.inflate(12, 12), PAPER, _RADIUS + 6)
    canvas.layer("card", key, rect, partial(_paint, canvas, show, rect))


def _paint(canvas: Canvas, show: Show, rect: Rect) -> None:
    card, town = CARDS[show.card], show.towns.players[show.viewer]
    stall_front(canvas, card.id, rect, 76, _RADIUS)
    head, body = cut_top(rect.inflate(-28, -12), 66, 22)
    till, name = cut_right(head, 66, 6)
    canvas.text(card.name, name, 44, ink_on(colours(card.id)[0]), weight=HEAVY, lines=1)
    if one_each(card.id) and town.count(card.id):
        canvas.picture("tick", till)
    else:
        price(canvas, card.cost, till.center, till.w, too_dear=card.cost > town.coins)
    if not show.plan.large:
        words, body = cut_bottom(body, 72, 4)
        canvas.text(card.effect, words, 28, align="center")
    rule, art = cut_bottom(body.inflate(0, -8), 216 if show.plan.large else 160, 4)
    canvas.picture(picture(card.id), around(art.center, art.h + 16))
    if not one_each(card.id):
        left = plural("{n} left", "{n} left", stock(show.towns, card.id))
        canvas.text(left, cut_right(art, (art.w - art.h) / 2 - 8)[0], 28, align="right", valign="bottom")
        if owned := town.count(card.id):
            badge(canvas, show.scene.players[show.viewer], (art.x + 26, art.bottom - 26), 48)
            canvas.text(f"×{owned}", (art.x + 52, art.bottom - 48, 60, 44), 32, weight=HEAVY, lines=1)
    draw_rule(canvas, show, card.id, rule)


def draw_rule(canvas: Canvas, show: Show, card_id: str, rect: Rect) -> None:
    when, then = rebus(show.towns, show.viewer, card_id)
    canvas.box(rect, WHITE, 18)
    for row, place in zip((when, then), rows(rect.inflate(-16, -12), 2, 6), strict=True):
        draw_row(canvas, show, row, place)


def draw_row(canvas: Canvas, show: Show, row: Row, rect: Rect) -> None:
    """Signs side by side, as large as they fit."""
    widths = [_width(sign) for sign in row]
    whole = sum(widths) + _GAP * (len(row) - 1)
    size = min(rect.h, rect.w / whole) // 4 * 4
    left = rect.centerx - whole * size / 2
    for sign, width in zip(row, widths, strict=True):
        _sign(canvas, show, sign, Rect(left, rect.centery - size / 2, width * size, size))
        left += (width + _GAP) * size


def _width(sign: Sign) -> float:
    match sign:
        case "seats", seats:
            return 1 + _SEAT_STEP * (len(seats) - 1)
        case (("totals" | "dice"), faces):
            return 1.05 * len(faces)
        case "coins", count:
            return 0.55 + 0.5 * len(str(count)) + 0.8 + _COIN_STEP * (count - 1 if 0 < count <= _COINS_DRAWN else 0)
    return 0.7 if sign[1] == picture("arrow") else 1


def _sign(canvas: Canvas, show: Show, sign: Sign, rect: Rect) -> None:
    size, (x, y) = rect.h, rect.midleft
    match sign:
        case "seats", seats:
            for index, seat in reversed(list(enumerate(seats))):
                badge(canvas, show.scene.players[seat], (x + size * (0.5 + _SEAT_STEP * index), y), size)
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
            canvas.text(text, rect.inflate(12, 0), max(28, size * 0.6), weight=HEAVY, align="center", lines=1)
        case _, name:
            canvas.picture(name, around(rect.center, rect.w))
