"""Reads a Pi's config.txt for the pins that its lines take. The facts are from the firmware's overlays/README."""

import re
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from typing import NamedTuple

from companion.kiosk.system import System

_PIN_PARAMETER = re.compile(r"\w*(gpio|pin)\d?|pin_[ab]|i2c_gpio_s(da|cl)|interrupt|(pen)?irq")
_I2S, _SPI0 = (18, 19, 20, 21), (9, 10, 11)

# Pins that a parameter can move. The README on the Pi adds those of rarer overlays.
_DEFAULT_PINS: dict[str, dict[str, int]] = {
    "dht11": {"gpiopin": 4},
    "enc28j60": {"int_pin": 25},
    "gpio-fan": {"gpiopin": 12},
    "gpio-hog": {"gpio": 26},
    "gpio-ir": {"gpio_pin": 18},
    "gpio-ir-tx": {"gpio_pin": 18},
    "gpio-key": {"gpio": 3},
    "gpio-led": {"gpio": 3},
    "gpio-poweroff": {"gpiopin": 26},
    "gpio-shutdown": {"gpio_pin": 3},
    "i2c-gpio": {"i2c_gpio_sda": 23, "i2c_gpio_scl": 24},
    "pps-gpio": {"gpiopin": 18},
    "pwm": {"pin": 18},
    "pwm-2chan": {"pin": 18, "pin2": 19},
    "pwm-gpio": {"gpio": 4},
    "pwm-gpio-fan": {"fan_gpio": 18},
    "pwm-ir-tx": {"gpio_pin": 18},
    "rotary-encoder": {"pin_a": 4, "pin_b": 17},
    "spi0-1cs": {"cs0_pin": 8},
    "spi0-2cs": {"cs0_pin": 8, "cs1_pin": 7},
    "spi1-1cs": {"cs0_pin": 18},
    "spi1-2cs": {"cs0_pin": 18, "cs1_pin": 17},
    "spi1-3cs": {"cs0_pin": 18, "cs1_pin": 17, "cs2_pin": 16},
    "w1-gpio": {"gpiopin": 4},
    "w1-gpio-pullup": {"gpiopin": 4},
}
# Pins that come with an overlay's bus, by the pattern of its name.
_BUS_PINS: dict[str, tuple[int, ...]] = {
    **dict.fromkeys(("hifiberry-*", "iqaudio-*", "justboom-*", "allo-*", "rpi-*dac*", "i2s-*"), _I2S),
    **dict.fromkeys(("googlevoicehat-*", "max98357a", "wm8960-*", "audioinjector-*"), _I2S),
    **dict.fromkeys(("spi0-*", "enc28j60", "mcp251*", "ads7846", "pitft*", "piscreen*"), _SPI0),
    "spi1-*": (19, 20, 21),
    "audremap": (12, 13),
    "i2c3": (4, 5),
    "i2c4": (8, 9),
    "i2c5": (12, 13),
    "i2c6": (22, 23),
    "uart3": (4, 5),
    "uart4": (8, 9),
    "uart5": (12, 13),
    "uart2-pi5": (4, 5),
    "uart3-pi5": (8, 9),
    "uart4-pi5": (12, 13),
    "sdio": tuple(range(22, 28)),
    "dpi18": tuple(range(22)),
    "dpi24": tuple(range(28)),
    "vga666": tuple(range(2, 22)),
    "vc4-kms-dpi-*": tuple(range(22)),
}
_SWITCHED_PINS = {"spi": (7, 8, *_SPI0), "i2s": _I2S, "i2c_arm": (2, 3), "i2c": (2, 3), "enable_uart": (14, 15)}
_MODELS = {"pi3": "Pi 3", "pi3+": "Pi 3 Model . Plus", "pi4": "Pi 4", "pi5": "Pi 5", "pi0": "Zero", "pi02": "Zero 2"}
_DEEPEST_INCLUDE = 4


class Line(NamedTuple):
    file: str
    number: int
    key: str
    value: str

    def __str__(self) -> str:
        return f"{self.file}, line {self.number}: {self.key}={self.value}"


class Claim(NamedTuple):
    pin: int
    line: Line
    bus: str = ""  # "i2c" or "spi", if the line only switches on a bus that parts can share


