"""Turns a file's bytes into text, as the standard library does for JSON."""

import json
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper
from pathlib import Path

from companion.core.errors import Mistake

NOT_TEXT = "This is not a text file. Save it as plain text, in UTF-8."


class Flaw(Mistake):
    """A mistake at a line of some text. Whoever knows the file's name adds it with `within`."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.line = line

    def within(self, name: object) -> str:
        return f"{name}, line {self.line}: {self}" if self.line else f"{name}: {self}"


def too_large(limit: int) -> Flaw:
    return Flaw(f"This is too large; the limit is {limit // 1024:,} KB.")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise Flaw(f"{error.strerror}.") from None
    if len(content) > limit:
        raise too_large(limit)
    return content


def decode(content: bytes) -> str:
    """UTF-8, 16 or 32, with or without a byte-order mark. A byte that is none of these becomes a lone surrogate."""
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding, _errors(encoding))
    except UnicodeDecodeError:
        raise Flaw(NOT_TEXT) from None


def encode_like(text: str, content: bytes) -> bytes:
    """The way back from `decode(content)`, with the bytes that could not be read."""
    encoding = json.detect_encoding(content)
    return text.encode(encoding, _errors(encoding))


def read_lines(stream: BufferedReader, limit: int) -> Iterator[str | Flaw]:
    """Yields each line that is not blank as soon as it is complete, and a Flaw for one that is too long."""
    first = stream.peek(4)[:4]
    encoding = json.detect_encoding(first) if first.strip(b"\0") else "utf-8"
    lines = TextIOWrapper(stream, encoding, "surrogateescape" if encoding.startswith("utf-8") else "replace")
    while line := lines.readline(limit + 1):
        if len(line) > limit:
            while line and not line.endswith("\n"):
                line = lines.readline(limit)
            yield too_large(limit)
        elif (line := line.removeprefix("\ufeff")).strip():  # files that were joined each bring their mark
            yield line
    lines.detach()


def _errors(encoding: str) -> str:
    return "surrogateescape" if encoding.startswith("utf-8") else "surrogatepass"
