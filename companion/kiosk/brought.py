"""The settings and the backup that the owner has put on the card, for the first install."""

from pathlib import Path

from companion.core.errors import Mistake
from companion.kiosk.keeper import release
from companion.kiosk.keeper.host import DATA
from companion.kiosk.system import System
from companion.storage.backup_file import MAX_BACKUP_BYTES, BadBackup, check

_CONFIG_NAMES = "config.yaml", "config.yml", "config.yaml.txt"  # Notepad adds .txt, and Windows hides it


def settings(boot: Path) -> Path | None:
    return _only([path for path in release.entries(boot) if path.name.lower() in _CONFIG_NAMES], boot)


def backup(boot: Path) -> Path | None:
    """Checked, so that a bad one stops the install before anything is changed."""
    file = _only([path for path in release.entries(boot) if path.suffix.lower() == ".backup" and _is_own(path)], boot)
    try:
        if file:
            check(_content(file))
    except BadBackup as bad:
        raise Mistake(f"{file}: {bad}") from None
    return file


def restore(system: System, place: str, file: Path) -> None:
    """By the version in `place`."""
    system.call(f"{place}/bin/companion", "restore", "--yes", "--data", system.path(DATA), file)
    system.call("chown", "-R", "companion:companion", system.path(DATA))
    system.call("chmod", "-R", "g+w,o=", system.path(DATA))


def _is_own(path: Path) -> bool:
    """People also call the copy of a boot file config.txt.backup."""
    return path.is_file() and not path.with_suffix("").exists()


def _content(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(MAX_BACKUP_BYTES + 1)


def _only(files: list[Path], boot: Path) -> Path | None:
    if len({_content(file) for file in files}) > 1:
        names = " and ".join(str(file.relative_to(boot)) for file in files)
        raise Mistake(f"The card has {names}, and the table cannot tell which you mean.")
    return files[0] if files else None
