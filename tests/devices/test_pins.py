import gc
import os
import random
from pathlib import Path

import pytest
from gpiozero import LED, Device
from gpiozero.pins.mock import MockFactory, MockPWMPin
from msgspec.structs import replace

from companion.config.model import Config, Knob
from companion.core.controls import Press, Turn
from companion.core.preferences import Preferences
from companion.core.screen import Cue
from companion.devices import board
from companion.devices.box import has_pins, open_box
from companion.devices.inputs import Quadrature
from companion.devices.piezo import IDLE_HERTZ, TUNES
from tests.support.box import MockBox, Shaft

from .screens import SCREENS
from .stand_in import StandIn

PIN_PARTS = ["knob1", "knob2", "roll", "back", "menu", "roll_led", "piezo"]


@pytest.fixture
def table():
    return StandIn()


@pytest.fixture
def box(table):
    with MockBox(table) as box:
        yield box


@pytest.fixture
def no_pi(monkeypatch, tmp_path):
    monkeypatch.setattr(board, "MODEL_FILE", tmp_path / "model")
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)


@pytest.mark.parametrize("edges", [4, 2])
@pytest.mark.parametrize("direction", [1, -1])
def test_1000_fast_bouncing_detents_are_1000_steps(table, edges, direction):
    luck = random.Random(edges)
    with MockBox(table, Config(knob1=Knob(17, 27, 22, steps_per_detent=edges))) as box:
        box.turn(1000 * direction, bounces=lambda: luck.randrange(4))
    assert table.signals == [Turn(1, direction)] * 1000


def test_with_one_edge_a_detent_bounces_cancel_out(table):
    with MockBox(table, Config(knob1=Knob(17, 27, 22, steps_per_detent=1))) as box:
        box.turn(1000, bounces=lambda: 1)
    assert sum(turn.steps for turn in table.signals) == 1000


def test_reverse_and_knob_2(table):
    with MockBox(table, Config(knob2=Knob(23, 24, None, reverse=True))) as box:
        box.turn(2, knob=2)
        box.turn(-1, knob=2)
    assert table.signals == [Turn(2, -1), Turn(2, -1), Turn(2, 1)]


@pytest.mark.parametrize(
    ("states", "steps"),
    [
        ("00 10 11 01 11 10 00", []),  # nearly a click, and back
        ("00 10 01 00 10 11 01 00", [1, 1]),  # an edge is lost
        ("11 01 00 10 11 01 00", [1, 1]),  # switched on between two clicks
    ],
)
def test_odd_movements(states, steps):
    first, *rest = [(a == "1", b == "1") for a, b in states.split()]
    quadrature = Quadrature(Knob(1, 2, 3, rests="high"), *first)
    assert [step for state in rest if (step := quadrature.move(*state))] == steps


@pytest.mark.parametrize("edges", [4, 2])
@pytest.mark.parametrize("started", range(4))
@pytest.mark.parametrize("rest", range(4))
def test_one_step_a_click_wherever_a_knob_rests_and_wherever_it_was_at_the_start(edges, rest, started):
    closed, steps, luck = [started in (1, 2), started in (2, 3)], [], random.Random(rest)
    quadrature = Quadrature(Knob(1, 2, 3, steps_per_detent=edges), *closed)

    def drive(contact, is_closed):
        closed[contact] = is_closed
        steps.append(quadrature.move(*closed))

    Shaft(drive, 1, started).turn((rest - started + 1) % 4 - 1)
    shaft = Shaft(drive, edges, rest)
    for way in [1, -1] * 3 + luck.choices((1, -1), k=200):
        steps.clear()
        shaft.turn(way, bounces=lambda: luck.randrange(3))
        assert [step for step in steps if step] == [way]


@pytest.mark.parametrize(("rests", "phase"), [("high", 0), ("a_low", 1), ("low", 2), ("b_low", 3)])
def test_with_its_rest_set_a_knob_steps_at_the_last_edge_of_a_click(table, rests, phase):
    with MockBox(table, Config(knob1=Knob(17, 27, 22, rests=rests))) as box:
        by_edges = Shaft(lambda contact, closed: box.drive((17, 27)[contact], closed), 1)
        by_edges.turn(phase)
        box.settle()
        assert box.box.knob_rest(1) == rests
        table.signals.clear()
        for edges, steps in ((3, []), (1, [1]), (-3, [1]), (-1, [1, -1])):
            by_edges.turn(edges)
            box.settle()
            assert [turn.steps for turn in table.signals] == steps


@pytest.mark.parametrize(("switch", "button", "pin"), [("roll", "roll", 5), ("knob2", "push2", 25)])
def test_a_button_can_be_high_when_pressed(table, switch, button, pin):
    with MockBox(table, Config(high_when_pressed=(switch,))) as box:
        assert (box.pins.pin(pin).pull, box.pins.pin(6).pull) == ("down", "up")
        box.pins.pin(pin).drive_high()
        box.settle()
        assert table.signals == [Press(button, True)]


