"""The small marks that cards and towns share."""

from pygame import Rect
from pygame.typing import Point

from companion.core.sums import as_gain
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.dice import die
from companion.display.kit.layout import around, columns
from companion.display.kit.palette import ALARM, INK, SUN, WHITE
from companion.games.quackville.rules.cards import COLOURS, DIE_FACES, Building, Card

GOLD, PALE_GOLD = "#c98a12", "#ffe9b0"
GAIN, LOSS = COLOURS["green"], ALARM
_TINTS = {"blue": "#d8ecfb", "green": "#def1cd", "red": "#fddcd2", "purple": "#ebdcf8"}
# One tooth of an awning's edge, 20 wide, so that no colour is told by colour alone.
_TEETH = {
    "blue": "a10 10 0 0 1-20 0",
    "green": "h-4v9h-12v-9h-4",
    "red": "l-10 11l-10-11",
    "purple": "v11l-10-8l-10 8v-11",
}
_SYMBOLS = {
    "blue": "M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
    "green": "M3 3h18v18H3Z",
    "red": "M12 1l11 11l-11 11L1 12Z",
    "purple": "M1 3l6 7l5-8l5 8l6-7l-3 18H4Z",
}


def colours(card: Card) -> tuple[str, str]:
    """A card's strong colour and its pale one."""
    return (COLOURS[card.colour], _TINTS[card.colour]) if isinstance(card, Building) else (GOLD, PALE_GOLD)


def card_face(canvas: Canvas, card: Card, rect: Rect, awning: int, radius: int) -> None:
    """A card's pale face, under an awning of this height."""
    strong, pale = colours(card)
    canvas.box(rect, strong, radius)
    canvas.box((rect.x, rect.y + awning, rect.w, rect.h - awning - 6), pale, radius)
    canvas.box((rect.x, rect.y + awning, rect.w, radius), pale, 0)
    if isinstance(card, Building):
        teeth = max(5, rect.w // 36)
        edge = f'<path d="M0 0H{20 * teeth}v2{_TEETH[card.colour] * teeth}Z" fill="{strong}"/>'
        canvas.svg(edge, (0, 0, 20 * teeth, 14), (rect.x, rect.y + awning - 2, rect.w, rect.w / teeth * 0.7))


def total_sign(canvas: Canvas, total: int, centre: Point, size: float) -> None:
    """A die's face or, above six, the number."""
    if total <= DIE_FACES:
        die(canvas, total, centre, size)
        return
    face = around(centre, size)
    canvas.box(face, INK, size * 0.22)
    canvas.box(face.inflate(-2, -2), WHITE, size * 0.2)
    canvas.text(str(total), face.inflate(2, 0), max(28, size * 0.64), weight=HEAVY, align="center", lines=1)


def total_signs(canvas: Canvas, card: Building, centre: Point, size: int) -> None:
    """The numbers that work a card, side by side."""
    row = around(centre, (size + 6) * len(card.rolls), size)
    for total, place in zip(card.rolls, columns(row, len(card.rolls)), strict=True):
        total_sign(canvas, total, place.center, size)


def number_sign(canvas: Canvas, card: Building, centre: Point, size: int, lit: bool = False) -> None:
    """A card's numbers on a board of its colour. While it pays, it is larger and has a rim."""
    size = round(size * 1.25) if lit else size
    face, rim = size - 5, 6 * lit

    def paint(rect: Rect) -> None:
        board = around(rect.center, (face + 6) * len(card.rolls) + 5, size + 5)
        if lit:
            canvas.box(board.inflate(2 * rim, 2 * rim), SUN, 17)
        canvas.box(board, COLOURS[card.colour], 12)
        total_signs(canvas, card, board.center, face)
        symbol(canvas, card, (board.x - 1, board.y + 4))

    shape = (face + 6) * len(card.rolls) + 34, size + 24
    canvas.stamp(canvas.sprite(("sign", card.colour, card.rolls, lit), shape, paint), centre)


def symbol(canvas: Canvas, card: Card, centre: Point, size: int = 26) -> None:
    if canvas.preferences.symbols and isinstance(card, Building):
        paint = f'fill="{COLOURS[card.colour]}" stroke="{WHITE}" stroke-width="2" stroke-linejoin="round"'
        canvas.svg(f'<path d="{_SYMBOLS[card.colour]}" {paint}/>', (0, 0, 24, 24), around(centre, size))


def price_tag(canvas: Canvas, cost: int, centre: Point, size: int, too_dear: bool = False) -> None:
    canvas.disc(centre, size / 2, WHITE if too_dear else GOLD)
    canvas.disc(centre, size / 2 - 3, LOSS if too_dear else SUN)
    digits, ink = around(centre, size - 6, size), WHITE if too_dear else INK
    canvas.text(str(cost), digits, max(28, size * 0.64), ink, weight=HEAVY, align="center", lines=1)


def chip_width(canvas: Canvas, change: int, size: int) -> float:
    return canvas.measure(as_gain(change), size, HEAVY) + size * 0.55


def change_chip(canvas: Canvas, change: int, centre: Point, size: int) -> None:
    """Coins won, or lost."""
    text = as_gain(change)

    def paint(rect: Rect) -> None:
        canvas.box(rect, WHITE, rect.h / 2)
        canvas.box(rect.inflate(-6, -6), GAIN if change > 0 else LOSS, rect.h / 2)
        canvas.text(text, rect, size, WHITE, weight=HEAVY, align="center", lines=1)

    shape = chip_width(canvas, change, size), canvas.text_size(size) * 1.25
    canvas.stamp(canvas.sprite(("change", change), shape, paint), centre)
