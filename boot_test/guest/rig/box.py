"""The far ends of the box's wires: the kernel's simulated GPIO lines, and the OLED's memory."""

import re
import time
from pathlib import Path

_BANK = Path("/sys/kernel/config/gpio-sim/pi/bank5")
_TRACING = Path("/sys/kernel/tracing")


def chip() -> str:
    return (_BANK / "chip_name").read_text().strip()


def _line(pin: int) -> Path:
    return Path(f"/sys/devices/platform/gpio-sim.0/{chip()}/sim_gpio{pin}")


def contact(pin: int, closed: bool) -> None:
    (_line(pin) / "pull").write_text("pull-down" if closed else "pull-up")


def is_high(pin: int) -> bool:
    return (_line(pin) / "value").read_text().strip() == "1"


def press(pin: int) -> None:
    contact(pin, True)
    time.sleep(0.15)
    contact(pin, False)


def click(leading: int, trailing: int) -> None:
    """One detent of a knob. Clockwise, A leads."""
    for pin, closed in ((leading, True), (trailing, True), (leading, False), (trailing, False)):
        contact(pin, closed)
        time.sleep(0.15)  # the kernel reads a simulated line's level in a thread, which a busy emulator runs late


def record_outputs() -> None:
    """Has the kernel note each time that a line is set high, as polling would miss a piezo's pulses."""
    (_TRACING / "trace").write_text("")
    (_TRACING / "events/gpio/gpio_value/filter").write_text("get == 0 && value == 1")
    (_TRACING / "events/gpio/gpio_value/enable").write_text("1")


def pulses(pin: int) -> int:
    """How often the line has been set high since `record_outputs`."""
    base = re.search(rf"{chip()}: GPIOs (\d+)-", Path("/sys/kernel/debug/gpio").read_text())
    assert base
    return len(re.findall(rf"gpio_value: {int(base[1]) + pin} set 1", (_TRACING / "trace").read_text()))


def oled() -> str:
    return Path("/proc/oled").read_bytes().hex()
