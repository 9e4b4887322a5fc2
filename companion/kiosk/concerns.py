"""What the owner's boot files do that is in the table's way. `install` and `doctor` both say it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from companion.config.model import Config
from companion.kiosk.system import System
from companion.kiosk.taken_pins import Line, active_lines, claims


class Concern(NamedTuple):
    found: str
    mend: str


def concerns(system: System, config: Config) -> Iterator[Concern]:
    file = f"{system.boot_folder}/config.txt"
    if system.read(file) is not None:
        lines = list(active_lines(system, file))
        yield from _taken_pins(system, lines, config)
        yield from _video_driver(lines, file)
    yield from _read_only_overlay(system)


def _taken_pins(system: System, lines: list[Line], config: Config) -> Iterator[Concern]:
    ours, oled_bus = config.pins(), config.oled.interface if config.oled else None
    for pin, line, bus in claims(lines, system.read(f"{system.boot_folder}/overlays/README") or ""):
        if pin in ours and not (ours[pin] in ("oled.bus", "oled.interface") and bus == oled_bus):
            yield Concern(
                f"GPIO{pin} is the table's {ours[pin]}, but is taken by {line}",
                "Take that line out or give it a free pin, or move our part in config.yaml. Then reboot.",
            )


def _video_driver(lines: list[Line], file: str) -> Iterator[Concern]:
    drivers = [line for line in lines if line.key == "dtoverlay" and line.value.startswith("vc4-kms-v3d")]
    if not drivers:
        yield Concern(
            f"The TV needs the driver vc4-kms-v3d, which {file} does not load.",
            "Add the line dtoverlay=vc4-kms-v3d under [all], in place of any vc4-fkms-v3d. Then reboot.",
        )
    for line in drivers:
        if "noaudio" in line.value:
            yield Concern(f"The TV's sound is switched off by {line}", "Take out noaudio. Then reboot.")


def _read_only_overlay(system: System) -> Iterator[Concern]:
    for file in (f"{system.boot_folder}/cmdline.txt", "/etc/overlayroot.conf"):
        if found := re.search(r"(?m)^[^#\n]*?(?<!\S)(overlayroot=\"?tmpfs|boot=overlay)", system.read(file) or ""):
            yield Concern(
                f"The read-only overlay is on ({found[1]} in {file}), so all saves are lost at power-off.",
                "Run: sudo raspi-config nonint disable_overlayfs, reboot, and run ./install again.",
            )
