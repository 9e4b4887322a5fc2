"""The system's packages."""

import re
from collections.abc import Iterable, Iterator

from companion.kiosk.system import Change, System

MEND = "dpkg", "--configure", "--pending"  # after a pulled plug, apt does nothing until this has run


def missing(system: System, wanted: Iterable[str]) -> list[str]:
    is_pi_os = system.path("/etc/rpi-issue").exists() or not system.live
    pins = ("python3-lgpio",) if is_pi_os else ()  # only Raspberry Pi OS has it
    status = system.read("/var/lib/dpkg/status") or ""
    installed = set(re.findall(r"(?m)^Package: (\S+)\n(?:.+\n)*?Status: \w+ ok installed$", status))
    return [package for package in (*wanted, *pins) if package not in installed]


def install_command(packages: list[str]) -> tuple[str, ...]:
    return "apt-get", "install", "-y", "--no-install-recommends", "-oDPkg::Lock::Timeout=600", *packages


def installing(system: System, wanted: Iterable[str]) -> Iterator[Change]:
    """Nothing if all are there, so that most upgrades need no internet for them."""
    if packages := missing(system, wanted):
        yield from system.run("apt-get", "update")
        yield from system.run(*install_command(packages))
