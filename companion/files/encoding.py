"""Turns a file's bytes into text, however the editor saved them."""

import codecs
import json
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper
from math import inf
from pathlib import Path

from charset_normalizer import from_bytes

from companion.core.errors import Mistake

_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]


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


def encoding_of(content: bytes) -> str:
    """UTF-8, 16 or 32, with or without a byte-order mark, or what Notepad calls ANSI."""
    # Names in any script look like noise to the library, so it rules none out for that, and our order goes first.
    readings = [
        found for found in from_bytes(content, cp_isolation=_ENCODINGS, threshold=inf) if "\0" not in str(found)
    ]
    if not readings:
        raise Flaw("This is not a text file. Save it as plain text, in UTF-8.")
    best = min(readings, key=lambda found: (found.encoding != "utf_8", found.encoding != "cp1252"))
    return "utf_8_sig" if best.encoding == "utf_8" and best.bom else best.encoding


def decode(content: bytes) -> str:
    return content.decode(encoding_of(content))


def read_lines(stream: BufferedReader, limit: int) -> Iterator[str | Flaw]:
    """Yields each line that is not blank as soon as it is complete, and a Flaw for one that cannot be read."""
    first = stream.peek(4)[:4]
    encoding = json.detect_encoding(first) if first.strip(b"\0") else "utf-8"
    is_wide = not encoding.startswith("utf-8")
    lines = TextIOWrapper(stream, encoding if is_wide else "latin-1", errors="replace")
    while line := lines.readline(limit + 1):
        if len(line) > limit:
            while line and not line.endswith("\n"):
                line = lines.readline(limit)
            yield too_large(limit)
        elif line.removeprefix(codecs.BOM_UTF8.decode("latin-1")).strip():
            try:
                yield line if is_wide else decode(line.encode("latin-1"))
            except Flaw as flaw:
                yield flaw
    lines.detach()
