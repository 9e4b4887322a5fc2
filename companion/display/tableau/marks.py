"""Shows the cursor, a hint and a staged choice on the pieces and cells that they are about, as mouse targets."""

from pygame import Rect

from companion.core.prompt import Choice
from companion.core.screen import Asking
from companion.core.tableau import SandTimer, Tableau
from companion.core.tableau_parts import choice_keys, named, part
from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around
from companion.display.kit.palette import INK
from companion.display.kit.pieces import cursor_ring, pointing_hand
from companion.display.kit.steady import steady
from companion.display.tableau.layout import Layout


def at_cursor(asking: Asking | None) -> Choice | None:
    """A staged choice stays in view, even while the cursor is on Cancel."""
    if asking and asking.purpose == "staged":
        return asking.prompt.choices[0]
    return asking.choice if asking else None


@steady
def draw_marks(canvas: Canvas, asking: Asking, tableau: Tableau, layout: Layout) -> None:
    choice, keys = at_cursor(asking), choice_keys(tableau)
    gathering = [each for each in (choice, *asking.prompt.choices) if each and each.enabled and each.key not in keys]
    hinted = next((named(each) for each in gathering if each.key == asking.hinted), [])
    for spot in (spot for spread in layout.zones for spot in spread.spots):
        piece = spot.piece
        if key := next((each.key for each in gathering if piece.id in named(each)), ""):
            canvas.target(key, spot.rect)
        if spot.id in named(choice) and not piece.held:
            cursor_ring(canvas, spot.rect, spot.rect.w / 6)
        if spot.id in hinted:
            pointing_hand(canvas, (spot.rect.right - 8, spot.rect.y + 28), 64)
        _mark(canvas, asking, piece.choice, spot.rect)
    for page in layout.pages:
        for _, _, cell, rect in page.cells():
            _mark(canvas, asking, cell.choice, rect)
        for row, line in page.lines():
            if row and row.id in named(choice):
                cursor_ring(canvas, line.inflate(-8, -8), 12)
    if (timer := part(tableau, SandTimer)) and layout.timer:
        _mark(canvas, asking, timer.choice, layout.timer.inflate(-24, -20))
    for seat, place in enumerate(layout.places):
        if choice and asking.purpose == "browse" and choice.preview.get("seat") == seat:
            cursor_ring(canvas, place.plate)


def _mark(canvas: Canvas, asking: Asking, key: str, rect: Rect) -> None:
    """A choice in a prompt that is yet to be opened is reached through the choice that opens it."""
    if not (key and (path := asking.prompt.path(key))):
        return
    canvas.target(path[0].key, rect)
    choice = at_cursor(asking)
    if choice and choice.key == key and choice.roll != "throws":
        cursor_ring(canvas, rect, min(rect.size) / 6)
        canvas.box(rect.inflate(2, 2), INK, min(rect.size) / 6, width=4)
        if asking.purpose == "staged":
            canvas.picture("tick", around(rect.topright, 56))
    if key == asking.hinted:
        pointing_hand(canvas, (rect.right - 8, rect.y + 28), 64)
