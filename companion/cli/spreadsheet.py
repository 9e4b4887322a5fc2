"""CSV that Excel and LibreOffice open with a double click, and in which players' text stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

_TRUTHS = {"true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso", "vero", "prawda", "fałsz"}
# How months and weekdays begin in the table's languages. Any other word, as in "7 Wonders", rules a date out.
_CALENDAR = (
    "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mae|mai|okt|dez|fev|avr|jui|aou|ene|abr|ago|dic|gen|mag|giu|lug|set|"
    "ott|sty|lut|kwi|maj|cze|lip|sie|wrz|paz|lis|gru|mon|tue|wed|thu|fri|sat|sun|die|mit|don|fre|sam|son|lun|mer|jeu|ven|"
    "dim|mie|jue|vie|sab|dom|gio|pon|wto|czw|sob|nie"
)
_TELLING_WORD = re.compile(rf"\b(?!{_CALENDAR})[a-z]{{4,}}\b", re.IGNORECASE)


def as_text(words: str) -> str:
    """With an apostrophe before all that a spreadsheet might take for a formula, a number, a date or a truth."""
    if not words:
        return words
    begins_well = words[0].isalnum() or unicodedata.category(words[0]) == "So"
    is_no_number = not any(sign.isdigit() for sign in words) or _TELLING_WORD.search(words)
    return words if begins_well and is_no_number and words.casefold() not in _TRUTHS else f"'{words}"


def as_csv(rows: Iterable[Sequence[object]], language: str) -> bytes:
    """Excel needs the byte-order mark to read UTF-8, and semicolons where the decimal mark is a comma."""
    separator, other = ",;" if language == "en" else ";,"
    # A program that splits at the other separator must not find a formula after it either.
    formula = re.compile(rf'(?<={other})(?=[\s"]*[=+@-])')
    file = io.StringIO()
    cells = ([formula.sub("'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(cells)
    return file.getvalue().encode("utf-8-sig")
