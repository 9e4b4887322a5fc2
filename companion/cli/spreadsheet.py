"""CSV that Excel and LibreOffice open with a double click, and in which players' text stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache

from companion.core.text import Text, msg
from companion.language import LANGUAGES, word

# Each catalogue puts its own here: a spreadsheet's two truths, and how months and weekdays begin, without accents.
_TRUTHS = msg("true false")
_CALENDAR = msg("jan feb mar apr may jun jul aug sep oct nov dec mon tue wed thu fri sat sun")
_LONG_WORD = re.compile(r"\b[a-z]{4,}\b", re.IGNORECASE)


@cache
def _in_any_language(words: Text) -> tuple[str, ...]:
    """The spreadsheet's language need not be the table's."""
    return tuple(each for language in LANGUAGES for each in word(words, language).split())


def as_text(words: str) -> str:
    """With an apostrophe before all that a spreadsheet might take for a formula, a number, a date or a truth."""
    if not words:
        return words
    begins_well = words[0].isalnum() or unicodedata.category(words[0]) == "So"
    # Any word but a month or a weekday, as in "7 Wonders", rules a date out.
    telling = (each for each in _LONG_WORD.findall(words) if not each.lower().startswith(_in_any_language(_CALENDAR)))
    is_no_number = not any(sign.isdigit() for sign in words) or any(telling)
    return words if begins_well and is_no_number and words.casefold() not in _in_any_language(_TRUTHS) else f"'{words}"


def as_csv(rows: Iterable[Sequence[object]], language: str) -> bytes:
    """Excel needs the byte-order mark to read UTF-8, and semicolons where the decimal mark is a comma."""
    separator, other = ";," if "," in word(msg("{whole}.{fraction}", whole=0, fraction=5), language) else ",;"
    # A program that splits at the other separator must not find a formula after it either.
    formula = re.compile(rf'(?<={other})(?=[\s"]*[=+@-])')
    file = io.StringIO()
    cells = ([formula.sub("'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(cells)
    return file.getvalue().encode("utf-8-sig")
