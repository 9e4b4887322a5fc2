"""Lets computer players think in another process, so that a knob never waits for them."""

import logging
import os
import subprocess
import sys
from asyncio import AbstractEventLoop, TimerHandle
from collections import deque
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from threading import Thread
from typing import Any

import msgspec

from companion.bots.serving import Reply, Request
from companion.core.record import Record
from companion.core.thinking import Question, TurningPoint

ATTEMPTS = 3
START_PATIENCE = 180.0  # seconds to start Python and load a bot, on a slow card while the machine boots
PATIENCE = 15.0  # seconds past the thinking time
CANCEL_PATIENCE = 2.0

log = logging.getLogger(__name__)


class _Process:
    """A child that exchanges lines with the loop and never blocks it. `heard(None)` means that it has gone."""

    def __init__(self, loop: AbstractEventLoop, games: str, heard: Callable[[bytes | None], None]) -> None:
        self._loop, self._heard = loop, heard
        self._unsent = self._unread = b""
        self.loaded: set[str] = set()  # the games whose bots it has imported
        self.child = subprocess.Popen(
            [sys.executable, "-P", "-m", "companion.bots.serving", games],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            process_group=0,  # spares it Ctrl-C; in a new session, Linux would ignore its niceness
        )
        assert self.child.stdin and self.child.stdout
        self._input, self._output = self.child.stdin, self.child.stdout
        os.set_blocking(self._input.fileno(), False)
        loop.add_reader(self._output, self._read)

    def send(self, line: bytes) -> None:
        self._unsent += line + b"\n"
        self._loop.add_writer(self._input, self._write)

    def stop(self) -> None:
        self._loop.remove_reader(self._output)
        self._loop.remove_writer(self._input)
        self.child.kill()
        self._input.close()
        self._output.close()
        Thread(target=self.child.wait, daemon=True).start()

    def _write(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._input.fileno(), self._unsent) :]
        except BrokenPipeError:
            self._unsent = b""  # the reader is about to report it
        if not self._unsent:
            self._loop.remove_writer(self._input)

    def _read(self) -> None:
        chunk = os.read(self._output.fileno(), 4096)
        if not chunk:
            self._heard(None)
            return
        *lines, self._unread = (self._unread + chunk).split(b"\n")
        for line in lines:
            if not self._output.closed:
                self._heard(line)


@dataclass(eq=False)
class _Job:
    request: Request
    answer: Callable[[Any], None]
    queue: "deque[_Job]"
    attempts: int = 0
    cancelled: bool = False


class WorkerThinker:
    """A `Thinker` and `Reviewer` with one worker, started when first needed, which imports `games` ("module:name").

    A review goes on in short slices, and only while no move is asked for.
    """

    def __init__(self, loop: AbstractEventLoop, games: str = "companion.games:GAMES") -> None:
        self._loop, self._games = loop, games
        self._moves: deque[_Job] = deque()
        self._reviews: deque[_Job] = deque()
        self._current: _Job | None = None
        self._process: _Process | None = None
        self._watchdog: TimerHandle | None = None
        self._closed = False

    @property
    def pid(self) -> int | None:
        return self._process.child.pid if self._process else None

    def think(self, question: Question, answer: Callable[[str | None], None]) -> Callable[[], None]:
        return self._add(_Job(Request(question.game, question=question), answer, self._moves))

    def review(
        self, record: Record, answer: Callable[[tuple[TurningPoint, ...] | None], None], helped: tuple[int, ...] = ()
    ) -> Callable[[], None]:
        return self._add(_Job(Request(record.game, record=deepcopy(record), helped=helped), answer, self._reviews))

    def close(self) -> None:
        """Stops the worker. Open questions are never answered."""
        self._closed = True
        self._moves.clear()
        self._reviews.clear()
        self._release()
        self._stop_process()

    def _add(self, job: _Job) -> Callable[[], None]:
        if not self._closed:
            job.queue.append(job)
            self._loop.call_soon(self._ask_next)
        return lambda: self._cancel(job)

    def _ask_next(self) -> None:
        if self._current or not (queue := self._moves or self._reviews):
            return
        self._current = job = queue.popleft()
        try:
            self._process = self._process or _Process(self._loop, self._games, self._heard)
        except OSError as error:
            self._failed(f"could not be started ({error})")
            return
        self._process.send(msgspec.json.encode(job.request))
        self._watch()

    def _cancel(self, job: _Job) -> None:
        if job in job.queue:
            job.queue.remove(job)
        elif job is self._current and self._process and not job.cancelled:
            job.cancelled = True
            self._process.send(b"")
            self._watch()

    def _heard(self, line: bytes | None) -> None:
        if line is None:
            self._failed("died")
            return
        if not line and self._process and self._current:
            self._process.loaded.add(self._current.request.game)
            self._watch()
            return
        try:
            reply = msgspec.json.decode(line, type=Reply)
        except msgspec.DecodeError:
            self._failed("gave an unreadable answer")
            return
        if job := self._release():
            if reply.unfinished:
                job.queue.appendleft(job)
            else:
                job.answer(reply.action if job.request.question else reply.points)

    def _failed(self, how: str) -> None:
        log.warning("The computer players' process %s.", how)
        self._stop_process()
        if job := self._release():
            job.attempts += 1
            if job.attempts < ATTEMPTS:
                job.queue.appendleft(job)
            else:
                job.answer(None)

    def _release(self) -> _Job | None:
        """Makes way for the next question. Returns the current one, if anybody still wants its answer."""
        job, self._current = self._current, None
        if self._watchdog:
            self._watchdog.cancel()
        if not self._closed:
            self._loop.call_soon(self._ask_next)
        return job if job and not job.cancelled else None

    def _watch(self) -> None:
        """Sets the time after which the worker counts as hung. Starting is not thinking, and has a limit of its own."""
        assert self._process and self._current
        request = self._current.request
        if request.game not in self._process.loaded:
            seconds = START_PATIENCE
        elif request.question:
            seconds = CANCEL_PATIENCE if self._current.cancelled else request.question.think_ms / 1000 + PATIENCE
        else:
            seconds = PATIENCE
        if self._watchdog:
            self._watchdog.cancel()
        self._watchdog = self._loop.call_later(seconds, self._failed, "did not answer in time")

    def _stop_process(self) -> None:
        if self._process:
            self._process.stop()
            self._process = None
