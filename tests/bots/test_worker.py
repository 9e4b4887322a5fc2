import asyncio
import ctypes
import fcntl
import os
import select
import signal
import subprocess
import sys
import time

import msgspec
import pytest

from companion.bots import worker
from companion.bots.serving import Request
from companion.bots.turning_points import turning_points
from companion.core.record import Record
from companion.core.thinking import Question
from tests.bots.toys import CATALOGUE, NIM, Heap

FOR_EVER = 3_600_000
PIDFD_OPEN = 434  # not every build of Python has os.pidfd_open


class JumpingLoop(asyncio.SelectorEventLoop):
    skipped = 0.0

    def time(self):
        return time.monotonic() + self.skipped


@pytest.fixture
def loop():
    loop = JumpingLoop()
    yield loop
    loop.close()


@pytest.fixture
def thinker(loop, monkeypatch):
    monkeypatch.setattr(worker, "START_PATIENCE", 6000)
    monkeypatch.setattr(worker, "PATIENCE", 600)
    monkeypatch.setattr(worker, "CANCEL_PATIENCE", 300)
    thinker = worker.WorkerThinker(loop, CATALOGUE)
    yield thinker
    thinker.close()


def question(note="", left=1, think_ms=10):
    return Question("moody", Heap(left, note=note), 0, "hard", think_ms, seed=1)


def ask(loop, thinker, *arguments, **named):
    future = loop.create_future()
    return future, thinker.think(question(*arguments, **named), future.set_result)


def wait(loop, future):
    return loop.run_until_complete(asyncio.wait_for(future, 1000 if loop.skipped else 100))


def answer(loop, thinker, *arguments, **named):
    return wait(loop, ask(loop, thinker, *arguments, **named)[0])


def turn(loop):
    """Lets the loop send what it has."""
    for _ in range(3):
        loop.run_until_complete(asyncio.sleep(0))


def test_it_starts_at_the_first_question_and_answers_each_in_order(loop, thinker):
    assert thinker.pid is None
    heard = []
    for left, note in enumerate(["", "print", "long " + "x" * 500_000], 1):
        thinker.think(question(note, left), heard.append)
    assert answer(loop, thinker) == "take 1"
    assert heard == ["take 1", "take 2", "take 3"]
    assert os.getpriority(os.PRIO_PROCESS, thinker.pid) == min(19, os.nice(0) + 10)


def test_cancelling_frees_the_same_worker_and_silences_the_answer(loop, thinker):
    answer(loop, thinker)
    pid = thinker.pid
    asked = [ask(loop, thinker, "ponder", think_ms=FOR_EVER) for _ in range(2)]
    turn(loop)
    for _, cancel in asked * 2:
        cancel()
    assert answer(loop, thinker, left=2) == "take 2"
    assert thinker.pid == pid
    assert not any(future.done() for future, _ in asked)


def test_a_worker_that_dies_is_restarted_and_asked_again(loop, thinker, tmp_path):
    assert answer(loop, thinker, f"die_once {tmp_path / 'died'}") == "take 1"
    assert (tmp_path / "died").exists()
    os.kill(thinker.pid, signal.SIGKILL)
    assert answer(loop, thinker, left=2) == "take 2"


@pytest.mark.parametrize("cancelled", [False, True])
def test_a_worker_that_hangs_is_replaced(loop, thinker, cancelled):
    answer(loop, thinker)
    pid = thinker.pid
    os.kill(pid, signal.SIGSTOP)
    future, cancel = ask(loop, thinker, left=2)
    turn(loop)
    if cancelled:
        cancel()
        future, _ = ask(loop, thinker, left=2)
    loop.skipped = 301 if cancelled else 601
    assert wait(loop, future) == "take 2"
    assert thinker.pid != pid


@pytest.mark.parametrize("cancelled", [False, True])
@pytest.mark.parametrize(("stalled", "replaced"), [(5000, False), (6001, True)])
def test_a_slow_start_has_a_limit_of_its_own(loop, thinker, cancelled, stalled, replaced):
    future, cancel = ask(loop, thinker, left=2)
    turn(loop)
    pid = thinker.pid
    os.kill(pid, signal.SIGSTOP)
    if cancelled:
        cancel()
        future, _ = ask(loop, thinker, left=2)
    loop.skipped = stalled
    turn(loop)
    if not replaced:
        os.kill(pid, signal.SIGCONT)
    assert wait(loop, future) == "take 2"
    assert (thinker.pid != pid) == replaced


@pytest.mark.parametrize("mood", ["die", "raise"])
def test_a_bot_that_keeps_failing_answers_none_and_the_next_question_works(loop, thinker, tmp_path, mood):
    assert answer(loop, thinker, f"{mood} {tmp_path / 'died'}") is None
    assert answer(loop, thinker) == "take 1"


def test_a_move_overtakes_a_review_which_then_finishes(loop, thinker):
    record = Record(game="nim", seats=["Ann", "Ben"], actions=["take 1"] * 10)
    reviewed = loop.create_future()
    thinker.review(record, reviewed.set_result)
    thinker.review(record, pytest.fail)()
    assert answer(loop, thinker) == "take 1"
    assert not reviewed.done()
    assert wait(loop, reviewed) == turning_points(NIM, record) != ()


def test_a_review_that_fails_answers_none(loop, thinker):
    reviewed = loop.create_future()
    thinker.review(Record(game="nim", seats=["Ann"]), reviewed.set_result)
    assert wait(loop, reviewed) is None


def test_a_worker_that_cannot_start_answers_none(loop, thinker, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    assert answer(loop, thinker) is None


def test_the_worker_holds_no_lock_of_the_engine_and_goes_when_closed(loop, thinker, tmp_path):
    with (tmp_path / "lock").open("w") as lock:
        os.set_inheritable(lock.fileno(), True)
        fcntl.flock(lock, fcntl.LOCK_EX)
        answer(loop, thinker)
    with (tmp_path / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    with open(ctypes.CDLL(None).syscall(PIDFD_OPEN, thinker.pid, 0)) as process:
        thinker.close()
        assert select.select([process], [], [], 100)[0]


def test_the_worker_exits_in_the_middle_of_a_thought_when_its_input_closes():
    command = [sys.executable, "-m", "companion.bots.serving", CATALOGUE]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        requests = [Request("moody", asked) for asked in (question(), question("ponder", think_ms=FOR_EVER))]
        child.stdin.write(msgspec.json.Encoder().encode_lines(requests))
        child.stdin.flush()
        assert [child.stdout.readline() for _ in range(3)] == [b"\n", b'{"action":"take 1"}\n', b"\n"]
        child.stdin.close()
        assert child.wait(100) == 0
