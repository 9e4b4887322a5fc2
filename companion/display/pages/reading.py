"""Panels of words and pictures: a page to read, a choice shown large, and a name being spelled."""

from pygame import Rect

from companion.core.panels import Reading, Spelling
from companion.core.prompt import Choice
from companion.core.text import plain
from companion.display.buttons import draw_emblem
from companion.display.kit.canvas import HEAVY, REGULAR, Canvas
from companion.display.kit.layout import around, columns, cut_bottom, cut_top
from companion.display.kit.palette import BEAK, PAPER, RIPPLE, WATER, WHITE, mix
from companion.display.kit.typeset import height_of, wrap
from companion.fonts.shaping import drawable

_POOL = mix(RIPPLE, PAPER, 0.55)
_MOST_SPELLED = 40


def draw_reading(canvas: Canvas, page: Reading, rect: Rect) -> None:
    canvas.card(rect, radius=32)
    inner, body = rect.inflate(-56, -56), canvas.say(page.body)
    width = inner.w - min(inner.w // 14, 160)
    lines = len(wrap(drawable(body), width, canvas.text_size(48), REGULAR)) if body else 0
    needed = 120 + (height_of(lines, canvas.text_size(48)) + 30 if lines else 20)
    if page.pictures:
        words, pool = cut_bottom(inner, min(needed, inner.h * 0.62), 12)
        _draw_pool(canvas, page, pool)
    else:
        words = around(inner.center, inner.w, min(needed, inner.h))
    heading, rest = cut_top(around(words.center, width, words.h), min(110, words.h * 0.3) if body else words.h, 4)
    canvas.text(page.heading, heading, 64, page.colour or WATER, weight=HEAVY, align="center")
    if body:
        canvas.text(body, rest, 48, weight=REGULAR, align="center", valign="top")


def _draw_pool(canvas: Canvas, page: Reading, pool: Rect) -> None:
    pictures = page.pictures
    canvas.box(pool, mix(page.colour, WHITE, 0.6) if page.colour else _POOL, 24)
    if page.colour:
        canvas.box(pool, page.colour, 24, width=12)
    for picture, cell in zip(pictures, columns(pool, len(pictures), widest=pool.h * 1.1), strict=True):
        canvas.picture(picture, around(cell.center, min(*cell.size, 440) * 0.88))


def draw_choice(canvas: Canvas, choice: Choice, rect: Rect) -> None:
    """What stands beside a list that has no panel of its own. The foot has the choice's detail."""
    body = "\n".join(canvas.say(text) for text in (choice.value, choice.explanation) if text)
    if not choice.colour:
        draw_reading(canvas, Reading(choice.label, plain(body), (choice.picture or "logo",)), rect)
        return
    canvas.card(rect, radius=32)
    words, above = cut_bottom(rect.inflate(-56, -56), 220 if body else 120)
    draw_emblem(canvas, choice, around(above.center, min(*above.size, 440)))
    heading, rest = cut_top(words, 110)
    canvas.text(choice.label, heading, 64, WATER, weight=HEAVY, align="center", may_cut=True)
    canvas.text(body, rest, 44, weight=REGULAR, align="center", valign="top")


def draw_spelling(canvas: Canvas, panel: Spelling, rect: Rect) -> None:
    slate = around(rect.center, min(rect.w, 1300), min(rect.h, 200))
    canvas.card(slate, radius=32)
    line = slate.inflate(-120, -24)
    # The whole room sees the TV, so a password shows only its last sign.
    shown = "•" * (len(panel.text) - 1) + panel.text[-1:] if panel.secret else panel.text
    used = canvas.text(shown[-_MOST_SPELLED:], line, 104, weight=HEAVY, align="center", lines=1, may_cut=True)
    canvas.box((used.right + 8, line.y + 8, 8, line.h - 16), BEAK, 4)
