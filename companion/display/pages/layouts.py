"""Choices as a list, as a row of cards, or as a grid of keys."""

import math
from collections.abc import Sequence

from pygame import Rect

from companion.core.prompt import Choice
from companion.core.screen import Asking
from companion.display.buttons import arrow, button_face, button_words, draw_emblem, page_among, page_of
from companion.display.kit.canvas import HEAVY, REGULAR, Canvas
from companion.display.kit.layout import around, columns, cut_bottom, cut_right, cut_top, grid
from companion.display.kit.palette import (
    DEEP_WATER,
    INK,
    PAPER,
    PAPER_SHADE,
    RIPPLE,
    SHALLOWS,
    SOFT_INK,
    SUN,
    WHITE,
    mix,
)
from companion.display.legend import CONTROL

_MOST_KEYS = 96  # every sign of a password


def draw_list(canvas: Canvas, asking: Asking, rect: Rect) -> None:
    canvas.card(rect, radius=32)
    inner, count = rect.inflate(-32, -32), len(asking.prompt.choices)
    least, tallest = (112, 140) if canvas.large else (76, 108)
    size = inner.h // least
    if count > size:
        track, inner = cut_right(inner, 20, 10)
        _draw_track(canvas, track.inflate(-6, -20), asking.cursor // size, math.ceil(count / size))
    height = min(tallest, inner.h // max(1, min(size, count)))
    for index, choice in enumerate(page_of(asking, size)):
        row = Rect(inner.x, inner.y + index * height, inner.w, height)
        button_face(canvas, asking, choice, row, PAPER, 22)
        button_words(canvas, choice, _draw_value(canvas, choice, row), 40)


def _draw_value(canvas: Canvas, choice: Choice, row: Rect) -> Rect:
    """Its tick, or what it is set to, at the right of the row. Returns the room that is left."""
    if choice.ticked is not None:
        place, row = cut_right(row, row.h * 0.7 + 8)
        _draw_tick(canvas, choice.ticked, around((place.centerx - 8, place.centery), row.h * 0.64))
    elif choice.value:
        width = min(canvas.measure(choice.value, 32) + 36, row.w * 0.44)
        place, row = cut_right(row, width)
        place = around((place.centerx - 12, place.centery), width, min(row.h - 8, canvas.text_size(32) * 2.1))
        canvas.box(place, mix(RIPPLE, PAPER, 0.55), 26)
        canvas.text(choice.value, place.inflate(-28, 0), 32, align="center", may_cut=True)
    return row


def _draw_tick(canvas: Canvas, ticked: bool, rect: Rect) -> None:
    if ticked:
        canvas.picture("tick", rect)
    else:
        canvas.disc(rect.center, rect.w * 0.44, WHITE)
        canvas.disc(rect.center, rect.w * 0.44, SOFT_INK, width=4)


def _draw_track(canvas: Canvas, track: Rect, page: int, pages: int) -> None:
    canvas.box(track, PAPER_SHADE, track.w)
    length = max(track.h / pages, 30)
    canvas.box((track.x, track.y + (track.h - length) * page / (pages - 1), track.w, length), SHALLOWS, track.w)


def draw_page_arrows(canvas: Canvas, rect: Rect) -> Rect:
    """Says that there is more at both sides of `rect`, and returns the room between."""
    rect = rect.inflate(-120, 0)
    for control, x, way in (("left", rect.x - 30, -1), ("right", rect.right + 30, 1)):
        arrow(canvas, (x, rect.centery), (way, 0), SUN, 22)
        canvas.target(CONTROL + control, around((x, rect.centery), 60, 120))
    return rect


def draw_cards(canvas: Canvas, asking: Asking, rect: Rect, choices: Sequence[Choice] = ()) -> None:
    """All the prompt's choices, unless some are given."""
    choices = choices or asking.prompt.choices
    count, most = len(choices), 4 if canvas.large and not asking.prompt.simple else 5
    down = 2 if count > most and rect.h > 600 else 1
    across = min(most, math.ceil(count / down)) or 1
    if count > across * down:
        rect = draw_page_arrows(canvas, rect)
    rect = around(rect.center, min(rect.w, across * 560), min(rect.h, 700 * down))
    for choice, cell in zip(page_among(asking, choices, across * down), grid(rect, across, down, 24), strict=False):
        _draw_card(canvas, asking, choice, cell if choice is asking.choice else cell.inflate(-20, -20))


def draw_tray_of_cards(canvas: Canvas, asking: Asking, offers: Sequence[Choice], rect: Rect) -> None:
    """A helper's few choices as large pictures, over a board that does not draw them itself."""
    canvas.targets.clear()  # those of the board would be found through the tray
    canvas.box(rect.inflate(24, 16), DEEP_WATER, 40)
    draw_cards(canvas, asking, rect.inflate(-16, -16), offers)


def _draw_card(canvas: Canvas, asking: Asking, choice: Choice, rect: Rect) -> None:
    canvas.shadow(rect, 32)
    button_face(canvas, asking, choice, rect, PAPER, 32)
    inner = rect.inflate(-36, -36)
    if rect.h > 480 and any(each.detail for each in asking.prompt.choices):
        detail, inner = cut_bottom(inner, 190 if canvas.large else 140)
        colour = INK if choice is asking.choice else SOFT_INK
        canvas.text(choice.detail or "", detail, 32, colour, weight=REGULAR, align="center", valign="top")
    if choice.picture or choice.colour:
        words, inner = cut_bottom(inner, 110 if rect.h > 400 else 72, 4)
        canvas.box(inner, mix(RIPPLE, PAPER, 0.55), 22)
        side = min(inner.size) * 0.9
        draw_emblem(canvas, choice, around(inner.center, side))
        inner = words
    canvas.text(choice.label, inner, 48, INK if choice.enabled else SOFT_INK, weight=HEAVY, align="center")
    if choice.ticked:
        canvas.picture("tick", around((rect.right - 44, rect.y + 44), 72))


def draw_keys(canvas: Canvas, asking: Asking, rect: Rect) -> None:
    """Letters stand in a grid, and keys with words on them in a row beneath it."""
    letters = [choice for choice in asking.prompt.choices if len(canvas.say(choice.label)) <= 2]
    if words := [choice for choice in asking.prompt.choices if len(canvas.say(choice.label)) > 2]:
        row, rect = cut_bottom(rect, 92, 16)
        for choice, cell in zip(words, columns(row, len(words), 14, widest=380), strict=True):
            button_face(canvas, asking, choice, cell, PAPER_SHADE, 24)
            button_words(canvas, choice, cell, 40, "center")
    first = letters.index(asking.choice) // _MOST_KEYS * _MOST_KEYS if asking.choice in letters else 0
    across = 10 if len(letters) <= 30 else 13 if len(letters) <= 52 else 16
    down = max(1, math.ceil(min(len(letters), _MOST_KEYS) / across))
    cells = grid(cut_top(rect, min(rect.h, down * 170))[0], across, down, 12 if down < 5 else 6)
    for choice, cell in zip(letters[first:], cells, strict=False):
        button_face(canvas, asking, choice, cell, PAPER, min(24, cell.h / 4))
        canvas.text(
            choice.label, cell.inflate(0, -12), 64, INK if choice.enabled else SOFT_INK, weight=HEAVY, align="center"
        )
