"""The pond without its ducks: the bank, the cells, the barred lines and the ways that ducks swim."""

from collections.abc import Iterable

from pygame import Rect, Vector2

from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around
from companion.display.kit.palette import DEEP_WATER, INK, PAPER, PAPER_SHADE, REED, SUN, WHITE, mix
from companion.display.kit.sprites import Sprite
from companion.display.kit.steady import steady
from companion.games.feed_the_ducks.board.pieces import CRUMB
from companion.games.feed_the_ducks.board.plan import Plan
from companion.games.feed_the_ducks.board.sight import Sight
from companion.games.feed_the_ducks.rules.pond import (
    CELL_NAMED,
    CELLS,
    CENTRE,
    NAMES,
    WATER,
    barred,
    distance,
    passage,
)

_OPEN, _BARRED, _BED = "#86cfdd", "#287892", "#58b0c6"
_TILE, _ROUNDING = 0.76, 0.085  # of a cell, and of a row
_CORNERS = tuple(CELL_NAMED[name] for name in ("a1", "e1", "i1", "i5", "e9", "a5"))
# What grows on the bank: the picture, its place in columns and rows from the centre, and its size in rows.
_PLANTS = (
    ("reeds", -3.7, -3.55, 1.3), ("reeds", -2.9, -3.85, 0.9), ("reeds", 3.75, -3.5, 1.2),
    ("lily", 3.7, 4.0, 1.0), ("lily", -3.6, 4.05, 0.85),
)  # fmt: skip


@steady
def draw_pond(canvas: Canvas, plan: Plan) -> None:
    centre = Vector2(plan.pond.center)
    outline = [centre + (plan.at(corner) - centre).elementwise() * Vector2(1.04, 0.985) for corner in _CORNERS]
    shapes = "".join(
        f'<polygon points="{_listed(outline, drop)}" fill="{colour}" stroke="{colour}" stroke-linejoin="round"'
        f' stroke-width="{plan.row * reach * 2:.1f}"/>'
        for colour, reach, drop in (
            (mix(REED, DEEP_WATER, 0.45), 0.8, 4), (REED, 0.8, -2), (PAPER_SHADE, 0.69, 0), (_BED, 0.61, 0),
        )
    )  # fmt: skip
    cells = "".join(f'<polygon points="{_listed(plan.hexagon(cell, _TILE), 0)}"/>' for cell in CELLS)
    rim = f'stroke="{_OPEN}" stroke-width="{plan.row * _ROUNDING * 2:.1f}" stroke-linejoin="round"'
    water = around(centre, plan.column * 8.4, plan.row * 5)
    canvas.svg(f'{shapes}<g fill="{_OPEN}" {rim}>{cells}</g>', plan.pond, plan.pond, solid=water)
    for picture, x, y, size in _PLANTS:
        place = centre + Vector2(x * plan.column, y * plan.row)
        canvas.picture(f"feed_the_ducks/{picture}", around(place, size * plan.row), flip=x > 0)


@steady
def draw_marks(canvas: Canvas, plan: Plan, sight: Sight) -> None:
    view = sight.shaded
    closed = barred(view.crumb) if view.phase == "drop" else frozenset()
    _tiles(canvas, plan, closed, _BARRED)
    if view.phase == "place" and view.last:
        _tiles(canvas, plan, [view.last.cell], mix(_OPEN, PAPER, 0.7))
    for cell in sight.suggested:
        _tiles(canvas, plan, [cell], PAPER)
        canvas.picture(CRUMB, around(plan.at(cell), plan.duck_size * 0.72))
    lanes = {cell for swim in (*sight.swims, *sight.trails) for cell in passage(*swim)}
    for cell in CELLS if canvas.preferences.coordinates else ():
        if sight.pond[cell] == WATER and cell not in (view.crumb, sight.cell, *sight.suggested, *lanes):
            _draw_name(canvas, plan, cell, *((WHITE, _BARRED) if cell in closed else (DEEP_WATER, _OPEN)))


@steady
def draw_lanes(canvas: Canvas, plan: Plan, sight: Sight) -> None:
    """Dots along each way that a duck would swim, or bubbles along those that were just swum."""
    rim, dot = _dot(canvas, plan.row * 0.085, INK), _dot(canvas, plan.row * 0.055, SUN if sight.swims else PAPER)
    for start, end in sight.swims or sight.trails:
        steps = 3 * distance(start, end)
        for step in range(steps):
            place = plan.at(start).lerp(plan.at(end), step / steps)
            for sprite in (rim, dot) if sight.swims else (dot,):
                canvas.stamp(sprite, place)


@steady
def _tiles(canvas: Canvas, plan: Plan, cells: Iterable[int], colour: str) -> None:
    def paint(rect: Rect) -> None:
        corners = [corner - plan.at(CENTRE) + rect.center for corner in plan.hexagon(CENTRE, _TILE)]
        canvas.polygon(corners, colour, rounding=plan.row * _ROUNDING)

    rim = 2 * plan.row * _ROUNDING + 4
    sprite = canvas.sprite(("tile", colour), (plan.column * _TILE * 4 / 3 + rim, plan.row * _TILE + rim), paint)
    for cell in cells:
        canvas.stamp(sprite, plan.at(cell))


def _dot(canvas: Canvas, radius: float, colour: str) -> Sprite:
    return canvas.sprite(("dot", colour), (2 * radius, 2 * radius), lambda rect: canvas.box(rect, colour, radius))


def _draw_name(canvas: Canvas, plan: Plan, cell: int, ink: str, ground: str) -> None:
    def paint(rect: Rect) -> None:
        canvas.box(rect, ground, rect.h / 2)
        canvas.text(NAMES[cell], rect, 28, ink, align="center", lines=1)

    canvas.stamp(canvas.sprite(("cell name", cell, ink), (plan.row * 0.72, plan.row * 0.56), paint), plan.at(cell))


def _listed(points: list[Vector2], drop: float) -> str:
    return " ".join(f"{point.x:.1f},{point.y + drop:.1f}" for point in points)
