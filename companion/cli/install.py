"""`companion install`."""

import os
import re
import signal
import sys
from importlib.metadata import version
from pathlib import Path

import click

from companion.cli.places import Places, with_places
from companion.core.errors import Mistake
from companion.kiosk import naming, plan
from companion.kiosk.concerns import Concern, concerns
from companion.kiosk.keeper import note, trial, versions
from companion.kiosk.keeper.host import Trouble
from companion.kiosk.system import Change, System
from companion.kiosk.voice import LICENCES
from companion.paths import shipped


@click.command("install")
@click.option("--dry-run", is_flag=True, help="Say what would change, and change nothing.")
@click.option(
    "--root", type=click.Path(file_okay=False, path_type=Path), default="/", help="Change this folder, not /."
)
@click.option("--remove", is_flag=True, help="Undo the install. The settings and the saves stay.")
@click.option("--name", help="The Pi's name on the network, as in NAME.local.")
@click.option("--voice", is_flag=True, help="Add Piper, a kinder voice, on a Pi with 2 GB or more.")
@click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
@with_places
def command(places: Places, dry_run: bool, root: Path, remove: bool, name: str | None, voice: bool, yes: bool) -> None:
    """Make this Pi start the table by itself. Run it again to upgrade."""
    if name is not None and not re.fullmatch(r"[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?", name := name.lower()):
        raise click.UsageError("--name takes letters, digits and inner hyphens, such as: kitchen-table")
    system = System(root)
    if not system.live or dry_run:
        _install(system, places, dry_run, remove, name, voice, yes)
        return
    _check_live(system, remove)
    signal.signal(signal.SIGHUP, lambda number, frame: sys.exit(128 + number))  # so that a stopped table starts again
    try:
        with system.alone():
            plan.end_trial(system)
            _install(system, places, dry_run, remove, name, voice, yes)
    except Trouble as trouble:
        raise Mistake(f"{trouble} {trouble.details}") from None


def _install(
    system: System, places: Places, dry_run: bool, remove: bool, name: str | None, voice: bool, yes: bool
) -> None:
    old = versions.running(system)
    name = naming.host_name(system, name)
    warnings: list[Concern] = []
    if remove:
        changes = list(plan.removing(system))
    else:
        settings = places.config or shipped("config.yaml")
        config, mistake = plan.config_in_force(system, settings)
        place = old if old == os.path.realpath(sys.prefix) else None  # the installed command has nothing to build
        changes = list(plan.installing(system, plan.Wishes(name, _owner(), settings, config, voice, place)))
        warnings = [Concern(str(mistake), "The pins are checked against the default wiring.")] if mistake else []
        warnings += concerns(system, config)
    _announce(changes, system)
    if voice and not remove:
        click.echo(LICENCES)
    _warn(warnings)
    if dry_run or not changes:
        click.echo("Nothing was changed.")
        return
    if system.live and not yes and sys.stdin.isatty():
        click.confirm("Go ahead?", default=True, abort=True)
    os.umask(0o022)
    plan.carry_out(system, changes)
    if system.live:
        _warn(warnings)  # again, as apt and pip have scrolled them away
    if remove:
        click.echo("Removed. /etc/companion and /var/lib/companion are kept.")
    elif not old or place or trial.is_open(system):
        click.echo(f"Installed, as {name}.local. To start the table: sudo reboot")
    elif versions.running(system) == old:
        raise Mistake(f"{note.words(system)} The cause is in {system.boot_folder}/{note.NAME}.")
    else:
        click.echo(f"Version {version('companion')} is running. Changes to the system hold from the next start.")


def _check_live(system: System, remove: bool) -> None:
    if not remove and not system.path("/boot/firmware/config.txt").is_file():
        raise Mistake("This is not Raspberry Pi OS. Play here with `companion run`, or try --dry-run or --root DIR.")
    if os.geteuid() != 0:
        raise Mistake("Installing needs root. Run ./install in the clone, or put sudo in front.")


def _warn(warnings: list[Concern]) -> None:
    for found, mend in warnings:
        click.echo(f"{click.style('Warning:', fg='yellow')} {found}\n  {mend}")


def _owner() -> str | None:
    user = os.environ.get("SUDO_USER") or os.environ.get("USER", "")
    return user if user != "root" and re.fullmatch(r"[A-Za-z_][\w.-]*", user) else None


def _announce(changes: list[Change], system: System) -> None:
    click.echo("This changes the system:" if system.live else f"This changes {system.root}:")
    for change in changes:
        click.echo(f"  {change.what}" + ("" if change.make else "  (left to do on that system)"))
