"""Shares a window between the TV and the picture of the box, and finds what the mouse is over."""

import logging
import math

import pygame
from pygame import Rect, Surface

from companion.core.game import Games
from companion.core.screen import Screen
from companion.display.box_picture import BOX_UNITS, BoxState, draw_box
from companion.display.kit.canvas import UNITS, Canvas
from companion.display.kit.strokes import Frames
from companion.display.painter import Painter

log = logging.getLogger(__name__)

BOX_SHARE = BOX_UNITS[1] / (UNITS[1] + BOX_UNITS[1])


def drawing_size(size: tuple[int, int]) -> tuple[int, int]:
    """A screen beyond 1080p is drawn at 1080p and enlarged."""
    shrink = max(1, min(size[0] / UNITS[0], size[1] / UNITS[1]))
    return round(size[0] / shrink), round(size[1] / shrink)


class Stage:
    def __init__(self, window: Surface, games: Games, box: bool) -> None:
        self._window, self._games = window, games
        strip = round(min(window.height * BOX_SHARE, window.width * BOX_UNITS[1] / BOX_UNITS[0])) if box else 0
        self._tv = Rect(0, 0, window.width, window.height - strip)
        size = drawing_size(self._tv.size)
        self._direct = size == self._tv.size and window.get_bitsize() == 32
        self.painter = Painter(window.subsurface(self._tv) if self._direct else Surface(size, 0, 32), games)
        self._strip = Rect(0, self._tv.bottom, window.width, strip)
        self._box_frames = Frames(window.subsurface(self._strip)) if strip else None
        self._box: Canvas | None = None
        self._drawn_box: BoxState | None = None
        self._stale = False

    def show(self, screen: Screen, now: float) -> None:
        self.painter.show(screen, now)
        self._stale = True
        if self._box_frames and (self._box is None or self._box.preferences != screen.preferences):
            self._box, self._drawn_box = Canvas(self._strip.size, screen.preferences, self._games, BOX_UNITS), None

    def due(self, box: BoxState) -> bool:
        """Whether `draw` would change anything."""
        return self._stale or (self._box is not None and box != self._drawn_box)

    def draw(self, box: BoxState, now: float, patience: float = math.inf) -> list[Rect]:
        """Returns the parts of the window that have changed. `Painter.draw` says what `patience` is."""
        changed = []
        if self._stale:
            try:
                self._stale = self.painter.draw(now, patience)
            except Exception:
                log.exception("This screen could not be drawn")
                self._stale = False
                self.painter.draw_headline()
            if self._direct:
                changed += self.painter.changed
            else:
                changed.append(self._window.blit(pygame.transform.smoothscale(self.painter.surface, self._tv.size)))
        if self._box and self._box_frames and box != self._drawn_box:
            draw_box(self._box, box)
            self._box_frames.paint(self._box.strokes)
            self._drawn_box = box
            changed.append(self._strip)
        return changed

    def target_at(self, pixel: tuple[int, int]) -> str:
        x, y = pixel
        if self._box and y >= self._tv.bottom:
            return self._box.target_at((x, y - self._tv.bottom))
        shrink = self.painter.surface.width / self._tv.w
        return self.painter.canvas.target_at((x * shrink, y * shrink))
