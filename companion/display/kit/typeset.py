"""Breaks words into lines, and finds the largest size at which they fit."""

from functools import lru_cache
from typing import NamedTuple

from companion.display.kit.glyphs import length
from companion.fonts.names import shorten

SMALLEST = 28
LEADING = 1.2
_SIZES = (28, 30, 32, 36, 40, 44, 48, 52, 56, 64, 72, 88, 104, 128)  # few, so that letters can be used again


class Setting(NamedTuple):
    lines: tuple[str, ...]
    size: int
    cut: bool = False


def width_of(line: str, size: float, weight: int) -> float:
    return length(line, weight) * size


def height_of(lines: int, size: float) -> float:
    return size * (1 + LEADING * (lines - 1))


def wrap(text: str, width: float, size: int, weight: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and width_of(longer, size, weight) > width:
                lines.append(line)
                longer = word
            line = longer
        lines.append(line)
    return lines


@lru_cache(1024)
def fit(
    text: str,
    width: float,
    height: float,
    size: int,
    weight: int,
    most_lines: int,
    least: int,
    others: tuple[str, ...] = (),
) -> Setting:
    """What does not fit even at the size `least` is shortened, so that it still differs from the `others`."""
    for tried in [size, *(step for step in reversed(_SIZES) if least <= step < size)]:
        lines = wrap(text, width, tried, weight)
        room = max(1, min(most_lines, int((height / tried - 1) / LEADING + 1.001)))
        if tried <= height and len(lines) <= room and all(width_of(line, tried, weight) <= width for line in lines):
            return Setting(tuple(lines), tried)
    kept = [*lines[: room - 1], " ".join(lines[room - 1 :])] if len(lines) > room else lines
    shortened = [shorten(line, others, lambda part: width_of(part, tried, weight) <= width) for line in kept]
    return Setting(tuple(shortened), tried, shortened != kept)
