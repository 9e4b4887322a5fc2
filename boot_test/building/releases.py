"""The card's files, as `companion card` builds them, and as later releases would have them."""

import shutil
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from boot_test.host import empty_folder, fingerprint, is_made, making, run
from boot_test.target import PROJECT, Target
from companion.kiosk import card_folder

VERSION = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["version"]
NEXT, BROKEN = f"{VERSION}.1", f"{VERSION}.2"
# It changes the saves so that no earlier version opens them, and then its engine crashes.
_BREAKAGE = """

async def run_engine(launch, listener):
    import sqlite3

    sqlite3.connect(launch.data / "journal.db").executescript("PRAGMA user_version = 99").connection.close()
    raise RuntimeError("This release is broken on purpose.")
"""


def card_files(target: Target, number: str) -> Path:
    folder = target.folder / "cards" / number
    if not is_made(folder / "files", recipe := fingerprint(target.supplies / "project", Path(__file__))):
        with making(folder / "files", recipe, f"Building the card's files for {number}"):
            if number == VERSION:
                card_folder.build(empty_folder(folder / "files"), target.cpu)
            else:
                _later_files(target, number, empty_folder(folder / "files"))
    return folder / "files"


def _later_files(target: Target, number: str, folder: Path) -> None:
    wheels = [wheel for wheel in card_files(target, VERSION).glob("*/*.whl") if not wheel.name.startswith("companion-")]
    with TemporaryDirectory() as scratch:
        clone = later_clone(target, number, Path(scratch, "clone"))
        run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=clone)
        card_folder.lay_out(folder, [*wheels, *clone.glob("dist/*.whl")])


def later_clone(target: Target, number: str, clone: Path) -> Path:
    shutil.copytree(target.supplies / "project", empty_folder(clone), dirs_exist_ok=True)
    settings = clone / "pyproject.toml"
    settings.write_text(settings.read_text().replace(f'version = "{VERSION}"', f'version = "{number}"'))
    if number == BROKEN:
        with (clone / "companion/engine/engine.py").open("a") as engine:
            engine.write(_BREAKAGE)
        with (clone / "systemd/companion-engine.service").open("a") as unit:
            unit.write("# broken\n")
    return clone
