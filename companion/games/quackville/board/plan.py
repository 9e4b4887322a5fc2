"""Where everything lies."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from companion.display.kit.layout import columns, cut_bottom, cut_left, cut_right, cut_top, rows
from companion.games.quackville.board.marks import PLATE_HEIGHT, plate_width
from companion.games.quackville.rules.cards import BUILDINGS, IN_DICE_ORDER, LANDMARKS
from companion.games.quackville.rules.state import State

TOWN_GAP = 20
SAVE = "pass"  # the market's first tile
_TILE_GAP = 8
_PLATE_OVERLAP = 6
_PICTURE_SIZES = range(132, 30, -6)


class TownPlan(NamedTuple):
    rect: Rect
    name: Rect
    purse: Rect
    meadow: Rect
    places: dict[str, Rect]  # the picture of each landmark, and of each building that it has


class Plan(NamedTuple):
    towns: tuple[TownPlan, ...]
    stage: Rect
    tiles: dict[str, Rect]


def plan_board(area: Rect, view: State) -> Plan:
    owned = tuple(tuple(card.id for card in IN_DICE_ORDER if town.count(card.id)) for town in view.players)
    return _plan((area.x, area.y, area.w, area.h), owned)


def plate_centre(place: Rect) -> tuple[float, float]:
    return place.centerx, place.bottom + PLATE_HEIGHT / 2 - _PLATE_OVERLAP


@lru_cache(2)
def _plan(area: tuple[int, int, int, int], owned: tuple[tuple[str, ...], ...]) -> Plan:
    whole = Rect(area)
    below, above = cut_bottom(whole, min(400, max(296, whole.h * 0.42)), 26)
    stage, market = cut_left(below, max(430, round(whole.w * 0.27)), 20)
    towns = tuple(map(_town, map(tuple, columns(above, len(owned), TOWN_GAP)), owned))
    return Plan(towns, stage, _tiles(market))


def _tiles(market: Rect) -> dict[str, Rect]:
    upper, lower = rows(market, 2, _TILE_GAP + 2)
    small = columns(upper, 11, _TILE_GAP) + columns(lower, 11, _TILE_GAP)
    tiles = dict(zip([SAVE, *BUILDINGS], small, strict=False))
    rest = small[len(tiles)].union(small[-1])
    return tiles | dict(zip(LANDMARKS, columns(rest, len(LANDMARKS), _TILE_GAP), strict=True))


@lru_cache(10)
def _town(bounds: tuple[int, int, int, int], owned: tuple[str, ...]) -> TownPlan:
    rect = Rect(bounds)
    header, rest = cut_top(rect.inflate(-16, -16), 64 if rect.w > 400 and rect.h > 400 else 54)
    purse, name = cut_right(header, header.h * 2, 4)
    size = round(min(rest.w / 4.2, rest.h * (0.36 if rect.w > 500 else 0.25 if rect.w > 400 else 0.19)))
    skyline, lots = cut_top(rest, size + 2, 4)
    plots = columns(skyline, len(LANDMARKS), widest=size * 1.5)
    places = {
        card: Rect(plot.centerx - size // 2, plot.y + 2, size, size)
        for card, plot in zip(LANDMARKS, plots, strict=True)
    }
    meadow = Rect(rect.x, skyline.bottom - size // 6, rect.w, 0)
    meadow.h = rect.bottom - meadow.y
    return TownPlan(rect, name, purse, meadow, places | _streets(lots, owned))


def _streets(lots: Rect, owned: tuple[str, ...]) -> dict[str, Rect]:
    """The buildings in dice order, as large as they fit."""
    for size in _PICTURE_SIZES:
        widths = {card: max(size + size // 14, plate_width(BUILDINGS[card]) + 2) for card in owned}
        streets = _wrap(widths, lots.w)
        height = size + PLATE_HEIGHT - _PLATE_OVERLAP
        if len(streets) * height <= lots.h:
            break
    room = lots.w
    while len(streets) > 1 and len(narrower := _wrap(widths, room := room - 10)) == len(streets) < len(owned):
        streets = narrower  # so that the streets are about equally long
    places = {}
    for street, row in zip(streets, rows(lots, len(streets), tallest=height + 16), strict=True):
        spare = min(20, (lots.w - sum(widths[card] for card in street)) / len(street))
        left = lots.centerx - sum(widths[card] + spare for card in street) / 2
        for card in street:
            places[card] = Rect(left + (widths[card] + spare - size) / 2, row.centery - height / 2, size, size)
            left += widths[card] + spare
    return places


def _wrap(widths: dict[str, int], room: int) -> list[list[str]]:
    streets: list[list[str]] = []
    used = room
    for card, width in widths.items():
        if used + width > room:
            streets.append([])
            used = 0
        streets[-1].append(card)
        used += width
    return streets
