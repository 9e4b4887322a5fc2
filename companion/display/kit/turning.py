"""Sprites that are made from another by turning or resizing it."""

import math
from collections.abc import Callable

import pygame
from pygame import Surface

from companion.display.kit.sprites import Making, Size, Sprite


def turned(sprite: Sprite, angle: float, zoom: float) -> Sprite:
    size = _extent(sprite, angle, zoom)
    if angle:
        return _made_from(sprite, size, lambda image: pygame.transform.rotozoom(image, angle, zoom))
    return _made_from(sprite, size, lambda image: pygame.transform.smoothscale_by(image, zoom))  # which is quicker


def tilted(sprite: Sprite, angle: float) -> Sprite:
    return _made_from(sprite, _extent(sprite, angle, 1), lambda image: pygame.transform.rotate(image, angle))


def narrowed(sprite: Sprite, share: float) -> Sprite:
    size = max(1, round(sprite.size[0] * share)), sprite.size[1]
    return _made_from(sprite, size, lambda image: pygame.transform.scale(image, size))


def _extent(sprite: Sprite, angle: float, zoom: float) -> Size:
    (width, height), turn = sprite.size, math.radians(angle)
    cos, sin = abs(math.cos(turn)) * zoom, abs(math.sin(turn)) * zoom
    return math.ceil(width * cos + height * sin) + 2, math.ceil(width * sin + height * cos) + 2


def _made_from(sprite: Sprite, size: Size, change: Callable[[Surface], Surface]) -> Sprite:
    def make() -> Making:
        return change((yield from sprite.steps()))

    return Sprite(size, make)
