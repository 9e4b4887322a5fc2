"""Who's here: animals on lily pads. Those who are here are awake, cheering and ticked."""

import math
from collections.abc import Sequence

from pygame import Rect, Vector2

from companion.art.bodies import has_body
from companion.core.panels import Player
from companion.core.prompt import Choice
from companion.core.screen import Asking
from companion.display.buttons import page_among
from companion.display.kit.bodies import Pose, body
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.layout import around, columns, cut_bottom, rows
from companion.display.kit.palette import DEEP_WATER, INK, PAPER, PAPER_SHADE, SUN, WHITE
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
        (_draw_face if has_body(choice.picture) else _draw_sign)(canvas, choice, cell, choice is asking.choice)


def _draw_sign(canvas: Canvas, choice: Choice, cell: Rect, under_cursor: bool) -> None:
    """Something to say of the animal before it, in a bubble that points at that."""
    bubble, paper = cell.inflate(-36, -cell.h // 5), SUN if under_cursor else PAPER
    x, y = bubble.midleft
    canvas.polygon(((x - 30, y), (x + 6, y - 26), (x + 6, y + 26)), paper, rounding=4)
    canvas.box(bubble, paper, 32)
    words, above = cut_bottom(bubble.inflate(-20, -16), 2.5 * canvas.text_size(28))
    canvas.picture(choice.picture, around(above.center, min(above.size)))
    canvas.text(choice.label, words, 32, INK, weight=HEAVY, align="center")
    corner = bubble.inflate(-28, -28).topright
    canvas.disc(corner, 24, WHITE)
    canvas.picture("tick", around(corner, 60)) if choice.ticked else canvas.disc(corner, 24, INK, width=4)
    canvas.target(choice.key, cell)


def _draw_face(canvas: Canvas, choice: Choice, cell: Rect, under_cursor: bool) -> None:
    if under_cursor:
        canvas.card(cell, SUN, 36, rim=INK, width=4)
    name, above = cut_bottom(cell.inflate(-20, -16), canvas.text_size(36) + 8)
    size = min(above.w * 1.1, above.h - 8)
    feet = Vector2(above.centerx, above.bottom - size * 0.09)
    lily_pad(canvas, around(feet - (0, size * 0.02), size * 0.98, size * 0.26))
    known = bool(choice.colour)  # a person who is not here sleeps; an animal that is free waits to be picked
    awake: Pose = "wave" if under_cursor else "stand"
    pose: Pose = "cheer" if choice.ticked else "sleep" if known and not under_cursor else awake
    player = Player("", choice.picture, choice.colour or PAPER_SHADE, away=not choice.enabled)
    body(canvas, player, feet, size * 0.95, pose)
    corner = feet + Vector2(0.38, -0.1) * size
    if choice.ticked:
        canvas.picture("tick", around(corner, size * 0.3))
        width = min(name.w + 6, canvas.measure(choice.label, 36, HEAVY) + 32)
        canvas.box(around(name.center, width, name.h), PAPER, 30)
    elif not known:
        canvas.picture("plus", around(corner, size * 0.22))
    ink, outline = (INK, "") if under_cursor or choice.ticked else (PAPER, DEEP_WATER)
    canvas.text(choice.label, name, 36, ink, weight=HEAVY, align="center", lines=1, outline=outline, may_cut=True)
    canvas.target(choice.key, cell)
