"""`companion export`: a game as a record."""

from contextlib import closing, suppress
from pathlib import Path

import click

from companion.cli.places import Places, with_places
from companion.core import wire
from companion.core.errors import Mistake
from companion.core.record import Record
from companion.files.records import record_as_json, record_as_yaml
from companion.games import GAMES
from companion.link import NoEngine, ask
from companion.storage import CURRENT, Journal
from companion.storage.saves import match_of


@click.command()
@click.argument("id", type=int, required=False)
@click.option("--json", "as_json", is_flag=True, help="One line of JSON, in place of YAML.")
@with_places
def command(places: Places, id: int | None, as_json: bool) -> None:
    """Print the record of the current game, or of a saved one."""
    record = _find(places.data, id)
    click.echo((record_as_json(record) if as_json else record_as_yaml(record)).encode(), nl=False)


def _find(data: Path, id: int | None) -> Record:
    if id is None:
        with suppress(NoEngine):  # an engine comes first, as it may be playing on unsaved
            return ask(data, wire.Export(), Record)
    with closing(Journal(data, read_only=True)) as journal:
        id = journal.recall(CURRENT, int) if id is None else id
        if id is None:
            raise Mistake("There is no game on the table. Give the id of a saved one: `companion history` lists them.")
        save = journal.read(id)
    return match_of(save, GAMES).replayable() if save.record.game in GAMES else save.record
