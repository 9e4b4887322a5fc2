"""`companion run`."""

import asyncio
import logging
from contextlib import closing
from typing import get_args

import click
import platformdirs
from msgspec.structs import replace

from companion.cli.places import Places, with_places
from companion.config.load import load_config, load_or_last_good
from companion.core.game import find_game
from companion.core.loading import loading
from companion.core.match import Match
from companion.core.preferences import Pace
from companion.core.record import Record
from companion.core.seats import EVEN_SEAT, is_even_seat
from companion.engine.listener import Listener
from companion.games import GAMES
from companion.language import LANGUAGES


@click.command("run")
@click.option("--headless", is_flag=True, help="The engine alone, with no window.")
@click.option("--game", help=f"Start this game at once: {', '.join(GAMES)}.")
@click.option("--seats", help="With --game: who plays, such as Ann,Ben,bot:3 or Ann,bot:even.")
@click.option("--option", "options", multiple=True, metavar="K=V", help="With --game: one of its options.")
@click.option("--seed", type=int, help="Makes the dice repeatable.")
@click.option("--port", type=click.IntRange(0, 65535), help="The phones' port; 0 takes any free one.")
@click.option("--pace", type=click.Choice(get_args(Pace), case_sensitive=False), help="The pauses between events.")
@click.option("--language", type=click.Choice(list(LANGUAGES), case_sensitive=False), help="In place of the table's.")
@click.option("--kiosk", is_flag=True, help="As installed: start despite a broken config, and offer Switch off.")
@with_places
def command(
    places: Places,
    headless: bool,
    game: str | None,
    seats: str | None,
    options: tuple[str, ...],
    seed: int | None,
    port: int | None,
    pace: Pace | None,
    language: str | None,
    kiosk: bool,
) -> None:
    """Start the table, and resume the unfinished game."""
    record = _first_game(game, seats, options)
    config, mistake = load_or_last_good(places.config, places.data) if kiosk else (load_config(places.config), None)
    config_file = places.config or platformdirs.user_config_path("companion") / "config.yaml"
    logging.basicConfig(format="%(message)s")
    logging.getLogger("companion").setLevel(logging.INFO)
    with closing(Listener(places.data)) as listener:
        with loading():  # slow, and `--help` imports every command
            from companion.engine.engine import Launch, run_engine

        launch = Launch(places.data, config, config_file, mistake, record, seed, pace, port, headless, kiosk, language)
        asyncio.run(run_engine(launch, listener))


def _first_game(game: str | None, seats: str | None, options: tuple[str, ...]) -> Record | None:
    if game is None and seats is None and not options:
        return None
    if game is None or seats is None:
        raise click.UsageError("To start a game, give both, such as: --game quackville --seats Ann,Ben,bot:easy")
    if malformed := [option for option in options if "=" not in option]:
        raise click.UsageError(f"Write an option as NAME=VALUE, not {malformed[0]!r}")
    values = dict(option.split("=", 1) for option in options)
    wanted = seats.split(",")
    # The table picks the level of bot:even, and with it the character's name, so any level will do for checking.
    stand_ins = ["bot:1" if is_even_seat(seat) else seat for seat in wanted]
    checked = Match(find_game(GAMES, game), Record(game=game, seats=stand_ins, options=values)).record
    tidy = [EVEN_SEAT if is_even_seat(seat) else tidied for seat, tidied in zip(wanted, checked.seats, strict=True)]
    return replace(checked, seats=tidy, names=[])
