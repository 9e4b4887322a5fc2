"""A choice as a button, and a row of them."""

from collections.abc import Sequence

from pygame import Rect
from pygame.typing import Point

from companion.core.prompt import Choice
from companion.core.screen import Asking
from companion.display.kit.canvas import Align, Canvas
from companion.display.kit.layout import around, cut_left
from companion.display.kit.palette import INK, PAPER, PAPER_SHADE, SOFT_INK, SUN, WHITE, mix
from companion.display.kit.pieces import pointing_hand
from companion.display.legend import CONTROL

GAP = 14
ARROW_WIDTH = 34  # on each side of a spinner


def page_among(asking: Asking, choices: Sequence[Choice], size: int) -> Sequence[Choice]:
    """The page that has the cursor, or else the first. Whole pages, so that nothing slides from under the mouse."""
    index = next((index for index, choice in enumerate(choices) if choice is asking.choice), 0)
    first = index // size * size
    return choices[first : first + size]


def page_of(asking: Asking, size: int) -> Sequence[Choice]:
    return page_among(asking, asking.prompt.choices, size)


def arrow(canvas: Canvas, centre: Point, towards: Point, colour: str, size: float = 12) -> None:
    x, y, dx, dy = centre[0], centre[1], towards[0] * size, towards[1] * size
    corners = (
        (x + dx * 0.7, y + dy * 0.7),
        (x - dx * 0.6 - dy, y - dy * 0.6 - dx),
        (x - dx * 0.6 + dy, y - dy * 0.6 + dx),
    )
    canvas.polygon(corners, colour, rounding=3)


def button_face(canvas: Canvas, asking: Asking, choice: Choice, rect: Rect, colour: str, radius: float) -> None:
    """The cursor has a dark rim as well as its colour; a hint has a pointing hand."""
    if choice is asking.choice:
        canvas.box(rect, SUN if choice.enabled else PAPER_SHADE, radius)
        canvas.box(rect, INK, radius, width=4)
    else:
        canvas.box(rect, colour, radius)
    if choice.key == asking.hinted:
        pointing_hand(canvas, (rect.right - 2, rect.y + 34), 48)
    canvas.target(choice.key, rect)


def draw_emblem(canvas: Canvas, choice: Choice, rect: Rect) -> None:
    """A choice's picture, its swatch, or the one on the other."""
    if choice.colour:
        canvas.disc(rect.center, rect.w / 2, choice.colour)
        if not choice.picture:
            canvas.disc(rect.center, rect.w / 2, INK, width=3)
            return
        canvas.disc(rect.center, rect.w * 0.44, mix(choice.colour, WHITE, 0.75))
        rect = around(rect.center, rect.w * 0.84)
    canvas.picture(choice.picture, rect, opacity=1 if choice.enabled else 0.45)


def _emblem_side(choice: Choice, height: int) -> int:
    return min(height - 14, 92) if choice.picture or choice.colour else 0


def button_words(canvas: Canvas, choice: Choice, rect: Rect, size: int, align: Align = "left") -> None:
    inner = rect.inflate(-40, -6)
    if side := _emblem_side(choice, rect.h):
        place, inner = cut_left(inner, side, 12)
        draw_emblem(canvas, choice, around(place.center, side))
    canvas.text(choice.label, inner, size, INK if choice.enabled else SOFT_INK, align=align)


def button_width(canvas: Canvas, choice: Choice, height: int, size: int) -> int:
    side = _emblem_side(choice, height)
    return round(canvas.measure(choice.label, size)) + 44 + (side + 12 if side else 0)


def row_width(canvas: Canvas, choices: Sequence[Choice], height: int, size: int) -> int:
    return sum(button_width(canvas, choice, height, size) + GAP for choice in choices) - GAP


def draw_row(
    canvas: Canvas, asking: Asking, choices: Sequence[Choice], rect: Rect, size: int, colour: str = PAPER_SHADE
) -> int:
    """These choices, from the left of `rect`. Returns where they end."""
    left = rect.x
    for choice in choices:
        place = Rect(left, rect.y, button_width(canvas, choice, rect.h, size), rect.h)
        button_face(canvas, asking, choice, place, colour, rect.h / 2)
        button_words(canvas, choice, place, size, "center")
        left = place.right + GAP
    return left - GAP


def draw_centred_row(canvas: Canvas, asking: Asking, choices: Sequence[Choice], rect: Rect) -> None:
    """On the pond. A choice whose words have no room is shown by its picture."""
    for size in (44, 40, 36, 32, 28):
        if (width := row_width(canvas, choices, rect.h, size)) <= rect.w:
            draw_row(canvas, asking, choices, around(rect.center, width, rect.h), size, PAPER)
            return
    words = [max(canvas.say(choice.label).split(), key=len, default="") for choice in choices]
    shares = [
        canvas.measure(word, 28) + 52 + _emblem_side(choice, rect.h)
        for word, choice in zip(words, choices, strict=True)
    ]
    left, scale = float(rect.x), (rect.w - GAP * (len(choices) - 1)) / sum(shares)
    for choice, share in zip(choices, shares, strict=True):
        cell, left = Rect(left, rect.y, share * scale, rect.h), left + share * scale + GAP
        button_face(canvas, asking, choice, cell, PAPER, rect.h / 2)
        if choice.picture and not canvas.fits(choice.label, (cell.w - 52 - _emblem_side(choice, cell.h), cell.h - 6)):
            draw_emblem(canvas, choice, around(cell.center, cell.h - 14))
        else:
            button_words(canvas, choice, cell, 32, "center")


def draw_spinner(canvas: Canvas, asking: Asking, rect: Rect, size: int) -> int:
    """Only the choice under the cursor, between arrows. Returns where it ends."""
    if (choice := asking.choice) is None:
        return rect.x
    side = ARROW_WIDTH if len(asking.prompt.choices) > 1 else 0
    place = Rect(rect.x + side, rect.y, min(button_width(canvas, choice, rect.h, size), rect.w - 2 * side), rect.h)
    button_face(canvas, asking, choice, place, PAPER_SHADE, rect.h / 2)
    button_words(canvas, choice, place, size, "center")
    for control, x, way in (("left", place.x - 20, -1), ("right", place.right + 20, 1)) if side else ():
        arrow(canvas, (x, rect.centery), (way, 0), SOFT_INK)
        canvas.target(CONTROL + control, around((x, rect.centery), 40, rect.h))
    return place.right + side
