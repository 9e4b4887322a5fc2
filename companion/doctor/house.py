"""The checks of a Pi's optional parts: Wi-Fi, the TV's remote and gamepads. None of them is needed to play."""

import asyncio
import re
import shutil
from pathlib import Path

from companion.core.errors import Mistake
from companion.devices.cec import Adapter
from companion.doctor.finding import Finding, read
from companion.kiosk.plan import WIFI_AWAKE
from companion.wifi.nmcli import NetworkManager

_WPA3_MEND = "A Pi often cannot join a router that offers WPA3, even beside WPA2. Set yours to WPA2 only."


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


def router(manager: NetworkManager) -> list[Finding]:
    """Nothing, where `wifi` has said why there is no radio to ask."""
    try:
        if manager.runs_hotspot():
            found = "The table is its own hotspot. A phone that gets no page must switch off its mobile data."
            return [Finding("router", "note", found, _WPA3_MEND if manager.knows_a_network() else "")]
        if manager.is_connecting():
            return [Finding("router", "note", "It is still connecting.", "The first time can take a minute.")]
        networks, joined = manager.scan()
    except Mistake:
        return []
    if joined:
        return [Finding("router", "ok", f"It has joined {joined.name}.")]
    if wpa3 := ", ".join(network.name for network in networks if network.offers_wpa3):
        return [Finding("router", "note", f"It has joined none. These offer WPA3: {wpa3}.", _WPA3_MEND)]
    return [Finding("router", "note", "It has joined none.", "Choose Wi-Fi in the table's menu, or use a cable.")]


def tv_remote(root: Path) -> Finding:
    if not (adapters := sorted(root.glob("dev/cec*"))):
        return Finding("TV remote", "note", "There is no HDMI-CEC device. It comes with the driver vc4-kms-v3d.")
    if not shutil.which("cec-ctl"):
        return Finding("TV remote", "note", "cec-ctl is missing.", "Run: sudo apt install v4l-utils")
    if not any(asyncio.run(Adapter(adapter).address()) for adapter in adapters):
        found = "No TV is seen. Some look unplugged in standby, and the first touch still tries to wake them."
        return Finding(
            "TV remote", "note", found, "If yours sleeps on, switch on HDMI-CEC and quick start in its menu."
        )
    return Finding("TV remote", "ok", "HDMI-CEC is ready. It must be switched on in the TV's own menu too.")


def gamepads(root: Path) -> Finding:
    devices = read(root / "proc/bus/input/devices").decode(errors="replace")
    names = re.findall(r'(?m)^N: Name="(.*)"\n(?:.+\n)*?H: .*\bjs\d', devices)
    printable = "".join(filter(str.isprintable, ", ".join(names)))
    return Finding("gamepads", "ok", f"{printable}." if names else "None is plugged in, and none is needed.")
