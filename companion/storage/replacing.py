"""Puts a new journal in place of the old one, so that a power cut at any moment leaves one of them whole."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from sqlite3 import Connection

from companion.files.writing import sync_folder
from companion.storage.database import beside, create, create_file, transaction


@contextmanager
def successor(path: Path) -> Iterator[Connection]:
    """An empty journal to fill, for `take_over`. If the block fails, nothing is left of it."""
    draft = beside(path, ".draft")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        remove(draft)
        create_file(draft)
        with closing(create(draft.as_uri())) as database, transaction(database):
            yield database
    except BaseException:
        remove(draft)
        raise


def take_over(path: Path, keep_as: Path | None) -> None:
    """Makes the successor the journal, and keeps the old one under another name. No connection to it may be open."""
    for ending in ("", "-wal"):
        if keep_as and beside(path, ending).exists():
            _keep(beside(path, ending), beside(keep_as, ending))
    os.replace(beside(path, ".draft"), beside(path, ".next"))
    sync_folder(path.parent)
    finish_taking_over(path)


def finish_taking_over(path: Path) -> None:
    """Completes a `take_over`, also one that a power cut broke off."""
    if beside(path, ".next").exists():
        for ending in ("-wal", "-shm", "-journal"):
            beside(path, ending).unlink(missing_ok=True)
        sync_folder(path.parent)  # the old log must never meet the new database
        os.replace(beside(path, ".next"), path)
        sync_folder(path.parent)


def free_name(path: Path, label: str) -> Path:
    """The first of journal.LABEL-1.db, journal.LABEL-2.db and so on that is not taken."""
    names = (path.with_name(f"{path.stem}.{label}-{number}.db") for number in count(1))
    return next(name for name in names if not name.exists() and not beside(name, "-wal").exists())


def remove(path: Path) -> None:
    """Deletes a database with the files that SQLite keeps beside it."""
    for ending in ("", "-wal", "-shm", "-journal"):
        if beside(path, ending).exists():
            beside(path, ending).unlink()


def _keep(path: Path, kept_as: Path) -> None:
    try:
        os.link(path, kept_as)
    except OSError:  # FAT has no links
        with path.open("rb") as old, kept_as.open("wb") as new:
            shutil.copyfileobj(old, new)
            new.flush()
            os.fsync(new.fileno())
