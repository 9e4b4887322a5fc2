"""Paints Screens on a surface, and between frames prepares those that will follow."""

import logging
import math
import time

import pygame
from pygame import Rect, Surface

from companion.core.game import Games
from companion.core.preferences import Preferences
from companion.core.screen import Screen
from companion.display.composer import Composer
from companion.display.foresight import Foresight
from companion.display.kit.canvas import UNITS, Canvas
from companion.display.kit.layout import around
from companion.display.kit.strokes import Frames
from companion.display.pond import paint_pond

log = logging.getLogger(__name__)

_USUAL_MARGIN = 5
_TALLEST = 0.8  # of the width; an upright screen gets a band across its middle
_DIMMED = 70, 70, 70


class Painter:
    """Call `show` with each new Screen, and `draw` for as long as it returns True.

    A `forgiving` painter puts the tableau in the place of one that raises.
    """

    canvas: Canvas
    foresight: Foresight
    screen: Screen
    covered = False  # see `Canvas.covered`
    changed: list[Rect]  # the pixels that the last frame painted

    def __init__(self, surface: Surface, games: Games, forgiving: bool = True) -> None:
        self.surface = surface
        self.frames = Frames(surface)
        self._games, self._forgiving = games, forgiving
        self._arriving = False

    def start_afresh(self) -> None:
        """The next Screen is drawn as if it were the first."""
        if hasattr(self, "canvas"):
            self._new_composers()

    def show(self, screen: Screen, now: float) -> None:
        if not hasattr(self, "canvas") or self.canvas.preferences != screen.preferences:
            self._new_canvas(screen.preferences)
        self.screen, before = screen, self._shown.playing
        self._shown.show(screen, now)
        self._arriving |= self._shown.playing != before
        self.foresight.restart(now)

    def draw(self, now: float, patience: float = math.inf) -> bool:
        """Returns whether another frame must follow.

        When a board comes or goes, the parts and pictures that outlast the `patience` come in later frames. At other
        times every frame is whole, or things would blink.
        """
        patience = patience if self._arriving and not self.screen.asleep else math.inf
        try:
            deadline = time.thread_time() + patience
            strokes, moving = self._shown.lay_out(now, deadline)
            self.changed = self.frames.paint(strokes, deadline - time.thread_time())
            self.frames.whole &= not self.canvas.put_off
        except Exception:
            if not (self._forgiving and self._shown.give_up_board()):
                raise
            log.exception("The game's board failed, so the tableau takes its place")
            self.frames.repaint_all()
            return self.draw(now)
        self._arriving = not self.frames.whole
        if self.screen.asleep:
            self.changed = [self.surface.get_rect()]
            self.frames.repaint_all()
            self.surface.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
            return False
        return moving or not self.frames.whole

    def draw_headline(self) -> None:
        """The least that can be shown, for when `draw` has failed."""
        self.frames.repaint_all()
        self.changed = self.frames.paint(self._shown.lay_out_headline())

    def _new_canvas(self, preferences: Preferences) -> None:
        # A TV that needs a wider margin enlarges what is left, so the same layout is drawn smaller.
        clear = 1 - preferences.margin / 50
        wider = max(1, (1 - _USUAL_MARGIN / 50) / clear)
        self.canvas = Canvas(self.surface.size, preferences, self._games, (UNITS[0] * wider, UNITS[1] * wider))
        self.canvas.covered = self.covered
        paint_pond(self.canvas)
        self._pond, whole = self.canvas.strokes, self.canvas.rect
        safe = whole.inflate(-round(whole.w * (1 - clear)), -round(whole.h * (1 - clear)))
        self._safe = around(whole.center, safe.w, min(safe.h, safe.w * _TALLEST))
        self._new_composers()

    def _new_composers(self) -> None:
        self._shown = Composer(self.canvas, self._safe, self._pond, self._games)
        unseen = Composer(self.canvas.twin(), self._safe, self._pond, self._games)
        self.foresight = Foresight(self._shown, unseen, self._games)
