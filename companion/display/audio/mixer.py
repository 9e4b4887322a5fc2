"""Owns the sound device, on a thread of its own, so that a slow or missing one never holds up a frame."""

import logging
import math
import os
import time
from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

import pygame

from companion.display.audio.cards import Card

RATE = 22050  # of our sounds and of both voices
VOICE_LEVEL = 0.45  # voices come at full scale; at this level one, an effect and the pond add up to less than that
_QUIET_SECONDS = 45  # an open device is fed silence all the time; but a TV misses the start of a sound after closing
_RETRY_SECONDS = 5
_FADE_MS = 1500
_VOICE, _BACKGROUND = range(2)  # channels that no effect takes

log = logging.getLogger(__name__)


class Mixer:
    """Every method returns at once. A volume is from 0 to 1."""

    def __init__(self, choose_card: Callable[[], Card | None]) -> None:
        self._choose_card = choose_card
        self._device: str | None = None
        self._retry_at = -math.inf
        self._clips: dict[Path, pygame.mixer.Sound] = {}
        self._background: tuple[Path, float] | None = None
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name="mixer", daemon=True)
        self._thread.start()

    def play(self, file: Path, volume: float) -> None:
        self._jobs.put(partial(self._play, file, volume))

    def say(self, recording: bytes, volume: float) -> None:
        """Plays a WAV file's bytes in place of what the voice was saying."""
        self._jobs.put(partial(self._say, recording, volume))

    def loop(self, file: Path | None, volume: float = 0) -> None:
        """Plays this behind everything else, until it is called with None."""
        self._jobs.put(partial(self._loop, (file, volume) if file else None))

    def cables_changed(self) -> None:
        self._jobs.put(self._start_afresh)

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join(2)

    def _work(self) -> None:
        while job := self._next_job():
            try:
                job()
            except (pygame.error, OSError) as error:
                log.warning("a sound could not be played: %s", error)
        self._shut()

    def _next_job(self) -> Callable[[], object] | None:
        idles = pygame.mixer.get_init() and not self._background
        try:
            return self._jobs.get(timeout=_QUIET_SECONDS if idles else None)
        except Empty:
            return self._shut

    def _play(self, file: Path, volume: float) -> None:
        if self._open():
            self._clip(file, volume).play()

    def _say(self, recording: bytes, volume: float) -> None:
        if self._open():
            speech = pygame.mixer.Sound(BytesIO(recording))
            speech.set_volume(volume * VOICE_LEVEL)
            pygame.mixer.Channel(_VOICE).play(speech)

    def _loop(self, background: tuple[Path, float] | None) -> None:
        self._background = background
        if background and self._open():
            pygame.mixer.Channel(_BACKGROUND).play(self._clip(*background), loops=-1, fade_ms=_FADE_MS)
        elif pygame.mixer.get_init():
            pygame.mixer.Channel(_BACKGROUND).fadeout(_FADE_MS)

    def _clip(self, file: Path, volume: float) -> pygame.mixer.Sound:
        if file not in self._clips:
            self._clips[file] = pygame.mixer.Sound(file)
        self._clips[file].set_volume(volume)
        return self._clips[file]

    def _open(self) -> bool:
        """Opens the card that has the TV now, if that is not open yet."""
        card = self._choose_card()
        if (device := card.device if card else None) != self._device:
            self._shut()
            self._device, self._retry_at = device, -math.inf
            os.environ["AUDIODEV"] = device or "default"
        if pygame.mixer.get_init() or time.monotonic() < self._retry_at:
            return bool(pygame.mixer.get_init())
        try:
            pygame.mixer.init(RATE, -16, 1, 1024, allowedchanges=0)
        except (pygame.error, NotImplementedError) as error:
            if self._retry_at == -math.inf:
                log.warning("the sound device %s cannot be opened: %s", device or "default", error)
            self._retry_at = time.monotonic() + _RETRY_SECONDS
            return False
        pygame.mixer.set_reserved(2)
        self._loop(self._background)
        return True

    def _start_afresh(self) -> None:
        """A device that lost its TV stays silent until it is opened again, also on the same socket."""
        self._shut()
        self._retry_at = -math.inf
        self._loop(self._background)

    def _shut(self) -> None:
        self._clips.clear()
        pygame.mixer.quit()
