"""The marks on a card: its number, its price and its colour's symbol."""

from pygame import Rect
from pygame.typing import Point

from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.layout import around
from companion.display.kit.palette import INK, SUN, WHITE
from companion.games.quackville.rules.cards import COLOURS, Building, Colour, numbers

PLATE_HEIGHT = 32
GOLD, PALE_GOLD = "#c98a12", "#ffe9b0"
TINTS: dict[Colour, str] = {"blue": "#d8ecfb", "green": "#def1cd", "red": "#fddcd2", "purple": "#ebdcf8"}
_SYMBOLS: dict[Colour, str] = {
    "blue": "M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
    "green": "M3 3h18v18H3Z",
    "red": "M12 1l11 11l-11 11L1 12Z",
    "purple": "M1 3l6 7l5-8l5 8l6-7l-3 18H4Z",
}


def plate_width(card: Building) -> int:
    return max(42, 17 * len(numbers(card)) + (12 if card.colour == "red" else 6))


def plate(canvas: Canvas, card: Building, centre: Point, zoom: float = 1) -> None:
    """The card's number. Each colour has a shape too: blue round, green square, red pointed, purple notched."""
    w, h = plate_width(card), PLATE_HEIGHT
    outlines = {
        "blue": f"M16 0H{w - 16}a16 16 0 0 1 0 32H16a16 16 0 0 1 0-32",
        "green": f"M4 0H{w - 4}q4 0 4 4V28q0 4-4 4H4q-4 0-4-4V4q0-4 4-4",
        "red": f"M9 0H{w - 9}l9 16l-9 16H9L0 16Z",
        "purple": f"M0 0H{w}l-7 16l7 16H0l7-16Z",
    }

    def paint(rect: Rect) -> None:
        canvas.svg(f'<path d="{outlines[card.colour]}" fill="{COLOURS[card.colour]}"/>', (0, 0, w, h), rect)
        canvas.text(numbers(card), rect, round(28 * zoom), WHITE, weight=HEAVY, align="center", lines=1)

    canvas.stamp(canvas.sprite(("plate", card.id), (w * zoom, h * zoom), paint), centre)


def symbol(canvas: Canvas, card: Building, centre: Point) -> None:
    if canvas.preferences.symbols:
        paint = f'fill="{COLOURS[card.colour]}" stroke="{WHITE}" stroke-width="2" stroke-linejoin="round"'
        canvas.svg(f'<path d="{_SYMBOLS[card.colour]}" {paint}/>', (0, 0, 24, 24), around(centre, 26))


def price(canvas: Canvas, cost: int, centre: Point, size: int = 44) -> None:
    canvas.disc(centre, size / 2, GOLD)
    canvas.disc(centre, size / 2 - 3, SUN)
    canvas.text(str(cost), around(centre, size), max(28, size * 0.62), INK, weight=HEAVY, align="center", lines=1)
