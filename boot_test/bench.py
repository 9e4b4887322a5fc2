"""Gives each check a running table. Checks share one machine for as long as it stays on and they hold."""

from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from boot_test.building.disks import installed_disk
from boot_test.host import Failure
from boot_test.machine import Machine
from boot_test.table import Table
from boot_test.target import Target


class Bench:
    def __init__(self, target: Target, pictures: Path) -> None:
        self.target, self.pictures = target, pictures
        self._table: Table | None = None
        self._cleanup = ExitStack()

    def table(self) -> Table:
        """Once its engine answers and its board is on the TV."""
        table = self._table if self._table and self._table.machine.is_on else self.switch_on()
        table.status()
        table.wait_for_board()
        return table

    def switch_on(self, disk: Path | None = None, tv: tuple[int, int] = (1280, 720)) -> Table:
        """A new machine, as `./install` left it, at the moment of switching on."""
        self.close()
        disk = disk or installed_disk(self.target)
        scratch = Path(self._cleanup.enter_context(TemporaryDirectory(prefix="boot-test-")))
        machine = Machine(self.target, disk, scratch, tv)
        self._cleanup.callback(machine.pull_plug)
        machine.switch_on()
        self._table = Table(machine, self.pictures)
        return self._table

    def keep_evidence(self, name: str) -> None:
        if self._table:
            machine, log = self._table.machine, self.pictures / f"{name}.log"
            log.write_bytes((machine.scratch / "console.log").read_bytes())
            with suppress(Failure, OSError):
                self._table.photograph(name)
                log.write_text(machine.shell("journalctl --no-pager -o short-monotonic"))

    def close(self) -> None:
        self._table = None
        self._cleanup.close()
