"""The pond as one integer, for fast search.

Each colour has a field of its own. Its low bits are a bitboard, ten bits a column, so that a cell's neighbours are 1, 9
and 10 bits away. Above them are the sums of its ducks' coordinates, from which its spread follows without a loop.
All of it is additive, so a drop is one table look-up and one addition for each line.
"""

from companion.games.feed_the_ducks.rules.pond import AXIAL, CELLS, LETTERS, RADIUS, RAYS, WATER, barred, square

FIELD_BITS = 120
FIELD = (1 << FIELD_BITS) - 1
_Q_AT, _R_AT, _SQUARES_AT = 90, 98, 106
BITBOARD = (1 << _Q_AT) - 1
SHIFTS = tuple(seat * FIELD_BITS for seat in range(len(LETTERS)))
_MOST_PATTERNS = 100  # for each line; all tables together then stay under about 3 MB

_BIT = tuple(1 << (q + RADIUS) * 10 + r + RADIUS for q, r in AXIAL)
_DUCK = tuple(
    bit | q + RADIUS << _Q_AT | r + RADIUS << _R_AT | square(q, r) << _SQUARES_AT
    for bit, (q, r) in zip(_BIT, AXIAL, strict=True)
)
_ANY_DUCK = tuple(sum(bit << shift for shift in SHIFTS) for bit in _BIT)


class _Line(dict[int, int]):
    """What a crumb adds to the board, for each pattern of ducks on one of its lines. It fills as it is asked."""

    def __init__(self, cells: tuple[int, ...]) -> None:
        self._cells = cells

    def __missing__(self, ducks: int) -> int:
        if len(self) >= _MOST_PATTERNS:
            self.clear()
        change, ends = 0, iter(self._cells)
        for cell in self._cells:
            if duck := ducks & _ANY_DUCK[cell]:
                change += _DUCK[next(ends)] - _DUCK[cell] << duck.bit_length() - _BIT[cell].bit_length()
        self[ducks] = change
        return change


Target = tuple[int, int, tuple[tuple[int, _Line], ...]]  # a cell, its mask, and its lines with their masks

_TARGETS = tuple(
    (cell, _ANY_DUCK[cell], tuple((sum(_ANY_DUCK[on] for on in ray), _Line(ray)) for ray in RAYS[cell] if len(ray) > 1))
    for cell in CELLS
)
OPEN_AFTER: dict[int | None, tuple[Target, ...]] = {
    crumb: tuple(_TARGETS[cell] for cell in sorted(set(CELLS) - barred(crumb))) for crumb in (None, *CELLS)
}


def pack(pond: str) -> int:
    return sum(_DUCK[cell] << SHIFTS[LETTERS.index(letter)] for cell, letter in enumerate(pond) if letter != WATER)


def successors(board: int, crumb: int | None) -> list[tuple[int, int]]:
    """Each legal drop, with the board after it."""
    found = []
    for cell, taken, lines in OPEN_AFTER[crumb]:
        if not board & taken:
            after = board
            for mask, line in lines:
                after += line[board & mask]
            found.append((cell, after))
    return found


def flock_size(field: int) -> int:
    alone, largest = field & BITBOARD, 0
    while alone.bit_count() > largest:
        flock, grown = 0, alone & -alone
        while grown != flock:
            flock = grown
            grown = alone & (flock | flock << 1 | flock >> 1 | flock << 9 | flock >> 9 | flock << 10 | flock >> 10)
        largest = max(largest, flock.bit_count())
        alone ^= flock
    return largest


def scatter(field: int, ducks: int) -> float:
    """The mean square of the ducks' distances from their own middle."""
    q = (field >> _Q_AT & 255) - RADIUS * ducks
    r = (field >> _R_AT & 255) - RADIUS * ducks
    return ((field >> _SQUARES_AT) - (q * q + q * r + r * r) / ducks) / ducks
