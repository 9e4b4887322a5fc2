"""Finds the address at which phones on the home network reach this computer, and notices when it changes."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path

import ifaddr

ROUTES = Path("/proc/net/route")
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "lxc",
    "lxd",
    "incus",
    "podman",
    "cni",
    "flannel",
    "cali",
    "vbox",
    "vmnet",
    "bridge",
    "tun",
    "tap",
    "utun",
    "wg",
    "tailscale",
    "zt",
    "ppp",
    "ipsec",
    "nordlynx",
    "proton",
    "cloudflare",
)
_PHYSICAL = ("eth", "en", "wl")
_CARRIER = IPv4Network("100.64.0.0/10")  # Tailscale's, whatever its interface is called
_ADDRESS_AND_ROUTE_CHANGES = 0x10 | 0x40  # RTMGRP_IPV4_IFADDR and RTMGRP_IPV4_ROUTE
POLL_SECONDS = 15


def home_address() -> str | None:
    """A real interface before any other, then the one that leads to the router.

    Never a VPN's, a container's, or one that an interface gave itself for want of a router: phones reach none of those.
    """
    routed = _default_routes()
    found = []
    for adapter in ifaddr.get_adapters():
        name = str(adapter.name).lower()
        for address in (IPv4Address(entry.ip) for entry in adapter.ips if isinstance(entry.ip, str)):
            if not (name.startswith(_VIRTUAL) or address.is_loopback or address.is_link_local or address in _CARRIER):
                metric = routed.get(name, float("inf"))
                found.append((not name.startswith(_PHYSICAL), metric, address))
    return str(min(found)[-1]) if found else None


def _default_routes() -> dict[str, float]:
    """The interfaces that have a default route, with its metric."""
    try:
        rows = [line.split() for line in ROUTES.read_text().splitlines()[1:]]
        return {row[0].lower(): int(row[6]) for row in rows if row[1] == row[7] == "00000000"}
    except (OSError, ValueError, IndexError):
        return {}


class NetworkWatch:
    """Linux says when an address changes. Where it will not, this looks now and then."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._kernel = _kernel_news()
        if self._kernel:
            self._loop.add_reader(self._kernel, self._hear, self._kernel)
        else:
            self._timer = self._loop.call_later(POLL_SECONDS, self._look)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._kernel:
            self._loop.remove_reader(self._kernel)
            self._kernel.close()

    def _hear(self, kernel: socket.socket) -> None:
        with suppress(OSError):
            while kernel.recv(65536):
                pass
        self._changed()

    def _look(self) -> None:
        self._timer = self._loop.call_later(POLL_SECONDS, self._look)
        self._changed()


def _kernel_news() -> socket.socket | None:
    kernel = None
    try:
        kernel = socket.socket(socket.AF_NETLINK, socket.SOCK_RAW, socket.NETLINK_ROUTE)
        kernel.bind((0, _ADDRESS_AND_ROUTE_CHANGES))
        kernel.setblocking(False)
    except (AttributeError, OSError):
        if kernel:
            kernel.close()
        return None
    return kernel
