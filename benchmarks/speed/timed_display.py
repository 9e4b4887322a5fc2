"""`companion display` on a 1080p TV, which prints a line for each frame: its CPU seconds, and what it showed.

A frame costs all the drawing thread's CPU time since the last one, or since the thread woke from rest.
"""

import select
import sys
import time
from typing import Any
from unittest.mock import patch

import pygame
from pygame import Rect

from companion.cli import main
from companion.display.app import Display
from companion.display.window import Window

SIZE = 1920, 1080


class _Timer:
    def __init__(self) -> None:
        self._since = time.thread_time()
        self._display: Any = None
        self._open, self._present, self._select = Display.open, Window.present, select.select

    def open(self, display: Display) -> None:
        self._display = display
        self._open(display)

    def present(self, window: Window, changed: list[Rect]) -> None:
        self._present(window, changed)
        seconds, screen = time.thread_time() - self._since, self._display._frame.screen
        beat = screen.play and screen.play.beat
        page = screen.asking and screen.asking.layout != "board"
        print(seconds, "still" if not changed else "page" if page else beat.event.kind if beat else "board", flush=True)
        self._since = time.thread_time()

    def select(self, *arguments: Any) -> Any:
        """It rests when it waits, with no frame to come."""
        display, timeout = self._display, arguments[3]
        resting = timeout != 0 and display and not display.stage.due(display._box_state())
        ready = self._select(*arguments)
        if resting:
            self._since = time.thread_time()
        return ready


if __name__ == "__main__":
    timer, set_mode = _Timer(), pygame.display.set_mode
    with (
        patch.object(pygame.display, "set_mode", lambda *_: set_mode(SIZE)),
        patch.object(Display, "open", lambda display: timer.open(display)),
        patch.object(Window, "present", lambda window, changed: timer.present(window, changed)),
        patch.object(select, "select", timer.select),
    ):
        sys.exit(main(sys.argv[1:]))
