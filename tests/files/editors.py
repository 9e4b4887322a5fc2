"""The ways in which editors and operating systems save the same text."""

import codecs

import pytest

_WAYS = {
    "utf-8": lambda text: text.encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "notepad-unicode": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16-big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16-unmarked": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "no-last-newline": lambda text: text.rstrip().encode(),
    "no-break-spaces": lambda text: text.replace(" ", "\u00a0").encode(),
}

however_saved = pytest.mark.parametrize("saved", _WAYS.values(), ids=_WAYS.keys())