def active_lines(system: System, file: str, depth: int = 0) -> Iterator[Line]:
    """The settings that hold on this model, with those of included files."""
    model, holds = system.read("/proc/device-tree/model"), True
    for number, text in enumerate((system.read(file) or "").splitlines(), 1):
        text = text.partition("#")[0].strip("\ufeff \t")
        if section := re.fullmatch(r"\[(all|none|(?:pi|cm)[\w+]*)\]", text.lower()):
            holds = _section_holds(section[1], model)
        elif holds and text.startswith("include ") and depth < _DEEPEST_INCLUDE:
            yield from active_lines(system, f"{file.rpartition('/')[0]}/{text.split()[1]}", depth + 1)
        elif holds and "=" in text:
            key, _, value = text.partition("=")
            yield Line(file, number, key.strip(), value.strip())


def _section_holds(section: str, model: str | None) -> bool:
    return section == "all" or (section in _MODELS and (not model or bool(re.search(_MODELS[section], model))))


def claims(lines: list[Line], readme: str) -> list[Claim]:
    found: dict[object, list[Claim]] = {}  # by what a later line can override: a switch, or an overlay's parameter
    overlay: Line | None = None
    for line in lines:
        name, *_ = re.split("[,:]", line.value)
        parameters = _parameters(line.value if line.key == "dtparam" else line.value[len(name) + 1 :])
        if line.key == "gpio":
            found[line] = [Claim(pin, line) for pin in _driven_pins(line.value)]
        elif line.key == "enable_uart":
            parameters = {line.key: line.value}
        elif line.key == "dtoverlay":
            overlay, bus = line, "spi" if name.startswith("spi") else ""
            found[line] = [Claim(pin, line, bus) for pin in _bus_pins(name, parameters)]
            found |= {(line, key): [Claim(pin, line, bus)] for key, pin in _default_pins(name, readme).items()}
        elif line.key != "dtparam":
            continue
        for key, value in parameters.items():
            if key in _SWITCHED_PINS and line.key != "dtoverlay":
                pins = _SWITCHED_PINS[key] if value in ("on", "1", "true", "yes") else ()
                found[key] = [Claim(pin, line, key[:3]) for pin in pins]
            elif _PIN_PARAMETER.fullmatch(key) and re.fullmatch("[0-9]{1,3}", value):
                found[overlay, key] = [Claim(int(value), line)]  # dtparam goes on with the last overlay
    return [claim for group in found.values() for claim in group]


def _parameters(text: str) -> dict[str, str]:
    pairs = (word.partition("=") for word in text.split(","))
    return {key.strip(): value.strip() or "on" for key, _, value in pairs}


def _driven_pins(value: str) -> list[int]:
    """Of `gpio=5,17-19=op,dh`. A pin that only gets a pull stays free."""
    pins, _, modes = value.partition("=")
    ranges = re.findall(r"([0-9]{1,2})(?:-([0-9]{1,2}))?", pins) if re.search(r"\b(op|a\d)\b", modes) else []
    return [pin for first, last in ranges for pin in range(int(first), int(last or first) + 1)]


def _bus_pins(overlay: str, parameters: Mapping[str, str]) -> tuple[int, ...]:
    for key in parameters:
        if moved := re.fullmatch(r"pins_([0-9]{1,2})_([0-9]{1,2})", key):
            return int(moved[1]), int(moved[2])
    return next((pins for pattern, pins in _BUS_PINS.items() if fnmatchcase(overlay, pattern)), ())


def _default_pins(overlay: str, readme: str) -> dict[str, int]:
    entry = re.search(rf"(?ms)^Name: +{re.escape(overlay)}$.*?^Params:(.*?)(?=^Name:|\Z)", readme)
    # A parameter starts in column 9, and what is said of it is indented further.
    described = re.findall(r"(?ms)^ {8}(\w+)(.*?)(?=^ {8}\w|\Z)", " " * 7 + entry[1]) if entry else []
    defaults = {key: re.search(r"(?i)default(?:\s+is)?\s+\"?(?:GPIO\s*)?([0-9]+)", words) for key, words in described}
    listed = {key: int(default[1]) for key, default in defaults.items() if default and _PIN_PARAMETER.fullmatch(key)}
    return _DEFAULT_PINS.get(overlay.removesuffix("-pi5"), {}) | listed
