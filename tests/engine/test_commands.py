"""The real command, in real processes."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import Image

from companion import link
from companion.cli import main
from companion.core import wire

QUACKVILLE = ["--game", "quackville", "--seats", "Ann,Ben"]


class Place:
    def __init__(self, folder, capsys):
        self.data, self.config, self._capsys = folder / "data", folder / "config.yaml", capsys
        self.config.write_text("pads: none\nphones: {port: 0, address: 127.0.0.1}\nbots: {think_ms: 5}\n")

    @property
    def flags(self):
        return ["--data", str(self.data), "--config", str(self.config)]

    @contextmanager
    def engine(self, *flags, headless=True, **environment):
        command = [
            sys.executable,
            "-m",
            "companion",
            "run",
            "--pace",
            "instant",
            "--language",
            "en",
            *self.flags,
            *flags,
        ]
        with subprocess.Popen(
            command + ["--headless"] * headless, stderr=subprocess.PIPE, text=True, env={**os.environ, **environment}
        ) as process:
            try:
                assert "is running" in (line := process.stderr.readline()), line + process.stderr.read()
                yield process
            finally:
                process.kill()

    def run(self, *words):
        status = main([*words, *self.flags])
        return status, *self._capsys.readouterr()

    def status(self):
        return json.loads(self.run("status", "--json")[1])

    def frames(self):
        with link.connect(self.data) as connection, connection.makefile("rb") as lines:
            link.send(connection, wire.Watch())
            yield from (json.loads(line)["screen"] for line in lines)


@pytest.fixture
def place(tmp_path, capsys):
    return Place(tmp_path, capsys)


def children(process):
    return [int(pid) for pid in Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()]


def test_status_press_and_snapshot_on_a_very_long_data_path(place, tmp_path):
    place.data = tmp_path / ("long" * 40) / ("path" * 40)
    with place.engine(GPIOZERO_PIN_FACTORY="mock"):
        status = place.status()
        assert (status["game"], status["prompt"]["choices"][0]["action"]) == (None, None)
        assert status["invite"].startswith("http://127.0.0.1:")
        assert {"name": "knob1", "ok": True, "fault": None} in status["devices"]
        place.run("press", "right", "right", "left")
        assert place.status()["prompt"]["cursor"] == 1
        place.run("press", "left", "push", *["right"] * 11, "push", "push", "roll")
        assert place.status()["game"] == {
            "id": 1, "game": "quackville", "seats": ["Frog", "bot:2"], "waiting": [0], "winners": [], "moves": 2,
        }  # fmt: skip
        assert "> Save my coins" in place.run("status")[1]
        place.run("snapshot", str(tmp_path / "shot"), "--size", "1280x720")
    assert Image.open(tmp_path / "shot/tv.png").size == (1280, 720)
    assert Image.open(tmp_path / "shot/oled.png").getbbox()


def test_a_killed_engine_resumes_at_the_same_prompt_and_a_second_engine_is_refused(place):
    with place.engine(*QUACKVILLE):
        place.run("press", "roll")
        before, record = place.status(), place.run("export")[1]
        status, _, complaint = place.run("run", "--headless")
        assert (status, complaint.count("\n")) == (1, 1)
        assert "already running" in complaint
    with place.engine():
        assert [place.status()[key] for key in ("prompt", "game")] == [before["prompt"], before["game"]]
        assert place.run("export")[1] == record


def test_the_worker_plays_and_does_not_outlive_a_killed_engine(place):
    with place.engine("--game", "quackville", "--seats", "bot:hard,bot:easy", "--option", "landmarks=2") as engine:
        assert next(screen for screen in place.frames() if screen["play"]["over"])["play"]["winners"]
        assert len(children(engine)) == 1
        engine.kill()
        assert engine.stderr.read() == "", "the pipe closes only when the worker has gone too"


def test_a_killed_display_does_not_disturb_the_game_and_a_new_one_catches_up(place):
    def wait_until(frames, words):
        return next(screen for screen in frames if words in screen["headline"])

    with place.engine("--game", "hick_hack", "--seats", "Ann,Ben", headless=False) as engine:
        frames = place.frames()
        wait_until(frames, "Everyone but Ann")  # which the table says only while the window is there
        [display] = children(engine)
        os.kill(display, signal.SIGKILL)
        wait_until(frames, "Ann, your turn")
        place.run("press", "push", "push")
        wait_until(frames, "Everyone but Ben")
        assert children(engine) != [display]
        engine.terminate()
        assert engine.wait() == 0


def test_with_no_screen_it_says_so_and_runs_alone(place):
    with place.engine(headless=False, SDL_VIDEODRIVER="nothing") as engine:
        assert any("engine runs alone" in line for line in engine.stderr)
        assert place.status()["prompt"]


def test_a_kiosk_reports_ready_and_starts_on_its_last_good_settings(place):
    name = f"companion-ready-{os.getpid()}"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind(f"\0{name}")
        with place.engine("--kiosk", NOTIFY_SOCKET=f"@{name}", WATCHDOG_USEC="30000000"):
            assert {manager.recv(99) for _ in range(2)} == {b"READY=1", b"WATCHDOG=1"}
    place.config.write_text("rol: 5\n")
    assert place.run("run", "--headless")[0] == 1
    with place.engine("--kiosk"):
        assert place.status()["invite"].startswith("http://127.0.0.1:")
        assert "line 1" in next(place.frames())["faults"][0]


def test_the_table_can_be_reached_when_its_folder_cannot_take_the_socket(place):
    (place.data / link.SOCKET_NAME).mkdir(parents=True)
    with place.engine():
        assert place.status()["prompt"]


def test_nonsense_on_the_socket_gets_an_error_and_the_table_plays_on(place):
    with place.engine(), link.connect(place.data) as connection, connection.makefile("rb") as replies:
        for line in (b"\xff", b"{}", b"[" * 100_000, b'{"type":"PressKeys","keys":["push","nope"]}'):
            connection.sendall(line + b"\n")
            assert json.loads(replies.readline())["error"]
        assert place.status()["game"] is None


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("status", "No table is running"),
        ("press jump", "jump"),
        ("run --game quackvile --seats A,B", "did you mean quackville?"),
        ("run --game quackville", "--seats"),
        ("run --game quackville --seats Ann", "2 to 5 players"),
        ("run --game quackville --seats Ann,ann", "Two seats"),
        ("run --game quackville --seats Ann,bot:hrad", "bot:hard"),
        ("run --game quackville --seats A,B --option landmarks", "NAME=VALUE"),
        ("run --game quackville --seats A,B --option landmarks=9", "4, 3, 2"),
        ("run --game feed_the_ducks --seats A,B --option goal=8", "only for 3"),
        ("run --pace slow", "relaxed"),
    ],
)
def test_a_mistake_gets_one_clear_line(place, words, complaint):
    status, _, said = place.run(*words.split())
    assert status != 0
    assert said.count("\n") == 1
    assert complaint in said
    assert not place.data.exists()


def test_a_removed_data_folder_is_put_back_with_the_game_and_the_socket(place):
    with place.engine(*QUACKVILLE):
        place.run("press", "roll")
        record = place.run("export")[1]
        with link.connect(place.data) as connection, connection.makefile("rb") as frames:
            link.send(connection, wire.Watch())
            frames.readline()
            shutil.rmtree(place.data)
            assert any(b"About your saved games" in frame for frame in frames)
        assert place.status()["game"]["moves"] == 2
        assert "already running" in place.run("run", "--headless")[2]
    assert place.run("export")[1] == record


def test_a_running_table_is_backed_up_and_restored(place, tmp_path):
    with place.engine(*QUACKVILLE):
        assert place.run("backup", str(tmp_path / "b"))[0] == 0
        place.run("press", "roll")
        with link.connect(place.data) as old_table:
            assert place.run("restore", str(tmp_path / "b"), "--yes")[0] == 0
            assert old_table.recv(1) == b""
        assert place.status()["game"]["moves"] == 0
        place.run("press", "roll")
        assert place.status()["game"]["moves"] == 2


def test_of_two_restores_at_once_each_answers_truly_and_one_can_be_undone(place, tmp_path):
    with place.engine(*QUACKVILLE):
        for moves in "02":
            assert place.run("backup", str(tmp_path / moves))[0] == 0
            place.run("press", "roll")
        place.run("press", "push")
        before = place.status()["game"]["moves"]
        command = [sys.executable, "-m", "companion", "restore", "--yes", *place.flags]
        both = {moves: subprocess.Popen([*command, tmp_path / moves], stdout=subprocess.PIPE) for moves in "02"}
        restored = [int(moves) for moves, process in both.items() if process.communicate()[0]]
        assert place.status()["game"]["moves"] in restored
        assert len(list(place.data.glob("*before-restore*.db"))) == len(restored)
        assert place.run("restore", str(place.data / "journal.before-restore-1.db"), "--yes")[0] == 0
        assert place.status()["game"]["moves"] == before


def test_an_empty_watchdog_setting_is_no_watchdog(place):
    with place.engine(WATCHDOG_USEC=""):
        assert place.status()["prompt"]
