"""Where the pond, its cells and the players' panels go."""

import math
from dataclasses import dataclass

from pygame import Rect, Vector2

from companion.display.kit.layout import around, cut_left, cut_right, rows
from companion.games.feed_the_ducks.rules.pond import AXIAL

COLUMN_WIDTH = math.sqrt(3) / 2  # in rows: the true shape of a hexagon
_ROWS_HIGH = 9.5  # nine cells, and the bank
_WIDEST_STRETCH = 1.16  # a pond a little wider than it is high fills a TV better, and looks seen from its bank
_PANEL_WIDTH = 370
_PANEL_HEIGHT = 320
_GAP = 24


@dataclass(frozen=True)
class Plan:
    pond: Rect
    row: float  # from one cell to the one below
    column: float
    panels: tuple[Rect, ...]

    def at(self, cell: int) -> Vector2:
        q, r = AXIAL[cell]
        return Vector2(self.pond.centerx + q * self.column, self.pond.centery + (r + q / 2) * self.row)

    def hexagon(self, cell: int, size: float = 1) -> list[Vector2]:
        across, down = self.column * size / 3, self.row * size / 2
        corners = (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)
        return [self.at(cell) + Vector2(x * across, y * down) for x, y in corners]


def make_plan(area: Rect, seats: int) -> Plan:
    left, rest = cut_left(area, _PANEL_WIDTH, _GAP)
    right, middle = cut_right(rest, _PANEL_WIDTH, _GAP)
    row = min((area.h + 16) / _ROWS_HIGH, middle.w / (10 * COLUMN_WIDTH))
    column = min(middle.w / 10, row * COLUMN_WIDTH * _WIDEST_STRETCH)
    on_right = seats // 2
    lefts, rights = rows(left, seats - on_right, 48, _PANEL_HEIGHT), rows(right, on_right, 48, _PANEL_HEIGHT)
    panels = (lefts[0], *rights, *lefts[1:])  # clockwise, as the turn goes round
    return Plan(around(middle.center, middle.w, min(area.h + 40, row * 11)), row, column, panels)
