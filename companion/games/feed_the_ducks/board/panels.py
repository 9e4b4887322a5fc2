"""A player's panel, in the colour of their ducks: who they are, their largest flock, and what a drop does to it."""

from pygame import Rect, Vector2

from companion.core.text import Text, msg, plural
from companion.display.board import Scene
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.layout import around, columns, cut_bottom, cut_left, cut_top
from companion.display.kit.palette import ALARM, INK, PAPER, PAPER_SHADE, SOFT_INK, SUN, mix
from companion.display.kit.pieces import cursor_ring, turn_marker
from companion.display.kit.steady import steady
from companion.games.feed_the_ducks.board.pieces import FEATHERS, RAFTS, RIMS
from companion.games.feed_the_ducks.board.sight import Sight
from companion.games.feed_the_ducks.rules.state import State

_GAIN = "#1c6b33"
_RADIUS = 32


def draw_panel(canvas: Canvas, rect: Rect, seat: int, scene: Scene[State], sight: Sight) -> None:
    view, player, (old, new) = sight.settled, scene.players[seat], sight.sizes[seat]
    _draw_card(canvas, rect, seat, player.name, _note(view, seat), (old, new, view.goals[seat]))
    if seat in sight.lit and scene.choice:
        cursor_ring(canvas, rect, _RADIUS)
    elif seat == acting(scene):
        turn_marker(canvas, rect, _RADIUS, "left" if rect.x > scene.area.centerx else "right", 64)
    corner = Vector2(rect.x + 34 if rect.x > scene.area.centerx else rect.right - 34, rect.y + 14)
    if seat == sight.danger:
        canvas.picture("warning", around(corner, 92))
    elif new >= view.goals[seat] and view.phase != "place" and seat in (view.united or view.seats):
        canvas.picture("crown", around(corner, 88), angle=-16)


def cut_head(canvas: Canvas, rect: Rect) -> tuple[Rect, Rect]:
    return cut_top(rect.inflate(-20, -20), min(rect.h * (0.32 if canvas.large else 0.38), rect.w * 0.55), 2)


@steady
def _draw_card(
    canvas: Canvas, rect: Rect, seat: int, name: Text | str, note: Text, sizes: tuple[int, int, int]
) -> None:
    """`sizes` are the flock's before and after the drop, and its goal."""
    old, new, goal = sizes
    canvas.card(rect, PAPER, _RADIUS)
    head, rest = cut_head(canvas, rect)
    canvas.box(head, RIMS[seat], _RADIUS - 8)
    canvas.box(head.inflate(-12, -12), RAFTS[seat], _RADIUS - 14)
    title, rest = cut_top(rest.inflate(-12, 0), canvas.text_size(42) * 1.25)
    canvas.text(name, title, 42, align="center", lines=1, may_cut=True)
    foot, rest = cut_bottom(rest, canvas.text_size(32) * 1.3, 2)
    beads, figure = cut_bottom(rest, 26, 2)
    _draw_figure(canvas, figure, old, new)
    _draw_beads(canvas, beads, seat, goal, old, new)
    canvas.text(note, foot, 32, SOFT_INK, align="center", lines=1)


def acting(scene: Scene[State]) -> int | None:
    if scene.event:
        return scene.event.data.get("seat")
    return None if scene.play.over else scene.view.turn


def _draw_figure(canvas: Canvas, rect: Rect, old: int, new: int) -> None:
    size = min(rect.h * 0.95, 96)
    if old == new:
        canvas.text(str(old), rect, size, weight=HEAVY, align="center", lines=1)
        return
    colour = _GAIN if new > old else ALARM
    before, rest = cut_left(rect, rect.w * 0.33)
    between, after = cut_left(rest, 52)
    canvas.text(str(old), before, size * 0.72, SOFT_INK, weight=HEAVY, align="right", lines=1)
    arrow = f'<path d="M8 50h78m-32-32l32 32-32 32" fill="none" stroke="{colour}" stroke-width="16"'
    shape = arrow + ' stroke-linecap="round" stroke-linejoin="round"/>'
    canvas.svg(shape, (-6, -6, 112, 112), around(between.center, 44), angle=22 if new > old else -22)
    canvas.text(str(new), after, size, colour, weight=HEAVY, lines=1)


def _draw_beads(canvas: Canvas, rect: Rect, seat: int, goal: int, old: int, new: int) -> None:
    """One for each duck that is needed. Those that a drop gains are golden, and those that it loses are hollow."""
    for index, bead in enumerate(columns(rect, goal, 3)):
        if index < new:
            canvas.box(bead, FEATHERS[seat] if index < old else SUN, 9)
            canvas.box(bead, INK, 9, width=3)
        elif index < old:
            canvas.box(bead, ALARM, 9, width=3)
        else:
            canvas.box(bead, mix(PAPER_SHADE, SOFT_INK, 0.12), 9)


def _note(view: State, seat: int) -> Text:
    if view.phase == "place":
        return plural("{n} duck left", "{n} ducks left", view.unplaced(seat))
    return msg("{goal} to win", goal=view.goals[seat])
