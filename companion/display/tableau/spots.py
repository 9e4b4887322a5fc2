"""Where each piece of a zone lies."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from companion.core.tableau import Piece, Zone
from companion.display.kit.layout import around, cut_bottom, cut_left, cut_right

MOST_COPIES = 60

_WIDTH = {"die": 1, "tile": 0.68, "card": 0.7, "counter": 1}  # of the height
_TALLEST = {"die": 256, "tile": 256, "card": 336, "counter": 320}
_PITCH = {"die": 1.22, "tile": 1.06, "card": 1.08, "counter": 1.08}
_SIZE_STEP = 8  # few sizes, as each is drawn anew


def _mound(place: tuple[float, int]) -> float:
    return math.pow(abs(place[0]), 1.6) * 0.62 + place[1]


# Across and up, in the order in which a heap grows, so that no piece moves when more come.
_HEAP = sorted(((x + y % 2 / 2, y) for y in range(12) for x in range(-3, 4 - y % 2)), key=_mound)[:MOST_COPIES]


class Spot(NamedTuple):
    id: str  # the piece's, and a number for each further copy of it
    piece: Piece
    rect: Rect


class Spread(NamedTuple):
    zone: Zone
    spots: tuple[Spot, ...]
    title: Rect
    picture: Rect


def spread(zone: Zone, room: Rect) -> Spread:
    return _spread(zone, (room.x, room.y, room.w, room.h))


@lru_cache(32)  # most zones stay as they are from one beat to the next
def _spread(zone: Zone, bounds: tuple[int, int, int, int]) -> Spread:
    room = Rect(bounds)
    copies = [
        (f"{piece.id}#{copy}" if copy else piece.id, piece)
        for piece in zone.pieces
        for copy in range(min(piece.count, MOST_COPIES))
    ]
    title = picture = room
    if zone.seat is None and zone.picture:
        side = min(room.w * 0.86, room.h * 0.7, 400) // _SIZE_STEP * _SIZE_STEP
        picture = around((room.centerx, room.bottom - side * 0.38), side)
        title = around((picture.centerx, picture.y + side * 0.56), side * 0.56, side * 0.36)
        return Spread(zone, _heaped(copies, picture), title, picture)
    if zone.seat is not None:
        picture = around((room.right - 6, room.y + 22), 64)
        title, room = cut_left(room, 200, 12) if zone.title else (title, room)
    elif zone.title and copies and room.w > 3 * room.h and len(copies) <= 2:
        room = around(room.center, min(room.w, room.h * 3.4), room.h)
        title, room = cut_right(room, room.w * 0.42)
    elif zone.title and copies:
        title, room = cut_bottom(room, min(120, max(44, room.h * 0.2)))
    spots = _in_rows(copies, room, zone.columns)
    if spots and title.y >= room.bottom:  # it follows the pieces, and does not cling to the table's edge
        title = title.move(0, min(0, spots[-1].rect.bottom + 30 - title.y))
    return Spread(zone, spots, title, picture)


def lifted(spread: Spread, ids: list[str]) -> Spread:
    """Held pieces are marked in another way."""
    spots = (
        spot._replace(rect=spot.rect.move(0, -spot.rect.h // 10)) if spot.id in ids and not spot.piece.held else spot
        for spot in spread.spots
    )
    return spread._replace(spots=tuple(spots))


def _heaped(copies: list[tuple[str, Piece]], holder: Rect) -> tuple[Spot, ...]:
    size = holder.w // 5
    return tuple(
        Spot(id, piece, around((holder.centerx + x * size * 0.58, holder.y + holder.h * 0.1 - y * size * 0.3), size))
        for (id, piece), (x, y) in zip(copies, _HEAP, strict=False)
    )


def _in_rows(copies: list[tuple[str, Piece]], room: Rect, columns: int) -> tuple[Spot, ...]:
    """As large as they can be. Rows that the game asks for fill the width, so that those of all seats line up."""
    if not copies:
        return ()
    kinds, count = {piece.kind for _, piece in copies}, len(copies)
    width, pitch = max(_WIDTH[kind] for kind in kinds), max(_PITCH[kind] for kind in kinds)
    tallest = min(_TALLEST[kind] for kind in kinds)

    def height_with(across: int) -> float:
        return min(room.w / across / width / pitch, room.h / math.ceil(count / across) / pitch, tallest)

    across = columns or max(range(count, 0, -1), key=height_with)
    height = max(_SIZE_STEP, height_with(across) // _SIZE_STEP * _SIZE_STEP)
    step = min(room.w / across, 200) if columns else 0
    step, down = max(step, height * width * pitch), math.ceil(count / across)
    spots = []
    for index, (id, piece) in enumerate(copies):
        row, column = divmod(index, across)
        in_row = across if columns else min(across, count - row * across)
        centre = (
            room.centerx + (column - (in_row - 1) / 2) * step,
            room.centery + (row - (down - 1) / 2) * height * pitch,
        )
        spots.append(Spot(id, piece, around(centre, height * _WIDTH[piece.kind], height)))
    return tuple(spots)
