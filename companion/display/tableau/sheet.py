"""A score grid, as pages of paper."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect

from companion.core.panels import Player
from companion.core.tableau import Cell, Row
from companion.display.kit.canvas import BOLD, HEAVY, Canvas
from companion.display.kit.layout import around, columns, cut_left, cut_top
from companion.display.kit.palette import INK, PAPER, PAPER_SHADE, SOFT_INK, SUN, WATER, WHITE, mix
from companion.display.kit.pieces import animal
from companion.display.kit.steady import steady

_HEAD = 52
_LOWEST_ROW, _HIGHEST_ROW = 54, 84
_ONE_PAGE = 10  # rows
_IN_TURN = mix(PAPER, SUN, 0.3)


class Page(NamedTuple):
    rect: Rect
    head: Rect
    columns: tuple[Rect, ...]  # each seat's
    rows: tuple[Row | None, ...]  # None is a line that is still blank
    row_height: int
    named: bool = True  # the players stand on it; otherwise its head has their faces

    def lines(self) -> Iterator[tuple[Row | None, Rect]]:
        for index, row in enumerate(self.rows):
            yield row, Rect(self.head.x, self.head.bottom + index * self.row_height, self.head.w, self.row_height)

    def cells(self) -> Iterator[tuple[Row, int, Cell, Rect]]:
        """Each with its row and seat."""
        for row, line in self.lines():
            for seat, (cell, column) in enumerate(zip(row.cells if row else (), self.columns, strict=False)):
                assert row
                yield row, seat, cell, column.clip(line).inflate(-12, -8)


def halves(rows: tuple[Row, ...]) -> tuple[tuple[Row, ...], tuple[Row, ...]]:
    """Cut after a sum, if that makes two pages of which the first is the shorter. Otherwise the first is empty."""
    cuts = [at for at, row in enumerate(rows, 1) if row.is_sum and at <= _ONE_PAGE - 3 and len(rows) - at <= _ONE_PAGE]
    cut = cuts[-1] if cuts and len(rows) > _ONE_PAGE else 0
    return rows[:cut], rows[cut:]


def page_of(rows: Sequence[Row], rect: Rect, seats: int, cursor: str, narrow: bool = False) -> Page:
    """With too many rows, it has the last ones or those around the row with the id `cursor`."""
    head, body = cut_top(rect.inflate(-24, -24), _HEAD)
    lines = max(math.ceil(body.h / _HIGHEST_ROW), min(len(rows), body.h // _LOWEST_ROW))
    sums = [row for row in rows[-2:] if row.is_sum and rows[-1].is_sum]
    others, room = rows[: len(rows) - len(sums)], lines - len(sums)
    at = next((index for index, row in enumerate(others) if row.id == cursor), len(others))
    last = len(others) - max(0, len(others) - 1 - at) // room * room
    shown = others[max(0, last - room) :][:room]
    wordy = any(row.picture for row in rows)
    titles = max(210 if narrow else 280, head.w - 190 * seats) if wordy else 150
    seat_columns = columns(cut_left(head.union(body), titles)[1], seats)
    return Page(rect, head, tuple(seat_columns), (*shown, *[None] * (room - len(shown)), *sums), body.h // lines)


@steady
def draw_page(canvas: Canvas, page: Page, movers: tuple[int, ...], faces: tuple[Player, ...]) -> None:
    canvas.card(page.rect, radius=28)
    for seat in movers:
        canvas.box(page.columns[seat], _IN_TURN, 16)
    for player, column in zip(faces, page.columns, strict=False):
        animal(canvas, player, (column.centerx, page.head.centery - 2), _HEAD)
    room = page.columns[0].x - page.head.x - page.row_height - 16
    widest = max((canvas.measure(row.title, 40) for row in page.rows if row and row.picture), default=1)
    size = 40 if widest <= room else max(28, int(40 * room / widest) // 4 * 4)  # one for all titles
    for row, line in page.lines():
        _draw_line(canvas, row, line, page.columns, size)


@steady
def _draw_line(canvas: Canvas, row: Row | None, line: Rect, seat_columns: tuple[Rect, ...], size: int) -> None:
    _draw_title(canvas, line, row and replace(row, cells=()), seat_columns[0].x, size)
    for cell, column in zip(row.cells if row else (), seat_columns, strict=False):
        if cell.text:
            _draw_cell(canvas, column.clip(line).inflate(-12, -8), cell)


@steady
def _draw_title(canvas: Canvas, line: Rect, row: Row | None, right: int, size: int) -> None:
    is_sum = bool(row and row.is_sum)
    canvas.box((line.x, line.y - 1, line.w, 4 if is_sum else 2), SOFT_INK if is_sum else PAPER_SHADE, 1)
    if row is None:
        return
    title = Rect(line.x + 8, line.y + 2, right - line.x - 12, line.h - 2)
    if row.picture:
        place, title = cut_left(title, line.h - 4, 8)
        canvas.picture(row.picture, around(place.center, place.w))
    canvas.text(row.title, title, size, INK if row.picture or is_sum else SOFT_INK, weight=HEAVY if is_sum else BOLD)


@steady
def _draw_cell(canvas: Canvas, rect: Rect, cell: Cell) -> None:
    """What is only pencilled in stands in a frame, which is pale where it would bring nothing."""
    colour, weight = INK, HEAVY
    if cell.pencilled:
        worthless = cell.text == "0"
        colour, weight = SOFT_INK if worthless else WATER, BOLD if worthless else HEAVY
        canvas.box(rect, PAPER if worthless else WHITE, 14)
        canvas.box(rect, PAPER_SHADE if worthless else WATER, 14, width=3)
    elif cell.leads:
        canvas.box(rect.inflate(8, 0), SUN, 20)
    size = 32 if cell.pencilled and cell.text == "0" else 44
    canvas.text(cell.text, rect.inflate(4, 0), size, colour, weight=weight, align="center", lines=1, may_cut=True)
