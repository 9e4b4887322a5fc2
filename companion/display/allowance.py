"""How much of the drawing thread's CPU time may go into a frame, on a machine of any speed."""

import time
from functools import cache
from timeit import repeat

import pygame
from pygame import Surface

# In the time that this machine takes to blend a sprite of 128 by 128 pixels.
_SPARE, _PATIENCE = 220, 400


def spare_seconds() -> float:
    """A frame that took less spends the rest on preparing later ones."""
    return _SPARE * _sprite_seconds()


def patience_seconds() -> float:
    """For making pictures, in each frame of a board that has just come or gone."""
    return _PATIENCE * _sprite_seconds()


@cache
def _sprite_seconds() -> float:
    screen, sprite = Surface((128, 128), 0, 32), Surface((128, 128), pygame.SRCALPHA)
    sprite.fill((255, 255, 255, 128))
    return min(repeat(lambda: screen.blit(sprite), timer=time.thread_time, number=8, repeat=4)) / 8
