"""SDL's own virtual joysticks, through the real SDL, to the real table."""

import ctypes
from pathlib import Path

import pygame
import pytest

from companion.display.gamepads import Gamepads
from companion.rehearsal.rig import Rig
from tests.support.table import at_the_market, open_menu, quackville, title

ARCADE_STICK, GAME_CONTROLLER = 0, 1  # SDL has a map for the second, and for the first none


class Shelf:
    def __init__(self):
        loaded = (line.split()[-1] for line in Path("/proc/self/maps").read_text().splitlines())
        self.sdl = ctypes.CDLL(next(path for path in loaded if "libSDL2-2" in path))
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.rig = rig = Rig()
        plug = {True: rig.controller.connect, False: rig.controller.disconnect}
        self.gamepads = Gamepads(
            lambda signal, device: rig.controller.signal(device, signal),
            lambda device, present: plug[present](device),
            lambda: rig.screen().asking.layout if rig.screen().asking else "",
        )
        pygame.display.init()
        self.gamepads.open()

    def plug(self, kind):
        stick = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.sdl.SDL_JoystickAttachVirtual(kind, 2, 15, 1)))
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


@pytest.fixture
def shelf():
    shelf = Shelf()
    yield shelf
    shelf.gamepads.close()
    pygame.display.quit()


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
    assert title(shelf.rig) == "Menu"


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
