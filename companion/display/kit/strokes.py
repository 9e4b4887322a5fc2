"""A frame as a list of strokes. Compared with the last frame's, it shows which few pixels need painting again."""

from collections.abc import Callable, Hashable
from itertools import zip_longest
from operator import attrgetter

import pygame
from msgspec import Struct
from pygame import Rect, Surface

Bounds = tuple[int, int, int, int]

_STRIP_HEIGHT = 16


class Stroke(Struct, frozen=True, cache_hash=True):
    """`paint(surface, *arguments)`, clipped to `bounds`. Equal strokes paint equal pixels."""

    bounds: Bounds
    paint: Callable[..., object]
    arguments: tuple[Hashable, ...]
    opaque: bool = False


class Frames:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._background: list[Stroke] = []
        self._shown: list[Stroke] | None = None
        self.strokes: list[Stroke] = []

    def keep_as_background(self) -> None:
        """The strokes so far, which must cover the surface, lie beneath every frame."""
        self._background, self.strokes = self.strokes, []

    def spoil(self) -> None:
        """Something else has drawn on the surface."""
        self._shown = None

    def finish(self) -> list[Rect]:
        """Paints what differs from the last frame, returns those parts, and starts the next frame."""
        changed = [self._surface.get_rect()] if self._shown is None else _merged(self._changes(self._shown))
        for rect in changed:
            self.paint(rect)
        self._shown, self.strokes = self.strokes, []
        return changed

    def paint(self, rect: Rect) -> None:
        """Brings this part of the surface up to the strokes so far."""
        surface, clip = self._surface, self._surface.get_clip()
        touching = rect.collideobjectsall(self._background + self.strokes, key=attrgetter("bounds"))
        covering = [index for index, each in enumerate(touching) if each.opaque and Rect(each.bounds).contains(rect)]
        for stroke in touching[covering[-1] if covering else 0 :]:
            surface.set_clip(rect.clip(stroke.bounds))
            stroke.paint(surface, *stroke.arguments)
        surface.set_clip(clip)

    def _changes(self, shown: list[Stroke]) -> set[Bounds]:
        old, new = set(shown), set(self.strokes)
        changed = old ^ new
        before, after = list(filter(new.__contains__, shown)), list(filter(old.__contains__, self.strokes))
        if before != after:  # in a new order, or repeated
            changed.update(each for pair in zip_longest(before, after) if pair[0] != pair[1] for each in pair if each)
        return {stroke.bounds for stroke in changed}


def _merged(changes: set[Bounds]) -> list[Rect]:
    """Joins two rectangles where that adds no pixels to paint."""
    rects: list[Rect] = []
    for rect in sorted(map(Rect, changes), key=_area, reverse=True):
        for index in rect.collidelistall(rects):
            if _area(both := rect.union(rects[index])) <= _area(rect) + _area(rects[index]):
                rects[index] = both
                break
        else:
            rects.append(rect)
    return rects


def _area(rect: Rect) -> int:
    return rect.w * rect.h


def blit(surface: Surface, image: Surface, x: int, y: int, alpha: int = 255, version: int = 0) -> None:
    """`version` tells apart two strokes with one image that was painted anew."""
    if alpha < 255:
        image.set_alpha(alpha)
    surface.blit(image, (x, y))
    if alpha < 255:
        image.set_alpha(255)


def fill(surface: Surface, colour: str, bounds: Bounds) -> None:
    _tint(surface, pygame.Color(colour), surface.get_clip().clip(bounds))


def repeat_across(surface: Surface, column: Surface, top: int) -> None:
    clip = surface.get_clip()
    surface.fblits([(column, (x, top)) for x in range(clip.left, clip.right, column.width)])


def stretch(surface: Surface, seed: Surface, bounds: Bounds, hollow: bool) -> None:
    """Draws a small square's corners as they are, and its middle row and column stretched between them."""
    place, reach, clip = Rect(bounds), seed.width // 2, surface.get_clip()
    for left, seed_width, x, width in _thirds(place.x, place.w, reach):
        for top, seed_height, y, height in _thirds(place.y, place.h, reach):
            if not (part := clip.clip(x, y, width, height)):
                continue
            if left == top == reach:
                if not hollow:
                    _tint(surface, seed.get_at((reach, reach)), part)
            elif reach in (left, top):
                size = part.w if left == reach else width, part.h if top == reach else height
                strip = pygame.transform.scale(seed.subsurface(left, top, seed_width, seed_height), size)
                surface.blit(strip, (part.x if left == reach else x, part.y if top == reach else y))
            else:
                surface.blit(seed, (x, y), (left, top, seed_width, seed_height))


def _thirds(start: int, length: int, reach: int) -> tuple[Bounds, Bounds, Bounds]:
    """Where each part starts and how long it is, in the seed and on the surface."""
    middle = reach, 1, start + reach, length - 2 * reach
    return (0, reach, start, reach), middle, (reach + 1, reach, start + length - reach, reach)


def _tint(surface: Surface, colour: pygame.Color, place: Rect) -> None:
    """By copying a strip, as SDL's plain fill goes round the processor's cache and is far slower in a narrow place."""
    size = place.w, min(place.h, _STRIP_HEIGHT)
    strip = Surface(size, 0, surface) if colour.a == 255 else Surface(size, pygame.SRCALPHA)
    strip.fill(colour, special_flags=pygame.BLEND_RGBA_MAX)
    for y in range(place.y, place.bottom, _STRIP_HEIGHT):
        surface.blit(strip, (place.x, y), (0, 0, place.w, place.bottom - y))
