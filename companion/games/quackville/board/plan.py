"""Where everything lies: a row of stalls in dice order, and under it a street for each town, one column to a card."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from companion.display.kit.layout import around, columns, cut_left, cut_right, cut_top, rows
from companion.games.quackville.rules.cards import BUILDINGS, DIE_FACES, IN_DICE_ORDER, LANDMARKS

STREET_GAP = 14
TALL = 190  # a street from this height on has two sides
_TOTAL_WIDTH = 110
_HALVES = tuple(tuple(card.id for card in IN_DICE_ORDER if (card.rolls[0] > DIE_FACES) == high) for high in (0, 1))


class Street(NamedTuple):
    rect: Rect
    owner: Rect  # the animal, name and purse
    takings: Rect  # what the last throw did to that purse
    road: int  # its height on the screen
    places: dict[str, Rect]  # each card's picture


class Plan(NamedTuple):
    corner: Rect  # whose turn it is, and what they hold
    lane: Rect  # where the dice land
    stalls: dict[str, Rect]
    streets: tuple[Street, ...]
    folded: Rect | None  # the tab of the half that Larger text leaves out
    large: bool

    @property
    def towns(self) -> Rect:
        return self.streets[0].rect.union(self.streets[-1].rect)

    def beam(self, total: int) -> Rect:
        """The columns that this total works, from the stalls down through every street."""
        lit = [stall for card, stall in self.stalls.items() if card in BUILDINGS and total in BUILDINGS[card].rolls]
        top = lit[0].union(lit[-1]) if lit else self.folded
        assert top, "every total has a card"
        return Rect(top.x, top.y, top.w, self.towns.bottom - top.y)

    def landing(self, dice: tuple[int, ...]) -> Rect:
        """Where a throw lies: above the columns that it works."""
        height = self.lane.h * 1.2
        place = around((self.beam(sum(dice)).centerx, self.lane.centery - 2), height * len(dice), height)
        place.right = min(place.right, self.stalls["boat_dock"].x - _TOTAL_WIDTH * (len(dice) - 1))
        return place

    def stage(self, dice: tuple[int, ...]) -> Rect:
        """Room over the streets for one large thing, clear of the purses and of what the throw has lit."""
        towns, beam = self.towns, self.beam(sum(dice)) if dice else Rect()
        stage = around(towns.center, 600 if self.large else 440, towns.h - 4 if towns.h < 600 else 540)
        hill = self.stalls["boat_dock"].x - 20
        spots = [stage.move(right - stage.right, 0) for right in (hill, self.lane.x + 8 + stage.w, towns.right - 8)]
        return min(spots, key=lambda spot: spot.clip(beam).w > 12)


def plan_board(area: Rect, seats: int, half: int | None = None) -> Plan:
    """With a `half`, 0 or 1, it has only the cards for one die or for two, and so has room for Larger text."""
    return _plan((area.x, area.y, area.w, area.h), seats, half)


@lru_cache(4)
def _plan(bounds: tuple[int, int, int, int], seats: int, half: int | None) -> Plan:
    area, large = Rect(bounds), half is not None
    spare = min(1, (area.h / seats - 150) / 200)  # 0 with five towns on a 16:9 TV, 1 with two
    top, towns = cut_top(area, 250 + 80 * spare, STREET_GAP + 4)
    corner, market = cut_left(top, 424 if large else 336, 4)
    lane, shelf = cut_top(market, 78 + 44 * spare, 6)
    hill, shelf = cut_right(shelf, 380 if large else 324, 10)
    folded = None
    if half is not None:
        folded, shelf = (cut_left if half else cut_right)(shelf, 64, 6)
    cards = [card.id for card in IN_DICE_ORDER] if half is None else _HALVES[half]
    stalls = dict(zip(cards, columns(shelf, len(cards), 4), strict=True))
    stalls |= zip(LANDMARKS, columns(hill, len(LANDMARKS), 4), strict=True)
    streets = tuple(_street(row, corner.w, stalls) for row in rows(towns, seats, STREET_GAP))
    return Plan(corner, lane, stalls, streets, folded, large)


def _street(rect: Rect, front: int, stalls: dict[str, Rect]) -> Street:
    """A tall street has larger houses, which take turns on the two sides of its road."""
    takings, owner = cut_right(Rect(rect.x, rect.y, front, rect.h), front * 0.215)
    tall = rect.h >= TALL
    places = {}
    for index, (card_id, stall) in enumerate(stalls.items()):
        size = round(min(stall.w * 1.5, rect.h * 0.55) if tall else min(stall.w + 6, rect.h - 14))
        bottom = rect.y + 6 + size if tall and index % 2 == 0 else rect.bottom - 10
        if rect.h > 240 and index % 2 == 0:
            bottom = max(bottom, rect.centery)
        elif rect.h > 240:
            bottom = min(bottom, rect.centery + size + 6)
        if card_id in LANDMARKS and not tall:
            size = min(stall.w + 2, rect.h - 6)
            bottom = rect.centery + size // 2
        places[card_id] = Rect(stall.centerx - size // 2, bottom - size, size, size).clamp(rect.inflate(-8, 0))
    return Street(rect, owner, takings, rect.centery + 4 if tall else rect.bottom - 19, places)
