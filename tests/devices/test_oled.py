import atexit
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st
from luma.oled.device import ssd1306
from msgspec.structs import replace
from PIL import Image

from companion.config.model import Config, Oled
from companion.core.errors import Mistake
from companion.devices.box import RETRY_SECONDS
from companion.devices.oled.driver import Driver
from companion.devices.oled.feeder import Feeder
from companion.devices.oled.painter import Output
from companion.devices.oled.render import render
from tests.devices.pattern import alignment_pattern
from tests.support.box import MockBox, OledChip

from .screens import SCREENS
from .stand_in import StandIn

CHIPS = ["ssd1306", "sh1106", "ssd1309", "ssd1315"]


@pytest.mark.filterwarnings("ignore:Image.Image.getdata")
def test_the_decoder_reads_what_luma_itself_draws():
    chip = OledChip()
    ssd1306(chip.bus()).display(alignment_pattern())
    assert chip.image() == alignment_pattern()


@pytest.mark.parametrize("name", CHIPS)
@pytest.mark.parametrize("upside_down", [False, True])
def test_each_chip_shows_every_screen_exactly(name, upside_down):
    table = StandIn()
    with MockBox(table, Config(oled=Oled(name, upside_down=upside_down))) as box:
        for screen in SCREENS.values():
            table.show(screen)
            assert box.oled() == render(screen).rotate(180 * upside_down)


@given(st.sampled_from(CHIPS), st.lists(st.tuples(st.integers(0, 127), st.integers(0, 63)), max_size=12))
def test_any_small_change_arrives(name, dots):
    chip, image = OledChip(name), Image.new("1", (128, 64))
    driver = Driver(Oled(name), chip.bus())
    driver.show(alignment_pattern().tobytes())
    for dot in dots:
        image.putpixel(dot, 255)
    driver.show(image.tobytes())
    assert chip.image() == image


def test_the_pattern_shows_a_wrong_chip():
    chip = OledChip("sh1106")
    Driver(Oled("ssd1306"), chip.bus()).show(alignment_pattern().tobytes())
    assert chip.image() != alignment_pattern()


def test_an_unchanged_picture_sends_nothing():
    table = StandIn()
    with MockBox(table) as box:
        before = box.chip.bytes_sent
        table.show(replace(SCREENS["menu"], roll_lit=True))
        box.wait(3600)
        box.settle()
        assert box.chip.bytes_sent == before


def test_a_slow_bus_gets_only_the_newest_picture():
    begun, go, shown = threading.Event(), threading.Event(), []

    class SlowDriver(Driver):
        def show(self, bitmap, dim):
            shown.append(bitmap)
            begun.set()
            go.wait()

    feeder = Feeder(SlowDriver(Oled()), lambda fault: None)
    feeder.show(Output(b"first"))
    begun.wait()
    for bitmap in (b"second", b"third", b"newest"):
        feeder.show(Output(bitmap))
    go.set()
    feeder.close()
    assert shown == [b"first", b"newest"]


@pytest.mark.parametrize("name", CHIPS)
@pytest.mark.parametrize("loose", ["commands", "data"])
def test_a_loose_wire_is_named_and_the_oled_comes_back(name, loose):
    table = StandIn()
    with MockBox(table, Config(oled=Oled(name))) as box:
        box.chip.loose = loose
        table.show(SCREENS["news"])
        box.settle()
        exit_hooks = atexit._ncallbacks()
        for _ in range(3):
            assert table.faults == {"oled": "The OLED does not answer. Check its wires."}
            box.wait(RETRY_SECONDS)
            box.settle()
        box.chip.loose = ""
        box.wait(RETRY_SECONDS)
        assert box.oled() == render(SCREENS["news"])
        assert table.faults == {}
        assert atexit._ncallbacks() == exit_hooks


def test_a_bus_that_is_switched_off_is_named():
    with pytest.raises(Mistake, match="I2C bus 9999 is switched off"):
        Driver(Oled(bus=9999)).show(bytes(1024))


def test_it_dims_asleep_and_waking_mends_an_unnoticed_loss_of_power():
    table = StandIn()
    with MockBox(table) as box:
        bright = box.chip.contrast
        table.show(replace(SCREENS["menu"], asleep=True))
        assert box.oled() == render(SCREENS["menu"])
        assert box.chip.contrast < bright / 10
        box.chip.power_on()
        table.show(SCREENS["menu"])
        assert (box.oled(), box.chip.contrast) == (render(SCREENS["menu"]), bright)


@pytest.mark.parametrize("keep", [False, True])
def test_closing_keeps_the_last_picture_only_when_asked(keep):
    table, threads = StandIn(), threading.active_count()
    box = MockBox(table)
    table.show(SCREENS["event"])
    box.close(keep)
    assert box.chip.image() == (render(SCREENS["event"]) if keep else Image.new("1", (128, 64)))
    assert (threading.active_count(), table.listeners) == (threads, [])
