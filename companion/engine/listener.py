"""Holds the data folder and its Unix socket. That comes before the slow imports, so that a display can queue."""

import os
import socket
from contextlib import suppress
from pathlib import Path

from companion.link import SOCKET_NAME, socket_address, spare_address
from companion.storage.lock import FolderLock


class Listener:
    def __init__(self, data: Path) -> None:
        """Raises FolderInUse if another table runs there."""
        self._data = data
        self._lock = FolderLock(data)
        self._lock.renew()
        self.socket = self._bind()

    @property
    def is_spare(self) -> bool:
        return isinstance(self.socket.getsockname(), bytes)  # which is how Python gives an abstract address

    def renew(self) -> bool:
        """Puts back the folder and the socket if someone has removed them. Says whether `socket` is a new one."""
        if self.is_spare or os.path.lexists(self._data / SOCKET_NAME):
            return False
        self._lock.renew()
        self.socket.close()
        self.socket = self._bind()
        return True

    def close(self) -> None:
        self.socket.close()
        with suppress(OSError):
            if self._lock.held:
                (self._data / SOCKET_NAME).unlink()
        self._lock.close()

    def _bind(self) -> socket.socket:
        """The folder is held, so a socket that is there is a dead engine's."""
        listener = socket.socket(socket.AF_UNIX)
        try:
            with socket_address(self._data) as address:
                Path(address).unlink(missing_ok=True)
                listener.bind(address)
                os.chmod(address, 0o660)
        except OSError:
            listener.bind(spare_address(self._data))
        listener.listen()
        return listener
