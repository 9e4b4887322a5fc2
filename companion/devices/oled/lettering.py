"""One-bit text. Letters are drawn once and then set by their ink, which is faster and more even than FreeType."""

import unicodedata
from array import array
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw, ImageFont

from companion.fonts import shaping
from companion.fonts.files import PACKAGED, FontFile

Align = Literal["left", "centre"]
Columns = tuple[int, ...]  # of pixels, the top one in the lowest bit

_COLUMN_BITS = 64
_DIAERESIS = "\u0308"
_LEAST_SHAPED_SIZE = 12  # below it, the strokes of a Chinese sign run together
_ABOVE = 230  # Unicode's class of accents


class Face(NamedTuple):
    size: int
    weight: int
    ascent: int
    height: int
    pitch: int  # from one line to the next


SMALL = Face(10, 500, ascent=10, height=13, pitch=12)
BOLD = Face(11, 760, ascent=10, height=13, pitch=11)
MEDIUM = Face(14, 780, ascent=13, height=17, pitch=16)
LARGE = Face(17, 700, ascent=17, height=21, pitch=19)
HUGE = Face(22, 700, ascent=21, height=27, pitch=25)


def sized(size: int) -> Face:
    """A face for the numbers and letters in a sketch."""
    size = min(size, 44)
    return Face(size, 500 if size <= 10 else 700, size, size * 4 // 3, size)


@cache
def _font(size: int, weight: int) -> ImageFont.FreeTypeFont:
    # Noto Sans has Latin, Greek and Cyrillic, and at these sizes Nunito's round ends are lost anyway.
    font = ImageFont.truetype(PACKAGED.path, size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([weight, 100])
    return font


@lru_cache(maxsize=2048)
def _letter(letter: str, face: Face) -> Columns:
    canvas = Image.new("1", (face.size * 4, face.size * 3))
    baseline = face.size * 2
    ImageDraw.Draw(canvas).text((face.size, baseline), letter, 1, _font(face.size, face.weight), anchor="ls")
    ink = canvas.getbbox()
    if ink is None:
        return (0,) * (face.size // 4 if letter.isspace() else 0)
    base, *marks = list(unicodedata.normalize("NFD", letter))
    if marks == [_DIAERESIS]:
        _part_dots(canvas, ink[1])
    if marks and base.isalpha() and all(unicodedata.combining(mark) == _ABOVE for mark in marks):
        # An accent can put its letter a pixel off the line.
        baseline = ink[3] - max(_letter(base, face), default=0).bit_length() + face.ascent
    top = min(baseline - face.ascent, ink[1])  # stacked accents push the letter down, and stay whole
    return _columns(canvas, ink[0], top, ink[2])


@lru_cache(maxsize=256)
def _shaped(text: str, font: FontFile, face: Face) -> Columns:
    """A run in another script. It is moved up or down, or set smaller, until all its marks are within the line."""
    for size in range(max(face.size, _LEAST_SHAPED_SIZE), 0, -1):
        mask, _, top = shaping.ink(text, font, size, "1")
        ink = mask.getbbox()
        if ink is None:
            return ()
        if ink[3] - ink[1] <= face.height:
            break
    assert ink
    return _columns(mask, ink[0], min(ink[1], max(-top - face.ascent, ink[3] - face.height)), ink[2])


def _columns(image: Image.Image, left: int, top: int, right: int) -> Columns:
    upright = image.crop((left, top, right, top + _COLUMN_BITS)).transpose(Image.Transpose.TRANSPOSE)
    return tuple(array("Q", upright.tobytes("raw", "1;R")))


def _part_dots(canvas: Image.Image, top: int) -> None:
    """At these sizes the two dots of ä or ё often run together into the bar of ā."""
    for y in range(top, top + 3):
        row = canvas.crop((0, y, canvas.width, y + 1))
        dots = row.getbbox()
        if dots is None:
            return
        left, right = dots[0], dots[2]
        if right - left > 2:
            canvas.paste(0, ((left + right - 1) // 2, y, (left + right) // 2 + 1, y + 1))


@lru_cache(maxsize=2048)
def _word(word: str, face: Face) -> Columns:
    columns: list[int] = []
    gap = [0] * (2 if face.size >= LARGE.size else 1)
    for letter in shaping.letters(word):
        if ink := _letter(letter, face):
            if columns:
                tucks_in = letter.isalpha() and not _near(columns[-1], ink[0])
                columns += gap[1:] if tucks_in else gap
            columns += ink
    return tuple(columns)


def _near(left: int, right: int) -> bool:
    return not left or bool(right & (left | left << 1 | left >> 1 | left << 2 | left >> 2))


def _line(text: str, face: Face) -> list[int]:
    columns: list[int] = []
    for run in shaping.runs(shaping.drawable(text.replace("\n", " ").replace("\xa0", " "))):
        for index, word in enumerate([run.text] if run.font else run.text.split(" ")):
            if columns:
                columns += [0] * (face.size // 3 + 1 if index else 1)
            columns += _shaped(word, run.font, face) if run.font else _word(word, face)
    return columns


def width_of(text: str, face: Face) -> int:
    return len(_line(text, face))


@lru_cache(maxsize=128)
def line(text: str, face: Face) -> Image.Image:
    """The result is shared: paste it, and never draw on it."""
    columns = _line(text, face) or [0]
    upright = Image.frombytes("1", (_COLUMN_BITS, len(columns)), array("Q", columns).tobytes(), "raw", "1;R")
    return upright.crop((0, 0, face.height, len(columns))).transpose(Image.Transpose.TRANSPOSE)


def wrap(text: str, face: Face, width: int) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        lines.append("")
        for word in paragraph.split(" "):
            if lines[-1] and width_of(f"{lines[-1]} {word}", face) <= width:
                lines[-1] += f" {word}"
            else:
                lines[-1:] = filter(None, [lines[-1], *_break(word, face, width)])
                lines = lines or [""]
    return lines


def _break(word: str, face: Face, width: int) -> list[str]:
    """A word that is too wide is cut, after a hyphen or the like if it has one."""
    pieces, rest = [], shaping.letters(word)
    while len(rest) > 1 and width_of("".join(rest), face) > width:
        end = next(end for end in range(2, len(rest) + 1) if width_of("".join(rest[:end]), face) > width) - 1
        end = max((index + 1 for index in range(1, end) if rest[index] in "-./:"), default=end)
        pieces.append("".join(rest[:end]))
        rest = rest[end:]
    return [*pieces, "".join(rest)]


@lru_cache(maxsize=128)
def paragraph(text: str, faces: tuple[Face, ...], width: int, height: int, align: Align) -> Image.Image:
    """In the first face that fits with every word whole. In the last face it may come out higher than `height`."""
    for face in faces:
        if face is faces[-1] or all(width_of(word, face) <= width for word in text.replace("\n", " ").split(" ")):
            lines = wrap(text, face, width)
            needed = (len(lines) - 1) * face.pitch + face.height
            if needed <= height:
                break
    image = Image.new("1", (width, needed))
    for index, words in enumerate(lines):
        strip = line(words, face)
        image.paste(255, ((width - strip.width) // 2 if align == "centre" else 0, index * face.pitch), strip)
    return image
