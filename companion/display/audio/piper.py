"""The kinder voice that `./install --voice` adds. The installer and `doctor` read this too, so it needs no pygame.

Piper is under the GPL. It has an environment and a process of its own, and we use only its command line.
"""

import hashlib
import logging
import os
import subprocess
import wave
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

HOME = Path("/opt/companion-voice")  # a virtual environment, with the voices beside its bin
PACKAGE = "piper-tts>=1.3,<2"
VOICES = ("en_US-ljspeech-medium",)  # trained on LJ Speech, which is in the public domain
CACHE_BYTES = 50_000_000
PATIENCE_SECONDS = 4  # then eSpeak NG says the sentence, and Piper's is kept for the next time
_MOST_FAILURES = 3

log = logging.getLogger(__name__)


def installed_voices(home: Path = HOME) -> dict[str, Path]:
    """The model for each language that has one."""
    return {model.name.partition("_")[0]: model for model in sorted(home.glob("*_*.onnx"))}


def trial(model: Path, home: Path = HOME) -> tuple[str, ...]:
    """A command that fails unless this voice can speak. Piper itself takes a cut download for a whole one."""
    return str(home / "bin/python"), "-m", "piper", "--model", str(model), "--output-file", os.devnull, "Hello"


class Piper:
    """Starts its process when a sentence is not in the cache."""

    def __init__(self, home: Path = HOME, cache: Path | None = None) -> None:
        self._home = home
        self._cache = (cache or Path(os.environ.get("CACHE_DIRECTORY") or user_cache_path("companion"))) / "voice"
        self._worker = ThreadPoolExecutor(1, "piper")
        self._job: Future[None] | None = None
        self._process: subprocess.Popen[str] | None = None
        self._model: Path | None = None
        self._failures = 0

    def record(self, words: str, language: str) -> bytes:
        """A WAV file of one line; empty if there is no such voice, or if it fails or is slow."""
        model = installed_voices(self._home).get(language)
        if model is None or not any(map(str.isalnum, words)):
            return b""
        file = self._cache / f"{hashlib.sha256(f'{model.name} {words}'.encode()).hexdigest()[:32]}.wav"
        busy = self._job and not self._job.done()
        if not (file.exists() or busy or self._failures >= _MOST_FAILURES):
            with suppress(TimeoutError, RuntimeError, CancelledError):  # the last two if it was closed meanwhile
                self._job = self._worker.submit(self._make, words, model, file)
                self._job.result(PATIENCE_SECONDS)
        return _read_cached(file)

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)
        if process := self._process:
            process.kill()
        self._worker.shutdown()
        self._stop()

    def _make(self, words: str, model: Path, file: Path) -> None:
        try:
            process = self._process if self._process and model == self._model else self._start(model)
            assert process.stdin and process.stderr
            print(words, file=process.stdin, flush=True)
            written = next(line for line in process.stderr if ":Wrote " in line)
            Path(written.partition(":Wrote ")[2].rstrip("\n")).replace(file)
            self._trim_cache()
            self._failures = 0
        except (OSError, StopIteration) as error:
            log.warning("Piper failed, so eSpeak NG speaks: %s", str(error) or "its process ended")
            self._failures += 1
            self._stop()

    def _start(self, model: Path) -> "subprocess.Popen[str]":
        self._stop()
        self._cache.mkdir(parents=True, exist_ok=True)
        # At the lowest priority, as it would take every core from the dice and the computer players.
        program = ["nice", "-n", "19", str(self._home / "bin/python"), "-X", "utf8", "-m", "piper"]
        command = [*program, "--model", str(model), "--output-dir", str(self._cache)]
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stderr=pipe, encoding="utf-8", errors="replace")
        self._model = model
        return self._process

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()

    def _trim_cache(self) -> None:
        """Removes the oldest sentences, past the limit."""
        kept = 0
        for file in sorted(self._cache.glob("*.wav"), key=os.path.getmtime, reverse=True):
            kept += file.stat().st_size
            if kept > CACHE_BYTES:
                file.unlink()


def _read_cached(file: Path) -> bytes:
    try:
        with wave.open(str(file)):
            return file.read_bytes()
    except OSError:
        return b""
    except (EOFError, wave.Error):
        with suppress(OSError):
            file.unlink()  # a pulled plug can leave it empty
        return b""
