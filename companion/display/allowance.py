"""How much of the drawing thread's CPU time may go into a frame, on a machine of any speed."""

import time
from collections import deque
from functools import cached_property
from statistics import median
from timeit import repeat

import pygame
from pygame import Surface

_LEAST_SPARE, _PATIENCE = 220, 400  # in blended sprites of 128 by 128 pixels
_OF_USUAL = 1.3
_REMEMBERED_FRAMES = 80


class Allowance:
    def __init__(self) -> None:
        self._frames = deque([0.0] * _REMEMBERED_FRAMES, _REMEMBERED_FRAMES)

    def note_frame(self, seconds: float) -> None:
        self._frames.append(seconds)

    @property
    def spare(self) -> float:
        """A frame that took less spends the rest on preparing later ones. It is a little more than a usual frame."""
        return max(_LEAST_SPARE * self._sprite_seconds, _OF_USUAL * median(self._frames))

    @property
    def patience(self) -> float:
        """For making pictures, in each frame of a board that has just come or gone."""
        return _PATIENCE * self._sprite_seconds

    @cached_property
    def _sprite_seconds(self) -> float:
        screen, sprite = Surface((128, 128), 0, 32), Surface((128, 128), pygame.SRCALPHA)
        sprite.fill((255, 255, 255, 128))
        return min(repeat(lambda: screen.blit(sprite), timer=time.thread_time, number=8, repeat=4)) / 8
