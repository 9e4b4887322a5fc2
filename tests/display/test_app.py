"""The display's own loop, with a socket of the test's in the engine's place."""

import ctypes
import os
import select
import socket
import struct
import subprocess
import sys
import time
from types import SimpleNamespace

import msgspec
import pygame
import pytest

from companion import link
from companion.cli import main
from companion.config.model import Tv
from companion.core.controls import Press
from companion.core.wire import Frame, GetFrame, Reply, Request, Watch
from companion.display import crash
from companion.display.app import Display
from companion.display.console import Console
from companion.display.picture import render
from companion.display.wakers import descriptors_named
from companion.display.window import NoScreen, Window, open_window
from companion.language import encoder
from tests.display.screens import SCREENS

LOGIN = pygame.Event(pygame.KEYDOWN, key=pygame.K_F2, mod=pygame.KMOD_LCTRL | pygame.KMOD_LALT)


class Engine:
    def __init__(self, data):
        (data / link.SOCKET_NAME).unlink(missing_ok=True)
        self.listener = socket.socket(socket.AF_UNIX)
        self.listener.settimeout(60)
        with link.socket_address(data) as address:
            self.listener.bind(address)
        self.listener.listen()

    def accept(self):
        self.client = self.listener.accept()[0]
        self.client.settimeout(60)
        self.lines = self.client.makefile("rb")
        return self.hear()

    def hear(self):
        return msgspec.json.decode(self.lines.readline(), type=Request)

    def show(self, screen):
        self.client.sendall(encoder("en").encode(Frame(screen)) + b"\n")

    def close(self):
        for each in (self.lines, self.client, self.listener):
            each.close()


@pytest.fixture
def settle(monkeypatch):
    """Runs the loop on a virtual clock until it would sleep for ever (True), or for three seconds (False)."""
    clock, real_select, asleep = [0.0], select.select, []

    def pass_time(readers, writers, errors, timeout):
        ready = real_select(readers, writers, errors, 0)
        if not ready[0]:
            clock[0] += timeout + 1e-6 if timeout is not None else 0
            asleep.append(timeout is None)
        return ready

    def run(display):
        asleep.clear()
        end = clock[0] + 3
        while not any(asleep) and clock[0] < end and display.running:
            display.step()
        return any(asleep)

    monkeypatch.setattr("companion.display.app.select", SimpleNamespace(select=pass_time))
    monkeypatch.setattr(
        "companion.display.app.time", SimpleNamespace(monotonic=lambda: clock[0], thread_time=time.thread_time)
    )
    monkeypatch.setattr("companion.display.app.Allowance._sprite_seconds", 1)
    return run


def shows(screen, games):
    window = pygame.display.get_surface()
    return pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(
        render(screen, games, window.size).surface, "RGB"
    )


def test_it_waits_for_an_engine_rests_and_outlives_it(tmp_path, games, settle):
    display = Display(tmp_path, games, kiosk=True, box=False)
    display.open()
    for screen in (SCREENS["board"], SCREENS["cards"]):
        assert not settle(display)
        engine = Engine(tmp_path)
        settle(display)
        assert engine.accept() == Watch(box=False)
        engine.show(screen)
        assert settle(display)
        assert shows(screen, games)
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN))
        pygame.event.post(pygame.Event(pygame.KEYUP, key=pygame.K_RETURN))
        pressed = time.monotonic()
        settle(display)
        heard = engine.hear(), engine.hear()
        assert [control.signal for control in heard] == [Press("push", True), Press("push", False)]
        assert pressed <= heard[0].at <= heard[1].at <= time.monotonic()
        engine.close()
    pygame.event.post(pygame.Event(pygame.QUIT))
    settle(display)
    assert not display.running
    display.close()


def test_it_does_not_flash_that_it_waits_for_an_engine_that_is_a_moment_late(tmp_path, games, monkeypatch):
    engines, drawn = [], []

    def engine_comes(seconds):
        engines.append(Engine(tmp_path))
        monkeypatch.setattr("companion.display.app.select", SimpleNamespace(select=engine_answers))

    def engine_answers(readers, writers, errors, timeout):
        engines[0].accept()
        engines[0].show(SCREENS["cards"])
        return readers, [], []

    def first_step(display):
        drawn.append(display.stage.painter.screen.asking)
        display.running = False

    monkeypatch.setattr("companion.display.app.time", SimpleNamespace(monotonic=lambda: 0, sleep=engine_comes))
    monkeypatch.setattr(Display, "step", first_step)
    Display(tmp_path, games, kiosk=True, box=False).run()
    engines[0].close()
    assert [asking.layout for asking in drawn] == [SCREENS["cards"].asking.layout]


