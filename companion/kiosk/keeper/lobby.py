"""Starts and stops the table, and finds out whether it works."""

from contextlib import suppress

from companion.kiosk.keeper import tv
from companion.kiosk.keeper.host import UNITS, Host, Trouble
from companion.kiosk.keeper.versions import COMMAND

PATIENCE_SECONDS = 300
STEADY_SECONDS = 30  # a display that has crashed shows why for 20 s before it ends
_LOOK_SECONDS = 2
_PICTURES = "/run/companion-engine/trial"


def start(host: Host) -> None:
    tv.give_back(host)
    host.call("systemctl", "start", "--no-block", *UNITS)


def stop(host: Host, units: tuple[str, ...] = UNITS) -> None:
    for unit in units:
        if host.read(f"/etc/systemd/system/{unit}"):
            host.call("systemctl", "stop", unit)


def reach(host: Host) -> None:
    """Raises Trouble unless the engine answers, its saves open, its screen can be drawn, and nothing crashes."""
    try:
        host.call("systemctl", "daemon-reload")
        host.call("systemctl", "reset-failed", *UNITS)  # which also forgets the old version's crashes
        start(host)
        _await_engine(host)
        _ask(host, "history")
        _ask(host, "snapshot", _PICTURES, "--size", "640x360")  # as the TV may be off
        steady_at = host.now() + STEADY_SECONDS
        while host.now() < steady_at:
            host.wait(_LOOK_SECONDS)
            _expect_no_crash(host)
    except Trouble as trouble:
        with suppress(Trouble):
            trouble.details += host.call("journalctl", "--no-pager", "-o", "cat", "-n", "80", "-u", "companion-*")
        raise
    finally:
        host.erase(_PICTURES)


def _await_engine(host: Host) -> None:
    give_up = host.now() + PATIENCE_SECONDS
    while _shown(host, UNITS[0], "ActiveState") != "active":
        _expect_no_crash(host)
        if host.now() > give_up:
            raise Trouble(f"The engine was not ready after {PATIENCE_SECONDS} s.")
        host.wait(_LOOK_SECONDS)
    _ask(host, "status")


def _expect_no_crash(host: Host) -> None:
    """With no TV on any socket, the display may fail through no fault of its own."""
    sockets = host.path("/sys/class/drm").glob("card*-*/status")
    has_tv = any(socket.read_text().strip() == "connected" for socket in sockets)
    for unit in UNITS if has_tv else UNITS[:1]:
        if _shown(host, unit, "NRestarts") != "0":
            raise Trouble(f"{unit} crashed.")


def _ask(host: Host, *arguments: str) -> None:
    host.call("timeout", str(PATIENCE_SECONDS), "runuser", "-u", "companion", "--", COMMAND, *arguments)


def _shown(host: Host, unit: str, name: str) -> str:
    return host.call("systemctl", "show", "--value", "-p", name, unit).strip()
