"""The pond's geometry, and how ducks move on it.

A cell is a number from 0 to 60, counted down each column from the left. A pond is a string with one letter a cell.
"""

from collections.abc import Iterable, Sequence

from companion.core.text import msg

Swim = tuple[int, int]  # from, to

RADIUS = 4
COLUMNS = "abcdefghi"
COLOURS = ("white", "green", "red", "blue")
COLOUR_NAMES = (msg("White"), msg("Green"), msg("Red"), msg("Blue"))
LETTERS = "wgrb"
WATER = "."
DUCKS = 24

# Axial coordinates: q runs to the right and r downwards, so a cell is drawn r + q / 2 rows below the centre.
_SPAN = range(-RADIUS, RADIUS + 1)
AXIAL = tuple((q, r) for q in _SPAN for r in _SPAN if abs(q + r) <= RADIUS)
CELLS = range(len(AXIAL))
NAMES = tuple(f"{COLUMNS[q + RADIUS]}{r + RADIUS + min(q, 0) + 1}" for q, r in AXIAL)
CELL_NAMED = {name: cell for cell, name in enumerate(NAMES)}
CENTRE = CELL_NAMED["e5"]
EMPTY_POND = WATER * len(CELLS)

_CELL_AT = {place: cell for cell, place in enumerate(AXIAL)}
_CLOCKWISE = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))


def _ray(cell: int, step: tuple[int, int]) -> tuple[int, ...]:
    q, r = AXIAL[cell]
    places = ((q + step[0] * far, r + step[1] * far) for far in range(1, 2 * RADIUS + 1))
    return tuple(_CELL_AT[place] for place in places if place in _CELL_AT)


def _rim() -> tuple[int, ...]:
    cells = [CELL_NAMED["a1"]]
    for step in _CLOCKWISE:
        cells += _ray(cells[-1], step)
    return tuple(cells[:-1])


RAYS = tuple(tuple(ray for step in _CLOCKWISE if (ray := _ray(cell, step))) for cell in CELLS)  # nearest cell first
NEIGHBOURS = tuple(tuple(ray[0] for ray in rays) for rays in RAYS)
IN_LINE = tuple(frozenset(other for ray in rays for other in ray) for rays in RAYS)
RIM = _rim()  # clockwise from a1


def distance(cell: int, other: int) -> int:
    q, r = AXIAL[cell][0] - AXIAL[other][0], AXIAL[cell][1] - AXIAL[other][1]
    return max(abs(q), abs(r), abs(q + r))


def passage(start: int, end: int) -> tuple[int, ...]:
    """The cells of a swim, from its start to its end."""
    ray = next(ray for ray in RAYS[start] if end in ray)
    return (start, *ray[: ray.index(end) + 1])


def barred(crumb: int | None) -> frozenset[int]:
    return frozenset() if crumb is None else IN_LINE[crumb] | {crumb}


def drops(pond: str, crumb: int | None) -> list[int]:
    """Where the next crumb may go."""
    closed = barred(crumb)
    return [cell for cell in CELLS if pond[cell] == WATER and cell not in closed]


def swims(pond: str, crumb: int) -> tuple[Swim, ...]:
    """The ducks that a crumb moves, the nearest of each line first."""
    moved: list[Swim] = []
    for ray in RAYS[crumb]:
        ducks = [cell for cell in ray if pond[cell] != WATER]
        moved += [(start, end) for start, end in zip(ducks, ray, strict=False) if start != end]
    return tuple(moved)


def after_drop(pond: str, crumb: int) -> str:
    cells = list(pond)
    for start, end in swims(pond, crumb):
        cells[start], cells[end] = WATER, pond[start]
    return "".join(cells)


def with_ducks(pond: str, ducks: Iterable[tuple[int, str]]) -> str:
    placed = dict(ducks)
    return "".join(placed.get(cell, letter) for cell, letter in enumerate(pond))


def ducks_of(pond: str, seat: int) -> list[int]:
    letter = LETTERS[seat]
    return [cell for cell in CELLS if pond[cell] == letter]


def largest_flock(pond: str, seat: int) -> tuple[int, ...]:
    alone = set(ducks_of(pond, seat))
    largest: list[int] = []
    while len(alone) > len(largest):
        flock = [min(alone)]
        alone.remove(flock[0])
        for cell in flock:
            flock += alone.intersection(NEIGHBOURS[cell])
            alone.difference_update(NEIGHBOURS[cell])
        largest = max(largest, flock, key=len)
    return tuple(sorted(largest))


def united(pond: str, goals: Sequence[int]) -> tuple[int, ...]:
    """The seats whose largest flock reaches their goal."""
    return tuple(seat for seat, goal in enumerate(goals) if len(largest_flock(pond, seat)) >= goal)


def spread(pond: str, seat: int) -> int:
    """How far apart a colour's ducks are: the squares of the straight distances between every two, added up."""
    places = [AXIAL[cell] for cell in ducks_of(pond, seat)]
    q, r = sum(q for q, _ in places), sum(r for _, r in places)
    return len(places) * sum(square(*place) for place in places) - square(q, r)


def square(q: int, r: int) -> int:
    """The square of the straight distance from the centre, in cells."""
    return q * q + q * r + r * r
