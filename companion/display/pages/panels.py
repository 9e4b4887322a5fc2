"""Hands each kind of panel to the code that draws it."""

from typing import assert_never

from pygame import Rect

from companion.core.panels import (
    Chart,
    Invitation,
    Panel,
    Podium,
    Portrait,
    Ranking,
    Reading,
    Seating,
    Spelling,
)
from companion.display.kit.canvas import Canvas
from companion.display.pages.charts import draw_chart
from companion.display.pages.invitation import draw_invitation
from companion.display.pages.people import draw_ranking, draw_seating
from companion.display.pages.podium import draw_podium
from companion.display.pages.portrait import draw_portrait
from companion.display.pages.reading import draw_reading, draw_spelling


def draw_panel(canvas: Canvas, panel: Panel, rect: Rect, age: float) -> bool:
    """Returns whether it is still moving."""
    match panel:
        case Podium():
            return draw_podium(canvas, panel, rect, age)
        case Portrait():
            draw_portrait(canvas, panel, rect)
        case Reading():
            draw_reading(canvas, panel, rect)
        case Seating():
            draw_seating(canvas, panel, rect)
        case Spelling():
            draw_spelling(canvas, panel, rect)
        case Chart():
            draw_chart(canvas, panel, rect)
        case Ranking():
            draw_ranking(canvas, panel, rect)
        case Invitation():
            draw_invitation(canvas, panel, rect)
        case _:
            assert_never(panel)
    return False
