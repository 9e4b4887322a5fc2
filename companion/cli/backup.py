"""`companion backup`: all games, people and settings in one file."""

import os
from contextlib import closing
from pathlib import Path

import click

from companion.cli.places import Places, with_places
from companion.core.errors import Mistake
from companion.files.writing import replace_file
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
    if not has_journal(places.data):
        raise Mistake(f"There is nothing to back up: {places.data} has no {FILE_NAME}.")
    if is_own_file(file, places.data):
        raise Mistake(f"{file} is one of the table's own files. Choose another name.")
    if file.exists() and not file.is_file():
        raise Mistake(f"{file} is not an ordinary file.")
    with closing(Journal(places.data, read_only=True)) as journal:
        content = journal.as_backup_file()
    usual_mask = os.umask(0o077)
    try:
        replace_file(file, content)
    except OSError as error:
        raise Mistake(f"{file}: {error.strerror}.") from None
    finally:
        os.umask(usual_mask)
    click.echo(f"Backed up {check(content)} to {file}.")
