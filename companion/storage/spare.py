"""The rolling backup: a second journal that follows the first, a game at a time, for a rescue to draw on."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from companion.storage.database import (
    FORMAT,
    TROUBLE,
    NewerJournal,
    connect,
    create,
    create_file,
    format_of,
    is_damage,
    transaction,
)
from companion.storage.memory import sound_memory, write_memory
from companion.storage.replacing import remove
from companion.storage.rows import Parts, delete_game, put_parts, versions

FILE_NAME = "backup.db"


def spare_of(journal: Path) -> Path:
    return journal.with_name(FILE_NAME)


def spare_versions(path: Path) -> dict[int, int]:
    """What the backup holds, as `versions` gives it. One that is missing or unreadable is begun again."""
    try:
        with _opened(path) as spare:
            return versions(spare)
    except NewerJournal:
        remove(path)
    except TROUBLE as error:
        if not is_damage(error):
            raise
    return {}


def update_spare(path: Path, games: Mapping[int, Parts], gone: Collection[int], memory: Mapping[str, str]) -> None:
    with _opened(path) as spare, transaction(spare):
        for id in gone:
            delete_game(spare, id)
        for id, parts in games.items():
            put_parts(spare, id, parts)
        kept = sound_memory(spare)
        write_memory(spare, {key: value for key, value in memory.items() if kept.get(key) != value})


@contextmanager
def _opened(path: Path) -> Iterator[Connection]:
    try:
        if not path.exists():
            create_file(path)
        with closing(connect(path.as_uri())) as spare:
            if format_of(spare) != FORMAT:
                create(path.as_uri()).close()
            spare.execute("PRAGMA secure_delete = ON")
            yield spare
    except TROUBLE as error:
        if is_damage(error):
            remove(path)
        raise
