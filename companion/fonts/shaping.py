"""A line as runs of one font each, from left to right, and the pixels of a run that must be shaped."""

import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

import regex
from PIL import Image, ImageDraw

from companion.fonts.files import PACKAGED, FontFile, font_for, open_font

STAND_IN = "•"
_MEASURING_SIZE = 200
_LETTER = regex.compile(r"\X")
_INVISIBLE = regex.compile(r"(?![\u200c\u200d])[\p{Cc}\p{Cs}\p{Cf}\p{Default_Ignorable_Code_Point}]")
# A name that runs from right to left takes along the spaces and hyphens within it, and the ellipsis that ends it.
_BACKWARDS = regex.compile(r"((?:[\p{bc=R}\p{bc=AL}][\p{M}\u200c\u200d]*(?:[ '’.…-]{1,2}(?=[\p{bc=R}\p{bc=AL}]))?)+…?)")


class Run(NamedTuple):
    text: str
    font: FontFile | None  # None for Latin, Greek and Cyrillic, which each screen sets in its own way


class Ink(NamedTuple):
    mask: Image.Image
    left: int
    top: int  # from the baseline


def letters(text: str) -> list[str]:
    """As a reader counts them: each with its accents and vowel signs."""
    return list(text) if text.isascii() else _LETTER.findall(text)


@lru_cache(1024)
def drawable(text: str) -> str:
    """Without what is invisible. A letter that no font has becomes a dot."""
    if text.isascii() and text.isprintable():
        return text
    spaced = "".join(" " if each.isspace() and each not in "\n\xa0" else each for each in text)
    lines = unicodedata.normalize("NFC", spaced).split("\n")
    return "\n".join("".join(map(_drawable_letter, letters(_INVISIBLE.sub("", line)))) for line in lines)


def _drawable_letter(letter: str) -> str:
    bare = letter.strip("\u200c\u200d")
    if not bare:
        return ""
    font = font_for(bare[0])
    if font == PACKAGED:
        return "".join(each for each in bare if font_for(each) == PACKAGED and each not in "\u200c\u200d")
    return letter if font else STAND_IN


@lru_cache(1024)
def runs(line: str) -> tuple[Run, ...]:
    """Of a `drawable` line. The table's languages run from left to right, so only names are turned round."""
    if line.isascii():
        return (Run(line, None),)
    found: list[Run] = []
    for index, part in enumerate(_BACKWARDS.split(line)):
        grouped = groupby(letters(part), lambda letter: font_for(letter[0]))
        within = [Run("".join(same), None if font == PACKAGED else font) for font, same in grouped]
        found += reversed(within) if index % 2 else within
    return tuple(found)


@lru_cache(512)
def advance(text: str, font: FontFile) -> float:
    """The width of a shaped run, in ems."""
    return open_font(font, _MEASURING_SIZE).getlength(text) / _MEASURING_SIZE


def ink(text: str, font: FontFile, size: float, mode: Literal["L", "1"] = "L", stroke: int = 0) -> Ink:
    """The pixels of a shaped run. With `stroke`, its letters are that much fatter."""
    sized = open_font(font, size)
    left, top, right, bottom = map(round, sized.getbbox(text, mode, anchor="ls", stroke_width=stroke))
    mask = Image.new(mode, (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, sized, "ls", stroke_width=stroke)
    return Ink(mask, left, top)
