"""The OLED, the LED and the piezo play along with the dice."""

import pytest
from msgspec.structs import replace

from companion.core.preferences import Preferences
from companion.core.sketch import dice_sketch
from companion.devices.oled.painter import Painter
from companion.devices.oled.render import render
from companion.devices.piezo import TUNES
from companion.paths import picture_file
from tests.support.box import MockBox

from .screens import SCREENS, telling
from .stand_in import StandIn

RATTLING = replace(SCREENS["sketch"], shaking=True, roll_lit=True)
LANDED = telling("Ann throws 7.", sketch=dice_sketch((3, 4)))
TUMBLING = replace(LANDED, sketch=dice_sketch((3, 4), tumbling=2 / 3))  # for a second


def watch(box, seconds):
    """How many pictures, changes of the LED, and knocks."""
    pictures, lights, tones = set(), [box.lit], [None]
    for _ in range(round(seconds / 0.01)):
        lights += [box.lit] if box.lit != lights[-1] else []
        tones += [box.tone] if box.tone != tones[-1] else []
        if len(lights) > len(pictures):
            box.wait(0.002)
            pictures.add(box.oled().tobytes())
        box.wait(0.01)
    return len(pictures), len(lights) - 1, len([tone for tone in tones if tone])


@pytest.mark.parametrize("screen", [RATTLING, TUMBLING], ids=["held", "let go"])
def test_all_three_move_with_the_dice(screen):
    table = StandIn()
    with MockBox(table) as box:
        table.show(screen)
        assert all(count >= 6 for count in watch(box, 0.95))


def test_the_number_is_kept_back_until_the_dice_land():
    other = replace(telling("Ann throws 12."), sketch=dice_sketch((6, 6), tumbling=2 / 3))
    assert all(render(TUMBLING, tenth / 10) == render(other, tenth / 10) for tenth in range(10))
    assert render(TUMBLING, 1.01) == render(LANDED)


@pytest.mark.parametrize("screen", [RATTLING, TUMBLING], ids=["a stuck button", "landed"])
def test_it_all_comes_to_rest(screen):
    table = StandIn()
    with MockBox(table) as box:
        table.show(screen)
        box.wait(60)
        timers = table.clock.timers_set
        box.wait(3600)
        assert (table.clock.timers_set, box.lit, box.tone) == (timers, screen.roll_lit, None)


def test_a_pads_led_blinks_too():
    table, outputs = StandIn(RATTLING), []
    Painter(table, "pad:1", table.clock, outputs.append)
    table.clock.advance(0.45)
    assert [output.lit for output in outputs] == [True, False, True, False]


def test_with_reduced_motion_nothing_moves():
    still = Preferences(reduced_motion=True)
    assert render(replace(TUMBLING, preferences=still)) == render(LANDED)
    assert render(replace(RATTLING, preferences=still), 0.3) == render(replace(RATTLING, preferences=still))


def test_the_piezo_has_a_tune_of_its_own_for_each_of_the_tables_sounds():
    sounds = {path.stem for path in (picture_file("duck", {}).parents[1] / "sounds").glob("*.mp3")}
    assert sounds - {"pond"} == set(TUNES)
    assert len(set(TUNES.values())) == len(TUNES)
