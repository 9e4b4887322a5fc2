"""The ducks on the pond: resting, aimed at, swimming, arriving and celebrating."""

import math

from pygame import Vector2

from companion.display.board import Scene
from companion.display.kit.canvas import Canvas
from companion.display.kit.layout import around
from companion.display.kit.motion import ease, overshoot, pulse, span
from companion.display.kit.palette import BRICK, INK, SUN
from companion.games.feed_the_ducks.board.pieces import CRUMB, arrowhead, duck, landing, ripple
from companion.games.feed_the_ducks.board.plan import Plan
from companion.games.feed_the_ducks.board.sight import ARRIVED, Sight
from companion.games.feed_the_ducks.rules.pond import AXIAL, CELLS, CENTRE, LETTERS, RIM, WATER, distance
from companion.games.feed_the_ducks.rules.state import State

# The parts of a drop's beat.
LANDED, _TURNED = 0.24, 0.36
_BACK_TO_FRONT = sorted(CELLS, key=lambda cell: AXIAL[cell][1] + AXIAL[cell][0] / 2)
_HOPS = 4


def _looks_left(cell: int, crumb: int | None) -> bool:
    """Every duck keeps an eye on the crumb. Those in its own column look towards the middle."""
    column, crumb_column = AXIAL[cell][0], AXIAL[CENTRE if crumb is None else crumb][0]
    return column > crumb_column or (column == crumb_column and column > 0)


class Ducks:
    def __init__(self, canvas: Canvas, plan: Plan, scene: Scene[State], sight: Sight) -> None:
        self._canvas, self._plan, self._scene, self._view = canvas, plan, scene, scene.view
        self._sight, self._size = sight, plan.duck_size
        self._doing = scene.event.kind if scene.event and scene.progress < 1 else ""

    def draw(self) -> None:
        sight = self._sight
        self._draw_crumb(aiming=sight.cell is not None)
        starts = {end: start for start, end in self._view.last.swims} if self._view.last else {}
        for start, end in sight.swims:
            if sight.pond[end] == WATER:
                landing(self._canvas, self._seat(start), self._plan.at(end), self._size * 0.62)
        for cell in _BACK_TO_FRONT:
            if sight.pond[cell] == WATER:
                continue
            if self._doing == "drop":
                self._draw_called(starts.get(cell, cell), cell)
            else:
                self._draw_at_home(cell)
        if sight.cell is not None:
            self._draw_aim(sight, sight.cell)

    def _seat(self, cell: int) -> int:
        return LETTERS.index(self._sight.pond[cell])

    def _draw_crumb(self, aiming: bool) -> None:
        if self._view.crumb is None:
            return
        place, progress = self._plan.at(self._view.crumb), self._scene.progress if self._doing == "drop" else 1
        for ring in range(3):
            ripple(self._canvas, place, self._size * 2, span(progress, LANDED + ring * 0.12, 0.5 + ring * 0.12))
        if progress >= LANDED:
            self._canvas.picture(CRUMB, around(place, self._size * 0.72), zoom=0.6 if aiming else 1)

    def _draw_at_home(self, cell: int) -> None:
        view, progress, place = self._view, self._scene.progress, self._plan.at(cell)
        arrived, angle = 1.0, 0.0
        if self._doing == "scatter":
            begins = RIM.index(cell) / len(RIM) * 0.7
            arrived = span(progress, begins, begins + 0.25)
        elif self._doing == "place" and view.last and view.last.cell == cell:
            arrived = span(progress, 0, 0.7)
        elif self._doing in ("win", "tie") and any(cell in view.flocks[seat] for seat in view.united):
            beat = span(progress, place.x % 400 / 4000, 0.9 + place.x % 400 / 4000) * _HOPS
            place.y -= pulse(beat % 1) * self._size * 0.26
            angle = 12 * math.sin(beat * math.pi)
        ripple(self._canvas, place, self._size * 1.5, arrived)
        swims = any(cell in swim for swim in self._sight.swims)
        left = _looks_left(cell, self._sight.cell if swims else view.crumb)
        duck(self._canvas, self._seat(cell), place, self._size, left, tilt=angle, zoom=overshoot(arrived))

    def _draw_called(self, start: int, end: int) -> None:
        """A duck hops round to face the new crumb and, if it is on a line, paddles there with its beak ahead."""
        progress, here, there = self._scene.progress, self._plan.at(start), self._plan.at(end)
        turn, swum = span(progress, LANDED, _TURNED), span(progress, _TURNED, ARRIVED)
        was_left, left = _looks_left(start, self._scene.before.crumb), _looks_left(end, self._view.crumb)
        place, angle = here.lerp(there, ease(swum)), 0.0
        if start != end or was_left != left:
            place.y -= pulse(turn) * self._size * 0.14
        if start != end:
            climb = (here - there).normalize().y * (-1 if left else 1)
            angle = 24 * climb * min(1, 3 * pulse(swum)) + 6 * math.sin(swum * 6 * math.pi)
            for left_at in (0.1, 0.35, 0.6):
                wake = here.lerp(there, ease(left_at)) + Vector2(0, self._size * 0.25)
                ripple(self._canvas, wake, self._size * 1.2, span(swum, left_at, left_at + 0.4))
        duck(self._canvas, self._seat(end), place, self._size, left if turn >= 0.5 else was_left, tilt=angle)

    def _draw_aim(self, sight: Sight, cell: int) -> None:
        canvas, plan, size = self._canvas, self._plan, self._size
        for start, end in () if sight.staged else sight.swims:
            step = (plan.at(end) - plan.at(start)) / distance(start, end)
            arrowhead(canvas, plan.at(start) + step / 2, step, size * 0.46)
        outline, colour = plan.hexagon(cell, 0.96), SUN if sight.danger is None else BRICK
        canvas.polygon(outline, colour, opacity=1 if sight.staged else 0.45)
        canvas.line([*outline, outline[0]], INK, size * 0.15)
        canvas.line([*outline, outline[0]], colour, size * 0.09)
        if sight.colour is not None:
            duck(canvas, sight.colour, plan.at(cell), size, _looks_left(cell, None), zoom=0.84)
        elif self._view.phase == "drop":
            canvas.picture(CRUMB, around(plan.at(cell), size * 0.72))
