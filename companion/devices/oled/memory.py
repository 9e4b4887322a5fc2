"""A picture as the OLED's chips hold it: 8 pages of 128 columns, each a byte with its top pixel in the lowest bit."""

import re
from collections.abc import Iterator

from PIL import Image

from companion.devices.oled import HEIGHT, WIDTH

PAGES = HEIGHT // 8

# Starting a new run on the same page costs six bytes, so a shorter gap is cheaper to send than to skip.
_RUN = re.compile(rb"[^\0](?:\0{0,5}[^\0])*")


def to_memory(bitmap: bytes, upside_down: bool = False) -> bytes:
    """`bitmap` is row by row, as Pillow's mode "1" packs it."""
    turn = Image.Transpose.TRANSVERSE if upside_down else Image.Transpose.TRANSPOSE
    columns = Image.frombytes("1", (WIDTH, HEIGHT), bitmap).transpose(turn).tobytes("raw", "1;R")
    return b"".join(columns[page::PAGES] for page in range(PAGES))


def changes(old: bytes | None, new: bytes) -> Iterator[tuple[int, bytes]]:
    """The offset and bytes of each run that differs. None crosses a page. With no `old`, every page."""
    size = len(new)
    difference = b"\xff" * size if old is None else (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(size)
    for start in range(0, size, WIDTH):
        for run in _RUN.finditer(difference, start, start + WIDTH):
            yield run.start(), new[run.start() : run.end()]
