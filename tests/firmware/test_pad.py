"""One pad and the hub, with a table that only records."""

import random

import pytest
from msgspec.structs import replace

from companion.core.controls import Press, Turn
from companion.devices.oled.render import render
from companion.devices.pads.flashing import PadSettings
from companion.devices.pads.protocol import frame
from tests.devices.screens import SCREENS

from .bench import BUTTON_PINS, PINS, Pad, noisy

PUSH = [Press("push", True), Press("push", False)]


def session_of(pad):
    return pad.heard.split(b"$welcome ")[-1].split(b"*")[0].split()[1].decode()


@pytest.fixture
def no_table(bench):
    """What a pad shows before it has met the table."""
    lonely = Pad(bench, "00ff")
    lonely.close()
    assert lonely.oled().getbbox()
    return lonely.oled()


@pytest.mark.parametrize("chip", ["ssd1306", "sh1106", "ssd1309", "ssd1315"])
def test_it_shows_every_screen_exactly(table, bench, firmware_copy, chip):
    (firmware_copy / "settings.py").write_text(PadSettings(chip).source())
    pad = bench.plug("e661aa01", firmware=firmware_copy, chip=chip)
    for screen in SCREENS.values():
        table.show(screen)
        bench.settle()
        assert pad.oled() == render(screen)
    assert set(pad.heard) <= {*range(32, 127), 10}, "0x03 would stop a real Pico"


def test_the_led_and_dimming(table, bench, pad):
    table.show(replace(SCREENS["menu"], roll_lit=True))
    bench.settle()
    assert (pad.pico.lit, pad.pico.chip.contrast) == (True, 0xCF)
    table.show(replace(SCREENS["menu"], asleep=True))
    bench.settle()
    assert (pad.pico.lit, pad.pico.chip.contrast) == (False, 1)


def test_its_controls_reach_the_table(table, pad):
    pad.turn(1)
    pad.turn(-2)
    for button in BUTTON_PINS:
        pad.press(button)
    assert table.connected == ["pad:e661aa01"]
    assert table.signals == [Turn(1, 1), Turn(1, -2), *(Press(name, down) for name in BUTTON_PINS for down in (1, 0))]


@pytest.mark.parametrize(("edges", "reverse"), [(4, False), (2, False), (4, True)])
def test_1000_bouncing_detents_are_1000_steps(table, bench, firmware_copy, edges, reverse):
    (firmware_copy / "settings.py").write_text(PadSettings(reverse=reverse, steps_per_detent=edges).source())
    pad, luck = bench.plug("e661aa01", firmware=firmware_copy, edges=edges), random.Random(1)
    for _ in range(100):
        pad.turn(10, bounces=lambda: luck.randrange(3))
    assert table.signals == [Turn(1, -10 if reverse else 10)] * 100


@pytest.mark.parametrize(("phase", "low"), [(1, "A"), (2, "AB"), (3, "B")])
def test_one_step_a_click_wherever_the_knob_rests(table, bench, phase, low):
    pad, luck = bench.plug("e661aa01", phase=phase, low=[PINS[f"KNOB_{line}"] for line in low]), random.Random(1)
    ways = [1, -1] * 3 + luck.choices((1, -1), k=30)
    for way in ways:
        pad.turn(way, bounces=lambda: luck.randrange(3))
    assert [turn.steps for turn in table.signals] == ways


@pytest.mark.parametrize("told", [False, True], ids=["a touch pad", "a switch to 3.3 V"])
def test_a_button_can_be_high_when_pressed(table, bench, firmware_copy, told):
    (firmware_copy / "settings.py").write_text(PadSettings(high_when_pressed=("push",) * told).source())
    pad = bench.plug("e661aa01", firmware=firmware_copy, low=[] if told else [BUTTON_PINS["push"]])
    for seconds in (0.1, 12):
        pad.hold("push", False)
        pad.wait(seconds)
        assert table.signals[-1] == PUSH[0]
        pad.hold("push", True)
        pad.wait(0.1)
    assert table.signals == PUSH * 2


def test_a_plain_button_that_was_held_while_plugging_in_comes_right(table, bench):
    pad = bench.plug("e661aa01", low=[BUTTON_PINS["push"]])
    pad.hold("push", False)
    pad.wait(11)
    table.signals.clear()
    pad.press("push")
    pad.wait(0.1)
    assert table.signals == PUSH


def test_a_long_push_stays_long_when_its_lines_are_held_up(table, bench, pad):
    pad.wait(60)
    pad.upwards = lambda sent: []
    pressed = bench.clock.time()
    pad.press("push", seconds=1)
    pad.wait(0.5)
    pad.upwards = lambda sent: [sent]
    pad.wait(0.4)
    assert table.signals == PUSH
    assert table.times[0] == pytest.approx(pressed, abs=0.03)
    assert table.times[1] - table.times[0] == pytest.approx(1, abs=0.05)


