"""`companion flash`"""

import os
from typing import Any, get_args

import click

from companion.cli.places import Places, with_places
from companion.config.load import load_config
from companion.config.model import Chip, Pads
from companion.core.errors import Mistake
from companion.devices.pads import ports
from companion.devices.pads.flashing import PadSettings, flash


@click.command()
@click.argument("chosen", metavar="[PORT]...", nargs=-1)
@click.option("--chip", type=click.Choice(get_args(Chip)), default="ssd1306", help="The chip of the pad's OLED.")
@click.option("--upside-down", is_flag=True, help="The OLED is mounted upside down.")
@click.option("--reverse", is_flag=True, help="The cursor runs the wrong way.")
@click.option("--steps-per-detent", type=click.Choice([1, 2, 4]), default=4, help="2 if a step takes two clicks.")
@click.option(
    "--high-when-pressed",
    type=click.Choice(["push", "roll", "back"]),
    multiple=True,
    help="A button that is wired to 3.3 V. A touch pad is found without it.",
)
@with_places
def command(places: Places, chosen: tuple[str, ...], chip: str, **parts: Any) -> None:
    """Puts the pad firmware on a Pico that has MicroPython, in place of its main.py."""
    for port in chosen:
        if not os.path.exists(port):
            raise Mistake(f"There is no port {port}.")
    for port in chosen or [_only_pico(load_config(places.config).pads or Pads())]:
        flash(port, PadSettings(chip, **parts))
        click.echo(f"The pad on {port} is ready. At the table, press it to claim it.")


def _only_pico(config: Pads) -> str:
    """With several it does not guess, as one of them may hold somebody's own program."""
    found = list(ports.candidates(config, ports.usb_picos))
    if not found:
        raise Mistake(
            "No Pico with MicroPython is plugged in. Try another USB lead. For a new Pico, hold BOOTSEL while you "
            "plug it in, and copy the .uf2 file from micropython.org to the drive that appears."
        )
    if len(found) > 1:
        raise Mistake(f"There are {len(found)} Picos. Name those to flash: companion flash {' '.join(found)}")
    return found[0]
