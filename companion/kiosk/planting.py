"""Puts the keeper on a system: by the installer, or by cloud-init from the card's `vendor-data`."""

import base64
import zipfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from companion.kiosk.keeper import trial, versions
from companion.kiosk.system import Change, System
from companion.paths import shipped

PROGRAM = f"{versions.HOME}/keeper.pyz"
CARD_UNIT = "companion-card.service"
WANTED = "/etc/systemd/system/multi-user.target.wants"
_UNITS = CARD_UNIT, trial.UNIT
_PLANTED = "/var/lib/cloud/companion-planted"
_PACKAGE = Path(__file__).parents[1]


def program() -> bytes:
    """One file, so that it is replaced in one step. The same sources give the same bytes."""
    keeper = _PACKAGE / "kiosk/keeper"
    sources = [*sorted(keeper.glob("*.py")), _PACKAGE / "files/writing.py"]
    files = {source.relative_to(_PACKAGE.parent).as_posix(): source.read_text() for source in sources}
    files |= {f"companion/{package}__init__.py": "" for package in ("", "files/", "kiosk/")}
    files["__main__.py"] = files.pop("companion/kiosk/keeper/__main__.py")
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in files.items():
            archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def is_planted(system: System) -> bool:
    return all(system.path(name).is_symlink() for name in _links())


def installing(system: System) -> Iterator[Change]:
    for name, content in _files().items():
        yield from system.write(name, content.decode(errors="surrogateescape"), "upgrades, and the way back")
    for name, target in _links().items():
        yield from system.link(name, target, "start at boot")


def removing(system: System) -> Iterator[Change]:
    for name in (*_links(), *_files()):
        yield from system.delete(name)


def vendor_data() -> str:
    """A boot hook, as that runs at every start. A plain script is marked as done before it runs, and waits for the
    network first. The braces keep a cut copy from running at all."""
    steps = [f'mkdir -p "$root{versions.HOME}" "$root{WANTED}"']
    for name, content in _files().items():
        steps.append(f'base64 -d >"$root{name}" <<END\n{base64.encodebytes(content).decode()}END')
    steps += [f'ln -sf {target} "$root{name}"' for name, target in _links().items()]
    return "\n".join(
        [
            "#cloud-boothook",
            "#!/bin/sh",
            f"# Tabletop Companion: sets up {CARD_UNIT}, which installs the table from this card.",
            "{",
            'set -eu; umask 022; root="${1:-}"',
            f'[ ! -e "$root{_PLANTED}" ] || exit 0',
            *steps,
            "sync",
            f'touch "$root{_PLANTED}"',
            f"systemctl start --no-block {CARD_UNIT}",
            "}\n",
        ]
    )


def _files() -> dict[str, bytes]:
    units = {f"/etc/systemd/system/{unit}": shipped(f"systemd/{unit}").read_bytes() for unit in _UNITS}
    return {PROGRAM: program(), **units}


def _links() -> dict[str, str]:
    return {f"{WANTED}/{unit}": f"/etc/systemd/system/{unit}" for unit in _UNITS}
