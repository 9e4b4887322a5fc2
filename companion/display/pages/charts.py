"""Charts: lines over time with an animal at the end of each, and bars with an outline to compare them with."""

import math
from collections.abc import Sequence

from pygame import Rect

from companion.core.panels import Chart, Series
from companion.core.text import Text
from companion.display.kit.canvas import HEAVY, REGULAR, Canvas
from companion.display.kit.layout import around, columns, cut_bottom, cut_left, cut_right, cut_top
from companion.display.kit.palette import (
    BEAK,
    BRICK,
    INK,
    PAPER_SHADE,
    PLUM,
    REED,
    SKY,
    SOFT_INK,
    SUN,
    WATER,
    WOOD,
    mix,
)
from companion.display.kit.pieces import badge

_COLOURS = SKY, BEAK, REED, PLUM, BRICK
_BAR = mix(WOOD, SUN, 0.5)  # no player's colour
_END_SIZE = 60
_MOST_POINTS = 240


def draw_chart(canvas: Canvas, chart: Chart, rect: Rect) -> None:
    canvas.card(rect, radius=32)
    title, rest = cut_top(rect.inflate(-72, -36), 64)
    caption, plot = cut_bottom(rest, 72, 8)
    canvas.text(chart.title, title, 48, WATER, weight=HEAVY, align="center")
    canvas.text(chart.caption, caption, 36, align="center")
    if not any(series.values for series in chart.series):
        return
    if chart.style == "lines":
        _draw_lines(canvas, chart, plot.inflate(0, -_END_SIZE))
    else:
        if len(chart.series) > 1:
            key, plot = cut_top(plot, 44)
            _draw_key(canvas, chart.series[:2], key)
        draw_bars(canvas, chart, plot)


def _draw_lines(canvas: Canvas, chart: Chart, plot: Rect) -> None:
    ends, plot = cut_right(cut_left(plot, 80)[1], 300, 16)
    values = [value for series in chart.series for value in series.values]
    step = _round_step(max(values) - min(0, *values))
    low, high = math.floor(min(0, *values) / step), max(1, math.ceil(max(values) / step))

    def height(value: float) -> float:
        return plot.bottom - plot.h * (value / step - low) / (high - low)

    for mark in range(low * step, high * step + 1, step):
        canvas.box((plot.x, height(mark) - 1.5, plot.w, 3), PAPER_SHADE, 0)
        canvas.label(str(mark), (plot.x - 44, height(mark)), 28, SOFT_INK)
    ranked = sorted((series for series in chart.series if series.values), key=lambda series: -series.values[-1])
    places = _spread([height(series.values[-1]) for series in ranked], plot.bottom)
    for series, y in reversed(list(zip(ranked, places, strict=True))):
        player = chart.players[series.seat] if series.seat is not None and series.seat < len(chart.players) else None
        colour = player.colour if player else _COLOURS[chart.series.index(series) % len(_COLOURS)]
        last = len(series.values) - 1
        kept = [*range(0, last, last // _MOST_POINTS + 1), last]
        points = [(plot.x + plot.w * index / max(last, 1), height(series.values[index])) for index in kept]
        end = ends.x + _END_SIZE / 2, y
        canvas.line([*points, end], mix(colour, INK, 0.15), 8)
        if player:
            badge(canvas, player, end, _END_SIZE)
        else:
            canvas.disc(end, 14, colour)
        canvas.text(series.label, (ends.x + 70, y - 25, ends.w - 70, 50), 32, lines=1, may_cut=True)


def _round_step(reach: float) -> int:
    """1, 2 or 5 times a power of ten, giving at most five steps."""
    return next(step for power in range(20) for digit in (1, 2, 5) if (step := int(digit * 10**power)) * 5 >= reach)


def _spread(heights: list[float], bottom: float) -> list[float]:
    """Moves marks apart, from the top down, so that none hides another."""
    placed: list[float] = []
    for index, y in enumerate(heights):
        y = min(y, bottom - (len(heights) - index - 1) * _END_SIZE)
        placed.append(max(y, placed[-1] + _END_SIZE) if placed else y)
    return placed


def _draw_key(canvas: Canvas, pair: Sequence[Series], rect: Rect) -> None:
    for outline, (series, cell) in enumerate(zip(pair, columns(rect, 2, 20, 360), strict=True)):
        mark, words = cut_left(cell, 36, 10)
        canvas.box(around(mark.center, 32), INK if outline else _BAR, 8, width=4 * outline)
        canvas.text(series.label, words, 32, SOFT_INK, weight=REGULAR)


def draw_bars(canvas: Canvas, chart: Chart, plot: Rect) -> None:
    first, *others = chart.series
    tallest = max(max(series.values, default=0) for series in chart.series) or 1
    cells = columns(plot, len(first.values), 8, widest=280)
    wordy = any(canvas.measure(label, 32) > cells[0].w for label in chart.labels)
    for index, (value, cell) in enumerate(zip(first.values, cells, strict=True)):
        if index < len(chart.labels):
            words, cell = cut_bottom(cell, 68 if wordy else 44, 4)
            canvas.text(chart.labels[index], words, 32, align="center")
        if index < len(chart.pictures):
            place, cell = cut_bottom(cell, min(cell.w, 100), 6)
            canvas.picture(chart.pictures[index], around(place.center, place.h))
        room = cut_top(around(cell.center, min(cell.w * 0.8, 150), cell.h), 42)[1]
        bars = [_bar(room, value / tallest)]
        canvas.box(bars[0], _BAR, 12)
        if others and index < len(others[0].values):
            bars.append(_bar(room, others[0].values[index] / tallest).inflate(10, 0))
            canvas.box(bars[1], INK, 14, width=4)
        figure = Text("{text}", {"text": float(round(value, 1))})  # with the local decimal mark
        canvas.label(figure, (room.centerx, min(bar.y for bar in bars) - 22), 32, WATER, weight=HEAVY)


def _bar(room: Rect, share: float) -> Rect:
    return cut_bottom(room, max(8, round(room.h * share)))[0]
