"""Which font has a letter. The system is asked only about letters that the packaged font lacks."""

import re
import subprocess
from functools import lru_cache
from typing import NamedTuple

import fontpkg_noto_sans
from PIL import ImageFont, features

DEBIAN_PACKAGES = ("fontconfig", "libfribidi0", "fonts-noto-core", "fonts-noto-cjk")
_NO_SUCH_LETTER = "\U0010fffd"
_ANSWER_SECONDS = 5
# The packaged font has all these. The first question to a font is slow, and would hold up the start.
_COMMON = re.compile("[\u00a0-\u017f\u0400-\u045f\u2013-\u2026\u2212]")


class FontFile(NamedTuple):
    path: str
    number: int = 0  # within a collection


PACKAGED = FontFile(str(fontpkg_noto_sans.ROOT / "files" / "NotoSans[wdth,wght].ttf"))


@lru_cache(12)
def open_font(file: FontFile, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file.path, size, file.number)


def has_letter(file: FontFile, letter: str) -> bool:
    """Pillow does not say which letters a font has, but it draws all the missing ones alike."""
    font = open_font(file, 20)
    return bytes(font.getmask(letter)) != bytes(font.getmask(_NO_SUCH_LETTER))


@lru_cache(2048)
def font_for(letter: str) -> FontFile | None:
    """PACKAGED for what is set letter by letter, a system font for what is shaped, or None."""
    if letter.isascii() or _COMMON.match(letter) or (not _is_devanagari(letter) and has_letter(PACKAGED, letter)):
        return PACKAGED
    if not features.check("raqm"):  # Pillow could neither join letters nor run from right to left
        return None
    return _ask_fontconfig(letter)


def _is_devanagari(letter: str) -> bool:
    """The packaged font has it, but it must be shaped."""
    return "\u0900" <= letter <= "\u097f"


def _ask_fontconfig(letter: str) -> FontFile | None:
    pattern = f":charset={ord(letter):x}:outline=true:color=false:slant=0"
    command = ["fc-list", "--format", "%{file}\t%{index}\t%{family[0]}\t%{style[0]}\n", pattern]
    try:
        listed = subprocess.run(command, capture_output=True, text=True, timeout=_ANSWER_SECONDS, check=True).stdout
    except (OSError, subprocess.SubprocessError):
        return None
    best = min((line.split("\t") for line in listed.splitlines()), key=lambda font: _rank(*font[2:]), default=None)
    return FontFile(best[0], int(best[1])) if best else None


def _rank(family: str, style: str) -> tuple[bool, bool, bool, int, str]:
    """Bold Noto Sans comes first, as it suits the table's own letters; its Chinese forms of shared signs too."""
    return not family.startswith("Noto Sans"), style != "Bold", not family.endswith("SC"), len(family), family
