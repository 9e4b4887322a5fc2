"""Puts the firmware on a Pico that already has MicroPython, with mpremote."""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from companion.core.errors import Mistake
from companion.devices.pads.hub import LISTEN_SECONDS, SCAN_SECONDS
from companion.devices.pads.ports import Busy, Port
from companion.paths import shipped

PATIENCE_SECONDS = LISTEN_SECONDS + 2 * SCAN_SECONDS  # by then a running table has let go of a Pico that is no pad
_MPREMOTE_SECONDS = 120


class PadSettings(NamedTuple):
    """What firmware/settings.py holds."""

    oled_chip: str = "ssd1306"
    upside_down: bool = False
    reverse: bool = False
    steps_per_detent: int = 4
    high_when_pressed: tuple[str, ...] = ()

    def source(self) -> str:
        return "".join(f"{name.upper()} = {value!r}\n" for name, value in self._asdict().items())


def flash(port: str, settings: PadSettings, patience: float = PATIENCE_SECONDS) -> None:
    """A running table listens to the port now and then, so a busy one is tried again for `patience` seconds."""
    give_up = time.monotonic() + patience
    with TemporaryDirectory() as folder:
        written = Path(folder, "settings.py")
        written.write_text(settings.source(), encoding="utf-8")
        files = [path for path in sorted(shipped("firmware").glob("*.py")) if path.name != written.name]
        while True:
            try:
                Port(port).close()  # its mistakes are clearer than mpremote's
                return _mpremote(port, "fs", "cp", *map(str, [written, *files]), ":", "+", "reset")
            except Busy:
                if time.monotonic() >= give_up:
                    raise Mistake(f"{port} is in use. Stop the table or the program that has it.") from None
                time.sleep(0.2)


def _mpremote(port: str, *commands: str) -> None:
    call = [sys.executable, "-m", "mpremote", "connect", f"port:{port}", *commands]
    try:
        done = subprocess.run(call, capture_output=True, text=True, errors="replace", timeout=_MPREMOTE_SECONDS)
    except subprocess.TimeoutExpired:
        raise Mistake(f"The Pico on {port} stopped answering. Plug it in again, and try once more.") from None
    if done.returncode:
        said = (done.stderr.strip() or done.stdout.strip() or "it gave no reason").splitlines()[-1]
        if "failed to access" in said:
            raise Busy(said)
        raise Mistake(f"mpremote could not write to {port} ({said}). Is MicroPython on that Pico?")
