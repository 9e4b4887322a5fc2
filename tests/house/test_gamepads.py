"""SDL's own virtual joysticks, through the real SDL, to the real table."""

import ctypes
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from companion.display.gamepad_parts import controls_of
from companion.display.gamepads import Gamepads
from companion.rehearsal.rig import Rig
from tests.support.table import at_the_market, open_menu, quackville, title

ARCADE_STICK, GAME_CONTROLLER = 0, 1  # SDL has a map for the second, and for the first none


class Shelf:
    def __init__(self, data=None):
        loaded = (line.split()[-1] for line in Path("/proc/self/maps").read_text().splitlines())
        self.sdl = ctypes.CDLL(next(path for path in loaded if "libSDL2-2" in path))
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.rig = rig = Rig(data)
        plug = {True: rig.controller.connect, False: rig.controller.disconnect}
        self.gamepads = Gamepads(
            lambda signal, device: rig.controller.signal(device, signal),
            lambda device, present: plug[present](device),
        )
        pygame.display.init()
        self.gamepads.open()

    def plug(self, kind, resting=()):
        """`resting` are the axes that start at their end."""
        index = self.sdl.SDL_JoystickAttachVirtual(kind, 5, 15, 1)
        stick = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(index))
        for axis in resting:
            self.sdl.SDL_JoystickSetVirtualAxis(stick, axis, -32768)
        self.sdl.SDL_JoystickClose(stick)  # SDL notes where each axis starts as it opens the device
        pygame.event.clear(pygame.JOYAXISMOTION, pump=False)
        stick = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(index))
        self.pass_time(0)
        return stick

    def pass_time(self, seconds):
        self.rig.clock.advance(seconds)
        for event in pygame.event.get():
            self.gamepads.handle(event, self.rig.clock.time())
        self.gamepads.repeat(self.rig.clock.time())

    def work(self, stick, part, number, *values):
        for value in values:
            getattr(self.sdl, f"SDL_JoystickSetVirtual{part}")(stick, number, value)
            self.pass_time(0.05)

    def press(self, stick, button):
        self.pass_time(2)
        self.work(stick, "Button", button, 1, 0)

    def tap(self, stick, *moves):
        for part, number, value in moves:
            self.pass_time(2)
            self.work(stick, part, number, value, 0)

    def close(self):
        while self.sdl.SDL_NumJoysticks() > 0 and self.sdl.SDL_JoystickDetachVirtual(0) == 0:
            self.pass_time(0)
        self.gamepads.close()
        pygame.display.quit()
        self.rig.close()


@pytest.fixture
def shelf():
    with closing(Shelf()) as shelf:
        yield shelf


@pytest.mark.parametrize("kind", [ARCADE_STICK, GAME_CONTROLLER])
def test_one_is_the_tables_controls_from_the_moment_it_is_plugged_in(shelf, kind):
    quackville(shelf.rig)
    stick = shelf.plug(kind)
    shelf.press(stick, 2)
    shelf.work(stick, "Axis", 0, 30000, 17000, 30000, 0)
    assert shelf.rig.screen().asking.cursor == 1, "a trembling stick is one step"
    shelf.press(stick, 0)
    assert [action.split()[0] for action in shelf.rig.match.actions] == ["roll", "dice", "buy"]
    shelf.press(stick, 6)
    assert title(shelf.rig) == ("Menu" if kind == GAME_CONTROLLER else "Press left")


def test_a_held_hat_keeps_turning_until_the_pad_is_pulled_out(shelf):
    at_the_market(shelf.rig)
    stick = shelf.plug(ARCADE_STICK)
    shelf.work(stick, "Hat", 0, 2)
    shelf.pass_time(0.45)
    assert shelf.rig.screen().asking.cursor == 2
    shelf.sdl.SDL_JoystickDetachVirtual(0)
    shelf.pass_time(1)
    assert (shelf.rig.screen().asking.cursor, shelf.rig.table.owners.connected) == (2, set())


def test_one_that_belongs_to_a_seat_leaves_other_turns_alone(shelf):
    quackville(shelf.rig)
    anns, bens = shelf.plug(ARCADE_STICK), shelf.plug(ARCADE_STICK)
    open_menu(shelf.rig, "devices", shelf.gamepads.devices[1], "claim Ben")
    shelf.rig.press("menu")
    shelf.press(bens, 2)
    assert shelf.rig.match.actions == []
    shelf.press(anns, 2)
    assert shelf.rig.match.actions[0] == "roll 1"


def test_it_has_no_private_screen_so_with_no_oled_the_others_look_away(shelf):
    shelf.rig.start("hick_hack", ["Ann", "Ben"])
    stick = shelf.plug(GAME_CONTROLLER)
    assert title(shelf.rig) == "Everyone but Ann, look away!"
    shelf.press(stick, 0)
    assert shelf.rig.tv().asking.purpose == "turn"


