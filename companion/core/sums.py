"""Reads a number as people type it, with plus and minus: `87+77`, `−12`."""

import regex

from companion.core.errors import Refused
from companion.core.text import msg

LARGEST = 999_999
LONGEST = 60
MINUS = "−"

_SIGNS = str.maketrans(dict.fromkeys("−‐‑‒–—﹣－", "-") | dict.fromkeys("﹢＋", "+"))
_SUM = regex.compile(r"[+-]?\d+(?:(?:\+|[+-]?-)\d+)*")


def read_sum(typed: str) -> int:
    """Raises Refused, saying what to mend."""
    if len(typed) > LONGEST:
        raise Refused(msg("A sum has at most {limit} signs.", limit=LONGEST))
    text = regex.sub(r"\p{Cf}", "", typed).translate(_SIGNS)
    if regex.search(r"\d\s+\d", text):
        raise Refused(msg("Put + or − between two numbers, and no space inside one."))
    if regex.search(r"\d[.,'’]\d", text):
        raise Refused(msg("Write whole numbers, with no point or comma."))
    text = "".join(text.split())
    if not (_SUM.fullmatch(text) and regex.sub("[+-]", "", text).isdecimal()):
        raise Refused(msg("Write a number or a sum, such as 12, −5 or 87+77."))
    total = sum(int(digits) * (-1) ** signs.count("-") for signs, digits in regex.findall(r"([+-]*)(\d+)", text))
    if abs(total) > LARGEST:
        raise Refused(msg("A number goes from −{limit} to {limit}.", limit=LARGEST))
    return total


def as_gain(change: int) -> str:
    """Such as +3, 0 or −2."""
    return f"+{change}" if change > 0 else signed(change)


def signed(number: int) -> str:
    """With a minus that is long enough to be seen from across the room."""
    return str(number).replace("-", MINUS)
