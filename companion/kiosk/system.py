"""The changes that a system would take. Looking changes nothing."""

import os
import shlex
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from companion.kiosk.keeper.host import Host

BACKUP = ".before-companion"


class Change(NamedTuple):
    what: str
    make: Callable[[], object] | None  # None: it cannot be done to a folder, only on the running system


class System(Host):
    def write(self, name: str, text: str, why: str) -> Iterator[Change]:
        if self.read(name) != text:
            yield Change(f"Write {name}: {why}", partial(self.put, name, text))

    def edit(self, name: str, change: Callable[[str], str], why: str) -> Iterator[Change]:
        """The first backup is the one that is kept."""
        text = self.read(name)
        if change(text or "") != text:
            if text is not None and self.read(name + BACKUP) is None:
                yield from self.write(name + BACKUP, text, "a backup")
            yield from self.write(name, change(text or ""), why)

    def link(self, name: str, target: str, why: str) -> Iterator[Change]:
        path = self.path(name)
        if not path.is_symlink() or os.readlink(path) != target:
            yield Change(f"Link {name}: {why}", partial(self.point, name, target))

    def delete(self, name: str) -> Iterator[Change]:
        if os.path.lexists(self.path(name)):
            yield Change(f"Delete {name}", partial(self.erase, name))

    def run(self, *command: str) -> Iterator[Change]:
        yield Change(f"Run {shlex.join(command)}", partial(self.call, *command, aloud=True) if self.live else None)

    def systemctl(self, *arguments: str) -> Iterator[Change]:
        if self.has_systemd:
            yield from self.run("systemctl", *arguments)
