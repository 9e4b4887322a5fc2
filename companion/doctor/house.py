"""The checks of a Pi's optional parts: Wi-Fi, the TV's remote and gamepads. None of them is needed to play."""

import re
import shutil
from pathlib import Path

from companion.doctor.finding import Finding, read
from companion.kiosk.plan import WIFI_AWAKE


def wifi(root: Path) -> Finding:
    if not list(root.glob("sys/class/net/*/wireless")):
        return Finding("Wi-Fi", "note", "There is no Wi-Fi radio, so phones need a network cable at the Pi.")
    if not shutil.which("nmcli"):
        return Finding("Wi-Fi", "note", "The menu cannot set it up.", "Run: sudo apt install network-manager")
    switches = [path for path in root.glob("sys/class/rfkill/*") if read(path / "type").strip() == b"wlan"]
    if any(read(path / "soft").strip() == b"1" for path in switches):
        mend = "Run, with your country's code: sudo raspi-config nonint do_wifi_country GB"
        return Finding("Wi-Fi", "note", "The radio is blocked, as it is until a country is set.", mend)
    if not read(root / WIFI_AWAKE.lstrip("/")):
        return Finding("Wi-Fi", "note", "Power saving makes phones lag.", "Run ./install, and then reboot.")
    return Finding("Wi-Fi", "ok", "The menu can set it up, and power saving is off.")


def tv_remote(root: Path) -> Finding:
    if not list(root.glob("dev/cec*")):
        return Finding("TV remote", "note", "There is no HDMI-CEC device. It comes with the driver vc4-kms-v3d.")
    if not shutil.which("cec-ctl"):
        return Finding("TV remote", "note", "cec-ctl is missing.", "Run: sudo apt install v4l-utils")
    return Finding("TV remote", "ok", "HDMI-CEC is ready. It must be switched on in the TV's own menu too.")


def gamepads(root: Path) -> Finding:
    devices = read(root / "proc/bus/input/devices").decode(errors="replace")
    names = re.findall(r'(?m)^N: Name="(.*)"\n(?:.+\n)*?H: .*\bjs\d', devices)
    printable = "".join(filter(str.isprintable, ", ".join(names)))
    return Finding("gamepads", "ok", f"{printable}." if names else "None is plugged in, and none is needed.")
