"""The display's loop. It sleeps until the engine, a key or a cable has news, and draws only what has changed."""

import math
import os
import select
import time
from pathlib import Path
from socket import socket

import pygame

from companion.config.model import Tv
from companion.core.game import Games
from companion.core.loading import loading
from companion.core.preferences import Preferences
from companion.core.screen import Screen
from companion.core.text import msg
from companion.core.wire import Frame
from companion.display.allowance import Allowance
from companion.display.audio.speaker import Speaker
from companion.display.box_picture import BoxState
from companion.display.console import Console
from companion.display.crash import LOGIN_WANTED, asks_for_login
from companion.display.feed import Feed
from companion.display.gamepads import Gamepads
from companion.display.inputs import Inputs
from companion.display.stage import Stage
from companion.display.wakers import input_descriptors
from companion.display.window import Window, open_blind, open_window

_FRAME_SECONDS = 1 / 40
_RECONNECT_SECONDS = 0.02, 0.5  # at first, as the engine is usually starting too, and at the most
_PATIENCE_SECONDS = 0.3  # before it says that it waits, which would only flash by while both start
_BLIND_SECONDS = 0.05  # between looks at the keyboard, where nothing can wake us
_EXPOSED = pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED


class Display:
    """`parent` is a descriptor whose closing ends the display. Only a kiosk with no desktop has a `console`."""

    def __init__(
        self,
        data: Path,
        games: Games,
        *,
        kiosk: bool,
        box: bool,
        tv: Tv | None = None,
        parent: int | None = None,
        console: Console | None = None,
    ) -> None:
        self._games, self._kiosk, self._box, self._parent, self._console = games, kiosk, box, parent, console
        self._tv = tv or Tv()
        self._feed = Feed(data, box)
        self._inputs = Inputs(self._feed.signal, self._target_at)
        self._gamepads = Gamepads(self._feed.signal, self._feed.plug)
        self._speaker = Speaker(card=self._tv.sound_card, games=games)
        self._allowance = Allowance()
        self._frame = _waiting(Preferences())
        self._connect_at = self._draw_at = self._prepare_at = -math.inf
        self._reconnect_wait = _RECONNECT_SECONDS[0]
        self._window: Window | None = None
        self.stage: Stage | None = None
        self.running = True

    def run(self) -> None:
        try:
            self._feed.connect()  # so that the first frame comes while the window opens
            with loading():
                self.open()
                self._await_first_frame()
            while self.running:
                self.step()
        finally:
            self.close()

    def open(self) -> None:
        """A kiosk with a video socket but no TV on it goes on without a stage, until one comes."""
        self.stage = self._window = None
        self._inputs.let_go_of_all()
        self._gamepads.close()
        pygame.display.quit()
        if self._console and self._console.cables and not any(self._console.cables.values()):
            open_blind()
        else:
            self._set_stage(open_window(self._kiosk, self._box, self._tv.rotate))
        self._gamepads.open()

    def close(self) -> None:
        self._inputs.let_go_of_all()
        self._gamepads.close()
        self._feed.close()
        self._speaker.close()
        pygame.display.quit()

    def step(self) -> None:
        now = time.monotonic()
        if self._console and self._console.changed(now):
            self._speaker.cables_changed()
            self.open()
        if not self._feed.connection and now >= self._connect_at:
            self._connect_at = now + self._reconnect_wait
            self._reconnect_wait = min(self._reconnect_wait * 1.1, _RECONNECT_SECONDS[1])
            self._feed.connect()
        if self.stage and self._window and now >= self._work_at():
            self._work(self.stage, self._window, now)
        self._handle_events(now)  # after the flip, which may have read events that would then wake nobody
        if self.running:
            self._sleep()

    def _work_at(self) -> float:
        """When to draw the next frame, or at rest to prepare a little more."""
        if self.stage and self.stage.due(self._box_state()):
            return self._draw_at
        return self._prepare_at if self.stage and self.stage.painter.foresight.busy else math.inf

    def _work(self, stage: Stage, window: Window, now: float) -> None:
        """A frame that lacks a picture is followed at once by the next. The very first lacks none."""
        started = time.thread_time()
        if stage.due(self._box_state()):
            patience = self._allowance.patience if self._draw_at > -math.inf else math.inf
            window.present(stage.draw(self._box_state(), now, patience))
            self._draw_at = now + _FRAME_SECONDS * stage.painter.frames.whole
            self._allowance.note_frame(time.thread_time() - started)
        self._prepare_at = now + _FRAME_SECONDS
        stage.painter.foresight.work(now, started + self._allowance.spare)

    def _await_first_frame(self) -> None:
        give_up_at = time.monotonic() + _PATIENCE_SECONDS
        while not self._feed.connection and time.monotonic() < give_up_at:
            time.sleep(_RECONNECT_SECONDS[0])
            self._feed.connect()
        if self._feed.connection and select.select([self._feed.connection], [], [], _PATIENCE_SECONDS)[0]:
            self._read_feed()

    def _set_stage(self, window: Window) -> None:
        self._window, self.stage = window, Stage(window.picture, self._games, self._box)
        self.stage.show(self._frame.screen, -math.inf)

    def _target_at(self, pixel: tuple[int, int]) -> str:
        return self.stage.target_at(self._window.in_picture(pixel)) if self.stage and self._window else ""

    def _box_state(self) -> BoxState:
        inputs = self._inputs
        return BoxState(self._frame.oled, self._frame.screen.roll_lit, set(inputs.held.values()), dict(inputs.turned))

    def _handle_events(self, now: float) -> None:
        while events := pygame.event.get():
            for event in events:
                if event.type == pygame.QUIT:
                    self.running = False
                elif self._console and asks_for_login(event):
                    raise SystemExit(LOGIN_WANTED)
                elif event.type == pygame.WINDOWSIZECHANGED and (window := pygame.display.get_surface()):
                    self._set_stage(Window(window, self._window.rotate if self._window else 0))
                elif event.type in _EXPOSED:
                    pygame.display.flip()
                else:
                    self._inputs.handle(event, now)
                    self._gamepads.handle(event, now)
                if event.type == pygame.MOUSEMOTION and any(event.rel):
                    pygame.mouse.set_visible(True)
        self._inputs.repeat(now)
        self._gamepads.repeat(now)

    def _sleep(self) -> None:
        now, plugs = time.monotonic(), self._console.plugs if self._console else None
        work_at = self._work_at()
        descriptors = input_descriptors() if work_at == math.inf else []
        wake_at = min(
            self._inputs.repeat_at,
            self._gamepads.repeat_at,
            self._console.look_at if self._console else math.inf,
            math.inf if self._feed.connection else self._connect_at,
            work_at,
            now + _BLIND_SECONDS if descriptors is None else math.inf,
        )
        sources: list[int | socket | None] = [self._feed.connection, self._parent, plugs, *(descriptors or ())]
        watched = [source for source in sources if source is not None]
        ready = select.select(watched, [], [], None if wake_at == math.inf else max(0, wake_at - now))[0]
        if self._parent is not None and self._parent in ready and not os.read(self._parent, 4096):
            self.running = False
        if self._console and plugs in ready:
            self._console.hear_plug(time.monotonic())
        if self._feed.connection in ready:
            self._read_feed()

    def _read_feed(self) -> None:
        self._reconnect_wait = _RECONNECT_SECONDS[0]
        for frame in self._feed.read():
            self._take(frame)
        if not self._feed.connection:
            self._take(_waiting(self._frame.screen.preferences))

    def _take(self, frame: Frame) -> None:
        before, self._frame = self._frame.screen, frame
        if frame.screen != before:
            self._inputs.asking = frame.screen.asking
            self._speaker.follow(frame.screen)
            if self.stage:
                self.stage.show(frame.screen, time.monotonic())


def _waiting(preferences: Preferences) -> Frame:
    return Frame(Screen(preferences, msg("Waiting for the table…")))
