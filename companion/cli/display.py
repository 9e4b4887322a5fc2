"""`companion display`: the TV's board for a running engine."""

import signal
import sys

import click

from companion.cli.places import Places, with_places
from companion.config.model import Tv
from companion.core.loading import loading

NO_SCREEN = 3


class _NoScreenError(click.ClickException):
    exit_code = NO_SCREEN


@click.command()
@click.option("--kiosk", is_flag=True, help="Fill the screen, and wait for a TV that is off or unplugged.")
@click.option("--box/--no-box", default=None, help="Show a working picture of the box. It is on, except with --kiosk.")
@click.option("--with-parent", is_flag=True, help="Stop when standard input closes.")
@with_places
def command(places: Places, kiosk: bool, box: bool | None, with_parent: bool) -> None:
    """Show the board of the running table. It waits for one that has not started yet."""
    from companion.config.load import load_or_last_good
    from companion.display.crash import show_crash

    # Leaving this way gives the console its keyboard back. To a parent, 0 would say that someone closed the window.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number if with_parent else 0))
    tv = load_or_last_good(places.config, places.data, keep=False)[0].tv  # the engine shows a mistake in the file
    try:
        _run(places, tv, kiosk, not kiosk if box is None else box, sys.stdin.fileno() if with_parent else None)
    except Exception as error:
        if kiosk and not with_parent:
            show_crash(error, tv.rotate)
        raise


def _run(places: Places, tv: Tv, kiosk: bool, box: bool, parent: int | None) -> None:
    with loading():
        from companion.display.app import Display
        from companion.display.console import Console
        from companion.display.heap import give_back_large_blocks
        from companion.display.wakers import hot_plugs
        from companion.display.window import CONNECTORS, NoScreen, cables, uses_console
        from companion.games import GAMES

    give_back_large_blocks()
    console = Console(CONNECTORS, hot_plugs()) if kiosk and uses_console() and cables(CONNECTORS) else None
    try:
        Display(places.data, GAMES, kiosk=kiosk, box=box, tv=tv, parent=parent, console=console).run()
    except NoScreen as error:
        raise _NoScreenError(str(error)) from None
