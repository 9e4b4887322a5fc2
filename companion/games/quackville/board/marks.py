"""The small marks that cards, stalls and streets share."""

from pygame import Rect
from pygame.typing import Point

from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.dice import die
from companion.display.kit.layout import around
from companion.display.kit.palette import ALARM, INK, SUN, WHITE
from companion.display.kit.steady import steady
from companion.games.quackville.presenter.words import signed
from companion.games.quackville.rules.cards import BUILDINGS, COLOURS, DIE_FACES

GOLD, PALE_GOLD = "#c98a12", "#ffe9b0"
GAIN, LOSS = COLOURS["green"], ALARM
_TINTS = {"blue": "#d8ecfb", "green": "#def1cd", "red": "#fddcd2", "purple": "#ebdcf8"}
# One tooth of an awning's edge, 20 wide, so that no colour is told by colour alone.
_TEETH = {
    "blue": "a10 10 0 0 1-20 0",
    "green": "h-4v9h-12v-9h-4",
    "red": "l-10 11l-10-11",
    "purple": "v11l-10-8l-10 8v-11",
    "": "h-20",
}
_SYMBOLS = {
    "blue": "M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
    "green": "M3 3h18v18H3Z",
    "red": "M12 1l11 11l-11 11L1 12Z",
    "purple": "M1 3l6 7l5-8l5 8l6-7l-3 18H4Z",
}


def colours(card_id: str) -> tuple[str, str]:
    """A card's strong colour and its pale one."""
    card = BUILDINGS.get(card_id)
    return (COLOURS[card.colour], _TINTS[card.colour]) if card else (GOLD, PALE_GOLD)


def stall_front(canvas: Canvas, card_id: str, rect: Rect, awning: int, radius: int) -> None:
    """A card's pale face, under an awning of this height."""
    strong, pale = colours(card_id)
    canvas.box(rect, strong, radius)
    canvas.box((rect.x, rect.y + awning, rect.w, rect.h - awning - 5), pale, radius)
    canvas.box((rect.x, rect.y + awning, rect.w, radius), pale, 0)
    teeth = max(4, rect.w // 36)
    tooth = _TEETH[BUILDINGS[card_id].colour if card_id in BUILDINGS else ""]
    edge = f'<path d="M0 0H{20 * teeth}v2{tooth * teeth}Z" fill="{strong}"/>'
    canvas.svg(edge, (0, 0, 20 * teeth, 14), (rect.x, rect.y + awning - 2, rect.w, rect.w / teeth * 0.7))


def total_sign(canvas: Canvas, total: int, centre: Point, size: float) -> None:
    """A die's face or, above six, the number, with a second die behind it where there is room."""
    if total <= DIE_FACES:
        die(canvas, total, centre, size)
        return

    def paint(rect: Rect) -> None:
        front = around(rect.center, size)
        if size > 44:
            front = around((rect.centerx + size * 0.1, rect.centery + size * 0.07), size * 0.88)
            die(canvas, 5, (rect.centerx - size * 0.2, rect.centery - size * 0.14), size * 0.7, angle=18)
        canvas.box(front, WHITE, size * 0.2)
        canvas.box(front, INK, size * 0.2, width=max(1.5, size * 0.03))
        canvas.text(str(total), front, max(28, size * 0.66), weight=HEAVY, align="center", lines=1)

    canvas.stamp(canvas.sprite(("total", total), (size * 1.3, size * 1.2), paint), centre)


def symbol(canvas: Canvas, card_id: str, centre: Point) -> None:
    if canvas.preferences.symbols and (card := BUILDINGS.get(card_id)):
        paint = f'fill="{COLOURS[card.colour]}" stroke="{WHITE}" stroke-width="2" stroke-linejoin="round"'
        canvas.svg(f'<path d="{_SYMBOLS[card.colour]}" {paint}/>', (0, 0, 24, 24), around(centre, 26))


def price(canvas: Canvas, cost: int, centre: Point, size: int, too_dear: bool = False) -> None:
    def paint(rect: Rect) -> None:
        canvas.disc(rect.center, size / 2, WHITE if too_dear else GOLD)
        canvas.disc(rect.center, size / 2 - 3, LOSS if too_dear else SUN)
        digits, ink = rect.inflate(-6, 0), WHITE if too_dear else INK
        canvas.text(str(cost), digits, max(28, size * 0.64), ink, weight=HEAVY, align="center", lines=1)

    canvas.stamp(canvas.sprite(("price", cost, too_dear), (size, size), paint), centre)


@steady
def change_chip(canvas: Canvas, change: int, centre: Point, size: int, zoom: float = 1) -> None:
    """Coins won, or lost."""
    text = signed(change)

    def paint(rect: Rect) -> None:
        canvas.box(rect, WHITE, rect.h / 2)
        canvas.box(rect.inflate(-6, -6), GAIN if change > 0 else LOSS, rect.h / 2)
        canvas.text(text, rect, size, WHITE, weight=HEAVY, align="center", lines=1)

    shape = canvas.measure(text, size, HEAVY) + size * 0.55, canvas.text_size(size) * 1.25
    canvas.stamp(canvas.sprite(("change", change), shape, paint), centre, zoom=zoom)
