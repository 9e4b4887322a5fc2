"""Letters in pixels: Nunito at its real weights, Noto Sans for what it lacks, and shaped runs of other scripts."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, product
from string import ascii_lowercase, digits
from typing import NamedTuple

import fontpkg_nunito
import pygame
from PIL import ImageFont
from PIL.ImageFont import FreeTypeFont as Font
from pygame import Surface

from companion.display.kit.sprites import Making, Size
from companion.fonts import shaping
from companion.fonts.files import PACKAGED, FontFile, has_letter

_NUNITO = FontFile(str(fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"))
_MEASURING_SIZE = 200


class Glyph(NamedTuple):
    image: Surface
    left: int
    top: int  # from the baseline


class _Placed(NamedTuple):
    text: str  # one letter, or a whole shaped run
    file: FontFile
    offset: float  # in ems


@lru_cache(16)
def _font(file: FontFile, size: float, weight: int, layout: ImageFont.Layout | None = ImageFont.Layout.BASIC) -> Font:
    font = ImageFont.truetype(file.path, size, layout_engine=layout)
    font.set_variation_by_axes([weight] if file == _NUNITO else [weight, 100])
    return font


@cache
def _ruler(file: FontFile, weight: int) -> Font:
    """With the best layout that Pillow has here, which knows the kerning."""
    return _font(file, _MEASURING_SIZE, weight, None)


@lru_cache(2048)
def _file_with(letter: str) -> FontFile:
    return _NUNITO if letter.isascii() or (len(letter) == 1 and has_letter(_NUNITO, letter)) else PACKAGED


@lru_cache(8192)
def _advance(letter: str, following: str, weight: int) -> float:
    """In ems, with the pair's kerning."""
    file = _file_with(letter)
    if following and _file_with(following) == file and letter != "f":  # an f would be measured as a ligature
        return _ruler(file, weight).getlength(letter + following) / _MEASURING_SIZE - _advance(following, "", weight)
    return _ruler(file, weight).getlength(letter) / _MEASURING_SIZE


@lru_cache(2048)
def _set_line(line: str, weight: int) -> tuple[tuple[_Placed, ...], float]:
    placed, offset = [], 0.0
    for text, font in shaping.runs(line):
        if font:
            placed.append(_Placed(text, font, offset))
            offset += shaping.advance(text, font)
            continue
        letters = shaping.letters(text)
        for letter, following in zip(letters, [*letters[1:], ""], strict=False):
            if not letter.isspace():
                placed.append(_Placed(letter, _file_with(letter), offset))
            offset += _advance(letter, following, weight)
    return tuple(placed), offset


def measure_pairs(weight: int) -> Iterator[None]:
    """Looks up the kerning of the usual letters ahead of time, as that is most of the work of setting a new line."""
    for letter, following in chain(product(digits + " ", repeat=2), product(ascii_lowercase + " ", repeat=2)):
        _advance(letter, following, weight)
        yield


def length(line: str, weight: int) -> float:
    """In ems."""
    return _set_line(line, weight)[1]


@lru_cache(1500)
def glyph(text: str, size: float, weight: int, colour: str, stroke: int = 0, file: FontFile = _NUNITO) -> Glyph:
    if file in (_NUNITO, PACKAGED):
        font = _font(file, size, weight)
        mask, (left, top) = font.getmask2(text, "L", anchor="ls", stroke_width=stroke, stroke_filled=True)
        extent, coverage = mask.size, bytes(mask)
    else:
        shaped, left, top = shaping.ink(text, file, size, "L", stroke)
        extent, coverage = shaped.size, shaped.tobytes()
    image = Surface(extent, pygame.SRCALPHA)
    if coverage:
        pixels = bytearray(bytes(pygame.Color(colour)) * len(coverage))
        pixels[3::4] = coverage
        image.blit(pygame.image.frombuffer(pixels, extent, "RGBA"))
    return Glyph(image, left, top)


def write(line: str, start: Size, extent: Size, size: float, weight: int, colour: str, stroke: int) -> Making:
    """A picture of a line whose baseline begins at `start`. With `stroke`, the letters are that much fatter."""
    picture = Surface(extent, pygame.SRCALPHA)
    for text, file, offset in _set_line(line, weight)[0]:
        image, left, top = glyph(text, size, weight, colour, stroke, file)
        picture.blit(image, (start[0] + round(offset * size) + left, start[1] + top))
        yield
    return picture
