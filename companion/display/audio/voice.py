"""Reads sentences aloud, on a thread of its own: with Piper where it is installed, and else with eSpeak NG."""

import subprocess
import time
import wave
from collections.abc import Callable
from io import BytesIO
from queue import SimpleQueue
from threading import Event, Thread
from typing import NamedTuple

from companion.display.audio.piper import Piper
from companion.language import LANGUAGES

MAX_LETTERS = 600
_PATIENCE_SECONDS = 10
_MOST_WAITING = 2  # passages; an older one tells of what has left the screen


class _Passage(NamedTuple):
    sentences: list[str]
    language: str
    volume: float
    dropped: Event


class Voice:
    def __init__(self, play: Callable[[bytes, float], None]) -> None:
        """`play` is given each sentence as a WAV file, and its volume."""
        self._play = play
        self._piper = Piper()
        self._dropped = Event()
        self._passages: SimpleQueue[_Passage | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name="voice", daemon=True)
        self._thread.start()

    def read(self, sentences: list[str], language: str, volume: float) -> None:
        """After those that it was given before."""
        self._passages.put(_Passage(sentences, language, volume, self._dropped))

    def drop_the_rest(self) -> None:
        """Begins no more of what it was given. What it is given next cuts in."""
        self._dropped.set()
        self._dropped = Event()

    def close(self) -> None:
        self.drop_the_rest()
        self._passages.put(None)
        self._piper.close()
        self._thread.join(2)

    def _work(self) -> None:
        while passage := self._passages.get():
            if self._passages.qsize() < _MOST_WAITING:
                self._read(passage)

    def _read(self, passage: _Passage) -> None:
        ends_at = 0.0
        for sentence in passage.sentences:
            if passage.dropped.is_set():
                return
            words = speakable(sentence)
            recording = self._piper.record(words, passage.language) or espeak(words, passage.language)
            if recording and not passage.dropped.wait(ends_at - time.monotonic()):
                self._play(recording, passage.volume)
                ends_at = time.monotonic() + _seconds(recording)
        passage.dropped.wait(ends_at - time.monotonic())


def speakable(text: str) -> str:
    """One line, without the brackets and control characters that both programs would take for commands."""
    return "".join(letter if letter.isprintable() and letter not in "[]" else " " for letter in text[:MAX_LETTERS])


def espeak(words: str, language: str) -> bytes:
    """A WAV file; empty if eSpeak NG is missing or fails. On standard input a name cannot be an option."""
    voice = language if language in LANGUAGES else "en"
    command = ["espeak-ng", "--stdin", "--stdout", "-b", "1", "-s", "155", "-v", voice]
    try:
        said = subprocess.run(command, input=words.encode(), capture_output=True, timeout=_PATIENCE_SECONDS, check=True)
        # Writing to a pipe, it cannot put the length into the header.
        with wave.open(BytesIO(said.stdout)) as streamed, wave.open(whole := BytesIO(), "wb") as recording:
            recording.setparams(streamed.getparams()._replace(nframes=0))
            recording.writeframes(streamed.readframes(len(said.stdout)))
    except (OSError, EOFError, wave.Error, subprocess.SubprocessError):
        return b""
    return whole.getvalue()


def _seconds(recording: bytes) -> float:
    with wave.open(BytesIO(recording)) as opened:
        return float(opened.getnframes() / opened.getframerate())
