"""A release on the card: a list of checksums, with the wheels beside it, wherever they were copied to."""

import hashlib
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from companion.kiosk.keeper.host import Trouble
from companion.kiosk.keeper.versions import NUMBER, order

_OURS = re.compile(rf"companion-({NUMBER})(\.sha256|-py3-none-any\.whl)?", re.IGNORECASE)
_LINE = re.compile(r"([0-9a-f]{64}) [ *]([\w.+!-]+\.whl)")
_DEEPEST = 3
_LONGEST_LIST = 100_000
_NO_FILES = "The table's files are not on the card. Copy the folder that came with vendor-data to the card as well."


class Release(NamedTuple):
    number: str
    name: str  # its number, and a checksum that tells two builds of it apart
    wheels: list[Path]


def list_name(number: str) -> str:
    return f"companion-{number}.sha256"


def checksum(file: Path) -> str:
    with file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest()


def entries(boot: Path) -> Iterator[Path]:
    """Without what macOS and Windows keep for themselves, such as `._` files and the waste bins."""
    for folder, folders, files in os.walk(boot):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "$", "__MACOSX")))
        yield from (Path(folder, name) for name in (*folders, *sorted(files)) if not name.startswith("."))
        if len(Path(folder).relative_to(boot).parts) == _DEEPEST:
            folders.clear()


def newest(boot: Path) -> str | None:
    """The highest number of which there is any sign, so that a cut copy is not passed over in silence."""
    return max((found[1] for path in entries(boot) if (found := _OURS.fullmatch(path.name))), key=order, default=None)


def whole(boot: Path, number: str | None) -> Release:
    """The first copy that is whole. Raises Trouble."""
    if number is None:
        raise Trouble(_NO_FILES)
    flaw = f"{list_name(number)} is missing"
    for path in entries(boot):
        if path.name.lower() == list_name(number):
            try:
                return _checked(path, number)
            except Trouble as trouble:
                flaw = str(trouble)
    raise Trouble(
        f"The files of version {number} were not copied whole: {flaw}. "
        "Copy them to the card again, and eject it before you take it out."
    )


def _checked(listing: Path, number: str) -> Release:
    with listing.open(encoding="utf-8-sig", errors="replace") as opened:
        lines = [found for line in opened.read(_LONGEST_LIST).splitlines() if (found := _LINE.fullmatch(line.strip()))]
    if not lines or not lines[-1][2].startswith("companion-"):  # our own wheel ends the list
        raise Trouble(f"{listing.name} is cut short")
    for expected, name in (line.groups() for line in lines):
        if not listing.with_name(name).is_file():
            raise Trouble(f"{name} is missing")
        if checksum(listing.with_name(name)) != expected:
            raise Trouble(f"{name} is damaged")
    build = hashlib.sha256("".join(line[1] for line in lines).encode()).hexdigest()[:8]
    return Release(number, f"{number}-{build}", [listing.with_name(line[2]) for line in lines])
