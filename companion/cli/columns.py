"""Tables for a terminal."""

import unicodedata
from collections.abc import Sequence

from tabulate import tabulate


def columns(rows: Sequence[Sequence[str | float]]) -> str:
    """Numbers are set to the right, a name such as 007 stays text, and no control character reaches the terminal."""
    sides = ["left" if isinstance(cell, str) else "right" for cell in rows[-1]]
    cells = [[f"{cell:.1f}" if isinstance(cell, float) else _harmless(str(cell)) for cell in row] for row in rows]
    return tabulate(cells, tablefmt="plain", colalign=sides, disable_numparse=True)


def _harmless(text: str) -> str:
    return "".join("?" if unicodedata.category(letter) == "Cc" else letter for letter in text)