@pytest.mark.parametrize("button", ["push", "push2", "roll", "back", "menu"])
def test_buttons_go_down_and_up_even_after_a_collection(table, box, button):
    gc.collect()
    box.press(button)
    assert table.signals == [Press(button, True), Press(button, False)]


def test_buttons_are_debounced_briefly_and_knobs_not_at_all(box):
    assert all(0.01 <= box.pins.pin(pin).bounce <= 0.02 for pin in (22, 25, 5, 6, 26))
    assert all(box.pins.pin(pin).bounce is None for pin in (17, 27, 23, 24))


def test_a_pin_callback_only_enqueues(table, box):
    box.pins.pin(5).drive_low()
    assert (table.signals, len(box.posted)) == ([], 1)


def test_an_input_carries_the_time_of_its_edge_however_late_the_loop_is(table, box):
    start = table.clock.time()
    for pin, closed in ((22, True), (22, False), (17, True), (27, True), (17, False), (27, False)):
        box.drive(pin, closed)
        table.clock.advance(1)
    box.settle()
    assert [at - start for at in table.times] == [0, 1, 5]


def test_a_pin_callback_survives_a_closed_loop(table):
    attempts = []

    def post(callback):
        attempts.append(callback)
        raise RuntimeError("Event loop is closed")

    pins = MockFactory(pin_class=MockPWMPin)
    box = open_box(Config(oled=None), table, table.clock, post, pins)
    pins.pin(5).drive_low()
    pins.pin(5).drive_high()
    box.close()
    assert len(attempts) == 2


def test_the_led_follows_the_screen(table, box):
    assert not box.lit
    table.show(replace(SCREENS["menu"], roll_lit=True))
    assert box.lit
    table.show(SCREENS["menu"])
    assert not box.lit


@pytest.mark.parametrize("sound", TUNES)
def test_each_sound_is_played_once_and_ends_low(table, box, sound):
    table.show(replace(SCREENS["menu"], cue=Cue(1, sound)))
    box.wait(1 / IDLE_HERTZ)
    for hertz, milliseconds in TUNES[sound]:
        assert box.tone == (hertz or None)
        box.wait(milliseconds / 1000 + 1e-6)
    table.show(replace(SCREENS["news"], cue=Cue(1, sound)))
    assert (box.pins.pin(12).frequency, box.pins.pin(12).state) == (IDLE_HERTZ, 0)


@pytest.mark.parametrize("preferences", [Preferences(sound=False), Preferences(volume=0)])
def test_the_piezo_can_be_silenced(table, box, preferences):
    table.show(replace(SCREENS["menu"], cue=Cue(1, "fanfare"), preferences=preferences))
    assert box.tone is None


def test_working_parts_are_listed_and_absent_ones_are_not(table):
    with MockBox(table, Config(knob2=None, menu=None, piezo=None)):
        assert table.parts == dict.fromkeys(["knob1", "roll", "back", "roll_led", "oled"])


@pytest.mark.parametrize(("part", "pin"), list(zip(PIN_PARTS, (27, 25, 5, 6, 26, 13, 12), strict=True)))
def test_a_part_whose_pin_is_taken_is_named_and_the_rest_work(table, part, pin):
    pins = MockFactory(pin_class=MockPWMPin)
    with LED(pin, pin_factory=pins), MockBox(table, pins=pins):
        assert list(table.faults) == [part]
        assert set(table.parts) == {*PIN_PARTS, "oled"}


def test_closing_frees_every_pin(table, box):
    box.close()
    with MockBox(table, pins=box.pins):
        assert table.faults == {}


def test_a_laptop_opens_nothing_and_warns_of_nothing(table, no_pi, recwarn, capfd):
    open_box(Config(), table, table.clock, lambda call: call()).close()
    assert not has_pins()
    assert (table.parts, list(recwarn), capfd.readouterr().err) == ({}, [], "")


def test_a_pi_is_known_by_its_model(no_pi):
    board.MODEL_FILE.write_bytes(b"Raspberry Pi Zero 2 W Rev 1.0\0")
    assert has_pins()


def test_mock_pins_from_the_environment_drive_led_and_piezo(table, no_pi, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    box = open_box(Config(), table, table.clock, lambda call: call())
    table.show(replace(SCREENS["menu"], cue=Cue(1, "fanfare"), roll_lit=True))
    table.clock.advance(5)
    box.close()
    assert (set(table.parts), list(table.faults)) == ({*PIN_PARTS, "oled"}, ["oled"])


def test_a_missing_pin_library_is_named(table, no_pi, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "nonesuch")
    open_box(Config(oled=None), table, table.clock, lambda call: call()).close()
    assert list(table.faults) == ["pins"]


def test_the_pin_library_starts_in_a_writable_folder_and_cannot_move_ours(no_pi, monkeypatch, tmp_path):
    def start_like_lgpio():
        Path(".lgd-nfy0").touch()
        os.chdir("/")
        return MockFactory()

    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "rpigpio")
    monkeypatch.setattr(Device, "_default_pin_factory", start_like_lgpio)
    monkeypatch.chdir(tmp_path)
    board.open_pin_factory().close()
    assert (Path.cwd(), list(tmp_path.iterdir())) == (tmp_path, [])
