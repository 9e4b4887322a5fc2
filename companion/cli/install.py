"""`companion install`."""

import os
import re
import sys
from pathlib import Path

import click

from companion.cli.places import Places, with_places
from companion.config.load import load_config
from companion.config.model import Config
from companion.core.errors import Mistake
from companion.kiosk import naming, plan
from companion.kiosk.concerns import Concern, concerns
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
    if system.live and not dry_run:
        _check_live(system, remove)
    name = naming.host_name(system, name)
    warnings: list[Concern] = []
    if remove:
        changes = list(plan.removing(system))
    else:
        settings = places.config or shipped("config.yaml")
        config = _config_in_force(system, settings)
        changes = list(plan.installing(system, plan.Wishes(name, _owner(), settings, config, voice)))
        warnings = list(concerns(system, config))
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
    for change in changes:
        if change.make:
            change.make()
    if system.live:
        _warn(warnings)  # again, as apt and pip have scrolled them away
    kept = "Removed. /etc/companion and /var/lib/companion are kept."
    click.echo(kept if remove else f"Installed, as {name}.local. To start the table: sudo reboot")


def _check_live(system: System, remove: bool) -> None:
    if not remove and not system.path("/boot/firmware/config.txt").is_file():
        raise Mistake("This is not Raspberry Pi OS. Play here with `companion run`, or try --dry-run or --root DIR.")
    if os.geteuid() != 0:
        raise Mistake("Installing needs root. Run ./install in the clone, or put sudo in front.")


def _config_in_force(system: System, settings: Path) -> Config:
    """A mistake stops a first install. It does not stop an upgrade, as the installed table starts despite it."""
    if system.read(plan.CONFIG) is None:
        return load_config(settings)
    try:
        return load_config(system.path(plan.CONFIG))
    except Mistake as mistake:
        _warn([Concern(str(mistake), "The pins are checked against the default wiring.")])
        return Config()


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
