"""Shares the screen out between the table, the players' places and a score sheet."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Rect

from companion.core.tableau import Grid, SandTimer, Tableau, Tally, Track, Zone
from companion.core.tableau_parts import part, zones
from companion.display.kit.layout import around, columns, cut_bottom, cut_left, cut_right, cut_top, rows
from companion.display.tableau.offers import BUTTON_HEIGHT, BUTTON_WIDTH
from companion.display.tableau.sheet import Page, halves, page_of
from companion.display.tableau.spots import Spread, lifted, spread

_GAP = 28
_RIM = 30  # of the table
_LARGEST_BODY = 320
_ROOMY_LANE = 180
_OFFERS_HEIGHT = 360
_SMALL_HAND = 6  # so many pieces fit beside a player at the table


class Place(NamedTuple):
    """Where a player stands."""

    feet: tuple[int, int]
    size: int
    plate: Rect  # with their name
    left: bool = False  # they face that way
    afloat: bool = True  # on a lily pad
    tray: Rect | None = None  # for their own pieces
    jetty: Rect | None = None  # their lane of a race


@dataclass
class Layout:
    offers: Rect  # what a helper's cards may hide
    table: Rect | None = None
    zones: list[Spread] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    pages: list[Page] = field(default_factory=list)
    timer: Rect | None = None
    tally: Rect | None = None
    buttons: Rect | None = None


class Needs(NamedTuple):
    """All that a layout depends on, beside the tableau."""

    area: Rect
    seats: int
    mover: int | None
    row: str  # the id of the row at the cursor
    lifted: list[str]  # the ids of the pieces at the cursor
    buttons: int  # how many choices have no piece to show them


def lay_out(tableau: Tableau, needs: Needs) -> Layout:
    layout, area = Layout(cut_bottom(needs.area, _OFFERS_HEIGHT)[0]), needs.area
    grid, hands = part(tableau, Grid), [zones(tableau, seat) for seat in range(needs.seats)]
    middle, timer = zones(tableau, None), part(tableau, SandTimer)
    is_laid = any((*(zone.pieces or zone.picture for zone in middle), part(tableau, Tally), not grid))
    has_table = any((middle, timer, part(tableau, Tally), needs.buttons))
    has_lanes = bool(needs.seats and part(tableau, Track)) or any(own and (grid or _is_long(own)) for own in hands)
    if grid and needs.seats:
        width = 620 if has_lanes else 520 + 100 * needs.seats if is_laid else min(1240, 520 + 190 * needs.seats)
        area = _place_sheet(layout, grid, needs, width, has_table, has_lanes)
    if has_lanes:
        area, lanes = _beside_lanes(tableau, area, needs) if has_table else (area, area)
        _place_lanes(layout, tableau, lanes, needs)
    elif not grid:
        area = _place_around(layout, area, hands)
    if has_table:
        height = needs.buttons * BUTTON_HEIGHT + 2 * _RIM + 24 + 110 * len(middle) + 170 * bool(timer)
        low = around(area.center, area.w, min(area.h, height))
        _set_table(layout, tableau, area if is_laid else low, needs.buttons)
    layout.zones = [lifted(each, needs.lifted) for each in layout.zones] if needs.lifted else layout.zones
    return layout


def _is_long(own: list[Zone]) -> bool:
    """Whether a seat's pieces need a lane. Counters do not count, as they come and go."""
    things = sum(piece.count for zone in own for piece in zone.pieces if piece.kind != "counter")
    return things > _SMALL_HAND or any(zone.title for zone in own) or len(own) > 2


def _place_sheet(layout: Layout, grid: Grid, needs: Needs, width: int, has_table: bool, has_lanes: bool) -> Rect:
    """Returns what is left. A long sheet with a sum in its middle is cut there, and its top lies under the table."""
    area, seats = needs.area, needs.seats
    first, second = ((), grid.rows) if has_lanes else halves(grid.rows)
    rect, rest = cut_right(area, 900 if first else width, _GAP)
    if not (first or has_table or has_lanes):
        rect.centerx = area.centerx
    heads, paper = cut_top(rect, 0 if has_lanes else 150 if seats < 5 else 112)
    page = page_of(second, paper, seats, needs.row)
    layout.pages.append(page._replace(named=not has_lanes))
    if first:
        below, rest = cut_bottom(rest, page.head.h + len(first) * page.row_height + 24, _GAP)
        layout.pages.append(page_of(first, below, seats, needs.row, narrow=True)._replace(named=False))
    for column in () if has_lanes else page.columns:
        plate = Rect(column.x, page.head.y, column.w, page.head.h)
        layout.places.append(Place((column.centerx, paper.y + 8), heads.h + 22, plate, left=True, afloat=False))
    layout.offers = cut_bottom(area if first else paper, _OFFERS_HEIGHT)[0]
    return rest


def _beside_lanes(tableau: Tableau, area: Rect, needs: Needs) -> tuple[Rect, Rect]:
    """The table, and the lanes. A few lanes lie beneath a table that needs little height."""
    middle = zones(tableau, None)
    if needs.seats > 3 or needs.buttons or any(zone.picture for zone in middle):
        return cut_left(area, area.w * 0.27, _GAP)
    strip, lanes = cut_top(area, 330 - 80 * (needs.seats - 2), _GAP)
    return around(strip.center, min(strip.w, 1000 * max(1, len(middle))), strip.h), lanes


