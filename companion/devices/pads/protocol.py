"""The pads' lines: `$words*crc32`. They are printable text, as the byte 0x03 would stop a Pico's program."""

import re
from binascii import crc32
from typing import NamedTuple

from companion.core.controls import Button, Press, Turn

VERSION = 1
LONGEST_LINE = 256

_BUTTONS: dict[str, Button] = {"push": "push", "roll": "roll", "back": "back"}
_LINE = re.compile(rb"([ -~]*)\*([0-9a-f]{8})\r?")
_HELLO = re.compile(r"hello (\d{1,6}) ([0-9a-f]{4,32}) ([0-9a-f]{8})(?: .*)?")
_TICKS = r"(?: (\d{1,10}))?"  # the first firmware sends none
_INPUT = re.compile(r"input (\w+) (\d{1,9}) (?:turn (-?(?:100|\d\d?))|(down|up) (push|roll|back))" + _TICKS)
_SHOWN = re.compile(r"shown (\w+) (\d{1,9}) (ok|torn|dark)" + _TICKS)


class Hello(NamedTuple):
    """Its form is the same in every version, so that any firmware can be told to update."""

    version: int
    pad: str
    nonce: str


class Input(NamedTuple):
    session: str
    serial: int
    signal: Turn | Press
    ticks: int | None = None  # when it happened, in the pad's own milliseconds


class Shown(NamedTuple):
    session: str
    serial: int
    result: str
    ticks: int | None = None


Message = Hello | Input | Shown


def checksum(content: bytes) -> str:
    return f"{crc32(content):08x}"


def frame(*words: object) -> bytes:
    body = " ".join(map(str, words))
    return f"${body}*{checksum(body.encode())}\n".encode()


def parse(line: bytes) -> Message | None:
    """None for anything but a sound line. What stands before its `$`, such as a modem's `AT`, is skipped."""
    _, start, rest = line.rpartition(b"$")
    found = _LINE.fullmatch(rest) if start and len(rest) <= LONGEST_LINE else None
    if not found or checksum(found[1]) != found[2].decode():
        return None
    body = found[1].decode()
    if hello := _HELLO.fullmatch(body):
        return Hello(int(hello[1]), hello[2], hello[3])
    if shown := _SHOWN.fullmatch(body):
        return Shown(shown[1], int(shown[2]), shown[3], _number(shown[4]))
    if control := _INPUT.fullmatch(body):
        session, serial, steps, way, button, ticks = control.groups()
        signal = Turn(1, int(steps)) if steps else Press(_BUTTONS[button], way == "down")
        return Input(session, int(serial), signal, _number(ticks))
    return None


def _number(digits: str | None) -> int | None:
    return int(digits) if digits else None


class Reader:
    """Finds messages in bytes that arrive in any pieces. It never holds more than one line."""

    def __init__(self) -> None:
        self._rest = b""

    def feed(self, received: bytes) -> list[Message]:
        *lines, rest = (self._rest + received).split(b"\n")
        self._rest = rest[-LONGEST_LINE - 1 :]
        return [message for line in lines if (message := parse(line))]
