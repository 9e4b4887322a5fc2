"""Gives each check a running table. Checks share one machine for as long as it stays on and they hold."""

from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from boot_test.building.disks import blank_disk, installed_disk
from boot_test.host import Failure
from boot_test.machine import Machine
from boot_test.partition import Partition
from boot_test.table import Table
from boot_test.target import Target


class Bench:
    def __init__(self, target: Target, pictures: Path) -> None:
        self.target, self.card_target, self.pictures = target, target.on_trixie, pictures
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
        table = self._new_table(self.target, disk or installed_disk(self.target), tv)
        table.machine.switch_on()
        return table

    def blank_card(self) -> tuple[Table, Partition]:
        """A machine that is off, with a card that Imager has just written."""
        table = self._new_table(self.card_target, blank_disk(self.card_target))
        partition = Partition(table.machine.scratch / "bootfs.raw")
        table.machine.boot_partition = partition.image
        return table, partition

    def _new_table(self, target: Target, disk: Path, tv: tuple[int, int] = (1280, 720)) -> Table:
        self.close()
        scratch = Path(self._cleanup.enter_context(TemporaryDirectory(prefix="boot-test-")))
        machine = Machine(target, disk, scratch, tv)
        self._cleanup.callback(machine.pull_plug)
        self._table = Table(machine, self.pictures)
        return self._table

    def keep_evidence(self, name: str) -> None:
        if self._table:
            machine, log = self._table.machine, self.pictures / f"{name}.log"
            with suppress(Failure, OSError):
                log.write_bytes((machine.scratch / "console.log").read_bytes())
                self._table.photograph(name)
                log.write_text(machine.shell("journalctl --no-pager -o short-monotonic"))

    def close(self) -> None:
        self._table = None
        self._cleanup.close()
