"""Paints Screens on a surface, and between frames prepares those that will follow."""

import logging
import math
import time
from collections.abc import Iterator
from itertools import chain

import pygame
from pygame import Rect, Surface

from companion.core.game import Games
from companion.core.preferences import Preferences
from companion.core.screen import Screen
from companion.display.composer import Composer
from companion.display.foresight import import_boards, look_ahead, measure_letters
from companion.display.kit.canvas import UNITS, Canvas
from companion.display.kit.layout import around
from companion.display.kit.strokes import Frames, work_until

log = logging.getLogger(__name__)

_USUAL_MARGIN = 5
_TALLEST = 0.8  # of the width; an upright screen gets a band across its middle
_DIMMED = 70, 70, 70


class Painter:
    """Call `show` with each new Screen, and `draw` for as long as it returns True.

    A `forgiving` painter puts the plain board in the place of one that raises.
    """

    canvas: Canvas
    screen: Screen
    covered = False  # see `Canvas.covered`
    changed: list[Rect]  # the pixels that the last frame painted

    def __init__(self, surface: Surface, games: Games, forgiving: bool = True) -> None:
        self.surface = surface
        self.frames = Frames(surface)
        self._games, self._forgiving = games, forgiving
        self._ahead: Iterator[None] | None = None
        self._measuring, self._importing = measure_letters(), import_boards(games)

    @property
    def preparing(self) -> bool:
        return self._ahead is not None

    def start_afresh(self) -> None:
        """The next Screen is drawn as if it were the first."""
        if hasattr(self, "canvas"):
            self._shown = Composer(self.canvas, self._safe, self._games)

    def show(self, screen: Screen, now: float) -> None:
        if not hasattr(self, "canvas") or self.canvas.preferences != screen.preferences:
            self._new_canvas(screen.preferences)
        self.screen = screen
        self._shown.show(screen, now)
        ahead = look_ahead(self._unseen, self._shown, now)
        self._ahead = chain(ahead, self._measuring, () if screen.play else self._importing)

    def draw(self, now: float, patience: float = math.inf) -> bool:
        """Returns whether another frame must follow: something moves, or a picture outlasted the `patience`."""
        try:
            strokes, moving = self._shown.lay_out(now)
            self.changed = self.frames.paint(strokes, math.inf if self.screen.asleep else patience)
        except Exception:
            if not (self._forgiving and self._shown.give_up_board()):
                raise
            log.exception("The game's board failed, so the plain one takes its place")
            self._unseen.follow(self._shown)
            self._unseen.give_up_board()
            self.frames.repaint_all()
            return self.draw(now)
        if self.screen.asleep:
            self.changed = [self.surface.get_rect()]
            self.frames.repaint_all()
            self.surface.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
            return False
        return moving or not self.frames.whole

    def prepare(self, deadline: float) -> None:
        """Goes on making what later frames will need, until this thread's CPU clock reaches the `deadline`."""
        if self._ahead and time.thread_time() < deadline and work_until(self._ahead, deadline):
            self._ahead = None

    def draw_headline(self) -> None:
        """The least that can be shown, for when `draw` has failed."""
        self._ahead = None
        self.frames.repaint_all()
        self.changed = self.frames.paint(self._shown.lay_out_headline())

    def _new_canvas(self, preferences: Preferences) -> None:
        # A TV that needs a wider margin enlarges what is left, so the same layout is drawn smaller.
        clear = 1 - preferences.margin / 50
        wider = max(1, (1 - _USUAL_MARGIN / 50) / clear)
        self.canvas = Canvas(self.surface.size, preferences, self._games, (UNITS[0] * wider, UNITS[1] * wider))
        self.canvas.covered = self.covered
        whole = self.canvas.rect
        safe = whole.inflate(-round(whole.w * (1 - clear)), -round(whole.h * (1 - clear)))
        self._safe = around(whole.center, safe.w, min(safe.h, safe.w * _TALLEST))
        self._shown = Composer(self.canvas, self._safe, self._games)
        self._unseen = Composer(self.canvas.twin(), self._safe, self._games)