def test_a_kiosk_waits_for_a_late_tv_and_comes_back_after_a_pulled_cable(tmp_path, games, settle):
    status = tmp_path / "card1-HDMI-A-1" / "status"
    status.parent.mkdir()
    status.write_text("disconnected\n")
    kernel, plugs = socket.socketpair()
    engine = Engine(tmp_path)
    display = Display(tmp_path, games, kiosk=True, box=False, console=Console(tmp_path, plugs))
    display.open()
    assert settle(display)
    engine.accept()
    engine.show(SCREENS["cards"])
    for state in ("connected", "disconnected", "connected", "disconnected"):
        status.write_text(f"{state}\n")
        kernel.send(b"change")
        assert settle(display) or settle(display)
        assert shows(SCREENS["cards"], games) if state == "connected" else pygame.display.get_surface() is None
    pygame.event.post(LOGIN)  # keys are heard with no TV too
    with pytest.raises(SystemExit, match="75"):
        settle(display)
    for each in (display, engine, kernel, plugs):
        each.close()


def test_descriptors_are_found_by_file_and_by_peer(tmp_path):
    engine = Engine(tmp_path)
    with link.connect(tmp_path) as connection, engine.listener, open(tmp_path / "event0", "w") as file:
        assert descriptors_named(link.SOCKET_NAME) == [connection.fileno()]
        assert descriptors_named(file.name) == [file.fileno()]


def command(data, *flags):
    return [sys.executable, "-m", "companion", "display", "--data", str(data), *flags]


@pytest.mark.parametrize(
    ("flag", "stop", "status"),
    [
        ("--with-parent", lambda process: process.stdin.close(), 0),
        ("--with-parent", subprocess.Popen.terminate, 143),
        ("--box", subprocess.Popen.terminate, 0),  # as systemd stops it
    ],
)
def test_it_ends_with_its_parent_or_a_signal(tmp_path, flag, stop, status):
    engine = Engine(tmp_path)
    with subprocess.Popen(command(tmp_path, flag), stdin=subprocess.PIPE) as process:
        assert engine.accept() == Watch(box=True)
        stop(process)
        assert process.wait(60) == status
    engine.close()


def test_with_no_screen_it_says_so_in_one_line(tmp_path):
    environment = {**os.environ, "SDL_VIDEODRIVER": "x11", "DISPLAY": ""}
    done = subprocess.run(command(tmp_path), env=environment, capture_output=True, text=True, timeout=60)
    assert done.returncode == 3
    assert done.stderr.startswith("companion: There is no screen")
    assert done.stderr.count("\n") == 1


def test_sdls_quiet_fallback_is_no_screen(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    with pytest.raises(NoScreen):
        open_window(kiosk=False, box=True)


@pytest.mark.parametrize(
    ("desktop", "modes", "asked"),
    [
        ((3840, 2160), [(3840, 2160), (1920, 1080)], ((1920, 1080), pygame.FULLSCREEN)),
        ((4096, 2160), [(4096, 2160), (1920, 1080)], ((1920, 1080), pygame.FULLSCREEN)),
        ((3840, 2160), [(3840, 2160)], ((1920, 1080), pygame.FULLSCREEN | pygame.SCALED)),
        ((3440, 1440), [(3440, 1440), (1920, 1080)], ((2580, 1080), pygame.FULLSCREEN | pygame.SCALED)),
        ((1280, 720), [(1920, 1080), (1280, 720)], ((1280, 720), pygame.FULLSCREEN)),
    ],
)
def test_a_large_tv_is_asked_for_1080p_at_60_hz_with_vsync(monkeypatch, desktop, modes, asked):
    calls = []

    def set_mode(*arguments):
        calls.append((arguments, os.environ["SDL_RENDER_VSYNC"]))
        return real_set_mode((8, 8))

    def note_mode(window, mode):
        assert window.value
        calls.append(struct.unpack_from("4x3i", mode._obj))

    real_set_mode, sdl = pygame.display.set_mode, ctypes.CDLL(pygame.display.__file__)
    assert sdl.SDL_SetWindowDisplayMode
    sdl.SDL_SetWindowDisplayMode = note_mode
    monkeypatch.setattr(ctypes, "CDLL", lambda path: sdl)
    monkeypatch.delenv("SDL_RENDER_VSYNC", raising=False)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "KMSDRM")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    monkeypatch.setattr(pygame.display, "list_modes", lambda: modes)
    monkeypatch.setattr(pygame.display, "set_mode", set_mode)
    open_window(kiosk=True, box=False)
    assert calls == [(asked, "1"), *([(1920, 1080, 60)] if asked == ((1920, 1080), pygame.FULLSCREEN) else [])]


