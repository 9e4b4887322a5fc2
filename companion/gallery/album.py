"""Writes the tour's pictures, and sheets that show many of them side by side."""

import math
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import pygame
from msgspec import Struct
from msgspec.structs import asdict, replace
from PIL.Image import Image
from pygame import Rect, Surface

from companion.core.game import Games
from companion.core.panels import Player
from companion.core.preferences import Preferences
from companion.core.text import Text, plain
from companion.devices.oled.render import render as render_oled
from companion.display.box_picture import oled_surface
from companion.display.kit.canvas import Canvas, Flaw
from companion.display.kit.palette import INK, PAPER
from companion.display.kit.strokes import Frames
from companion.display.picture import Camera, Picture
from companion.gallery.shots import Shot

SHEET_NAME = "contact-sheet.png"
_GAP = 12
_LETTER = re.compile(r"[^\W\d]")


class Album:
    """With `covered`, no word can be read, as for a child who cannot read."""

    def __init__(
        self, games: Games, folder: Path, size: tuple[int, int], covered: bool = False, large_text: bool = False
    ) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder, self._covered, self._large_text = folder, covered, large_text
        self._games = games
        self._camera = Camera(games, size, covered)
        self.flaws: list[tuple[str, Flaw]] = []

    def write_screens(self, shots: Iterable[Shot]) -> int:
        """Writes both screens of each shot and a contact sheet, and returns how many shots there were."""
        thumbs = []
        for number, shot in enumerate(shots, 1):
            name = f"{number:03}-" + re.sub(r"[^a-z0-9]+", "-", shot.name.lower())[:80].strip("-")
            taken = self._take(name, shot)
            taken.tv.save(self._folder / f"{name}.tv.png")
            taken.oled.save(self._folder / f"{name}.oled.png")
            thumbs.append(_thumbnail(name.replace("-", " "), taken, 480, 1))
        if thumbs:
            pygame.image.save(_sheet(thumbs, 6), self._folder / SHEET_NAME)
        return len(thumbs)

    def write_film(self, name: str, frames: Iterable[Shot]) -> Path:
        thumbs = [
            _thumbnail(frame.name.partition(":")[0] if self._covered else frame.name, self._take(name, frame), 640, 2)
            for frame in frames
        ]
        path = self._folder / f"{name}.film.png"
        pygame.image.save(_sheet(thumbs, 3), path)
        return path

    def _take(self, name: str, shot: Shot) -> "_Taken":
        tv = (
            replace(shot.tv, preferences=replace(shot.tv.preferences, large_text=True)) if self._large_text else shot.tv
        )
        picture = self._camera.take(tv, shot.progress)
        self.flaws += [(name, flaw) for flaw in picture.flaws]
        return _Taken(picture, render_oled(_without_words(shot.box) if self._covered else shot.box, games=self._games))


class _Taken(NamedTuple):
    tv: Picture
    oled: Image


def _without_words(part: Any) -> Any:
    """A Screen, or a part of one, with a dash for each letter of its texts and names."""
    if isinstance(part, Text):
        return plain(_LETTER.sub("-", str(part)))
    if isinstance(part, Player):
        part = replace(part, name=_LETTER.sub("-", part.name))
    if isinstance(part, Struct):
        return replace(part, **{name: _without_words(value) for name, value in asdict(part).items()})
    if isinstance(part, tuple):
        parts = map(_without_words, part)
        return part._make(parts) if hasattr(part, "_make") else tuple(parts)
    return part


def _thumbnail(caption: str, taken: _Taken, width: int, oled_zoom: int) -> Surface:
    tv, oled = taken.tv.surface, oled_surface(taken.oled.tobytes(), oled_zoom)
    height = width * tv.height // tv.width
    thumb = Surface((width, height + oled.height + _GAP), 0, 32)
    thumb.fill(INK)
    thumb.blit(pygame.transform.smoothscale(tv, (width, height)))
    thumb.blit(oled, (width - oled.width, height + _GAP // 2))
    canvas = Canvas(thumb.size, Preferences(), {}, (2 * thumb.width, 2 * thumb.height))
    canvas.text(caption, Rect(0, 2 * height, 2 * (width - oled.width - _GAP), 2 * oled.height), 40, PAPER)
    Frames(thumb).paint(canvas.strokes)
    return thumb


def _sheet(thumbs: list[Surface], across: int) -> Surface:
    width, height = thumbs[0].width + _GAP, thumbs[0].height + _GAP
    sheet = Surface((across * width + _GAP, math.ceil(len(thumbs) / across) * height + _GAP), 0, 32)
    sheet.fill(INK)
    for index, thumb in enumerate(thumbs):
        sheet.blit(thumb, (_GAP + index % across * width, _GAP + index // across * height))
    return sheet
