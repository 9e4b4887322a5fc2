"""The worker process. It reads one `Request` a line, and writes a `Reply` for each.

It writes an empty line when it has loaded what the question needs, and only then starts the question's clock. An empty
line that it reads cancels the question before it, which is then answered early. It exits when its input closes.
"""

import os
import sys
import time
import traceback
from collections.abc import Iterator
from math import inf
from pkgutil import resolve_name
from queue import SimpleQueue
from random import Random
from threading import Event, Thread

import msgspec
from msgspec import Struct

from companion.bots.players import load_bot
from companion.bots.turning_points import Points, review_in_steps
from companion.core.game import Game, Games
from companion.core.loading import loading
from companion.core.record import Record
from companion.core.thinking import Budget, Question, TurningPoint

NICENESS = 10  # the knobs and the TV come first
REVIEW_SLICE = 0.05  # seconds of a review, after which a move may be asked for


class Request(Struct, frozen=True, omit_defaults=True):
    game: str
    question: Question | None = None  # for a move
    record: Record | None = None  # for its turning points
    helped: tuple[int, ...] = ()


class Reply(Struct, frozen=True, omit_defaults=True):
    """With nothing set, the game's code failed."""

    action: str | None = None
    points: tuple[TurningPoint, ...] | None = None
    unfinished: bool = False  # the same request makes the review go on


def serve(games_name: str) -> None:
    os.nice(NICENESS)
    answers = os.dup(sys.stdout.fileno())
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a bot that prints must not be taken at its word
    questions: SimpleQueue[tuple[bytes, Event]] = SimpleQueue()
    Thread(target=_listen, args=(questions,), daemon=True).start()
    with loading():
        games: Games = resolve_name(games_name)
    reviews = _Reviews()
    while True:
        line, cancelled = questions.get()
        try:
            request = msgspec.json.decode(line, type=Request)
            load_bot(game := games[request.game])
            _write(answers, b"")
            if request.record:
                reply = reviews.go_on(game, request.record, request.helped)
            else:
                assert request.question
                reply = Reply(_think(game, request.question, cancelled))
        except Exception:
            traceback.print_exc()
            reply = Reply()
        _write(answers, msgspec.json.encode(reply))


class _Reviews:
    """Keeps the review that is under way from one request to the next."""

    def __init__(self) -> None:
        self._record: Record | None = None
        self._steps: Iterator[Points | None] = iter(())

    def go_on(self, game: Game, record: Record, helped: tuple[int, ...]) -> Reply:
        if record != self._record:
            self._steps = review_in_steps(game, record, helped=helped)
        self._record, pause_at = None, time.monotonic() + REVIEW_SLICE
        while (points := next(self._steps)) is None:
            if time.monotonic() > pause_at:
                self._record = record
                return Reply(unfinished=True)
        return Reply(points=points)


def _write(answers: int, line: bytes) -> None:
    try:
        os.write(answers, line + b"\n")
    except BrokenPipeError:
        os._exit(0)


def _listen(questions: SimpleQueue[tuple[bytes, Event]]) -> None:
    cancelled = Event()
    with open(os.dup(sys.stdin.fileno()), "rb") as lines:
        for line in lines:
            if line.strip():
                cancelled = Event()
                questions.put((line, cancelled))
            else:
                cancelled.set()
    os._exit(0)  # at once, even in the middle of a thought


def _think(game: Game, question: Question, cancelled: Event) -> str:
    bot = load_bot(game)
    view = msgspec.json.decode(msgspec.json.encode(question.view), type=game.rules.view_type)

    def now() -> float:
        os.sched_yield()  # niceness alone can leave a knob's thread waiting behind this one for a whole tick
        return inf if cancelled.is_set() else time.monotonic()

    budget = Budget(question.think_ms, now=now)
    return bot(view, question.seat, question.level, budget, Random(question.seed))


if __name__ == "__main__":
    serve(sys.argv[1])
