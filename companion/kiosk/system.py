"""The system that is being changed, and the changes that it would take. Looking changes nothing."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from companion.core.errors import Mistake
from companion.files.writing import replace_file

BACKUP = ".before-companion"


class Change(NamedTuple):
    what: str
    make: Callable[[], object] | None  # None: it cannot be done to a folder, only on the running system


class System:
    def __init__(self, root: Path) -> None:
        self.root = root.absolute()
        self.live = self.root.resolve() == Path("/")

    @property
    def boot_folder(self) -> str:
        older = self.path("/boot/cmdline.txt").is_file() and not self.path("/boot/firmware/config.txt").is_file()
        return "/boot" if older else "/boot/firmware"

    def path(self, name: str) -> Path:
        return self.root / name.lstrip("/")

    def read(self, name: str) -> str | None:
        """Any bytes, and any line endings, come back out as they went in."""
        path = self.path(name)
        return path.read_bytes().decode(errors="surrogateescape") if path.is_file() else None

    def write(self, name: str, text: str, why: str) -> Iterator[Change]:
        def make() -> None:
            self.path(name).parent.mkdir(parents=True, exist_ok=True)
            replace_file(self.path(name), text.encode(errors="surrogateescape"))

        if self.read(name) != text:
            yield Change(f"Write {name}: {why}", make)

    def edit(self, name: str, change: Callable[[str], str], why: str) -> Iterator[Change]:
        """The first backup is the one that is kept."""
        text = self.read(name)
        if change(text or "") != text:
            if text is not None and self.read(name + BACKUP) is None:
                yield from self.write(name + BACKUP, text, "a backup")
            yield from self.write(name, change(text or ""), why)

    def link(self, name: str, target: str, why: str) -> Iterator[Change]:
        path = self.path(name)

        def make() -> None:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)
            path.symlink_to(target)

        if not path.is_symlink() or os.readlink(path) != target:
            yield Change(f"Link {name}: {why}", make)

    def delete(self, name: str) -> Iterator[Change]:
        path = self.path(name)
        if path.is_dir() and not path.is_symlink():
            yield Change(f"Delete {name}", lambda: shutil.rmtree(path))
        elif os.path.lexists(path):
            yield Change(f"Delete {name}", path.unlink)

    def run(self, *command: str) -> Iterator[Change]:
        yield Change(f"Run {shlex.join(command)}", (lambda: _run(command)) if self.live else None)

    def systemctl(self, *arguments: str) -> Iterator[Change]:
        """An image that is being prepared in a chroot has no systemd to tell."""
        if self.path("/run/systemd/system").is_dir():
            yield from self.run("systemctl", *arguments)


def _run(command: tuple[str, ...]) -> None:
    status = subprocess.run(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"}, check=False).returncode
    if status:
        raise Mistake(f"`{shlex.join(command)}` failed with status {status}. Mend that, and run this again.")
