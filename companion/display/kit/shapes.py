"""Smooth shapes and pictures, drawn in units."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from io import BytesIO

import pygame
from cachetools import LRUCache
from PIL import Image, ImageDraw, ImageFilter
from pygame import FRect, Rect, Surface
from pygame.typing import Point, RectLike

from companion.art import picture_svg
from companion.core.game import Games
from companion.display.kit.palette import PAPER
from companion.display.kit.strokes import Frames, Stroke, blit, fill, repeat_across, stretch

_STORE_BYTES, _TURNED_BYTES = 12 << 20, 3 << 20
_COLUMN_WIDTH = 240
_SHADOW_BLUR = 14
_SHADOW_DROP = 6
_TURN_STEP = 6  # degrees; coarse, so that turned pictures can be kept


def render_svg(body: str, view: RectLike, size: tuple[int, int]) -> Surface:
    box = " ".join(map(str, FRect(view)))
    markup = f'<svg viewBox="{box}" width="{size[0]}" height="{size[1]}" preserveAspectRatio="none">{body}</svg>'
    return _quick_to_blit(pygame.image.load(BytesIO(markup.encode()), "shape.svg"))


def _quick_to_blit(image: Surface) -> Surface:
    """In the screen's own channel order, without which pygame blends pixel by pixel."""
    return image.convert(Surface((1, 1), pygame.SRCALPHA))


class Store:
    """Keeps surfaces that were costly to draw, within a fixed amount of memory."""

    def __init__(self, max_bytes: int) -> None:
        # A surface's key and SDL's own record of it count too.
        self._kept = LRUCache[Hashable, Surface](max_bytes, lambda image: image.get_pitch() * image.height + 500)

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        try:
            return self._kept[key]
        except KeyError:
            image = make()
        with suppress(ValueError):  # larger than the whole store
            self._kept[key] = image
        return image


