"""Builds the files that the owner copies to the card."""

import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.core.errors import Mistake
from companion.kiosk import planting, program
from companion.kiosk.keeper import note, release

PYTHON, CPU = "3.13", "aarch64"  # those of Raspberry Pi OS Trixie
_GLIBC_MINORS = range(17, 37)  # up to Bookworm's
_READ_ME = """Tabletop Companion {number}

To set up a new table:

1. In Raspberry Pi Imager, choose Raspberry Pi OS Lite (64-bit). Give a user
   name, a password and your Wi-Fi, and write the card.
2. Take the card out and put it in again. It shows up as "bootfs". If Windows
   offers to format it, say no.
3. Copy the file vendor-data and the folder companion-{number} to bootfs. They
   must lie next to config.txt, not in another folder. If you have a
   config.yaml or a table's .backup file, put that there too.
4. Eject the card, put it in the Pi, and switch on the TV and the Pi.

The TV says what is happening. The Pi needs the internet this once. The lobby
appears, and the Pi restarts one last time.

If the TV only asks for a login, vendor-data was not next to config.txt at the
first start. Begin again at step 1.

To update a table, switch it off and copy the new folder to its card. Your
games and settings stay. You can delete the older folders.

If something goes wrong, the table leaves {note} on the card.
"""


def fitting(python: str, cpu: str) -> list[str]:
    """pip's options for the wheels of another computer."""
    tags = "manylinux2014", *(f"manylinux_2_{minor}" for minor in _GLIBC_MINORS)
    return ["--only-binary=:all:", f"--python-version={python}", *(f"--platform={tag}_{cpu}" for tag in tags)]


def build(folder: Path, cpu: str = CPU) -> Path:
    """Returns the release's own folder."""
    with TemporaryDirectory() as scratch:
        _pip("wheel", "--no-deps", "--wheel-dir", f"{scratch}/ours", program.source())
        (ours,) = Path(scratch, "ours").iterdir()
        _pip("download", "--dest", f"{scratch}/all", *fitting(PYTHON, cpu), str(ours), "pip")
        return lay_out(folder, Path(scratch, "all").iterdir())


def lay_out(folder: Path, wheels: Iterable[Path]) -> Path:
    """Other files in `folder` stay, as it may be the card itself."""
    ordered = sorted(wheels, key=lambda wheel: (wheel.name.startswith("companion-"), wheel.name))
    number = ordered[-1].name.split("-")[1]
    inner = folder / f"companion-{number}"
    if inner.exists():
        shutil.rmtree(inner)
    inner.mkdir(parents=True)
    for wheel in ordered:
        shutil.copyfile(wheel, inner / wheel.name)
    (inner / release.list_name(number)).write_text("".join(f"{release.checksum(it)}  {it.name}\n" for it in ordered))
    (folder / "vendor-data").write_text(planting.vendor_data())
    (folder / "companion-read-me.txt").write_text(_READ_ME.format(number=number, note=note.NAME), newline="\r\n")
    return inner


def _pip(*arguments: str) -> None:
    if subprocess.run([*program.pinned(), sys.executable, "-m", "pip", "--quiet", *arguments], check=False).returncode:
        raise Mistake(f"`pip {arguments[0]}` failed, for the reason above. It needs the internet.")
