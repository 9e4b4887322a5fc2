"""Plays the cues and the voice on a thread of its own, so that a slow or missing device never holds up a frame."""

import math
import os
import time
from functools import cache
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NamedTuple

import pygame

from companion.core.preferences import MAX_VOLUME, Preferences
from companion.core.presenter import Sound
from companion.core.screen import Screen
from companion.display.audio.cards import choose_card
from companion.display.audio.synth import RATE, samples
from companion.display.audio.voice import phrases, speak

_QUIET_SECONDS = 45  # an open device is fed silence all the time; but a TV misses the start of a sound after closing
_RETRY_SECONDS = 5
_samples = cache(samples)


class Noise(NamedTuple):
    preferences: Preferences
    sound: Sound = ""
    words: str = ""
    urgent: bool = False  # the words answer a knob, so they cut in


class Speaker:
    def __init__(self, card: str | None = None, root: Path = Path("/")) -> None:
        """`card` is the config's sound card, or None for the TV's."""
        self._card, self._root = card, root
        self._device: str | None = None
        self._serial: int | None = None
        self._said: list[str] = []
        self._ticket = ""
        self._queue: SimpleQueue[Noise | None] = SimpleQueue()
        self._retry_at = -math.inf
        self._thread = Thread(target=self._work, name="speaker", daemon=True)
        self._thread.start()

    def follow(self, screen: Screen) -> Noise | None:
        """Returns what it set out to play. A cue from before the display came is not played."""
        preferences, cue, said = screen.preferences, screen.cue, phrases(screen)
        fresh = self._serial is not None and cue.serial != self._serial
        new = [
            phrase if phrase[-1] in ".!?:…" else f"{phrase}." for phrase in said if phrase and phrase not in self._said
        ]
        ticket = screen.asking.ticket if screen.asking else ""
        urgent = bool(ticket and self._ticket)
        self._serial = cue.serial if screen.play or ticket else None  # with neither, there is no engine yet
        self._said, self._ticket = said, ticket
        sound = cue.sound if fresh and preferences.sound else ""
        words = " ".join(new) if preferences.voice and not screen.asleep else ""
        if not (preferences.volume and (sound or words)):
            return None
        noise = Noise(preferences, sound, words, urgent)
        self._queue.put(noise)
        return noise

    def cables_changed(self) -> None:
        """The TV may be on another socket now."""
        self._queue.put(Noise(Preferences()))

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join(2)

    def _work(self) -> None:
        while True:
            try:
                noise = self._queue.get(timeout=_QUIET_SECONDS if pygame.mixer.get_init() else None)
            except Empty:
                pygame.mixer.quit()
                continue
            if noise is None:
                pygame.mixer.quit()
                return
            if self._open():
                self._play(noise)

    def _open(self) -> bool:
        card = choose_card(self._card, self._root)
        if (device := card.device if card else None) != self._device:
            pygame.mixer.quit()
            self._device, self._retry_at = device, -math.inf
            os.environ["AUDIODEV"] = device or "default"
        if not pygame.mixer.get_init() and time.monotonic() >= self._retry_at:
            try:
                pygame.mixer.init(RATE, -16, 1, 1024, allowedchanges=0)
                pygame.mixer.set_reserved(1)
            except (pygame.error, NotImplementedError):
                self._retry_at = time.monotonic() + _RETRY_SECONDS
        return bool(pygame.mixer.get_init())

    def _play(self, noise: Noise) -> None:
        if noise.sound:
            _clip(_samples(noise.sound), noise.preferences).play()
        outdated = noise.urgent and self._queue.qsize() > 1
        if noise.words and not outdated and (speech := speak(noise.words, noise.preferences.language)):
            voice = pygame.mixer.Channel(0)
            (voice.play if noise.urgent else voice.queue)(_clip(speech, noise.preferences))


def _clip(sound: bytes, preferences: Preferences) -> pygame.mixer.Sound:
    clip = pygame.mixer.Sound(buffer=sound)
    clip.set_volume((preferences.volume / MAX_VOLUME) ** 1.7)  # steps that the ear finds even
    return clip