class Shapes:
    def __init__(self, surface: Surface, scale: float, games: Games) -> None:
        self.surface = surface
        self.scale = scale  # pixels a unit
        self.store = Store(_STORE_BYTES)
        self._turned = Store(_TURNED_BYTES)  # apart, or one tumble of the dice would push out every picture
        self.frames: Frames | None = None  # with them, nothing is painted until the frame is finished
        self._games = games

    def pixels(self, rect: RectLike) -> Rect:
        """The size does not depend on the place, so a thing that moves is drawn only once."""
        box, scale = FRect(rect), self.scale
        width, height = round(box.w * scale), round(box.h * scale)
        return Rect(round(box.x * scale), round(box.y * scale), max(width, 1), max(height, 1))

    def stamp(self, image: Surface, centre: Point, *, angle: float = 0, zoom: float = 1, opacity: float = 1) -> None:
        """Draws a surface, such as a sprite, turned anticlockwise by `angle` degrees."""
        angle = round(angle / _TURN_STEP) * _TURN_STEP % 360
        zoom = round(zoom * 25) / 25
        if zoom <= 0 or opacity <= 0:
            return
        if angle or zoom != 1:
            upright = image
            image = self._turned.get((upright, angle, zoom), lambda: pygame.transform.rotozoom(upright, angle, zoom))
        place = round(centre[0] * self.scale - image.width / 2), round(centre[1] * self.scale - image.height / 2)
        self._stroke(Rect(place, image.size), blit, image, *place, round(min(opacity, 1) * 255))

    def picture(
        self, name: str, rect: RectLike, *, angle: float = 0, zoom: float = 1, opacity: float = 1, flip: bool = False
    ) -> None:
        """Fits "coin" or "quackville/dairy" into `rect`. Animate with `zoom`: each new size of `rect` reads the SVG."""
        size = self.pixels(rect).size

        def load() -> Surface:
            image = _quick_to_blit(pygame.image.load_sized_svg(BytesIO(picture_svg(name, self._games)), size))
            return pygame.transform.flip(image, flip, False)

        image = self.store.get(("picture", name, size, flip), load)
        self.stamp(image, FRect(rect).center, angle=angle, zoom=zoom, opacity=opacity)

    def svg(self, body: str, view: RectLike, rect: RectLike, *, angle: float = 0, opacity: float = 1) -> None:
        """Draws SVG elements, with the part `view` of their coordinates stretched over `rect`."""
        size = self.pixels(rect).size
        image = self.store.get((body, *FRect(view), size), lambda: render_svg(body, view, size))
        self.stamp(image, FRect(rect).center, angle=angle, opacity=opacity)

    def disc(self, centre: Point, radius: float, colour: str, *, width: float = 0, opacity: float = 1) -> None:
        """With `width`, a ring that lies inside `radius`."""
        if radius > 0:
            rect = centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius
            self.box(rect, colour, radius, width=width, opacity=opacity)

    def polygon(self, points: Sequence[Point], colour: str, *, rounding: float = 0, opacity: float = 1) -> None:
        """`rounding` grows it by that much, with round corners."""
        self._path("polygon", points, f'fill="{colour}" stroke="{colour}"', 2 * rounding, opacity)

    def line(self, points: Sequence[Point], colour: str, width: float = 4, *, opacity: float = 1) -> None:
        self._path("polyline", points, f'fill="none" stroke="{colour}"', width, opacity)

    def _path(self, tag: str, points: Sequence[Point], paint: str, width: float, opacity: float) -> None:
        xs, ys = [point[0] for point in points], [point[1] for point in points]
        rect = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(width + 4, width + 4)
        listed = " ".join(f"{x - rect.x:.1f},{y - rect.y:.1f}" for x, y in zip(xs, ys, strict=True))
        stroke = f'stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round"'
        view = 0, 0, round(rect.w, 1), round(rect.h, 1)
        self.svg(f'<{tag} points="{listed}" {paint} {stroke}/>', view, rect, opacity=opacity)

    def box(self, rect: RectLike, colour: str, radius: float = 20, *, width: float = 0, opacity: float = 1) -> None:
        """A rounded rectangle; with `width`, only its rim."""
        place = self.pixels(rect)
        corner = min(round(radius * self.scale), place.w // 2, place.h // 2)
        rim = max(1, round(width * self.scale)) if width else 0
        alpha = round(min(opacity, 1) * 32) / 32
        if alpha <= 0:
            return
        if not (corner or rim) and alpha == 1:
            self._stroke(place, fill, colour, tuple(place), opaque=True)
            return
        side = 2 * max(corner, rim) + 1
        whole = place.w <= side >= place.h  # a disc, which has nothing to stretch
        across, down = place.size if whole else (side, side)

        def seed() -> Surface:
            paint = f'fill="none" stroke="{colour}" stroke-width="{rim}"' if rim else f'fill="{colour}"'
            size = f'x="{rim / 2}" y="{rim / 2}" width="{across - rim}" height="{down - rim}"'
            body = f'<rect {size} rx="{max(corner - rim / 2, 0)}" {paint} opacity="{alpha}"/>'
            return render_svg(body, (0, 0, across, down), (across, down))

        key = "box", colour, corner, rim, alpha, across, down
        if whole:
            self._stroke(place, blit, self.store.get(key, seed), *place.topleft)
        else:
            self._stretch(key, seed, place)

    def gradient(self, rect: RectLike, top: str, bottom: str) -> None:
        place = self.pixels(rect)

        def make() -> Surface:
            column = Surface((_COLUMN_WIDTH, place.h), 0, self.surface)
            for y in range(place.h):
                column.fill(pygame.Color(top).lerp(bottom, y / place.h), (0, y, column.width, 1))
            return column

        column = self.store.get(("gradient", top, bottom, place.h), make)
        self._stroke(place, repeat_across, column, place.y, opaque=True)

    def shadow(self, rect: RectLike, radius: float = 20) -> None:
        """The soft shadow of an opaque box, which must be drawn over it."""
        blur = max(2, round(_SHADOW_BLUR * self.scale))
        place = self.pixels(FRect(rect).move(0, _SHADOW_DROP)).inflate(2 * blur, 2 * blur)
        reach = min(round(radius * self.scale) + 2 * blur, place.w // 2, place.h // 2)

        def seed() -> Surface:
            side = 2 * reach + 1
            mask = Image.new("L", (side, side))
            ImageDraw.Draw(mask).rounded_rectangle((blur, blur, side - blur, side - blur), radius * self.scale, 105)
            image = Image.new("RGBA", mask.size, "#04202a")
            image.putalpha(mask.filter(ImageFilter.GaussianBlur(blur / 2.4)))
            return _quick_to_blit(pygame.image.frombytes(image.tobytes(), image.size, "RGBA"))

        self._stretch(("shadow", reach, radius), seed, place, hollow=True)

    def card(self, rect: RectLike, colour: str = PAPER, radius: float = 24, *, rim: str = "", width: float = 6) -> None:
        """Paper with a soft shadow, which reaches 20 units beyond `rect`."""
        self.shadow(rect, radius)
        self.box(rect, colour, radius)
        if rim:
            self.box(rect, rim, radius, width=width)

    def _stretch(self, key: Hashable, make: Callable[[], Surface], place: Rect, hollow: bool = False) -> None:
        self._stroke(place, stretch, self.store.get(key, make), tuple(place), hollow)

    def _stroke(self, place: Rect, paint: Callable[..., object], *arguments: Hashable, opaque: bool = False) -> None:
        if self.frames is None:
            paint(self.surface, *arguments)
        elif seen := place.clip(self.surface.get_clip()):
            self.frames.strokes.append(Stroke((seen.x, seen.y, seen.w, seen.h), paint, arguments, opaque))
