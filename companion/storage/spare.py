"""The rolling copy: a second journal that follows the first, a game at a time, for a rescue to draw on."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from threading import RLock

from companion.storage.database import (
    FORMAT,
    TROUBLE,
    NewerJournal,
    connect,
    create,
    create_file,
    format_of,
    is_damage,
    open_to_read,
    transaction,
)
from companion.storage.memory import commits, sound_memory, write_memory
from companion.storage.replacing import remove
from companion.storage.rows import delete_game, versions, write_game
from companion.storage.saves import Save


class Spare:
    def __init__(self, path: Path) -> None:
        self.lock = RLock()
        self._path = path
        self._deleted: set[int] = set()  # so that a copy that is under way does not bring one back

    def versions(self) -> dict[int, int]:
        """What it holds. One that is missing or unreadable is begun again."""
        with suppress(NewerJournal, *TROUBLE), self._opened() as spare:
            return versions(spare)
        return {}

    def is_ahead_of(self, journal: Connection) -> bool:
        """SQLite drops a log that it cannot read, with the newest moves, and says nothing. This is how it shows."""
        with suppress(NewerJournal, *TROUBLE):
            if spare := open_to_read(self._path):
                with closing(spare):
                    return commits(spare) > commits(journal)
        return False

    def update(self, games: Collection[Save], gone: Collection[int], memory: Mapping[str, str]) -> None:
        with self._opened() as spare, transaction(spare):
            for id in gone:
                delete_game(spare, id)
            for save in games:
                if save.id not in self._deleted:
                    write_game(spare, save)
            write_memory(spare, dict(memory.items() - sound_memory(spare).items()))

    def delete(self, ids: Collection[int]) -> None:
        """Comes before the journal's own deleting, so that no rescue can bring a game back."""
        self._deleted.update(ids)
        try:
            self.update((), ids, {})
        except (NewerJournal, *TROUBLE):
            remove(self._path)

    @contextmanager
    def _opened(self) -> Iterator[Connection]:
        with self.lock:
            try:
                if not self._path.exists():
                    create_file(self._path)
                with closing(connect(self._path.as_uri())) as spare:
                    if format_of(spare) != FORMAT:
                        create(self._path.as_uri()).close()
                    spare.execute("PRAGMA secure_delete = ON")
                    yield spare
            except (NewerJournal, *TROUBLE) as error:
                if isinstance(error, NewerJournal) or is_damage(error):
                    remove(self._path)
                raise
