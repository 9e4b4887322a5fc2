"""The guided test of the controls, on mock pins."""

import pytest

from companion.config.load import load_config
from companion.config.model import Config, Knob
from companion.config.store import changed, store_settings
from companion.devices.oled.render import render
from companion.rehearsal.rig import Rig
from companion.table.machine import Machine
from companion.ui.pages.checkup import CLICKS, SILENCE_SECONDS
from tests.support.box import MockBox
from tests.support.table import open_menu, title

SMALLEST = Config(knob2=None, back=None, menu=None)


def begin(config):
    stored = {}

    def reconfigure(settings, store):
        machine.config = changed(machine.config, settings)
        stored.update(settings if store else {})

    machine = Machine(config, has_box=True, reconfigure=reconfigure)
    rig = Rig(machine=machine)
    open_menu(rig, "settings", "check")
    return rig, MockBox(rig, config), stored


def test_a_sound_box_needs_no_change():
    rig, box, stored = begin(Config())
    with box:
        for knob, button in ((1, "push"), (2, "push2")):
            box.turn(CLICKS, knob)
            box.wait(3)
            box.press(button)
        for button in ("roll", "back", "menu"):
            assert title(rig) == f"Press {button.upper()}"
            box.press(button)
        box.choose("yes")
    assert (title(rig), stored) == ("All is well", {})


@pytest.mark.parametrize(
    ("set_to", "steps", "found"),
    [
        (4, -CLICKS, {"knob1.reverse": True}),
        (4, CLICKS // 2, {"knob1.steps_per_detent": 2}),
        (4, -CLICKS // 2, {"knob1.reverse": True, "knob1.steps_per_detent": 2}),
        (2, CLICKS * 2, {"knob1.steps_per_detent": 4}),
    ],
)
def test_it_finds_a_reversed_or_half_step_knob_and_the_wrong_chip(set_to, steps, found):
    rig, box, stored = begin(changed(SMALLEST, {"knob1.steps_per_detent": set_to}))
    with box:
        box.turn(steps)
        box.wait(3)
        box.press("push")
        box.press("roll")
        glass = render(rig.screen())
        assert all(glass.getpixel((x, y)) for x in (0, 127) for y in range(48))
        box.choose("no")
        assert rig.table.machine.config.oled.chip == "sh1106"
        box.choose("yes")
        assert stored == {}
        box.choose("store")
    assert stored == {**found, "oled.chip": "sh1106"}


def test_a_dead_control_is_named():
    rig, box, _ = begin(Config(knob1=Knob(17, 27, 22), knob2=None, back=None, menu=None, oled=None))
    with box:
        box.turn(CLICKS)
        box.wait(3)
        box.press("push")
        box.press("push")
        box.wait(SILENCE_SECONDS)
        assert title(rig) == "Press ROLL once more"
        box.wait(SILENCE_SECONDS)
    assert str(rig.tv().asking.panel.body) == "No signal from ROLL."


def test_it_finds_a_knob_that_rests_low_and_a_touch_pad_and_the_file_keeps_both(tmp_path):
    config = changed(SMALLEST, {"oled": None})
    rig, box, stored = begin(config)
    with box:
        rig.table.machine.knob_rest = box.box.knob_rest
        a, b, roll = (box.pins.pin(number) for number in (17, 27, 5))
        for edge in (a.drive_low, b.drive_low, *[a.drive_high, b.drive_high, a.drive_low, b.drive_low] * CLICKS):
            edge()
        roll.drive_low()
        box.wait(0)
        box.wait(3)
        box.press("push")
        roll.drive_high()
        box.wait(0.1)
        rig.choose("store")
    assert stored == {"knob1.rests": "low", "high_when_pressed": ("roll",)}
    store_settings(tmp_path / "config.yaml", stored)
    assert load_config(tmp_path / "config.yaml") == changed(Config(), stored)


def test_a_switch_to_3_3_volts_is_found_at_the_second_try():
    rig, box, stored = begin(changed(SMALLEST, {"oled": None}))
    with box:
        box.turn(CLICKS)
        box.wait(3)
        box.press("push")
        box.wait(SILENCE_SECONDS)
        assert rig.table.machine.config.high_when_pressed == ("roll",)
        rig.press("roll")
        rig.choose("store")
    assert stored == {"high_when_pressed": ("roll",)}
