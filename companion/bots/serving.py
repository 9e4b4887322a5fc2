"""The worker process. It reads one `Question` a line, and writes one line for each: an action, or null.

It writes an empty line when it has loaded what the question needs, and only then starts the question's clock. An empty
line that it reads cancels the question before it, which is then answered early. It exits when its input closes.
"""

import os
import sys
import time
import traceback
from math import inf
from pkgutil import resolve_name
from queue import SimpleQueue
from random import Random
from threading import Event, Thread

import msgspec

from companion.bots.players import load_bot
from companion.core.game import Games
from companion.core.thinking import Budget, Question

NICENESS = 10  # the knobs and the TV come first


def serve(games_name: str) -> None:
    os.nice(NICENESS)
    answers = os.dup(sys.stdout.fileno())
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a bot that prints must not be taken at its word
    questions: SimpleQueue[tuple[bytes, Event]] = SimpleQueue()
    Thread(target=_listen, args=(questions,), daemon=True).start()
    games: Games = resolve_name(games_name)
    while True:
        line, cancelled = questions.get()
        try:
            question = msgspec.json.decode(line, type=Question)
            load_bot(games[question.game])
            _write(answers, b"")
            action = _think(games, question, cancelled)
        except Exception:
            traceback.print_exc()
            action = None
        _write(answers, msgspec.json.encode(action))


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


def _think(games: Games, question: Question, cancelled: Event) -> str:
    game = games[question.game]
    bot = load_bot(game)
    view = msgspec.json.decode(msgspec.json.encode(question.view), type=game.rules.view_type)

    def now() -> float:
        os.sched_yield()  # niceness alone can leave a knob's thread waiting behind this one for a whole tick
        return inf if cancelled.is_set() else time.monotonic()

    budget = Budget(question.think_ms, now=now)
    return bot(view, question.seat, question.level, budget, Random(question.seed))


if __name__ == "__main__":
    serve(sys.argv[1])