@pytest.mark.parametrize("rotate", [90, 180, 270])
def test_a_turned_screen_shows_the_turned_picture(tmp_path, games, settle, rotate):
    engine = Engine(tmp_path)
    display = Display(tmp_path, games, kiosk=True, box=False, tv=Tv(rotate))
    display.open()
    settle(display)
    engine.accept()
    for name in ("cards", "list"):
        engine.show(SCREENS[name])
        settle(display)
    upright = pygame.transform.rotate(pygame.display.get_surface(), rotate)
    wanted = render(SCREENS["list"], games, upright.size).surface
    assert pygame.image.tobytes(upright, "RGB") == pygame.image.tobytes(wanted, "RGB")
    display.close()
    engine.close()


@pytest.mark.parametrize(("rotate", "corner"), [(0, (2, 1)), (90, (38, 2)), (180, (37, 28)), (270, (1, 27))])
def test_only_what_changed_is_sent_and_the_mouse_finds_it(monkeypatch, rotate, corner):
    sent, surface = [], pygame.Surface((40, 30))
    monkeypatch.setattr(pygame.display, "update", sent.append)
    window = Window(surface, rotate)
    window.present([])
    window.present([window.picture.fill("white", (2, 1, 1, 1))])
    assert (sent, surface.get_at(corner).r) == ([[pygame.Rect(corner, (1, 1))]], 255)
    assert window.in_picture(corner) == (2, 1)


def test_a_kiosk_that_crashes_at_start_shows_the_cause(tmp_path, monkeypatch):
    def fail(self):
        raise KeyError("no such drawing")

    shown, reports, report = [], [], crash.crash_report
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr(Display, "open", fail)
    monkeypatch.setattr(crash, "crash_report", lambda error: reports.append(report(error)) or reports[-1])
    monkeypatch.setattr(pygame.event, "wait", lambda _: shown.append(pygame.display.get_surface().copy()) or LOGIN)
    with pytest.raises(SystemExit, match="75"):
        main(["display", "--kiosk", "--data", str(tmp_path)])
    assert "KeyError: 'no such drawing'" in reports[0]
    assert pygame.mask.from_threshold(shown[0], "white", (9, 9, 9)).count() > 1000


@pytest.mark.parametrize("size", ["big", "10x10", "1920x", "99999x99999"])
def test_snapshot_refuses_a_bad_size(tmp_path, capsys, size):
    assert main(["snapshot", str(tmp_path / "out"), "--size", size, "--data", str(tmp_path)]) == 2
    assert "320x240" in capsys.readouterr().err


def test_snapshot_writes_both_screens(tmp_path):
    engine = Engine(tmp_path)
    arguments = [
        sys.executable,
        "-m",
        "companion",
        "snapshot",
        tmp_path / "out",
        "--size",
        "800X480",
        "--data",
        tmp_path,
    ]
    with subprocess.Popen(arguments) as process:
        assert engine.accept() == GetFrame()
        engine.client.sendall(encoder("en").encode(Reply(Frame(SCREENS["cards"], b"\x80" + bytes(1023)))) + b"\n")
        assert process.wait(60) == 0
    engine.close()
    tv, oled = (pygame.image.load(tmp_path / "out" / name) for name in ("tv.png", "oled.png"))
    assert (tv.size, oled.size, oled.get_at((0, 0)).r, oled.get_at((1, 0)).r) == ((800, 480), (128, 64), 255, 0)
