"""The client's end of the engine's Unix socket."""

import hashlib
import os
import socket
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from companion.core import wire
from companion.core.errors import Mistake
from companion.core.wire import Reply, Request
from companion.language import read_text

T = TypeVar("T")

SOCKET_NAME = "engine.sock"
_LONGEST_ADDRESS = 100  # the kernel allows 104 to 108 bytes
_REPLY_SECONDS = 30
_CREDENTIALS = struct.Struct("iII")  # process, user, group


class NoEngine(Mistake):
    pass


@contextmanager
def socket_address(data: Path) -> Iterator[str]:
    """An address for the socket in `data`, however long that path is. Bind or connect inside the block."""
    path = str(data / SOCKET_NAME)
    if len(os.fsencode(path)) <= _LONGEST_ADDRESS:
        yield path
        return
    folder = os.open(data, os.O_RDONLY | os.O_DIRECTORY)
    try:
        yield f"/proc/self/fd/{folder}/{SOCKET_NAME}"
    finally:
        os.close(folder)


def spare_address(data: Path) -> str:
    """In Linux's abstract namespace, for when the disk is read-only. It has no permissions: check `is_trusted`."""
    return f"\0companion-{hashlib.sha256(os.fsencode(data.resolve())).hexdigest()[:32]}"


def is_trusted(connection: socket.socket, data: Path) -> bool:
    """Whether the other end is us, root or the data folder's owner."""
    _, user, _ = _CREDENTIALS.unpack(connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, _CREDENTIALS.size))
    return user in (0, os.geteuid()) or (data.exists() and user == data.stat().st_uid)


def connect(data: Path) -> socket.socket:
    connection = socket.socket(socket.AF_UNIX)
    try:
        with socket_address(data) as address:
            connection.connect(address)
    except OSError as error:
        if sys.platform == "linux" and connection.connect_ex(spare_address(data)) == 0 and is_trusted(connection, data):
            return connection
        connection.close()
        if isinstance(error, PermissionError):
            raise Mistake(f"You may not use the table in {data}. After installing, log out and in again.") from None
        raise NoEngine(f"No table is running on {data}. Start one with: companion run") from None
    return connection


def send(connection: socket.socket, request: Request) -> None:
    connection.sendall(msgspec.json.encode(request) + b"\n")


def ask(data: Path, request: Request, shape: type[T] | Any = Any, patience: float | None = _REPLY_SECONDS) -> T:
    """Sends one request and returns its reply's value. Raises NoEngine, or Mistake with the engine's refusal."""
    with connect(data) as connection, connection.makefile("rb") as lines:
        connection.settimeout(patience)
        try:
            send(connection, request)
            reply = msgspec.json.decode(lines.readline(), type=Reply)
        except (OSError, msgspec.DecodeError):
            raise Mistake("The table stopped before it answered.") from None
    if reply.error is not None:
        raise Mistake(reply.error)
    value: T = msgspec.convert(reply.value, shape, dec_hook=read_text)
    return value


def ask_and_wait(data: Path, request: wire.Request) -> Any:
    """Waits however slow the card is, as a change that was given up on could still be made.

    So it first asks something harmless, and a table that is frozen fails on that.
    """
    ask(data, wire.GetStatus())
    return ask(data, request, patience=None)
