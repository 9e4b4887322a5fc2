"""Pads come and go while the table runs. The hub only relays: who a pad plays for is the table's business."""

import math
import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from companion.config.model import Pads
from companion.core.errors import Mistake
from companion.core.ports import Clock, TablePort, Timer
from companion.core.text import Text, msg
from companion.devices.pads.ports import Busy, Discover, Port, Unplugged, candidates, usb_picos
from companion.devices.pads.protocol import VERSION, Hello
from companion.devices.pads.session import Session

MOST_PADS = 6
SCAN_SECONDS = 2.0
LISTEN_SECONDS = 6.0  # a pad that still waits for an earlier engine says hello after three
REST_SECONDS = 3.0


class Loop(Clock, Protocol):
    def add_reader(self, descriptor: int, callback: Callable[[], Any], /) -> None: ...

    def remove_reader(self, descriptor: int, /) -> object: ...


@dataclass
class _Socket:
    """A serial device from being plugged in until it is pulled out."""

    path: str
    plugged: int  # when its device file was made
    port: Port | None = None
    session: Session | None = None
    due: float = 0.0  # when to open it, or when to give up listening
    fault: Text | None = None


class Hub:
    """Nothing is written to a port before a pad has said hello on it."""

    def __init__(self, config: Pads | None, table: TablePort, loop: Loop, discover: Discover) -> None:
        self._config = config or Pads(discover=False)
        self._table = table
        self._loop = loop
        self._discover = discover
        self._sockets: dict[str, _Socket] = {}
        self._timer: Timer | None = None
        if self._config.discover or self._config.ports:
            self._scan()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        while self._sockets:
            self._release(self._sockets.popitem()[1])

    def _scan(self) -> None:
        self._timer = self._loop.call_later(SCAN_SECONDS, self._scan)
        present = candidates(self._config, self._discover)
        for socket in list(self._sockets.values()):
            if socket.path not in present or (socket.port is None and socket.plugged != _plugged(socket.path)):
                self._forget(socket)
        for path, configured in present.items():
            socket = self._sockets.setdefault(path, _Socket(path, _plugged(path)))
            if socket.session or self._loop.time() < socket.due:
                continue
            if socket.port is None:
                self._listen(socket)
            else:  # it runs some other program, so it is left to its owner
                self._release(socket, REST_SECONDS if configured else math.inf)

    def _listen(self, socket: _Socket) -> None:
        try:
            socket.port = Port(socket.path)
        except Mistake as mistake:
            self._report(socket, None if isinstance(mistake, Busy) else mistake.text)
            return
        socket.due = self._loop.time() + LISTEN_SECONDS
        self._loop.add_reader(socket.port.descriptor, partial(self._read, socket))

    def _read(self, socket: _Socket) -> None:
        try:
            messages = socket.port.receive() if socket.port else []
        except Unplugged:
            self._forget(socket)
            return
        for message in messages:
            if socket.port is None:
                break
            if isinstance(message, Hello):
                self._greet(socket, socket.port, message)
            elif socket.session and message.session == socket.session.token:
                socket.session.receive(message)
            else:
                socket.port.send("bye", message.session)

    def _greet(self, socket: _Socket, port: Port, hello: Hello) -> None:
        if socket.session and socket.session.hello == hello:
            socket.session.welcome()
            return
        for other in list(self._sockets.values()):
            if other is socket or (other.session and other.session.hello.pad == hello.pad):
                self._end_session(other)
        if hello.version != VERSION:
            port.send("refuse", hello.nonce, "version")
            self._release(socket, REST_SECONDS)  # so that flashing needs no stop of the table
            self._report(socket, msg("A pad needs the table's own firmware. Update it with: companion flash"))
        elif sum(other.session is not None for other in self._sockets.values()) >= MOST_PADS:
            port.send("refuse", hello.nonce, "full")
            socket.due = self._loop.time() + LISTEN_SECONDS
            self._report(socket, msg("At most {limit} pads can be used. Unplug one.", limit=MOST_PADS))
        else:
            self._report(socket, None)
            socket.session = Session(hello, port.send, self._table, self._loop, partial(self._end_session, socket))

    def _end_session(self, socket: _Socket) -> None:
        session, socket.session = socket.session, None
        if session:
            socket.due = math.inf  # it is known to be a pad, so it is listened to until it comes round
            session.close()

    def _release(self, socket: _Socket, rest: float = 0.0) -> None:
        self._end_session(socket)
        port, socket.port = socket.port, None
        socket.due = self._loop.time() + rest
        if port:
            self._loop.remove_reader(port.descriptor)
            port.close()

    def _forget(self, socket: _Socket) -> None:
        self._release(socket)
        self._report(socket, None)
        self._sockets.pop(socket.path, None)

    def _report(self, socket: _Socket, fault: Text | None) -> None:
        if fault != socket.fault:
            socket.fault = fault
            self._table.report(socket.path, fault)


def _plugged(path: str) -> int:
    try:
        return os.stat(path).st_ctime_ns
    except OSError:
        return 0


def open_pads(config: Pads | None, table: TablePort, loop: Loop, discover: Discover = usb_picos) -> Hub:
    return Hub(config, table, loop, discover)
