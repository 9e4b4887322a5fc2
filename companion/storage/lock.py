"""One engine to a data folder."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from companion.core.errors import Mistake


class FolderInUse(Mistake):
    pass


class FolderLock:
    """Locks the folder itself, which needs no writing. The kernel lets go however the process ends."""

    def __init__(self, data: Path) -> None:
        self._data = data
        self._folder: int | None = None

    @property
    def held(self) -> bool:
        return self._folder is not None

    def renew(self) -> None:
        """Takes the lock, and takes it again if the folder has been removed since. Raises FolderInUse."""
        with suppress(OSError):  # on a read-only disk the journal says that it cannot save
            self._data.mkdir(parents=True, exist_ok=True)
        if not self._data.exists() or (self._folder and os.path.samestat(os.fstat(self._folder), self._data.stat())):
            return
        self.close()
        self._folder = os.open(self._data, os.O_RDONLY | os.O_DIRECTORY | os.O_CLOEXEC)
        try:
            fcntl.flock(self._folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self.close()
            raise FolderInUse(
                f"A table is already running on {self._data}. Stop it first, or choose another folder with --data."
            ) from None

    def close(self) -> None:
        if self._folder is not None:
            os.close(self._folder)
        self._folder = None


@contextmanager
def hold_data_folder(data: Path) -> Iterator[FolderLock]:
    with closing(FolderLock(data)) as lock:
        lock.renew()
        yield lock