def _place_lanes(layout: Layout, tableau: Tableau, area: Rect, needs: Needs) -> None:
    track = part(tableau, Track)
    for seat, lane in enumerate(rows(area, needs.seats)):
        own = zones(tableau, seat)
        _add_place(layout, _racer(lane, bool(own)) if track else _owner(lane), own)
        if seat == needs.mover:
            above, below = cut_top(area, lane.y - area.y - 16)[0], cut_bottom(area, area.bottom - lane.bottom - 16)[0]
            layout.offers = max(above, below, key=lambda room: room.h)
            if layout.offers.h < _OFFERS_HEIGHT - 120:
                layout.offers = cut_top(cut_right(needs.area, area.w)[0], _OFFERS_HEIGHT - 40)[0]


def _owner(lane: Rect) -> Place:
    """The name, the player, and then their tray."""
    plate, rest = cut_left(cut_left(lane, 16)[1], 224, 14)
    stand, tray = cut_left(rest, 116 if lane.h < _ROOMY_LANE else 150, 4)
    size, height = min(lane.h, 230), min(300, lane.h - 8)
    feet = stand.centerx, lane.centery + size * 4 // 9
    return Place(feet, size, around(plate.center, plate.w, 92), tray=around(tray.center, tray.w, height))


def _racer(lane: Rect, has_tray: bool) -> Place:
    plate, rest = cut_left(cut_left(lane, 16)[1], 210, 20)
    tray, rest = cut_left(rest, rest.w * 0.4, 16) if has_tray else (None, rest)
    depth = min(96, lane.h // 3)
    size = min(lane.h - depth * 2 // 3 + 12, 300)
    jetty = Rect(rest.x, lane.centery + size // 2 - depth * 2 // 3 - 10, rest.w, depth)
    name = around((plate.centerx, jetty.bottom - max(44, depth // 2)), plate.w, 92)
    return Place(
        (jetty.x, jetty.y + depth // 3), size, name, afloat=False, tray=tray and tray.inflate(0, -14), jetty=jetty
    )


def _place_around(layout: Layout, area: Rect, hands: list[list[Zone]]) -> Rect:
    """Half of the players stand at each side of the table, with their own pieces. Returns the room between them."""
    if not hands:
        return area
    at_left, width = math.ceil(len(hands) / 2), 440 if any(hands) else 260
    left, rest = cut_left(area, width, _GAP)
    right, rest = cut_right(rest, width, _GAP) if len(hands) > 1 else (rest, rest)
    cells = rows(left, at_left, 14) + rows(right, len(hands) - at_left, 14)
    for seat, (own, cell) in enumerate(zip(hands, cells, strict=True)):
        place = _holding(cell, seat >= at_left) if any(hands) else _standing(cell)
        _add_place(layout, place._replace(left=seat >= at_left), own)
    layout.offers = cut_bottom(rest.inflate(-2 * _RIM, -2 * _RIM), _OFFERS_HEIGHT - 40)[0]
    return rest


def _add_place(layout: Layout, place: Place, own: list[Zone]) -> None:
    layout.places.append(place)
    if place.tray:
        layout.zones += map(spread, own, columns(place.tray.inflate(-28, -10), len(own), 20))


def _holding(cell: Rect, at_right: bool) -> Place:
    """A player behind their tray. In a low cell the name is beside them."""
    cell = around(cell.center, cell.w, min(cell.h, 620))
    tray, above = cut_bottom(cell, min(170, cell.h * 0.46), 16 if cell.h > 500 else 0)
    if cell.h > 500:
        return _standing(around(above.center, 260, above.h))._replace(tray=tray)
    stand, plate = (cut_right if at_right else cut_left)(above, 190, 16)
    name = around(plate.center, plate.w - 12, min(92, plate.h - 24))
    return Place((stand.centerx, stand.bottom - stand.h // 10), stand.h, name, tray=tray)


def _standing(cell: Rect) -> Place:
    plate = 92 if cell.h >= 200 else 68
    size = min(cell.h - plate - 4, _LARGEST_BODY)
    name = cut_bottom(around(cell.center, cell.w - 16, size + plate + 4), plate)[0]
    return Place((cell.centerx, name.y - size // 12), size, name)


def _set_table(layout: Layout, tableau: Tableau, table: Rect, buttons: int) -> None:
    layout.table, felt = table, table.inflate(-2 * _RIM, -2 * _RIM)
    middle, timer = zones(tableau, None), part(tableau, SandTimer)
    if buttons:
        least = sum(280 if zone.pieces else 70 for zone in middle) + 100 * bool(timer)
        height = min(
            math.ceil(buttons / max(1, felt.w // BUTTON_WIDTH)) * BUTTON_HEIGHT,
            felt.h - least,
        )
        layout.buttons, felt = cut_bottom(felt.inflate(-12, -12), height, 10)
    if part(tableau, Tally):
        layout.tally, felt = cut_bottom(felt, felt.h * 0.42 if middle or timer else felt.h, 10)
    shares = [*map(_share, middle), *([0.45] if timer else [])]
    cells = _divided(felt, shares)
    layout.zones += map(spread, middle, cells)
    layout.timer = cells[-1] if timer else None


def _share(zone: Zone) -> float:
    return 1.9 if zone.picture else 1 if zone.pieces else 0.3


def _divided(area: Rect, shares: list[float]) -> list[Rect]:
    """Side by side in a wide area, and otherwise one above the other."""
    cut, length = (cut_left, area.w) if area.w > 2.4 * area.h else (cut_top, area.h)
    cells = []
    for share in shares:
        cell, area = cut(area, int(length * share / sum(shares)))
        cells.append(cell)
    return cells
