"""The rest of the house, on the kernel's simulations: a router, a phone's radio, a gamepad and a TV's end of CEC."""

import subprocess
import time
from pathlib import Path
from typing import Any

_RADIOS = """
modprobe mac80211_hwsim radios=3
for place in router phone; do ip netns add $place; done
iw phy phy1 set netns name router
iw phy phy2 set netns name phone
"""
_ROUTER = """
ip -n router addr add 192.168.77.1/24 dev wlan1
systemd-run --unit router ip netns exec router wpa_supplicant -i wlan1 -c /tmp/router.conf
systemd-run --unit router-dhcp ip netns exec router dnsmasq -k -p0 -F 192.168.77.10,192.168.77.20 -l /tmp/leases
"""
_PHONE = """
systemd-run --unit phone ip netns exec phone wpa_supplicant -i wlan2 -c /tmp/phone.conf
ip -n phone link set wlan2 up
ip netns exec phone busybox udhcpc -i wlan2 -n -q -t 40 -s /tmp/lease
"""
# vivid has a TV's end and a source's. The table may open only the second.
_TV = """
echo 'KERNEL=="cec0", GROUP="root"' >/run/udev/rules.d/99-tv.rules
udevadm control --reload
modprobe vivid num_inputs=1 input_types=3 num_outputs=1 output_types=1 node_types=0x101
udevadm settle
cec-ctl -d0 --tv --no-rc-passthrough
systemd-run --unit tv -p StandardOutput=file:/tmp/tv.log cec-ctl -d0 --skip-info --monitor
"""
_gamepad: Any = None


def _shell(script: str) -> None:
    subprocess.run(["sh", "-ec", script], check=True, capture_output=True)


def _network(name: str, password: str, more: str = "") -> str:
    return f'network={{\nssid="{name}"\npsk="{password}"\nkey_mgmt=WPA-PSK\nproto=RSN\n{more}}}\n'


def start_router(name: str, password: str) -> None:
    Path("/tmp/router.conf").write_text(_network(name, password, "mode=2\nfrequency=2412\npairwise=CCMP\ngroup=CCMP\n"))
    _shell(_RADIOS + _ROUTER)


def join_as_phone(name: str, password: str) -> None:
    Path("/tmp/phone.conf").write_text(_network(name, password))
    Path("/tmp/lease").write_text('#!/bin/sh\n[ "$1" != bound ] || ip addr add "$ip/24" dev "$interface"\n')
    Path("/tmp/lease").chmod(0o755)
    _shell(_PHONE)


def plug_in_gamepad() -> None:
    """An arcade encoder that SDL has no map for."""
    from evdev import AbsInfo, UInput, ecodes

    global _gamepad
    _shell("modprobe uinput")
    axes = [(axis, AbsInfo(128, 0, 255, 0, 0, 0)) for axis in (ecodes.ABS_X, ecodes.ABS_Y)]
    buttons = list(range(ecodes.BTN_TRIGGER, ecodes.BTN_TRIGGER + 10))
    _gamepad = UInput({ecodes.EV_KEY: buttons, ecodes.EV_ABS: axes}, "Arcade encoder", 0x1209, 0x0001)


def work_gamepad(control: str) -> None:
    from evdev import ecodes

    kind, code, moved, resting = {
        "right": (ecodes.EV_ABS, ecodes.ABS_X, 255, 128),
        "first button": (ecodes.EV_KEY, ecodes.BTN_TRIGGER, 1, 0),
    }[control]
    for value in (moved, resting):
        _gamepad.write(kind, code, value)
        _gamepad.syn()
        time.sleep(0.1)


def unplug_gamepad() -> None:
    _gamepad.close()


def connect_tv() -> None:
    _shell("mkdir -p /run/udev/rules.d\n" + _TV)


def press_on_remote(key: str) -> None:
    _shell(f"cec-ctl -d0 --to 4 --user-control-pressed ui-cmd={key} --user-control-released")
