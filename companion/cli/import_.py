"""`companion import`: makes a record the current game."""

from contextlib import closing
from pathlib import Path

import click

from companion.cli.places import Places, with_places
from companion.core import wire
from companion.core.errors import Mistake
from companion.core.record import Record
from companion.files.records import read_record
from companion.games import GAMES
from companion.link import NoEngine, ask_and_wait
from companion.rehearsal.clock import VirtualClock
from companion.storage import Autosaver, Journal, at_once
from companion.storage.lock import hold_data_folder
from companion.table.people import People
from companion.table.starting import new_save


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@with_places
def command(places: Places, file: Path) -> None:
    """Make a record the current game.

    FILE is YAML or JSON, or - for standard input. An unfinished game stays in the saves.
    """
    match = read_record(file, GAMES)
    try:
        id: int = ask_and_wait(places.data, wire.Import(match.record))
    except NoEngine:
        id = _save(places.data, match.record)
    click.echo(f"Imported {match.game.title} as game {id}.")


def _save(data: Path, record: Record) -> int:
    with hold_data_folder(data), closing(Journal(data)) as journal:
        saver = Autosaver(journal, VirtualClock(), at_once, lambda: None)
        save = saver.write(new_save(record, GAMES, People(saver), saver)[1])
        saver.commit()
        if saver.failure:
            raise Mistake(saver.failure)
        for notice in saver.notices:
            click.echo(str(notice), err=True)
        return save.id
