"""`companion card`."""

from pathlib import Path

import click

from companion.cli.places import Places, with_places
from companion.kiosk import card_folder


@click.command("card")
@click.argument("folder", metavar="[DIR]", type=click.Path(file_okay=False, path_type=Path), default="dist/card")
@with_places
def command(places: Places, folder: Path) -> None:
    """Build the files that install or upgrade a Pi from its card, in DIR or dist/card."""
    click.echo("Building the table, and fetching what it needs on a Pi.")
    inner = card_folder.build(folder)
    click.echo(f"Copy vendor-data and {inner.name} from {folder.absolute()} to the card, next to its config.txt.")
