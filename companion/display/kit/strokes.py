"""A frame as a list of strokes. Compared with the last frame's, it shows which few pixels need painting again."""

import math
import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from difflib import SequenceMatcher
from itertools import chain

import pygame
from msgspec import Struct
from pygame import Rect, Surface

from companion.display.kit.sprites import Making, Size, Sprite

Bounds = tuple[int, int, int, int]

_NEAR, _SPARE_PIXELS = 64, 12_000
_WORTH_SPLITTING = 60_000  # pixels


class Stroke(Struct, frozen=True, cache_hash=True, gc=False):
    """`paint(surface, sprite.image, *arguments)`, clipped to `bounds`. Equal strokes paint equal pixels."""

    bounds: Bounds
    paint: Callable[..., object]
    sprite: Sprite
    arguments: tuple[Hashable, ...]
    solid: Bounds | None = None  # a part through which nothing shows
    hole: Bounds | None = None  # a part that it leaves alone


def make_sprites(strokes: Iterable[Stroke]) -> Iterator[None]:
    """Makes what these strokes need, a step at a time."""
    for stroke in strokes:
        if stroke.sprite.image is None:
            yield from stroke.sprite.steps()


def flatten(strokes: list[Stroke], size: Size) -> Making:
    """The strokes as one transparent picture."""
    yield from make_sprites(strokes)
    image = Surface(size, pygame.SRCALPHA)
    for stroke in strokes:
        yield
        image.set_clip(stroke.bounds)
        stroke.paint(image, stroke.sprite.image, *stroke.arguments)
    image.set_clip(None)
    return image


def work_until(steps: Iterator[object], deadline: float) -> bool:
    """Takes a step, and more until this thread's CPU clock has reached `deadline`. Returns whether they ran out."""
    return all(time.thread_time() < deadline for _ in steps)


class Frames:
    """Paints one frame after another on a surface."""

    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._shown: list[Stroke] | None = None
        self.whole = True  # whether the last frame lacked nothing

    def repaint_all(self) -> None:
        """Makes the next frame paint every pixel."""
        self._shown = None

    def paint(self, strokes: list[Stroke], patience: float = math.inf) -> list[Rect]:
        """Paints what differs from the last frame, and returns those parts. The strokes must cover the surface.

        Those whose sprites are not made within `patience` seconds of CPU time are left out.
        """
        self.whole = work_until(make_sprites(strokes), time.thread_time() + patience)
        if not self.whole:
            strokes = [stroke for stroke in strokes if stroke.sprite.image]
        changed = [self._surface.get_rect()] if self._shown is None else _merged(_changes(self._shown, strokes))
        places = [Rect(stroke.bounds) for stroke in strokes] if changed else []
        for rect in changed:
            self._paint_part(rect, strokes, places)
        self._surface.set_clip(None)
        self._shown = strokes
        return changed

    def _paint_part(self, rect: Rect, strokes: list[Stroke], places: list[Rect]) -> None:
        """Whatever lies beneath a solid stroke is not painted there."""
        touching = [strokes[index] for index in rect.collidelistall(places)]
        for index in range(len(touching) - 1, 0, -1):
            solid = touching[index].solid
            if solid and ((inner := rect.clip(solid)) == rect or _area(inner) > _WORTH_SPLITTING):
                for side in _around(rect, inner):
                    self._paint_part(side, strokes, places)
                rect, touching = inner, touching[index:]
                break
        for stroke in touching:
            if (part := rect.clip(stroke.bounds)) and not (stroke.hole and Rect(stroke.hole).contains(part)):
                self._surface.set_clip(part)
                stroke.paint(self._surface, stroke.sprite.image, *stroke.arguments)


def _changes(shown: list[Stroke], strokes: list[Stroke]) -> list[Rect]:
    old, new = set(shown), set(strokes)
    changed = old ^ new
    before, after = list(filter(new.__contains__, shown)), list(filter(old.__contains__, strokes))
    if before != after:  # in a new order, or repeated
        for verdict, start, end, new_start, new_end in SequenceMatcher(None, before, after, False).get_opcodes():
            if verdict != "equal":
                changed.update(before[start:end], after[new_start:new_end])
    rims = (_around(Rect(each.bounds), Rect(each.hole)) for each in changed if each.hole)
    return [*map(Rect, {each.bounds for each in changed if not each.hole}), *chain.from_iterable(rims)]


def _around(rect: Rect, inner: Rect) -> list[Rect]:
    """What is left of `rect` without a part of it."""
    above = Rect(rect.x, rect.y, rect.w, inner.y - rect.y)
    below = Rect(rect.x, inner.bottom, rect.w, rect.bottom - inner.bottom)
    left = Rect(rect.x, inner.y, inner.x - rect.x, inner.h)
    right = Rect(inner.right, inner.y, rect.right - inner.right, inner.h)
    return [side for side in (above, below, left, right) if side]


def _merged(changes: list[Rect]) -> list[Rect]:
    """Joins rectangles where painting a few more pixels costs less than painting one more rectangle."""
    rects: list[Rect] = []
    for rect in sorted(changes, key=_area, reverse=True):
        while (index := _partner(rect, rects)) is not None:
            rect.union_ip(rects.pop(index))
        rects.append(rect)
    return rects


def _partner(rect: Rect, others: list[Rect]) -> int | None:
    for index in rect.inflate(_NEAR, _NEAR).collidelistall(others):
        if _area(rect.union(others[index])) <= _area(rect) + _area(others[index]) + _SPARE_PIXELS:
            return index
    return None


def _area(rect: Rect) -> int:
    return rect.w * rect.h


def blit(surface: Surface, image: Surface, bounds: Bounds, alpha: int = 255) -> None:
    """In the middle of `bounds`, as a picture keeps its shape and may not fill them."""
    x, y, width, height = bounds
    if alpha < 255:
        image.set_alpha(alpha)
    surface.blit(image, (x + (width - image.width) // 2, y + (height - image.height) // 2))
    if alpha < 255:
        image.set_alpha(255)


def repeat_across(surface: Surface, column: Surface, top: int) -> None:
    clip = surface.get_clip()
    surface.fblits([(column, (x, top)) for x in range(clip.left, clip.right, column.width)])


def stretch(surface: Surface, patch: Surface, bounds: Bounds, reach: int, hollow: bool) -> None:
    """Draws a patch's corners, of `reach` pixels, as they are, and repeats its edges and its middle between them.

    It blends even what is opaque, as SDL's fill and copy go round the processor's cache and are far slower.
    """
    clip = surface.get_clip()
    columns = _tiles(bounds[0], bounds[2], patch.width, reach, clip.left, clip.right)
    rows = _tiles(bounds[1], bounds[3], patch.height, reach, clip.top, clip.bottom)
    blits = [
        (patch, (x, y), (left, top, width, height))
        for y, top, height in rows
        for x, left, width in columns
        if not (hollow and left == top == reach)
    ]
    surface.blits(blits, False)


def _tiles(start: int, length: int, patch: int, reach: int, low: int, high: int) -> list[tuple[int, int, int]]:
    """Of each tile between `low` and `high`: where it lies on the surface and in the patch, and how long it is."""
    first, last, middle = start + reach, start + length - reach, patch - 2 * reach
    tiles = [(at, reach, min(middle, last - at)) for at in range(max(first, low), min(last, high), middle)]
    if low < first:
        tiles.append((start, 0, reach))
    if high > last:
        tiles.append((last, patch - reach, reach))
    return tiles
