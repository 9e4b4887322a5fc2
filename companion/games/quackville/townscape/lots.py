"""Where a town's buildings stand: in dice order from the water up, each kind above its number. Landmarks crown them."""

from functools import lru_cache
from typing import NamedTuple

Point = tuple[int, int]

_VERGE = 12  # of grass, at each end of a terrace
_TAPER = 0.04  # how much shorter each terrace is than the one beneath
_CLOSEST, _LOOSEST = 0.45, 0.81  # from one copy to the next, in sizes
_BACK_ROW = 0.13  # how much higher every second copy stands
_SUNK = 16  # how far below the ridge a landmark stands
_FOOT = 0.44  # of a drawing's size, from its middle down to the ground
_LEAST_LANDMARK, _TALLEST_LANDMARK = 1.7, 240  # in sizes of a building, and in units


class Room(NamedTuple):
    """What each town may fill."""

    width: int
    height: int
    sign: int  # the side of one number on a bank


class Holdings(NamedTuple):
    buildings: tuple[tuple[str, int, int], ...]  # in dice order: the card, how many numbers it has, and its copies
    landmarks: tuple[str, ...]  # those on its summit, in the order in which they were built
    plots: int  # that wait there for more


class Lot(NamedTuple):
    """All copies of one card."""

    card: str
    size: int
    copies: tuple[Point, ...]  # their middles, the newest last
    sign: Point | None = None  # a landmark has none

    @property
    def middle(self) -> Point:
        return (self.copies[0][0] + self.copies[-1][0]) // 2, self.copies[0][1]

    @property
    def width(self) -> int:
        return self.copies[-1][0] - self.copies[0][0] + self.size


class Terrace(NamedTuple):
    floor: int
    built: int  # the width that its buildings take


class Layout(NamedTuple):
    terraces: tuple[Terrace, ...]  # from the water up
    summit: Terrace  # where the landmarks stand
    lots: tuple[Lot, ...]  # from the back
    plots: tuple[Point, ...]  # where their signs stand


def bank_height(room: Room) -> int:
    return room.sign


def plot_size(size: int) -> int:
    """The height of the sign on a landmark's empty plot."""
    return max(70, size * 4 // 5)


def rise(x: float, width: float, room: Room) -> int:
    """How much higher a lane of this width is here than in its middle, as it curves round the hill."""
    return round(bank_height(room) * 0.5 * min(1, (2 * x / width) ** 2))


@lru_cache(256)
def fits(town: Holdings, room: Room, size: int) -> bool:
    """With room for landmarks, so that building one never shrinks the towns."""
    ridge = _ridge(room, size, len(_rows(town, room, size)))
    return _headroom(room, ridge) >= min(size * _LEAST_LANDMARK, _TALLEST_LANDMARK * 0.8)


def lay_out(town: Holdings, room: Room, size: int) -> Layout:
    rows = _rows(town, room, size)
    bank = bank_height(room)
    terraces: list[Terrace] = []
    lots: list[Lot] = []
    for level, row in enumerate(rows):
        floor, step = _floor(room, size, level), _step(row, room, size, level)
        widths = [_width(room, size, numbers, copies, step) for _, numbers, copies in row]
        left, lane = -sum(widths) / 2, sum(widths) + size
        for (card_id, _, copies), width in zip(row, widths, strict=True):
            middle = left + width / 2
            places = [(middle + (index - (copies - 1) / 2) * step * size, index % 2) for index in range(copies)]
            feet = [(x, floor - rise(x, lane, room) - size * _BACK_ROW * back) for x, back in places]
            middles = tuple((round(x), round(y - size * _FOOT)) for x, y in feet)
            sign = round(middle), floor - rise(middle, lane, room) + bank // 2 - 5
            lots.insert(0, Lot(card_id, size, middles, sign))
            left += width
        terraces.append(Terrace(floor, round(sum(widths))))
    ridge = _ridge(room, size, len(rows))
    landmarks, plots, crowned = _summit(town, room, size, ridge)
    return Layout(tuple(terraces), Terrace(ridge, crowned), (*landmarks, *lots), plots)


def _floor(room: Room, size: int, level: int) -> int:
    return -bank_height(room) - level * (round(size * 0.84) + bank_height(room))


def _ridge(room: Room, size: int, terraces: int) -> int:
    return _floor(room, size, terraces - 1) - round(size * 0.95)


def _rows(town: Holdings, room: Room, size: int) -> list[list[tuple[str, int, int]]]:
    rows: list[list[tuple[str, int, int]]] = [[]]
    for kind in town.buildings:
        if rows[-1] and _row_width([*rows[-1], kind], room, size, _CLOSEST) > _length(room, len(rows) - 1):
            rows.append([])
        rows[-1].append(kind)
    return rows


def _length(room: Room, level: int) -> float:
    return (room.width - 2 * _VERGE) * (1 - _TAPER * min(level, 3))


def _width(room: Room, size: int, numbers: int, copies: int, step: float) -> float:
    return max(size * (0.95 + step * (copies - 1)), numbers * (room.sign + 2) + 12)


def _row_width(row: list[tuple[str, int, int]], room: Room, size: int, step: float) -> float:
    return sum(_width(room, size, numbers, copies, step) for _, numbers, copies in row)


def _step(row: list[tuple[str, int, int]], room: Room, size: int, level: int) -> float:
    """Copies stand as far apart as their terrace allows."""
    steps = (step / 100 for step in range(round(100 * _LOOSEST), 0, -4))
    return next((step for step in steps if _row_width(row, room, size, step) <= _length(room, level)), _CLOSEST)


def _headroom(room: Room, ridge: int) -> float:
    """The size of the tallest landmark that could stand on this ridge."""
    return (room.height + ridge + _SUNK) / (0.5 + _FOOT)


def _summit(town: Holdings, room: Room, size: int, ridge: int) -> tuple[list[Lot], tuple[Point, ...], int]:
    """The landmarks side by side, the plots beside them, and the width that they take.

    Where three have to crowd, the one in the middle stands higher.
    """
    tall = int(max(min(_headroom(room, ridge), room.width / 2, _TALLEST_LANDMARK), size * 1.5) // 10 * 10)
    widths = [tall * 0.94] * len(town.landmarks) + [plot_size(size) * 0.8] * town.plots
    whole = min(sum(widths), room.width - 2 * _VERGE)
    overlap = (sum(widths) - whole) / max(1, len(widths) - 1)
    xs = [round(sum(widths[:index]) - overlap * index + (width - whole) / 2) for index, width in enumerate(widths)]
    lots = []
    for index, card_id in enumerate(town.landmarks):
        raised = 0.26 if index == 1 and overlap > tall / 5 else 0
        lots.append(Lot(card_id, tall, ((xs[index], round(ridge + _SUNK - tall * (_FOOT + raised))),)))
    plots = tuple((x, ridge + 14) for x in xs[len(lots) :])
    return sorted(lots, key=lambda lot: lot.middle[1]), plots, round(whole + size / 2)
