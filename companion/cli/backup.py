"""`companion backup`: all games, people and settings in one file."""

import base64
import os
from contextlib import closing, suppress
from pathlib import Path

import click

from companion.cli.places import Places, with_places
from companion.core import wire
from companion.core.errors import Mistake
from companion.files.writing import replace_file
from companion.link import NoEngine, ask_and_wait
from companion.storage import Journal
from companion.storage.backup_file import check
from companion.storage.database import FILE_NAME, has_journal, is_own_file


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@with_places
def command(places: Places, file: Path) -> None:
    """Write all games, people and settings to FILE.

    It holds the hands of unfinished games, but no invitation or seat token.
    """
    if is_own_file(file, places.data):
        raise Mistake(f"{file} is one of the table's own files. Choose another name.")
    if file.exists() and not file.is_file():
        raise Mistake(f"{file} is not an ordinary file.")
    content = _backup_of(places.data)
    tally = check(content)
    usual_mask = os.umask(0o077)
    try:
        replace_file(file, content)
    except OSError as error:
        raise Mistake(f"{file}: {error.strerror}.") from None
    finally:
        os.umask(usual_mask)
    click.echo(f"Backed up {tally} to {file}.")


def _backup_of(data: Path) -> bytes:
    with suppress(NoEngine):  # an engine comes first, as it may be playing on unsaved
        return base64.b64decode(ask_and_wait(data, wire.Backup()))
    if not has_journal(data):
        raise Mistake(f"There is nothing to back up: {data} has no {FILE_NAME}.")
    with closing(Journal(data, read_only=True)) as journal:
        return journal.as_backup_file()
