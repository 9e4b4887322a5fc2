"""The points that the best play still makes from each sheet, as scripts/make_yatzy_table.py has worked them out.

Two million figures are kept as the sum of two small tables of 16-bit numbers. The first leaves the bonus out, and
has a figure for each set of free boxes. The second has what the bonus adds, by the number of free lower boxes, the
set of free upper boxes and what the bonus lacks.
"""

from functools import cache
from pathlib import Path
from struct import unpack_from

from companion.games.yatzy.boxes import BONUS_FROM, BOXES, UPPER

TABLE = Path(__file__).with_name("future.u16")
STEPS_A_POINT = 256

_BITS = {box: 1 << bit for bit, box in enumerate(BOXES)}
_UPPER_SETS = 2 ** len(UPPER)


def best_future(free: tuple[str, ...], lacks: int) -> float:
    boxes = sum(map(_BITS.__getitem__, free))
    lower, upper = divmod(boxes, _UPPER_SETS)
    bonus = (lower.bit_count() * _UPPER_SETS + upper) * (BONUS_FROM + 1) + lacks
    return _figure(boxes) + _figure(2 ** len(BOXES) + bonus)


def _figure(index: int) -> float:
    return float(unpack_from("<H", _table(), 2 * index)[0] / STEPS_A_POINT)


@cache
def _table() -> bytes:
    return TABLE.read_bytes()
