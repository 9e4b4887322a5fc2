"""Writing that survives a power cut."""

import os
from contextlib import suppress
from pathlib import Path


def sync_folder(folder: Path) -> None:
    handle = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def replace_file(path: Path, content: bytes) -> None:
    """Leaves either the old content or the new. The file keeps its permissions, and a link to it stays a link."""
    path = path.resolve()
    draft = path.with_name(f".{path.name}.new")
    try:
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            if path.exists():
                old = path.stat()
                for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
                    with suppress(PermissionError):
                        os.fchown(file.fileno(), owner, group)
                os.fchmod(file.fileno(), old.st_mode & 0o777)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
            draft.replace(path)
            os.fsync(file.fileno())  # FAT keeps the size beside the name, so the new name is empty until this
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    sync_folder(path.parent)
