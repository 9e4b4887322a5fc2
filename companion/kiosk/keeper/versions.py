"""Each version is a virtual environment in a place of its own. The one that the command's link leads to runs."""

import os
import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from companion.kiosk.keeper.host import Host

HOME = "/opt/companion"
VERSIONS = f"{HOME}/versions"
COMMAND = "/usr/local/bin/companion"
USUAL_PLACE = f"{HOME}/venv"  # where 0.1 lies; from then on a link to the running version, for its pip
_RUBBISH = f"{VERSIONS}/rubbish"
NUMBER = r"\d+(?:\.\d+)+"


def running(host: Host) -> str | None:
    """The place of the version that is switched on."""
    link = host.path(COMMAND)
    place = str(PurePosixPath(os.readlink(link)).parent.parent) if link.is_symlink() else None
    return place if place and number(host, place) else None


def number(host: Host, place: str) -> str | None:
    names = (path.name for path in host.path(place).glob("lib/python3*/site-packages/companion-*.dist-info"))
    return next((found[1] for name in names if (found := re.match(f"companion-({NUMBER})", name))), None)


def order(number: str) -> list[int]:
    return [int(part) for part in number.split(".")]


def switch_to(host: Host, place: str) -> None:
    """All that was written is on the card before the switch, and the switch before all that follows."""
    host.call("sync")
    host.point(COMMAND, f"{place}/bin/companion")
    host.call("sync")


def others(host: Host, *kept: str | None) -> Iterator[str]:
    """Earlier versions, and what a broken-off build has left."""
    places = [f"{VERSIONS}/{path.name}" for path in sorted(host.path(VERSIONS).glob("*"))]
    if host.path(USUAL_PLACE).is_dir() and not host.path(USUAL_PLACE).is_symlink():
        places.append(USUAL_PLACE)
    return (place for place in places if place not in kept)


def discard(host: Host, place: str) -> None:
    """It loses its name first, so that a half-deleted version never passes for a whole one."""
    if place != _RUBBISH:
        host.erase(_RUBBISH)
        host.path(VERSIONS).mkdir(exist_ok=True)
        host.path(place).rename(host.path(_RUBBISH))
    host.erase(_RUBBISH)


def tidy(host: Host) -> None:
    """Leaves only the running version."""
    place = running(host)
    for other in others(host, place):
        discard(host, other)
    if place and place != USUAL_PLACE:
        host.point(USUAL_PLACE, place)
