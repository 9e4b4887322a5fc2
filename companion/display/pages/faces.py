"""Who's here: animals on lily pads. Those who are here are awake, in their colours, and ticked."""

import math
from collections.abc import Sequence

from pygame import Rect, Vector2

from companion.core.panels import Player
from companion.core.prompt import Choice
from companion.core.screen import Asking
from companion.display.buttons import page_among
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.layout import around, columns, cut_bottom, rows
from companion.display.kit.palette import DEEP_WATER, INK, PAPER, SUN
from companion.display.kit.pieces import badge
from companion.display.pages.layouts import draw_page_arrows
from companion.display.pond import lily_pad


def draw_faces(canvas: Canvas, asking: Asking, faces: Sequence[Choice], rect: Rect) -> None:
    most_across, most_down = (rect.w // 256, 2) if canvas.large else (rect.w // 200, 3)
    if len(faces) > most_across * most_down:
        rect = draw_page_arrows(canvas, rect)
    count = max(1, min(len(faces), most_across * most_down))
    down = math.ceil(count / most_across)
    across = math.ceil(count / down)
    cells = [cell for row in rows(rect, down, 4, tallest=340) for cell in columns(row, across, 4, widest=320)]
    for choice, cell in zip(page_among(asking, faces, len(cells)), cells, strict=False):
        _draw_face(canvas, choice, cell, choice is asking.choice)


def _draw_face(canvas: Canvas, choice: Choice, cell: Rect, under_cursor: bool) -> None:
    if under_cursor:
        canvas.card(cell, SUN, 36, rim=INK, width=4)
    name, above = cut_bottom(cell.inflate(-20, -16), canvas.text_size(36) + 8)
    size = min(above.size) - 4
    centre = Vector2(above.center)
    corner = around(centre + Vector2(0.38, 0.32) * size, size * 0.36)
    if choice.ticked:
        badge(canvas, Player("", choice.picture, choice.colour or PAPER), centre, size, "cheer")
        canvas.picture("tick", corner)
        canvas.box(
            around(name.center, min(name.w + 6, canvas.measure(choice.label, 36, HEAVY) + 32), name.h), PAPER, 30
        )
    else:
        lily_pad(canvas, (centre.x - size * 0.6, centre.y + size * 0.08, size * 1.2, size * 0.46))
        known = bool(choice.colour)  # a person who is not here sleeps; an animal that is free waits to be picked
        picture = f"{choice.picture}_wait" if known and not under_cursor else choice.picture
        canvas.picture(picture, around(centre, size * 0.8), opacity=1 if choice.enabled else 0.45)
        if not known:
            canvas.picture("plus", around(corner.center, size * 0.24))
    ink, outline = (INK, "") if under_cursor or choice.ticked else (PAPER, DEEP_WATER)
    canvas.text(choice.label, name, 36, ink, weight=HEAVY, align="center", lines=1, outline=outline, may_cut=True)
    canvas.target(choice.key, cell)
