"""The island under a town: its beach, hill, lanes and bushes, lit from the left."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from companion.games.quackville.rules.cards import picture
from companion.games.quackville.townscape.lots import Layout, Room, Terrace, bank_height, plot_size, rise

_SHADE, _GRASS = "#74ba5e", "#9ad572"
OWNER = "owner"  # in place of a colour: theirs, as a wash that lets half of what is beneath show through
_GRID = 16  # widths go in steps, so that towns share their drawings

# Each is a path and its colour, in a square of 100 that is stretched to fit. A lane rises by a third at its ends.
DRAWINGS = {
    "beach": (
        ("M0 50a50 50 0 0 0 100 0a50 50 0 0 0-100 0", "#b4e6ec"),
        ("M2.5 47a47.5 43 0 0 0 95 0a47.5 43 0 0 0-95 0", "#d9b678"),
        ("M2.5 42a47 40 0 0 0 94 0a47 40 0 0 0-94 0", "#f7e6b4"),
    ),
    "lane": (
        ("M1 18Q50 70 99 18Q100 50 98 72Q50 128 2 72Q0 50 1 18Z", "#c9b08c"),
        ("M1 26Q48 88 94 34Q95 54 93 73Q48 120 2 68Q0 50 1 26Z", "#f7ecd4"),
        ("M1 18Q50 70 99 18Q100 50 98 72Q50 128 2 72Q0 50 1 18Z", OWNER),
        ("M2 0Q50 40 98 0Q101 12 99.5 26Q50 86 .5 26Q-1 12 2 0Z", "#6fb65a"),
        ("M2 0Q50 30 98 0Q100.5 8 99.5 18Q50 76 .5 18Q-.5 8 2 0Z", "#c3e993"),
    ),
}


class Mound(NamedTuple):
    """A rounded box, which is far cheaper than a drawing of its size."""

    x: int
    y: int
    width: int
    height: int
    radius: int
    colour: str


class Patch(NamedTuple):
    """One of the DRAWINGS."""

    drawing: str
    x: int
    y: int
    width: int
    height: int


class Plant(NamedTuple):
    """A picture that is only scenery."""

    picture: str
    x: int  # of its middle
    y: int
    size: int


class Ground(NamedTuple):
    """Each part lies in front of those before it."""

    beach: Patch
    mounds: tuple[Mound, ...]
    lanes: tuple[Patch, ...]
    plants: tuple[Plant, ...]


def lay_ground(layout: Layout, room: Room, size: int) -> Ground:
    levels, bank = (*layout.terraces, layout.summit), bank_height(room)
    widths, ridge = _widths(levels, room, size), layout.summit.floor
    mounds: list[Mound] = []
    for lot in layout.lots:
        if not lot.sign and (foot := lot.middle[1] + round(lot.size * 0.4)) < ridge - 12:
            mounds += _mound(lot.middle[0], foot, ridge + size, lot.size, size // 2)
    mounds += _mound(0, ridge - 6, layout.terraces[-1].floor - bank // 2, widths[-1], size * 2 // 5)
    lanes, sign = [], plot_size(size)
    plants = [Plant(picture("scene_plot"), x, y - sign // 2, sign) for x, y in layout.plots]
    for level, terrace in reversed(list(enumerate(layout.terraces))):
        width, above = widths[level], levels[level + 1].floor
        top = above + (size // 4 if above == ridge else -bank // 4)
        mounds += _mound(0, top, terrace.floor + bank // 2, width, size * 3 // 4)
        lanes.append(Patch("lane", -width // 2, terrace.floor - bank * 5 // 6, width, bank * 11 // 6))
        plants += _plants(terrace, width, room, size, level)
    shore = widths[0] + min(room.width // 6, 5 * _GRID)
    return Ground(Patch("beach", -shore // 2, -58, shore, 112), tuple(mounds), tuple(lanes), tuple(plants))


def _widths(levels: tuple[Terrace, ...], room: Room, size: int) -> list[int]:
    """Each level carries those above it, with a shoulder where there is room."""
    shoulder = min(size, room.width // 8)
    needs = (level.built + 16 for level in reversed(levels))
    widths = reversed(list(accumulate(needs, lambda above, need: max(need, above + shoulder))))
    return [min(width + -width % _GRID, room.width - 16 - 12 * level) for level, width in enumerate(widths)]


def _mound(middle: int, top: int, bottom: int, width: int, radius: int) -> list[Mound]:
    left = middle - width // 2
    return [
        Mound(left, top, width, bottom - top, radius, _SHADE),
        Mound(left, top, width - radius // 2, bottom - top, radius, _GRASS),
    ]


def _plants(terrace: Terrace, width: int, room: Room, size: int, level: int) -> Iterator[Plant]:
    """Bushes and flowers on what is not built yet, and steps that wind up from side to side."""
    free, bank = (width - terrace.built) / 2, bank_height(room)
    for side in (-1, 1):
        for index in range(int(free / (size * 0.55) + 0.3)):
            name, across = ("scene_tuft", 0.36) if (index + (side > 0)) % 2 and free > size else ("scene_bush", 0.56)
            x = round(side * (width / 2 - size * (0.26 + 0.55 * index)))
            y = terrace.floor - rise(x, width, room) - 4 - size * across * 0.3
            yield Plant(picture(name), x, round(y), round(size * across))
        if (side > 0) == (level % 2 == 0) and free > 30:
            x = side * (width // 2 - 34)
            yield Plant(picture("scene_steps"), x, terrace.floor - rise(x, width, room) + bank // 2, bank + 6)
