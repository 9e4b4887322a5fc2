"""The table in the middle, and all that is on it and is no piece."""

import math

from pygame import Rect

from companion.core.panels import Chart, Series
from companion.core.tableau import SandTimer, Tally
from companion.core.tableau_parts import clock_time
from companion.core.text import plain
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.layout import around, cut_left
from companion.display.kit.palette import INK, PAPER, RIPPLE, SUN, WOOD, mix
from companion.display.kit.pieces import pill
from companion.display.kit.steady import steady
from companion.display.pages.charts import draw_bars
from companion.display.tableau.places import DARK_WOOD
from companion.display.tableau.spots import MOST_COPIES, Spread

FELT = "#2f7446"
_GLASS = "M14 10h42c0 24-16 30-18 40c2 10 18 16 18 40H14c0-24 16-30 18-40c-2-10-18-16-18-40Z"
_SAND_STEPS = 30


@steady
def draw_table(canvas: Canvas, rect: Rect) -> None:
    canvas.card(rect, WOOD, 52)
    canvas.box(rect.inflate(-28, -28), DARK_WOOD, 40)
    canvas.box(rect.inflate(-38, -38), FELT, 36)


@steady
def draw_labels(canvas: Canvas, spread: Spread, titled: bool) -> None:
    """A zone's picture and title, which lie over its pieces."""
    zone = spread.zone
    if zone.picture:
        canvas.picture(zone.picture, spread.picture)
    if zone.title and titled and zone.seat is not None:
        canvas.text(zone.title, spread.title, 36, align="center")
    elif zone.title and titled:
        size = 128 if zone.picture or len(canvas.say(zone.title)) < 4 else 72 if spread.spots else 44
        outline = INK if zone.picture else ""
        canvas.text(
            zone.title, spread.title.inflate(-16, 0), size, PAPER, weight=HEAVY, align="center", outline=outline
        )
    for spot in spread.spots:
        if spot.id == spot.piece.id and spot.piece.count > MOST_COPIES and not zone.picture:
            pill(canvas, str(spot.piece.count), spot.rect.topleft)


@steady
def draw_timer(canvas: Canvas, timer: SandTimer, rect: Rect) -> None:
    height = min(rect.h - 12, rect.w * 0.36, 300)
    glass, figures = cut_left(around(rect.center, max(260, height * 2.3), height), height * 0.7, 10)
    left = math.ceil(_SAND_STEPS * timer.left / max(1, timer.seconds)) / _SAND_STEPS
    above, below = math.sqrt(left), math.sqrt(1 - left)
    body = (
        f'<path d="{_GLASS}" fill="{mix(RIPPLE, PAPER, 0.6)}"/><g fill="{SUN}">'
        f'<path d="M35 50l{-18 * above:.1f} {-30 * above:.1f}h{36 * above:.1f}Z"/>'
        f'<path d="M35 {90 - 30 * below:.1f}l{-21 * below:.1f} {30 * below:.1f}h{42 * below:.1f}Z"/>'
        f'<rect x="34" y="48" width="{2 * (0 < timer.left < timer.seconds)}" height="42"/></g>'
        f'<g stroke="{INK}" stroke-width="2"><path d="{_GLASS}" fill="none"/><g fill="{WOOD}">'
        '<rect x="6" y="2" width="58" height="9" rx="4"/><rect x="6" y="89" width="58" height="9" rx="4"/></g></g>'
    )
    canvas.svg(body, (0, 0, 70, 100), glass)
    canvas.text(clock_time(timer), figures, 104, PAPER if timer.left else SUN, weight=HEAVY, lines=1)


@steady
def draw_tally(canvas: Canvas, tally: Tally, rect: Rect) -> None:
    canvas.box(rect, PAPER, 24)
    times, labels = tuple(times for _, times in tally.counts), tuple(plain(number) for number, _ in tally.counts)
    if times:
        draw_bars(
            canvas, Chart(plain(""), "bars", (Series(plain(""), times),), plain(""), labels), rect.inflate(-24, -20)
        )