ON_AXES = [("Axis", axis, value) for axis in (3, 4) for value in (-32768, 32767)]
ON_BUTTONS = [("Button", number, 1) for number in (11, 12, 13, 14)]
BUTTONS = [("Button", number, 1) for number in (5, 0, 9, 1, 2)]


@pytest.mark.parametrize("dpad", [ON_AXES, ON_BUTTONS])
def test_an_unknown_one_is_asked_for_each_control_once_and_remembered(tmp_path, dpad):
    right, push, menu = dpad[1], BUTTONS[0], BUTTONS[2]
    with closing(Shelf(tmp_path)) as shelf:
        at_the_market(shelf.rig)
        stick, asked = shelf.plug(ARCADE_STICK), []
        shelf.tap(stick, right)
        for move in (*dpad, *BUTTONS):
            asked.append(title(shelf.rig))
            shelf.tap(stick, move)
        assert asked[:5] == ["Press left", "Press right", "Press up", "Press down", "Press a button for OK"]
        assert (len(set(asked)), shelf.rig.screen().asking.cursor, len(shelf.rig.match.actions)) == (9, 0, 2)
    with closing(Shelf(tmp_path)) as shelf:
        first, second = shelf.plug(ARCADE_STICK), shelf.plug(ARCADE_STICK)
        at_the_market(shelf.rig)
        shelf.tap(first, right, push)
        assert shelf.rig.match.actions[2:] == ["buy reed_bed"]
        shelf.tap(second, menu)
        assert title(shelf.rig) == "Menu"


def test_a_lesson_takes_no_part_twice_and_a_pad_with_few_buttons_skips_the_rest(shelf):
    at_the_market(shelf.rig)
    stick, (left, right, up, down) = shelf.plug(ARCADE_STICK), ON_BUTTONS
    shelf.tap(stick, left, left, left, right, up, down, right)
    assert title(shelf.rig) == "Press a button for OK"
    shelf.tap(stick, BUTTONS[0], *[right] * 4)
    assert (str(shelf.rig.tv().news), shelf.rig.screen().asking.cursor) == ("The table knows this gamepad now.", 0)


def test_a_lesson_that_nobody_wants_goes_away(shelf):
    at_the_market(shelf.rig)
    stick = shelf.plug(ARCADE_STICK)
    for leave in (lambda: shelf.rig.press("back"), lambda: shelf.pass_time(31)):
        shelf.press(stick, 9)
        assert title(shelf.rig) == "Press left"
        leave()
        assert shelf.rig.screen().asking.purpose == "turn"


def test_one_that_sdl_has_wrong_is_taught_from_the_menu(shelf):
    at_the_market(shelf.rig)
    stick = shelf.plug(GAME_CONTROLLER)
    open_menu(shelf.rig, "devices", shelf.gamepads.devices[0], "teach")
    shelf.tap(stick, *ON_BUTTONS, *BUTTONS, BUTTONS[2], ON_BUTTONS[1])
    assert (shelf.rig.screen().asking.purpose, shelf.rig.screen().asking.cursor) == ("turn", 1)


@pytest.mark.parametrize("kind", [ARCADE_STICK, GAME_CONTROLLER])
def test_an_axis_that_rests_at_its_end_moves_nothing_until_it_has_rested_in_the_middle(shelf, kind):
    at_the_market(shelf.rig)
    stick, before = shelf.plug(kind, resting=(0, 1, 3)), shelf.rig.screen().asking
    for axis in (0, 1, 3):
        shelf.work(stick, "Axis", axis, -31000, -32768, -9000, 0, 9000, 32767)
        shelf.pass_time(1)
    assert shelf.rig.screen().asking == before
    shelf.work(stick, "Axis", 0, 0)
    shelf.tap(stick, ("Axis", 0, 32767))
    assert shelf.rig.screen().asking.cursor == 1


def test_a_stick_that_jams_stops_turning(shelf):
    at_the_market(shelf.rig)
    shelf.work(shelf.plug(ARCADE_STICK), "Axis", 0, 32767)
    shelf.pass_time(10)
    assert (shelf.rig.screen().asking.cursor, shelf.gamepads.repeat_at) == (1, float("inf"))


def test_sdls_mappings_are_read_with_half_and_inverted_axes():
    mapping = {"dpleft": "-a3", "+leftx": "h0.2", "lefty": "a1~", "a": "a5", "lefttrigger": "a2", "platform": "Linux"}
    assert controls_of(mapping) == {"-a3": "left", "h0.2": "right", "+a1": "up", "-a1": "down", "+a5": "push"}
