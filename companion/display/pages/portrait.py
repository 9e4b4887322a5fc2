"""A person's own page: their animal, their record, the characters that they have beaten, and their stickers."""

import math
from collections.abc import Sequence

from msgspec.structs import replace
from pygame import Rect

from companion.core.panels import Badge, Portrait
from companion.core.text import Text, msg
from companion.display.kit.bodies import body
from companion.display.kit.canvas import HEAVY, REGULAR, Canvas
from companion.display.kit.layout import around, cut_bottom, cut_left, cut_top, grid
from companion.display.kit.palette import PAPER, SOFT_INK, WATER, WHITE, mix
from companion.display.kit.typeset import height_of, wrap
from companion.fonts.shaping import drawable

_HEADING = 52


def draw_portrait(canvas: Canvas, panel: Portrait, rect: Rect) -> None:
    canvas.card(rect, radius=32)
    inner = rect.inflate(-48, -48)
    shelves = [each for each in ((msg("Has beaten"), panel.beaten), (msg("Stickers"), panel.stickers)) if each[1]]
    if not shelves:
        _draw_person(canvas, panel, inner)
        return
    person, rest = cut_left(inner, inner.w * 0.42, 20)
    _draw_person(canvas, panel, person)
    weights = [math.sqrt(len(badges)) + 1 for _, badges in shelves]
    height = rest.h - 16 * (len(shelves) - 1)
    for (heading, badges), weight in zip(shelves, weights, strict=True):
        shelf, rest = cut_top(rest, height * weight // sum(weights), 16)
        _draw_shelf(canvas, heading, badges, shelf, mix(PAPER, panel.player.colour, 0.16))


def _draw_person(canvas: Canvas, panel: Portrait, rect: Rect) -> None:
    said = "\n".join(map(canvas.say, panel.lines))
    size = canvas.text_size(36)
    needed = height_of(len(wrap(drawable(said), rect.w, size, REGULAR)), size) + 24
    rect = around(rect.center, rect.w, min(rect.h, needed + 84 + min(rect.w, 440)))
    lines, rest = cut_bottom(rect, min(rect.h * 0.55, needed))
    name, above = cut_bottom(rest, 84)
    size = min(*above.size, 440)
    canvas.disc((above.centerx, above.bottom - size * 0.48), size * 0.46, mix(PAPER, panel.player.colour, 0.25))
    body(canvas, replace(panel.player, away=False), (above.centerx, above.bottom - 6), size, "wave")
    canvas.text(panel.player.name, name, 64, weight=HEAVY, align="center", lines=1, may_cut=True)
    canvas.text(said, lines, 36, SOFT_INK, weight=REGULAR, align="center", valign="top")


def _draw_shelf(canvas: Canvas, heading: Text, badges: Sequence[Badge], rect: Rect, colour: str) -> None:
    """The pictures are as large as can be, and have their words where all of those fit."""
    canvas.box(rect, colour, 24)
    title, room = cut_top(rect.inflate(-32, -16), _HEADING)
    canvas.text(heading, title, 36, WATER, weight=HEAVY)
    count = len(badges)
    across = max(range(1, count + 1), key=lambda n: min(room.w / n, room.h / math.ceil(count / n) * 1.1))
    cells = grid(room, across, math.ceil(count / across), 6)
    fitting = (h for h in (36, 64) if all(canvas.fits(each.text, (cells[0].w, h)) for each in badges))
    caption = next(fitting, 0) if cells[0].h >= 120 else 0
    for each, cell in zip(badges, cells, strict=False):
        words, above = cut_bottom(cell, caption)
        size = min(*above.size, 190)
        canvas.disc(above.center, size / 2, WHITE)
        canvas.picture(each.picture, around(above.center, size * 0.8))
        if caption:
            canvas.text(each.text, words, 32, align="center", valign="top")
