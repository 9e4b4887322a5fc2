"""The file descriptors that become readable when SDL has news.

pygame's own `event.wait` looks a thousand times a second. Sleeping on these instead lets an idle display use no CPU.
"""

import os
import socket
from contextlib import suppress
from pathlib import Path

import pygame

# What SDL's own open files are called: gamepads and a kiosk's keyboard, and each desktop's socket.
_DEVICES = "/dev/input/"
_DESKTOPS = {"x11": ".X11-unix/X", "wayland": "/wayland-"}
_KERNEL_EVENTS = 15  # NETLINK_KOBJECT_UEVENT


def input_descriptors() -> list[int] | None:
    """None where they cannot be had, and the caller must look from time to time. They change with a hot plug."""
    driver = pygame.display.get_driver().lower()
    devices = descriptors_named(_DEVICES)
    if driver in ("kmsdrm", "evdev", "dummy", "offscreen"):
        return devices
    desktop = descriptors_named(_DESKTOPS[driver]) if driver in _DESKTOPS else []
    return devices + desktop if desktop else None


def descriptors_named(mark: str) -> list[int]:
    """Those of this process whose file, or whose socket's other end, has `mark` in its name."""
    found = []
    for entry in Path("/proc/self/fd").glob("*"):
        with suppress(OSError):
            name = os.readlink(entry)
            if name.startswith("socket:"):
                with socket.socket(fileno=os.dup(int(entry.name))) as copy:
                    name = str(copy.getpeername())
            if mark in name:
                found.append(int(entry.name))
    return found


def hot_plugs() -> socket.socket | None:
    """Readable when a cable or a keyboard is plugged in or out; None if the system does not allow it."""
    try:
        listener = socket.socket(socket.AF_NETLINK, socket.SOCK_DGRAM | socket.SOCK_NONBLOCK, _KERNEL_EVENTS)
        listener.bind((0, 1))
    except OSError:
        return None
    return listener
