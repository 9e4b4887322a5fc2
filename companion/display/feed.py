"""The display's line to the engine, which may start late, stop, and start again."""

import socket
import time
from pathlib import Path

import msgspec

from companion import link
from companion.core.controls import Signal
from companion.core.errors import Mistake
from companion.core.wire import MAX_LINE_BYTES, Control, Frame, Request, Watch
from companion.language import read_text

_DECODER = msgspec.json.Decoder(Frame, dec_hook=read_text)
_STALLED_SECONDS = 2


class Feed:
    def __init__(self, data: Path, box: bool) -> None:
        self._data, self._box = data, box
        self._unread = b""
        self.connection: socket.socket | None = None

    def connect(self) -> None:
        """Tries once."""
        try:
            self.connection = link.connect(self._data)
        except link.NoEngine:
            return
        self.connection.settimeout(_STALLED_SECONDS)
        self._send(Watch(self._box))

    def close(self) -> None:
        if self.connection:
            self.connection.close()
        self.connection, self._unread = None, b""

    def signal(self, signal: Signal) -> None:
        self._send(Control(signal, time.monotonic()))

    def read(self) -> list[Frame]:
        """Call it when the connection is readable."""
        try:
            chunk = self.connection.recv(1 << 18) if self.connection else b""
        except OSError:
            chunk = b""
        *lines, self._unread = (self._unread + chunk).split(b"\n")
        if not chunk or len(self._unread) > MAX_LINE_BYTES:
            self.close()
        try:
            return [_DECODER.decode(line) for line in lines]
        except msgspec.DecodeError as error:
            raise Mistake(f"The display cannot read the table ({error}). Restart both after an update.") from None

    def _send(self, request: Request) -> None:
        try:
            if self.connection:
                link.send(self.connection, request)
        except OSError:
            self.close()
