"""CSV that Excel and LibreOffice open with a double click, and in which players' text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

_TRUTHS = {"true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso", "vero", "prawda", "fałsz"}


def as_text(words: str) -> str:
    """With an apostrophe before all that a spreadsheet might take for a formula, a number, a date or a truth."""
    is_plain = words[:1].isalpha() and not any(sign.isdigit() for sign in words) and words.casefold() not in _TRUTHS
    return words if is_plain or not words else f"'{words}"


def as_csv(rows: Iterable[Sequence[object]], language: str) -> bytes:
    """Excel needs the byte-order mark to read UTF-8, and semicolons where the decimal mark is a comma."""
    separator, other = ",;" if language == "en" else ";,"
    # A program that splits at the other separator must not find a formula after it either.
    formula = re.compile(rf'(?<={other})(?=[\s"]*[=+@-])')
    file = io.StringIO()
    cells = ([formula.sub("'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(cells)
    return file.getvalue().encode("utf-8-sig")
