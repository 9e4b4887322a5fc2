"""Where the pond, its cells and the players' panels go."""

from dataclasses import dataclass

from pygame import Rect, Vector2

from companion.display.kit.layout import around, cut_left, cut_right, rows
from companion.games.feed_the_ducks.rules.pond import AXIAL

_ROWS_HIGH = 9.1  # the bank lies beyond the board's area
_COLUMNS_WIDE = 9.9
_NARROWEST, _WIDEST = 0.87, 1.2  # a column in rows: a wide pond fills a TV, and looks seen from its bank
_PANEL_WIDTH, _LARGE_PANEL_WIDTH = 290, 340
_PANEL_HEIGHT = 420
_GAP, _PANEL_GAP = 26, 40


@dataclass(frozen=True)
class Plan:
    pond: Rect
    row: float  # from one cell to the one below
    column: float
    panels: tuple[Rect, ...]

    @property
    def duck_size(self) -> float:
        return min(self.row * 1.08, self.column * 1.08)

    @property
    def corner(self) -> Rect:
        """Room for a button on the bank, at the bottom right."""
        return around((self.pond.centerx + 4.1 * self.column, self.pond.centery + 3.8 * self.row), self.row * 1.3)

    def at(self, cell: int) -> Vector2:
        q, r = AXIAL[cell]
        return Vector2(self.pond.centerx + q * self.column, self.pond.centery + (r + q / 2) * self.row)

    def hexagon(self, cell: int, size: float = 1) -> list[Vector2]:
        across, down = self.column * size / 3, self.row * size / 2
        corners = (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)
        return [self.at(cell) + Vector2(x * across, y * down) for x, y in corners]


def make_plan(area: Rect, seats: int, large: bool) -> Plan:
    width = _LARGE_PANEL_WIDTH if large else _PANEL_WIDTH
    left, rest = cut_left(area, width, _GAP)
    right, middle = cut_right(rest, width, _GAP)
    row = min(area.h / _ROWS_HIGH, middle.w / _COLUMNS_WIDE / _NARROWEST)
    column = min(middle.w / _COLUMNS_WIDE, row * _WIDEST)
    on_right = seats // 2
    height = _PANEL_HEIGHT if seats == 2 else min(_PANEL_HEIGHT, (area.h - _PANEL_GAP) // 2)
    lefts, rights = rows(left, seats - on_right, _PANEL_GAP, height), rows(right, on_right, _PANEL_GAP, height)
    panels = (lefts[0], *rights, *lefts[1:])  # clockwise, as the turn goes round
    return Plan(around(middle.center, middle.w + 4, min(area.h + 80, row * 11)), row, column, panels)
