"""Pictures that are asked for at once and made later, in small steps."""

import math
from collections.abc import Callable, Generator, Hashable
from contextlib import suppress
from io import BytesIO
from weakref import WeakValueDictionary

import pygame
from cachetools import LRUCache
from pygame import FRect, Rect, Surface

from companion.art.groups import as_group

Size = tuple[int, int]
Making = Generator[None, None, Surface]  # it yields wherever it can be interrupted

_BAND_PIXELS = 16_000


class Sprite:
    """Its size is known before its `image` is, so a frame can be laid out without making anything.

    One that serves only a single frame is not made ahead, but those that it is `fleeting_from` are.
    """

    def __init__(
        self, size: Size, make: Callable[[], Surface | Making], fleeting_from: "list[Sprite] | None" = None
    ) -> None:
        self.size, self.fleeting_from = size, fleeting_from
        self.image: Surface | None = None
        self._making = _in_steps(make)

    def steps(self) -> Making:
        """What is left of making it. Whoever stops halfway leaves the rest to the next caller."""
        while self.image is None:
            try:
                next(self._making)
            except StopIteration as made:
                if made.value is None:
                    raise pygame.error("This picture has failed before.") from None
                self.image = made.value
            yield
        return self.image


def _in_steps(make: Callable[[], Surface | Making]) -> Making:
    made = make()
    return made if isinstance(made, Surface) else (yield from made)


class Store:
    """Keeps the sprites that are in use, and within a fixed amount of memory those that were used last."""

    def __init__(self, max_bytes: int) -> None:
        # A sprite's key and SDL's own record of it count too.
        self._recent = LRUCache[Hashable, Sprite](max_bytes, lambda sprite: 4 * sprite.size[0] * sprite.size[1] + 1000)
        self._in_use = WeakValueDictionary[Hashable, Sprite]()

    def get(self, key: Hashable, create: Callable[[], Sprite]) -> Sprite:
        try:
            return self._recent[key]
        except KeyError:
            sprite = self._in_use[key] = self._in_use.get(key) or create()
        with suppress(ValueError):  # larger than the whole store
            self._recent[key] = sprite
        return sprite


def quick_to_blit(image: Surface) -> Surface:
    """In the screen's own channel order, without which pygame blends pixel by pixel."""
    return image.convert(Surface((1, 1), pygame.SRCALPHA))


def render_file(drawing: bytes, size: Size) -> Making:
    """Draws a whole SVG file in its own shape, as large as fits."""
    group = as_group(drawing.decode(errors="replace")) if size[0] * size[1] > _BAND_PIXELS else None
    if group is None:
        return quick_to_blit(pygame.image.load_sized_svg(BytesIO(drawing), size))
    view = FRect(group.view)
    return (yield from render_svg(group.elements, view, Rect(view.fit((0, 0), size).inflate(0.5, 0.5)).size))


def render_svg(body: str, view: FRect, size: Size) -> Making:
    """Draws SVG elements, a band at a time."""
    image, (width, height) = Surface(size, pygame.SRCALPHA), size
    rows, unit = math.ceil(height / math.ceil(width * height / _BAND_PIXELS)), view.h / height
    for top in range(0, height, rows):
        if top:
            yield
        box = f"{view.x} {view.y + top * unit} {view.w} {min(rows, height - top) * unit}"
        frame = f'viewBox="{box}" width="{width}" height="{min(rows, height - top)}" preserveAspectRatio="none"'
        band = pygame.image.load(BytesIO(f"<svg {frame}>{body}</svg>".encode()), "shape.svg")
        band.set_alpha(None)
        image.blit(band, (0, top))
    return image
