"""One engine to a data folder."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from companion.core.errors import Mistake


class FolderInUse(Mistake):
    pass


@contextmanager
def hold_data_folder(data: Path) -> Iterator[None]:
    """Locks the folder itself, which needs no writing. The kernel lets go however the process ends."""
    with suppress(OSError):  # on a read-only disk the journal says that it cannot save
        data.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        if data.exists():
            folder = os.open(data, os.O_RDONLY | os.O_DIRECTORY | os.O_CLOEXEC)
            stack.callback(os.close, folder)
            try:
                fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise FolderInUse(
                    f"A table is already running on {data}. Stop it first, or choose another folder with --data."
                ) from None
        yield
