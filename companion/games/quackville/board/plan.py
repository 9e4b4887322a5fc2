"""Where everything lies: the islands side by side, their owners on the jetties, and the dice and market in the sky."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from companion.display.kit.layout import around, columns
from companion.games.quackville.townscape.lots import Point, Room

_SKY = 72  # that stays clear for the dice; between two towns they have room enough
_CLOUD = 410, 104
_OPTION_HEIGHT, _OPTION_GAP = 108, 26


class Island(NamedTuple):
    origin: Point  # of its townscape
    figure: int  # the size of its owner
    feet: Point
    heap: Point  # the middle of its foot
    receipt: Point  # what the last throw did to that heap
    plate: Rect  # with the owner's name, and a star for each landmark
    mooring: Rect

    @property
    def heap_top(self) -> Point:
        return self.heap[0], self.heap[1] - 30


class Plan(NamedTuple):
    area: Rect
    room: Room  # of each town
    islands: tuple[Island, ...]
    throw: Rect  # where the dice stay on show
    balloon: Rect  # the market while it has stepped back
    market: Rect  # and once it has come forward
    stage: Point  # where dice land

    def options(self, count: int, width: int) -> list[Rect]:
        """Places for choices about the dice: beneath the throw if that is between two towns, or else beside it."""
        left = self.throw.right + 40
        row = Rect(left, self.area.y, self.balloon.x - left - 16, _OPTION_HEIGHT)
        if len(self.islands) == 2:
            row = Rect(self.area.x, self.throw.bottom + 30, self.area.w, _OPTION_HEIGHT)
        return columns(row, count, _OPTION_GAP, width)


def plan_board(area: Rect, seats: int, large: bool) -> Plan:
    return _plan((area.x, area.y, area.w, area.h), seats, large)


@lru_cache(4)
def _plan(bounds: tuple[int, int, int, int], seats: int, large: bool) -> Plan:
    area, roomy = Rect(bounds), seats < 4
    figure, plate = 172 if roomy else 156, 50 if large else 42
    beach = area.bottom + 4 - plate
    shore = beach - round(figure * 0.9)
    islands = tuple(_island(slot, shore, beach, figure, plate) for slot in columns(area, seats))
    room = Room(
        area.w // seats - 24 * (5 - seats), shore - area.y - _SKY * (seats > 2), (44 if roomy else 38) + 6 * large
    )
    throw = Rect(area.x if seats > 2 else area.centerx - _CLOUD[0] // 2, area.y, *_CLOUD)
    balloon = Rect(area.right - 136, area.y - 14, 150, 150)
    market = Rect(area.x, area.y, area.w, min(shore - area.y - 10, 700))
    return Plan(area, room, islands, throw, balloon, market, (area.centerx, (area.y + shore) // 2 + 50))


def _island(slot: Rect, shore: int, beach: int, figure: int, plate: int) -> Island:
    x, spread = slot.centerx, min(slot.w / 345, 1.35)
    boat = round(88 * spread)
    return Island(
        origin=(x, shore),
        figure=figure,
        feet=(round(x - 92 * spread), beach - 4),
        heap=(round(x + 8 * spread), beach - 4),
        receipt=(round(x + 50 * spread), shore + 40),
        plate=around((x, beach + plate / 2), 322 * spread, plate),
        mooring=around((x + 122 * spread, beach + 4 - boat / 2), boat),
    )
