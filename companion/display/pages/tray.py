"""The dice tray: the throw, large, above the tally."""

from pygame import Rect

from companion.core.panels import Chart, DiceTray, Series
from companion.core.text import plain
from companion.display.kit.canvas import HEAVY, Canvas
from companion.display.kit.dice import LANDED, dice, shaking_dice
from companion.display.kit.layout import around, cut_right, cut_top
from companion.display.kit.motion import clamp
from companion.display.kit.palette import INK, SUN, WOOD
from companion.display.pages.charts import draw_bars

_FELT = "#2f7446"
_TUMBLE_SECONDS = 1.0


def draw_tray(canvas: Canvas, panel: DiceTray, rect: Rect, age: float, shaken: float | None) -> bool:
    """`shaken` is a clock while ROLL is held."""
    tray, tally = cut_top(rect, rect.h * 0.6, 24)
    canvas.card(tray, _FELT, 48, rim=WOOD, width=22)
    felt = around(tray.center, min(tray.w - 80, 1200), tray.h - 60)
    count = len(panel.faces) or (2 if len(panel.tally) > 6 else 1)
    progress = clamp(age / _TUMBLE_SECONDS) if panel.faces else 1
    if count > 1 and panel.faces:
        total, felt = cut_right(felt, felt.w * 0.3)
        if progress >= LANDED and shaken is None:
            canvas.label(str(sum(panel.faces)), total.center, min(total.size) * 0.62, SUN, weight=HEAVY, outline=INK)
    if shaken is None:
        dice(canvas, panel.faces or (0,) * count, felt, progress)
    else:
        shaking_dice(canvas, count, felt, shaken)
    canvas.card(tally, radius=32)
    unsettled = sum(panel.faces) if progress < LANDED else None  # the tally must not give the throw away
    times = Series(plain(""), tuple(max(0, thrown - (total == unsettled)) for total, thrown in panel.tally))
    labels = tuple(plain(total) for total, _ in panel.tally)
    draw_bars(canvas, Chart(plain(""), "bars", (times,), plain(""), labels), tally.inflate(-60, -28))
    return progress < 1 or shaken is not None
