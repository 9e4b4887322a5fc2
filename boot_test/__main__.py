"""Builds what is out of date, then runs the checks."""

import fcntl
import os
import signal
import sys
import time
import traceback
from contextlib import closing

import click

from boot_test.bench import Bench
from boot_test.building.kernel import build_kernel
from boot_test.building.supplies import gather_supplies
from boot_test.checks import CHECKS
from boot_test.host import Failure, install_tools
from boot_test.target import ARM64, PROJECT, X86_64, Target

_LIST = "\b\nThe checks:\n" + "\n".join(f"  {name:10} {check.__doc__}" for name, check in CHECKS.items())


@click.command(epilog=_LIST)
@click.option("--arm64", is_flag=True, help="Debian Trixie on a Cortex-A53, in place of Bookworm on x86-64. Slow.")
@click.argument("names", nargs=-1, type=click.Choice(list(CHECKS)), metavar="[CHECK]...")
def main(arm64: bool, names: tuple[str, ...]) -> None:
    """Install the table in an emulated machine, boot it and play. Runs the named checks, or all but `card`."""
    if os.geteuid() != 0:
        raise click.ClickException("Building the guest needs root, for its chroot. Run: sudo ./test-kiosk")
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))  # so that QEMU is stopped too
    os.umask(0o022)
    target, names = ARM64 if arm64 else X86_64, names or tuple(name for name in CHECKS if name != "card")
    target.folder.mkdir(parents=True, exist_ok=True)
    with (target.folder / "lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            install_tools(target)
            for guest in dict.fromkeys(target.on_trixie if name == "card" else target for name in names):
                gather_supplies(guest)
                build_kernel(guest)
        except BlockingIOError:
            raise click.ClickException(f"Another boot test is using {target.folder}.") from None
        except Failure as failure:
            raise click.ClickException(str(failure)) from None
        if failed := run_checks(target, names):
            raise click.ClickException(f"Did not hold: {', '.join(failed)}")


def run_checks(target: Target, names: tuple[str, ...]) -> list[str]:
    """Returns the names of those that failed."""
    pictures, failed = PROJECT / "build" / f"kiosk-{target.name}", []
    pictures.mkdir(parents=True, exist_ok=True)
    with closing(Bench(target, pictures)) as bench:
        for name in names:
            started = time.monotonic()
            try:
                verdict, said = "ok", CHECKS[name](bench)
            except Exception as error:
                verdict, said = "FAIL", str(error) if isinstance(error, Failure) else traceback.format_exc()
                failed.append(name)
                bench.keep_evidence(f"failed-{name}")
                bench.close()
            click.echo(f"{verdict:4} {name:10} {time.monotonic() - started:4.0f} s  {said}")
    click.echo(f"The pictures are in {pictures}")
    return failed


if __name__ == "__main__":
    main(prog_name="./test-kiosk")
