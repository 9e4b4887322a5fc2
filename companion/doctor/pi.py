"""The checks that only a Pi needs. `root` is where /sys, /proc and /dev are."""

import grp
import os
import pwd
import subprocess
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

from companion.config.model import Config, Oled
from companion.devices.board import open_pin_factory
from companion.doctor.finding import Finding, read
from companion.kiosk.concerns import concerns
from companion.kiosk.system import System

GROUPS = ("gpio", "i2c", "dialout", "video", "render", "input", "audio")
_OLED_ADDRESSES = (0x3C, 0x3D)
_FAST_I2C = 400_000
_UNDER_VOLTAGE_SINCE_BOOT = 1 << 16


def pin_library(held: Collection[str]) -> Finding:
    try:
        factory = open_pin_factory()
    except Exception as error:
        mend = "" if "gpio" in held else _joining(["gpio"])
        return Finding("pin library", "fault", f"gpiozero cannot reach the pins. {error}", mend)
    name = type(factory).__name__
    factory.close()
    if name in ("LGPIOFactory", "MockFactory"):
        return Finding("pin library", "ok", f"gpiozero uses {name}.")
    found = f"gpiozero uses {name}, which may miss a knob's clicks."
    return Finding("pin library", "fault", found, "Unset GPIOZERO_PIN_FACTORY.")


def boot_files(root: Path, config: Config) -> list[Finding]:
    found = [Finding("boot files", "fault", *concern) for concern in concerns(System(root), config)]
    return found or [Finding("boot files", "ok", "They load the TV's driver, and take none of our pins.")]


def my_groups() -> set[str]:
    return {group.gr_name for group in grp.getgrall() if os.geteuid() == 0 or group.gr_gid in os.getgroups()}


def groups(held: Collection[str], oled: Oled | None = None) -> Finding:
    needed = (*GROUPS, "spi") if oled and oled.interface == "spi" else GROUPS
    if missing := [group for group in needed if group not in held]:
        return Finding("groups", "fault", f"You are not in {', '.join(missing)}.", _joining(missing))
    return Finding("groups", "ok", "You may use the pins, the OLED, pads, the TV and sound.")


def _joining(missing: list[str]) -> str:
    user = pwd.getpwuid(os.getuid()).pw_name
    return f"Run: sudo usermod -aG {','.join(missing)} {user}, then log out and in. The kiosk has its own groups."


def oled_bus(root: Path, oled: Oled) -> list[Finding]:
    if oled.interface == "i2c":
        return [oled_address(root, oled), i2c_speed(root, oled)]
    if (root / (device := f"dev/spidev0.{oled.chip_select}")).exists():
        return [Finding("OLED", "ok", f"/{device} is there. An SPI OLED cannot answer, so look at it.")]
    mend = "Run ./install, which adds dtparam=spi=on, and then reboot."
    return [Finding("OLED", "fault", f"There is no /{device}, so the OLED is slow.", mend)]


def answers_on_i2c(device: Path, address: int) -> bool:
    from smbus2 import SMBus

    with SMBus(str(device)) as bus:
        try:
            bus.write_quick(address)
        except OSError:
            return False
    return True


def oled_address(root: Path, oled: Oled, answers: Callable[[Path, int], bool] = answers_on_i2c) -> Finding:
    device = root / f"dev/i2c-{oled.bus}"
    if not device.exists():
        return Finding("OLED", "fault", f"There is no /dev/i2c-{oled.bus}.", "Run ./install, and then reboot.")
    try:
        found = [address for address in dict.fromkeys((oled.address, *_OLED_ADDRESSES)) if answers(device, address)]
    except OSError as error:
        return Finding("OLED", "fault", f"/dev/i2c-{oled.bus}: {error.strerror}.", "Join the group i2c.")
    if oled.address in found:
        return Finding("OLED", "ok", f"It answers at 0x{oled.address:02X}.")
    if found:
        mend = f"In config.yaml, under oled, write: address: 0x{found[0]:02X}"
        return Finding("OLED", "fault", f"It answers at 0x{found[0]:02X}, not 0x{oled.address:02X}.", mend)
    return Finding("OLED", "fault", "Nothing answers on the bus.", "Check its four wires: 3.3 V, ground, SDA and SCL.")


def i2c_speed(root: Path, oled: Oled) -> Finding:
    hertz = int.from_bytes(read(root / f"sys/bus/i2c/devices/i2c-{oled.bus}/of_node/clock-frequency"), "big")
    if hertz >= _FAST_I2C:
        return Finding("I2C speed", "ok", f"{hertz // 1000} kHz.")
    found = f"{hertz // 1000} kHz, so the OLED lags behind the knob." if hertz else "It cannot be read."
    return Finding("I2C speed", "note", found, "Put dtparam=i2c_arm_baudrate=400000 in /boot/firmware/config.txt.")


def throttled() -> str:
    with suppress(OSError, subprocess.SubprocessError):
        return subprocess.run(
            ["vcgencmd", "get_throttled"], capture_output=True, text=True, timeout=5, check=True
        ).stdout
    return ""


def power(root: Path, throttled: str) -> Finding:
    sensors = [path for path in root.glob("sys/class/hwmon/*") if read(path / "name").strip() == b"rpi_volt"]
    flags = int(throttled.partition("=")[2], 16) if throttled.startswith("throttled=0x") else None
    if (flags or 0) & _UNDER_VOLTAGE_SINCE_BOOT or any(
        read(path / "in0_lcrit_alarm").strip() == b"1" for path in sensors
    ):
        mend = "Use the Pi's own power supply and a short lead, not the TV's USB port."
        return Finding("power", "fault", "The voltage has been too low since the Pi started.", mend)
    if flags is None and not sensors:
        return Finding("power", "note", "The voltage cannot be read.", "Join the group video.")
    return Finding("power", "ok", "No under-voltage.")