def test_a_bouncing_button_is_one_press(table, pad):
    for levels in ((0, 1, 0, 1, 0), (1, 0, 1)):
        for level in levels:
            pad.pico.run(f"{BUTTON_PINS['push']}={level}")
            pad.wait(0.002)
        pad.wait(0.05)
    assert table.signals == PUSH


@pytest.mark.parametrize("seed", range(3))
def test_over_a_noisy_lead_each_input_arrives_once_and_in_order(table, bench, pad, seed):
    luck, done = random.Random(seed), []
    pad.upwards = pad.downwards = noisy(luck, 0.15)
    for screen in list(SCREENS.values()) * 2:
        steps = luck.choice((-2, -1, 1, 3))
        table.show(screen)
        pad.turn(steps)
        pad.press("push")
        pad.wait(0.3)  # any faster and the inputs pile up, until the pad rightly starts afresh
        done += [Turn(1, steps), *PUSH]
    table.show(SCREENS["menu"])
    bench.wait(3)
    assert table.signals == done
    assert pad.oled() == render(SCREENS["menu"])


def test_lines_played_again_are_never_moves(table, bench, pad):
    pad.press("push")
    recording = pad.said
    pad.pty.write(recording)
    bench.wait(1)
    bench.hub.close()
    bench.start(table)
    bench.wait(3)
    pad.pty.write(recording)
    bench.wait(6)
    assert (table.signals, table.connected) == (PUSH, [pad.device])


def test_a_torn_picture_is_never_shown(table, bench, pad):
    pad.downwards = lambda sent: [line for line in sent.splitlines(keepends=True) if b" 128 " not in line][1:]
    table.show(SCREENS["event"])
    pad.carry()
    assert pad.oled() == render(SCREENS["menu"])
    pad.downwards = lambda sent: [sent]
    bench.settle()
    assert pad.oled() == render(SCREENS["event"])


@pytest.mark.parametrize(
    "words", ["draw {} 1020 AAAAAAAAAAAA", "draw {} -4 AAAA", "draw {} x !", "show {}", "got {} x", "dance {}", "x", ""]
)
def test_the_firmware_shrugs_off_nonsense(table, pad, words):
    pad.tell(frame(words.format(session_of(pad))) + frame("é") + b"$" + b"\xff" * 700 + b"\n")
    pad.wait(2)
    pad.press("push")
    assert (table.signals, pad.oled()) == (PUSH, render(SCREENS["menu"]))


def test_a_pad_that_loses_the_table_covers_its_hand_and_forgets_its_presses(table, bench, pad, no_table):
    table.show(replace(SCREENS["sketch"], roll_lit=True))
    bench.settle()
    pad.upwards = pad.downwards = lambda sent: []
    pad.press("push")
    bench.wait(3.5)
    assert (pad.oled(), pad.pico.lit, table.connected) == (no_table, False, [])
    table.show(SCREENS["menu"])
    pad.upwards = pad.downwards = lambda sent: [sent]
    bench.wait(1)
    assert (pad.oled(), table.connected, table.signals) == (render(SCREENS["menu"]), [pad.device], [])


def test_a_table_that_stops_says_goodbye(bench, pad, no_table):
    bench.hub.close()
    bench.settle()
    assert pad.oled() == no_table


def test_an_interrupted_program_leaves_no_hand_on_show(pad):
    pad.pico.run("interrupt")
    assert pad.oled().getbbox()[1] > 20


def test_a_pad_that_stops_reading_holds_nothing_up_and_comes_back(table, bench, pad):
    other = bench.plug("e661aa02")
    pad.frozen = True
    for screen in list(SCREENS.values()) * 3:
        table.show(screen)
        bench.wait(0.2)
    assert table.connected == [other.device]
    pad.frozen = False
    table.show(SCREENS["menu"])
    bench.wait(5)
    assert pad.oled() == other.oled() == render(SCREENS["menu"])


def test_a_loose_oled_is_named_and_found_again_at_either_address(table, bench, pad):
    pad.pico.run("oled=0")
    pad.pico.chip.power_on()
    bench.wait(2)
    assert list(table.faults.values()) == ["The OLED of a pad does not answer. Check its wires."]
    pad.pico.run(f"oled={0x3D}")
    bench.wait(2)
    assert (table.faults, pad.oled()) == ({}, render(SCREENS["menu"]))


def test_an_idle_pad_costs_one_short_line_a_second(bench, pad):
    pad.heard = b""
    bench.wait(60)
    assert 45 <= pad.heard.count(b"\n") == pad.heard.count(b"$show ") <= 60
