"""The lines of the table, and how each kind is judged."""

import math
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import NamedTuple


class Line(NamedTuple):
    what: str
    measured: str
    baseline: str
    target: str
    holds: bool


def print_row(row: str, folder: str) -> None:
    """A row is a module whose `measure(folder)` yields its lines."""
    missed = False
    for line in import_module(f"{__package__}.{row}").measure(Path(folder)):
        print(f"| {' | '.join(line[:-1])} | {'holds' if line.holds else '**misses**'} |", flush=True)
        missed |= not line.holds
    sys.exit(missed)


def p99(samples: Sequence[float]) -> float:
    return sorted(samples)[math.ceil(0.99 * len(samples)) - 1]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.{2 if seconds < 0.01 else 1 if seconds < 0.1 else 0}f} ms"


def by_p99(what: str, ours: Sequence[float], bare: Sequence[float], times: float = 0, or_more: float = 0) -> Line:
    """It holds within `times` the baseline, or else within `or_more` seconds above it."""
    tail, bare_tail = p99(ours), p99(bare)
    return Line(
        what,
        f"p99 {ms(tail)}, {tail / bare_tail:.1f}× (median {ms(median(ours))}, n={len(ours)})",
        f"p99 {ms(bare_tail)} (median {ms(median(bare))})",
        f"{times:g}×" if times else f"{or_more * 1000:g} ms more",
        tail <= max(times * bare_tail, bare_tail + or_more),
    )


def by_median(what: str, ours: Sequence[float], bare: Sequence[float], times: float) -> Line:
    usual, bare_usual = median(ours), median(bare)
    measured = f"{ms(usual)}, {usual / bare_usual:.2f}× (n={len(ours)})"
    return Line(what, measured, ms(bare_usual), f"{times:g}×", usual <= times * bare_usual)
