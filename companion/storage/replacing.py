"""Puts a new journal in place of the old one, so that a power cut at any moment leaves one of them whole."""

import os
from collections.abc import Callable
from contextlib import closing
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from companion.files.writing import sync_folder
from companion.storage.database import beside, create, create_file, spare_of, transaction

T = TypeVar("T")

BEFORE_RESTORE = "before-restore"


def write_successor(keep_as: Path, fill: Callable[[Connection], T]) -> T:
    """Has `fill` write the next journal. Once this returns, `take_over` will happen, now or at the next start.

    The file is named for what the old journal is to be kept as. If this raises, nothing is left of it.
    """
    draft = beside(keep_as, ".draft")
    keep_as.parent.mkdir(parents=True, exist_ok=True)
    try:
        remove(draft)
        create_file(draft)
        with closing(create(draft.as_uri())) as database, transaction(database):
            outcome = fill(database)
        os.replace(draft, beside(keep_as, ".next"))
    except BaseException:
        remove(draft)
        raise
    sync_folder(keep_as.parent)
    return outcome


def take_over(path: Path) -> None:
    """Makes a successor the journal, if there is one. Nothing may have the journal open. It needs no free space."""
    for successor in path.parent.glob("*.next"):
        kept_as = successor.with_suffix("")
        if "damaged" not in kept_as.name:  # else the rolling copy still fits, and is the only other one
            remove(spare_of(path))
        for ending in ("-wal", ""):
            if beside(path, ending).exists():
                os.replace(beside(path, ending), beside(kept_as, ending))
        remove(path)
        sync_folder(path.parent)  # the old log must never meet the new database
        os.replace(successor, path)
        sync_folder(path.parent)


def free_name(path: Path, label: str) -> Path:
    """The first of journal.LABEL-1.db, journal.LABEL-2.db and so on that is not taken."""
    names = (path.with_name(f"{path.stem}.{label}-{number}.db") for number in count(1))
    return next(name for name in names if not name.exists() and not beside(name, "-wal").exists())


def last_before_restore(path: Path) -> Path | None:
    """What the latest restore has set aside."""
    kept = path.parent.glob(f"{path.stem}.{BEFORE_RESTORE}-*.db")
    return max(kept, key=lambda name: (len(name.name), name.name), default=None)


def remove(path: Path) -> None:
    """Deletes a database with the files that SQLite keeps beside it."""
    for ending in ("", "-wal", "-shm", "-journal"):
        if beside(path, ending).exists():
            beside(path, ending).unlink()
