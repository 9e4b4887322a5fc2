"""The settings and their defaults. None is a part that is not fitted."""

from typing import Literal

from msgspec import Struct

Chip = Literal["ssd1306", "sh1106", "ssd1309", "ssd1315"]
Rest = Literal["auto", "high", "low", "a_low", "b_low"]  # a knob's two lines, between clicks
Switch = Literal["knob1", "knob2", "roll", "back", "menu"]  # a knob stands for its push

PHASES: tuple[Rest, ...] = ("high", "a_low", "low", "b_low")  # as they follow each other, clockwise
SINGLE_PINS = ("roll", "roll_led", "back", "menu", "piezo")
_I2C_PINS = {0: (0, 1), 1: (2, 3)}  # other buses get their pins from an overlay that we cannot see
_SPI_PINS = 9, 10, 11
_SPI_SELECT_PINS = 8, 7


class Knob(Struct, frozen=True):
    a: int
    b: int
    push: int | None
    reverse: bool = False
    steps_per_detent: Literal[1, 2, 4] = 4
    rests: Rest = "auto"


class Oled(Struct, frozen=True):
    chip: Chip = "ssd1306"
    bus: int = 1
    address: int = 0x3C
    upside_down: bool = False
    interface: Literal["i2c", "spi"] = "i2c"
    dc: int = 16
    reset: int | None = 4
    chip_select: Literal[0, 1] = 0

    def bus_pins(self) -> dict[int, str]:
        """The pins that its bus takes, and the setting that chose the bus."""
        if self.interface == "spi":
            return dict.fromkeys((*_SPI_PINS, _SPI_SELECT_PINS[self.chip_select]), "oled.interface")
        return dict.fromkeys(_I2C_PINS.get(self.bus, ()), "oled.bus")


class Tv(Struct, frozen=True):
    rotate: Literal[0, 90, 180, 270] = 0  # clockwise
    sound_card: str | None = None  # None is the socket that has the TV


class Pads(Struct, frozen=True):
    discover: bool = True
    ports: tuple[str, ...] = ()


class Phones(Struct, frozen=True):
    port: int = 8642
    address: str | None = None
    public_url: str | None = None


class Bots(Struct, frozen=True):
    think_ms: int = 1000


class Config(Struct, frozen=True):
    knob1: Knob | None = Knob(17, 27, 22)
    knob2: Knob | None = Knob(23, 24, 25)
    roll: int | None = 5
    roll_led: int | None = 13
    back: int | None = 6
    menu: int | None = 26
    piezo: int | None = 12
    oled: Oled | None = Oled()
    pads: Pads | None = Pads()
    phones: Phones | None = Phones()
    bots: Bots = Bots()
    high_when_pressed: tuple[Switch, ...] = ()
    tv: Tv = Tv()

    def chosen_pins(self) -> dict[str, int]:
        """Each setting that names a pin in use, with that pin."""
        pins = {name: getattr(self, name) for name in SINGLE_PINS}
        for name, knob in (("knob1", self.knob1), ("knob2", self.knob2)):
            pins.update({f"{name}.{key}": getattr(knob, key) for key in ("a", "b", "push")} if knob else {})
        if self.oled and self.oled.interface == "spi":
            pins.update({"oled.dc": self.oled.dc, "oled.reset": self.oled.reset})
        return {name: pin for name, pin in pins.items() if pin is not None}

    def pins(self) -> dict[int, str]:
        """Every pin that the box uses, with the setting behind it."""
        return (self.oled.bus_pins() if self.oled else {}) | {pin: name for name, pin in self.chosen_pins().items()}
