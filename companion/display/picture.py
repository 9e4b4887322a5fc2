"""A Screen as a picture, with no window: for snapshots, the gallery and tests."""

from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from companion.core.game import Games
from companion.core.screen import Screen
from companion.display.kit.canvas import Flaw, Target
from companion.display.painter import Painter
from companion.display.stage import drawing_size

_ENTRANCE, _SETTLED = 3.0, 60.0


class Picture(NamedTuple):
    surface: Surface
    flaws: list[Flaw]  # text that was cut, overflowed or is too small
    targets: list[Target]
    moving: bool

    def save(self, path: Path | str) -> None:
        with open(path, "wb") as file:  # so that a refusal is an OSError that names the file
            pygame.image.save(self.surface, file, "png")


class Camera:
    """Takes many pictures of one size, and keeps its drawings between them. A board's exception is raised."""

    def __init__(self, games: Games, size: tuple[int, int], covered: bool = False) -> None:
        self._size = size
        self._painter = Painter(Surface(drawing_size(size), 0, 32), games, forgiving=False)
        self._painter.covered = covered

    def take(self, screen: Screen, progress: float = 1) -> Picture:
        """The TV when its beat, or its page's entrance, has got this far."""
        painter = self._painter
        painter.start_afresh()
        painter.show(screen, 0)
        painter.canvas.flaws.clear()
        seconds = screen.play.beat.seconds if screen.play and screen.play.beat else _ENTRANCE
        moving = painter.draw(progress * seconds if progress < 1 else _SETTLED)
        drawn = painter.surface
        surface = drawn.copy() if drawn.size == self._size else pygame.transform.smoothscale(drawn, self._size)
        return Picture(surface, sorted(painter.canvas.flaws), painter.canvas.targets, moving)


def render(screen: Screen, games: Games, size: tuple[int, int] = (1920, 1080), progress: float = 1) -> Picture:
    return Camera(games, size).take(screen, progress)
