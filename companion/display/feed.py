"""The display's line to the engine, which may start late, stop, and start again."""

import socket
import time
from pathlib import Path

import msgspec

from companion import link
from companion.core.controls import Contact, Signal
from companion.core.errors import Mistake
from companion.core.ports import BOX
from companion.core.wire import MAX_LINE_BYTES, Control, Frame, Plug, Request, Watch
from companion.language import read_text

_DECODER = msgspec.json.Decoder(Frame, dec_hook=read_text)
_STALLED_SECONDS = 2


class Feed:
    def __init__(self, data: Path, box: bool) -> None:
        self._data, self._box = data, box
        self._unread = b""
        self._gamepads: set[str] = set()
        self.connection: socket.socket | None = None

    def connect(self) -> None:
        """Tries once."""
        try:
            self.connection = link.connect(self._data)
        except link.NoEngine:
            return
        self.connection.settimeout(_STALLED_SECONDS)
        self._send(Watch(self._box))
        for gamepad in sorted(self._gamepads):
            self._send(Plug(gamepad, True))

    def close(self) -> None:
        if self.connection:
            self.connection.close()
        self.connection, self._unread = None, b""

    def signal(self, signal: Signal | Contact, device: str = BOX) -> None:
        self._send(Control(signal, time.monotonic(), device))

    def plug(self, gamepad: str, present: bool) -> None:
        (self._gamepads.add if present else self._gamepads.discard)(gamepad)
        self._send(Plug(gamepad, present))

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
