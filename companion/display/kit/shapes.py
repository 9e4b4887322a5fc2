"""Smooth shapes and pictures, drawn in units."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import pygame
from PIL import Image, ImageDraw, ImageFilter
from pygame import FRect, Rect, Surface
from pygame.typing import Point, RectLike

from companion.art import picture_svg
from companion.core.game import Games
from companion.display.kit.palette import PAPER
from companion.display.kit.sprites import Making, Size, Sprite, Store, quick_to_blit, render_file, render_svg
from companion.display.kit.strokes import Bounds, Stroke, blit, repeat_across, stretch
from companion.display.kit.turning import narrowed, tilted, turned

_STORE_BYTES, _PASSING_BYTES = 16 << 20, 6 << 20
_COLUMN_WIDTH = 240
_SHADOW_BLUR = 14
_SHADOW_DROP = 6
_TURN_STEP = 6  # degrees; coarse, so that turned pictures can be kept


class Shapes:
    """Drawing only adds to `strokes`, which `Frames` paints."""

    def __init__(self, size: Size, scale: float, games: Games) -> None:
        self.size = size  # in pixels
        self.scale = scale  # pixels a unit
        self.strokes: list[Stroke] = []
        self.clip = Rect((0, 0), size)
        self._store = Store(_STORE_BYTES)
        self._passing = Store(_PASSING_BYTES)  # apart, or words and turned pictures would push out all the rest
        self._games = games

    @contextmanager
    def clipped(self, rect: RectLike) -> Iterator[None]:
        """Nothing is drawn outside `rect`."""
        outer, self.clip = self.clip, self.clip.clip(self.pixels(rect))
        try:
            yield
        finally:
            self.clip = outer

    def kept(self, key: Hashable, size: Size, make: Callable[[], Surface | Making]) -> Sprite:
        """A sprite of so many pixels, which is made once for each key."""
        return self._store.get((key, size), lambda: Sprite(size, make))

    def pixels(self, rect: RectLike) -> Rect:
        """The size does not depend on the place, so a thing that moves is drawn only once."""
        box, scale = FRect(rect), self.scale
        width, height = round(box.w * scale), round(box.h * scale)
        return Rect(round(box.x * scale), round(box.y * scale), max(width, 1), max(height, 1))

    def stamp(
        self,
        sprite: Sprite,
        centre: Point,
        *,
        angle: float = 0,
        zoom: float = 1,
        opacity: float = 1,
        tilt: float = 0,
        narrow: float = 1,
        solid: RectLike | None = None,
    ) -> None:
        """Turned anticlockwise by `angle` degrees.

        For things in motion, `tilt` turns several times as fast, with rough edges. `narrow` is a share of the width.
        Nothing is painted beneath the part `solid`, which a large sprite covers entirely.
        """
        angle = round(angle / _TURN_STEP) * _TURN_STEP % 360
        zoom = round(zoom * 25) / 25
        if zoom <= 0 or opacity <= 0:
            return
        if narrow != 1:
            sprite = narrowed(sprite, narrow)
        if abs(tilt) >= 1:
            sprite = tilted(sprite, tilt)
        if angle or zoom != 1:
            sprite = self._passing.get((sprite, angle, zoom), partial(turned, sprite, angle, zoom))
        width, height = sprite.size
        place = round(centre[0] * self.scale - width / 2), round(centre[1] * self.scale - height / 2), width, height
        hidden = self.pixels(solid) if solid else None
        self._stroke(place, blit, sprite, place, round(min(opacity, 1) * 255), solid=hidden)

    def picture(self, name: str, rect: RectLike, *, flip: bool = False, **how: Any) -> None:
        """Fits "coin" or "quackville/dairy" into `rect`. Animate as in `stamp`: each new size reads the SVG."""
        size = self.pixels(rect).size

        def load() -> Making:
            image = yield from render_file(picture_svg(name, self._games), size)
            return pygame.transform.flip(image, True, False) if flip else image

        sprite = self.kept(("picture", name, flip), size, load)
        self.stamp(sprite, FRect(rect).center, **how)

    def svg(self, body: str, view: RectLike, rect: RectLike, **how: Any) -> None:
        """Draws SVG elements, with the part `view` of their coordinates stretched over `rect`."""
        size, part = self.pixels(rect).size, FRect(view)
        sprite = self.kept((body, *part), size, partial(render_svg, body, part, size))
        self.stamp(sprite, FRect(rect).center, **how)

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
        reach = max(corner, rim)
        whole = place.w <= 2 * reach + 1 >= place.h  # a disc, which has nothing to stretch
        across, down = place.size if whole else _patch_size(place, reach)

        def patch() -> Making:
            paint = f'fill="none" stroke="{colour}" stroke-width="{rim}"' if rim else f'fill="{colour}"'
            size = f'x="{rim / 2}" y="{rim / 2}" width="{across - rim}" height="{down - rim}"'
            body = f'<rect {size} rx="{max(corner - rim / 2, 0)}" {paint} opacity="{alpha}"/>'
            return render_svg(body, FRect(0, 0, across, down), (across, down))

        sprite = self.kept(("box", colour, corner, rim, alpha), (across, down), patch)
        inside = place.inflate(-2 * (rim + corner // 3 + 1), -2 * (rim + corner // 3 + 1))
        if whole:
            self._stroke(place, blit, sprite, tuple(place))
        elif rim:
            self._stroke(place, stretch, sprite, tuple(place), reach, True, hole=inside)
        else:
            self._stroke(place, stretch, sprite, tuple(place), reach, False, solid=inside if alpha == 1 else None)

    def gradient(self, rect: RectLike, top: str, bottom: str) -> None:
        place = self.pixels(rect)

        def make() -> Surface:
            ends = Surface((1, 2), pygame.SRCALPHA)
            ends.set_at((0, 0), top)
            ends.set_at((0, 1), bottom)
            return pygame.transform.scale(pygame.transform.smoothscale(ends, (1, place.h)), (_COLUMN_WIDTH, place.h))

        column = self.kept(("gradient", top, bottom), (_COLUMN_WIDTH, place.h), make)
        self._stroke(place, repeat_across, column, place.y, solid=place)

    def shadow(self, rect: RectLike, radius: float = 20) -> None:
        """The soft shadow of an opaque box, which must be drawn over it."""
        blur = max(2, round(_SHADOW_BLUR * self.scale))
        place = self.pixels(FRect(rect).move(0, _SHADOW_DROP)).inflate(2 * blur, 2 * blur)
        reach = min(round(radius * self.scale) + 2 * blur, place.w // 2, place.h // 2)
        across, down = _patch_size(place, reach)

        def patch() -> Surface:
            mask = Image.new("L", (across, down))
            ImageDraw.Draw(mask).rounded_rectangle((blur, blur, across - blur, down - blur), radius * self.scale, 105)
            image = Image.new("RGBA", mask.size, "#04202a")
            image.putalpha(mask.filter(ImageFilter.GaussianBlur(blur / 2.4)))
            return quick_to_blit(pygame.image.frombytes(image.tobytes(), image.size, "RGBA"))

        sprite = self.kept(("shadow", radius, reach), (across, down), patch)
        self._stroke(place, stretch, sprite, tuple(place), reach, True, hole=place.inflate(-2 * reach, -2 * reach))

    def card(self, rect: RectLike, colour: str = PAPER, radius: float = 24, *, rim: str = "", width: float = 6) -> None:
        """Paper with a soft shadow, which reaches 20 units beyond `rect`."""
        self.shadow(rect, radius)
        self.box(rect, colour, radius)
        if rim:
            self.box(rect, rim, radius, width=width)

    def _stroke(
        self,
        place: RectLike,
        paint: Callable[..., object],
        sprite: Sprite,
        *arguments: Hashable,
        solid: Rect | None = None,
        hole: Rect | None = None,
    ) -> None:
        if seen := self.clip.clip(place):
            inner = _within(solid, seen), _within(hole, seen)
            self.strokes.append(Stroke((seen.x, seen.y, seen.w, seen.h), paint, sprite, arguments, *inner))


def _patch_size(place: Rect, reach: int) -> Size:
    """A larger middle is repeated less often. Few sizes, so that many boxes share a patch."""
    return 2 * reach + (192 if place.w > 2 * reach + 48 else 24), 2 * reach + (48 if place.h > 2 * reach + 48 else 24)


def _within(part: Rect | None, seen: Rect) -> Bounds | None:
    if part and part.w > 0 < part.h and (part := part.clip(seen)):
        return part.x, part.y, part.w, part.h
    return None
