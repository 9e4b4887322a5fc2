"""Talks to systemd: ready, the watchdog, and switching off. Outside a unit there is nobody to tell."""

import os
import socket
import subprocess
from contextlib import suppress

from companion.core.errors import Mistake
from companion.core.ports import Clock
from companion.core.text import msg
from companion.table.machine import PowerAction

_VERBS: dict[PowerAction, str] = {"off": "poweroff", "restart": "reboot"}
_POWER_SECONDS = 10


def notify(message: str) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as connection, suppress(OSError):
            connection.setblocking(False)
            connection.sendto(message.encode(), "\0" + address[1:] if address[0] == "@" else address)


def feed_watchdog(clock: Clock) -> None:
    """From the table's own loop, so that a table that hangs is restarted."""
    setting = os.environ.get("WATCHDOG_USEC", "")
    if microseconds := int(setting) if setting.isdecimal() else 0:
        notify("WATCHDOG=1")
        clock.call_later(microseconds / 1e6 / 3, lambda: feed_watchdog(clock))


def power(action: PowerAction) -> None:
    command = ["systemctl", "--no-ask-password", _VERBS[action]]
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=_POWER_SECONDS, check=False)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Mistake(msg("The system did not agree: {reason}", reason=str(error)[:120])) from None
    if done.returncode:
        raise Mistake(msg("The system did not agree: {reason}", reason=done.stderr.strip()[:120]))
