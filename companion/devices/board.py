"""Whether this machine has pins, and gpiozero's way to reach them."""

import os
import warnings
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from companion.core.errors import Mistake

Post = Callable[[Callable[[], None]], object]  # hands a call from any thread to the engine's loop

MODEL_FILE = Path("/proc/device-tree/model")
DEVICES = Path("/dev")
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")  # the Pi 5, the Pi 4, and all before them


def is_pi() -> bool:
    try:
        return b"Raspberry Pi" in MODEL_FILE.read_bytes()
    except OSError:
        return False


def has_pins() -> bool:
    """False on a laptop, where the window shows a picture of the box instead."""
    return bool(os.environ.get("GPIOZERO_PIN_FACTORY")) or is_pi()


def pins_are_mock() -> bool:
    return os.environ.get("GPIOZERO_PIN_FACTORY", "").lower() == "mock"


def open_pin_factory() -> Any:
    """Opens gpiozero's way to the header's pins; the caller closes it. Raises Mistake, or what the library does."""
    from gpiozero import Device

    if pins_are_mock():
        from gpiozero.pins.mock import MockFactory, MockPWMPin

        return MockFactory(pin_class=MockPWMPin)  # plain mock pins cannot sound the piezo
    # Importing lgpio makes a pipe in the working directory, and may change that directory.
    scratch = TemporaryDirectory(dir=os.environ.get("RUNTIME_DIRECTORY"))
    with scratch as folder, chdir(folder), warnings.catch_warnings(action="ignore"):
        if os.environ.get("GPIOZERO_PIN_FACTORY", "lgpio").lower() == "lgpio":
            return _open_lgpio()
        Device.ensure_pin_factory()
    factory, Device.pin_factory = Device.pin_factory, None
    return factory


def _open_lgpio() -> Any:
    numbers = sorted(int(path.name.removeprefix("gpiochip")) for path in DEVICES.glob("gpiochip[0-9]*"))
    usable = [number for number in numbers if os.access(DEVICES / f"gpiochip{number}", os.R_OK | os.W_OK)]
    if not numbers:
        raise Mistake("There is no GPIO chip in /dev.")
    if not usable:
        raise Mistake("The pins may not be used: this user is not in the group gpio.")
    try:
        from gpiozero.pins import lgpio as backend
    except (ImportError, AttributeError):  # PyPI's wheel for Python 3.13 is an empty module
        raise Mistake("lgpio is missing. Install it with: sudo apt install python3-lgpio") from None
    # gpiozero tries only chips 0 and 4, but a Pi 5's number depends on its kernel.
    header = next((number for number in usable if _label(backend.lgpio, number) in HEADER_LABELS), None)
    return backend.LGPIOFactory(chip=header)


def _label(lgpio: Any, chip: int) -> str:
    try:
        handle = lgpio.gpiochip_open(chip)
    except lgpio.error:
        return ""
    try:
        return str(lgpio.gpio_get_chip_info(handle)[3])
    finally:
        lgpio.gpiochip_close(handle)
