"""Sprites that are made from another by turning or resizing it."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Surface

from companion.display.kit.sprites import Making, Size, Sprite


def turned(sprite: Sprite, angle: float, zoom: float) -> Sprite:
    def change(image: Surface) -> Surface:  # without a turn, there is a way that is five times as fast
        return pygame.transform.rotozoom(image, angle, zoom) if angle else pygame.transform.smoothscale_by(image, zoom)

    return Sprite(_extent(sprite, angle, zoom), partial(_changed, sprite, change))


def tilted(sprite: Sprite, angle: float) -> Sprite:
    make = partial(_changed, sprite, lambda image: pygame.transform.rotate(image, angle))
    return Sprite(_extent(sprite, angle, 1), make, [sprite])


def narrowed(sprite: Sprite, share: float) -> Sprite:
    size = max(1, round(sprite.size[0] * share)), sprite.size[1]
    return Sprite(size, partial(_changed, sprite, lambda image: pygame.transform.scale(image, size)), [sprite])


def _extent(sprite: Sprite, angle: float, zoom: float) -> Size:
    (width, height), turn = sprite.size, math.radians(angle)
    cos, sin = abs(math.cos(turn)) * zoom, abs(math.sin(turn)) * zoom
    return math.ceil(width * cos + height * sin) + 2, math.ceil(width * sin + height * cos) + 2


def _changed(sprite: Sprite, change: Callable[[Surface], Surface]) -> Making:
    return change((yield from sprite.steps()))
