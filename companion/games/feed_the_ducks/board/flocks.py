"""Each colour's largest flock, outlined as one raft in that colour."""

from pygame import Vector2

from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around
from companion.display.kit.palette import INK, SUN
from companion.display.kit.steady import steady
from companion.games.feed_the_ducks.board.pieces import RAFTS, RIMS
from companion.games.feed_the_ducks.board.plan import Plan
from companion.games.feed_the_ducks.board.sight import Sight
from companion.games.feed_the_ducks.rules.pond import AXIAL, NEIGHBOURS

_ACROSS = 0.866  # a column, in rows, before the pond is stretched
_OUTER, _INNER, _LIT = 0.485, 0.415, 0.55  # radii, in rows


def draw_flocks(canvas: Canvas, plan: Plan, sight: Sight) -> None:
    for seat in sorted(range(len(sight.flocks)), key=lambda seat: seat in sight.lit):
        coats = ((INK, _LIT), (SUN, _OUTER)) if seat in sight.lit else ((RIMS[seat], _OUTER), (RAFTS[seat], _INNER))
        for colour, radius in coats:
            _draw_coat(canvas, plan, sight.flocks[seat], colour, radius)


@steady
def _draw_coat(canvas: Canvas, plan: Plan, flock: tuple[int, ...], colour: str, radius: float) -> None:
    for cell in flock:
        for other in [other for other in NEIGHBOURS[cell] if other > cell and other in flock] or [cell]:
            _draw_link(canvas, plan, cell, other, colour, radius)


def _draw_link(canvas: Canvas, plan: Plan, cell: int, other: int, colour: str, radius: float) -> None:
    """A capsule over two neighbours, or a disc under one duck. There are four kinds, each drawn once and stamped."""
    q, r = (AXIAL[other][axis] - AXIAL[cell][axis] for axis in (0, 1))
    half = Vector2(q * _ACROSS, r + q / 2) * 50
    reach = Vector2(abs(half.x), abs(half.y)) + Vector2(radius * 100 + 2)
    shape = (
        f'<circle r="{radius * 100}" fill="{colour}"/>'
        f'<path d="M{-half.x} {-half.y}L{half.x} {half.y}" stroke="{colour}" stroke-width="{radius * 200}"'
        ' stroke-linecap="round"/>'
    )
    size = reach.x / 50 * plan.column / _ACROSS, reach.y / 50 * plan.row
    canvas.svg(shape, (*-reach, *2 * reach), around(plan.at(cell).lerp(plan.at(other), 0.5), *size))
