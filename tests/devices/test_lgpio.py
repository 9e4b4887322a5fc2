"""gpiozero's real lgpio back end, on a stand-in for the library that keeps lgpio's ways with chips, PWM and SPI."""

import os
import sys
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from companion.config.model import Config, Oled
from companion.core.errors import Mistake
from companion.core.screen import Cue
from companion.devices import board
from companion.devices.box import open_box
from companion.devices.oled.render import render
from tests.support.box import OledChip

from .screens import SCREENS
from .stand_in import StandIn

PI_5 = {11: "gpio-brcmstb@107d508500", 12: "gpio-brcmstb@107d508520", 14: "gpio-brcmstb@107d517c20", 15: "pinctrl-rp1"}
PI_4 = {0: "pinctrl-bcm2711", 1: "raspberrypi-exp-gpio"}


class Lgpio:
    """Its PWM thread looks for a new PWM every 20 ms, and takes a change to a running one at the end of a cycle."""

    SET_PULL_NONE, SET_PULL_UP, SET_PULL_DOWN, BOTH_EDGES, RISING_EDGE, FALLING_EDGE = 128, 32, 64, 3, 1, 2
    error = OSError

    def __init__(self, clock):
        self.clock, self.labels, self.open = clock, {}, []
        self.modes, self.levels, self.watched = {}, {}, []
        self.pwm, self.pulses, self.left_high = None, 0, False
        self.oled, self.spi_rate = OledChip("sh1106"), None

    def gpiochip_open(self, chip):
        self.open.append(chip)
        return chip

    def gpiochip_close(self, chip):
        self.open.remove(chip)

    def gpio_get_chip_info(self, chip):
        return [0, 54, f"gpiochip{chip}", self.labels[chip]]

    def gpio_claim_input(self, chip, pin, flags=0):
        self.modes[pin], self.levels[pin] = flags, flags == self.SET_PULL_UP

    def gpio_claim_output(self, chip, pin):
        self.modes[pin] = 2

    def gpio_get_mode(self, chip, pin):
        return self.modes[pin]

    def gpio_read(self, chip, pin):
        return self.levels[pin]

    def gpio_write(self, chip, pin, level):
        self.levels[pin] = level

    def callback(self, chip, pin, *_):
        self.watched.append(pin)
        return SimpleNamespace(cancel=lambda: self.watched.remove(pin))

    gpio_free = gpio_claim_alert = gpio_set_debounce_micros = spi_close = lambda *_: None

    def tx_pwm(self, chip, pin, hertz, duty):
        if hertz and not self.pwm:
            self.clock.call_later(0.02, self._cycle)
        self.pwm = (hertz, duty) if hertz else None

    def _cycle(self):
        if self.pwm:
            self.left_high = self.pwm[1] > 0
            self.pulses += self.left_high
            self.clock.call_later(1 / self.pwm[0], self._cycle)

    def spi_open(self, port, device, rate, flags):
        self.spi_rate = rate
        return 0

    def spi_write(self, handle, content):
        assert self.levels[Oled().reset], "the OLED is held in reset"
        self.oled.write_i2c_block_data(0, self.levels[Oled().dc], content)
        return len(content)


@pytest.fixture
def table():
    return StandIn()


@pytest.fixture
def lgpio(table, monkeypatch, tmp_path):
    import gpiozero.pins

    library = Lgpio(table.clock)
    monkeypatch.setitem(sys.modules, "lgpio", library)
    monkeypatch.setattr("gpiozero.pins.local.get_pi_revision", lambda: 0xD04170)
    monkeypatch.setattr(board, "DEVICES", tmp_path)
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "lgpio")
    yield library
    sys.modules.pop("gpiozero.pins.lgpio", None)
    vars(gpiozero.pins).pop("lgpio", None)


def fit(lgpio, labels):
    lgpio.labels = labels
    for number in labels:
        (board.DEVICES / f"gpiochip{number}").touch()


@pytest.mark.parametrize(("labels", "chip"), [(PI_5, 15), (PI_4, 0), ({0: "usb-gpio", 2: "pinctrl-bcm2835"}, 2)])
def test_the_chip_is_found_by_its_label(table, lgpio, labels, chip):
    fit(lgpio, labels)
    box = open_box(Config(oled=None), table, table.clock, lambda call: call())
    assert (lgpio.open, table.faults) == ([chip], {})
    assert len(lgpio.watched) == 9
    box.close()
    assert lgpio.open == lgpio.watched == [], "a callback that is left behind would end all input at the next edge"


def test_a_missing_group_is_not_blamed_on_lgpio(lgpio, monkeypatch):
    fit(lgpio, PI_5)
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(Mistake, match="not in the group gpio"):
        board.open_pin_factory()


@pytest.mark.parametrize("module", [None, SimpleNamespace()], ids=["not there", "empty"])
def test_a_missing_lgpio_is_named(lgpio, monkeypatch, module):
    fit(lgpio, PI_5)
    monkeypatch.setitem(sys.modules, "lgpio", module)
    with pytest.raises(Mistake, match="python3-lgpio"):
        board.open_pin_factory()


def test_every_tick_of_the_piezo_pulses_and_leaves_the_pin_low(table, lgpio):
    fit(lgpio, PI_4)
    box = open_box(Config(oled=None), table, table.clock, lambda call: call())
    for serial in range(1, 31):
        table.clock.advance(0.05 + serial / 3000)
        assert not lgpio.left_high
        lgpio.pulses = 0
        table.show(replace(SCREENS["menu"], cue=Cue(serial, "tick")))
        table.clock.advance(0.02)
        assert lgpio.pulses >= 14  # 6 ms at 2,400 Hz
    box.close()


def test_an_oled_on_spi_shows_the_screen(table, lgpio):
    fit(lgpio, PI_5)
    box = open_box(Config(oled=Oled("sh1106", interface="spi")), table, table.clock, lambda call: call())
    for screen in (SCREENS["turn"], SCREENS["dice"]):
        table.show(screen)
        box.wait_for_oled()
        assert lgpio.oled.image() == render(screen)
    assert (lgpio.spi_rate, table.faults) == (4_000_000, {})
    box.close()
