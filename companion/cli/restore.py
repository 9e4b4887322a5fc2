"""`companion restore`: makes a backup the table's saves."""

import os
from contextlib import closing, suppress
from pathlib import Path

import click

from companion.cli.places import Places, with_places
from companion.core import wire
from companion.core.errors import Mistake
from companion.link import NoEngine, ask, ask_and_wait, connect, send
from companion.storage import Journal
from companion.storage.backup_file import BadBackup, as_backup, check
from companion.storage.database import FILE_NAME, create_file
from companion.storage.journal import why_not
from companion.storage.lock import hold_data_folder
from companion.storage.replacing import take_over


@click.command("restore")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--yes", is_flag=True, help="Do not ask first.")
@with_places
def command(places: Places, file: Path, yes: bool) -> None:
    """Make the backup FILE the table's saves, and keep the earlier ones aside.

    FILE may also be what an earlier restore has set aside, which undoes that.
    """
    try:
        content = as_backup(file)
        contents = check(content)
    except BadBackup as bad:
        raise Mistake(f"{file}: {bad}") from None
    if not yes and not _agrees(f"Replace the saves in {places.data} with {contents} from {file}?"):
        raise Mistake("Nothing was restored. With --yes it does not ask.")
    try:
        kept_as = _through_the_table(places.data, content)
    except NoEngine:
        with hold_data_folder(places.data):
            with closing(Journal(places.data)) as journal:
                kept_as = journal.restore(content).name
            take_over(places.data / FILE_NAME)
    click.echo(f"Restored {contents}. The earlier saves are kept as {places.data / kept_as}.")


def _agrees(question: str) -> bool:
    try:
        return click.confirm(question)
    except click.Abort:
        return False


def _through_the_table(data: Path, content: bytes) -> str:
    """An installed table may read nothing outside its data folder, so the backup is handed over there."""
    copy = data / f"restore-{os.getpid()}.backup"
    with connect(data) as old_table:
        send(old_table, wire.Watch())
        try:
            create_file(copy)
            copy.write_bytes(content)
            kept_as = str(ask_and_wait(data, wire.Restore(copy.name)))
        except OSError as error:
            raise Mistake(why_not(error)) from None
        finally:
            copy.unlink(missing_ok=True)
        # Until it closes, the old table would still answer the next command with the old game.
        with suppress(OSError):
            while old_table.recv(65536):
                pass
    with suppress(Mistake):
        ask(data, wire.GetStatus(), patience=None)  # the new table answers once its journal is in place
    return kept_as
