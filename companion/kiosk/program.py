"""Builds a version's virtual environment beside the running one."""

import json
import re
import shutil
from collections.abc import Iterator
from functools import partial
from importlib.metadata import Distribution, distribution, distributions, version
from itertools import count
from pathlib import Path
from urllib.parse import unquote, urlparse

from companion.core.errors import Mistake
from companion.kiosk.keeper import trial, versions
from companion.kiosk.system import Change, System
from companion.paths import shipped


def free_place(system: System) -> str:
    places = (f"{versions.VERSIONS}/{version('companion')}-{build}" for build in count(1))
    return next(place for place in places if place not in (versions.running(system), trial.old_place(system)))


def pinned() -> tuple[str, ...]:
    """Put before pip, it holds both what pip installs and what it builds with to constraints.txt."""
    pins = shipped("constraints.txt").as_uri()
    return "env", f"PIP_CONSTRAINT={pins}", f"PIP_BUILD_CONSTRAINT={pins}"


def source(is_needed: bool = True) -> str:
    """The clone, wheel or git address that this program came from. Never its name, which a stranger may own."""
    clone = shipped("config.yaml").parent
    if (clone / "pyproject.toml").is_file():
        return str(clone)
    origin = json.loads(distribution("companion").read_text("direct_url.json") or "{}")
    if "vcs_info" in origin:
        return f"git+{origin['url']}@{origin['vcs_info']['commit_id']}"
    if "url" in origin:
        address = urlparse(origin["url"])
        return unquote(address.path) if address.scheme == "file" else str(origin["url"])
    if is_needed:
        raise Mistake("This copy does not know where it came from. Run it from a clone of the project.")
    return "<a clone of the project>"


def building(system: System, place: str) -> Iterator[Change]:
    """It sees the system's packages for lgpio's sake. pip ignores them, or one would stand in for a pinned one."""
    for other in versions.others(system, versions.running(system), trial.old_place(system)):
        yield Change(f"Delete {other}", partial(versions.discard, system, other))
    yield from system.run("/usr/bin/python3", "-m", "venv", "--system-site-packages", place)
    pip = f"{place}/bin/python", "-m", "pip"
    yield from system.run(*pinned(), *pip, "install", "--quiet", "--ignore-installed", source(system.live))


def keeping_games(system: System, old: str, new: str) -> Iterator[Change]:
    """Games that the owner added with the table's pip come along, with what they need."""
    there = _packages(system.path(old))
    if games := [name for name, package in there.items() if package.entry_points.select(group="companion.games")]:
        yield Change(f"Keep the games of {', '.join(games)}", partial(_copy, games, there, system.path(new)))


def _copy(names: list[str], there: dict[str, Distribution], place: Path) -> None:
    for site in place.glob("lib/python3*/site-packages"):
        wanted, done = list(names), set(_packages(place))
        while wanted:
            if (name := wanted.pop()) in there and name not in done:
                done.add(name)
                wanted += map(_plain_name, there[name].requires or ())
                for file in there[name].files or ():
                    if ".." not in file.parts and Path(file.locate()).is_file():
                        (site / file).parent.mkdir(parents=True, exist_ok=True)
                        shutil.copy(file.locate(), site / file)


def _packages(place: Path) -> dict[str, Distribution]:
    found = distributions(path=[str(site) for site in place.glob("lib/python3*/site-packages")])
    return {_plain_name(package.name): package for package in found if "Name" in package.metadata}


def _plain_name(requirement: str) -> str:
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement)[0]).lower()
