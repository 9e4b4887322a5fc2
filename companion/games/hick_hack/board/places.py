"""Where everything stands: the players along the top, and below them six pens, each with its animals over its food."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect, Vector2

from companion.display.kit.layout import around, columns, cut_top, grid
from companion.games.hick_hack.shared.farm import COLOURS, Visit, visits_to

DISH, BODY = 196, 184
FENCE, TALLY = 58, 58  # their heights
_PIECE_STEP = 64
_PIECES_IN_A_ROW = 5


class Stand(NamedTuple):
    """Where an animal stands in its pen, with its owner's face and its gain."""

    animal: Rect
    owner: Rect
    gain: Vector2
    name: Rect | None = None  # where there is room for one


class Places:
    def __init__(self, area: Rect, seats: int, tallies: bool) -> None:
        """With `tallies`, a strip under each dish is left for the cards that have been played."""
        self._plan = area, seats, tallies
        strip, self.yard = cut_top(area, 176, 28)
        self.panels = columns(strip, seats, 28 if seats < 6 else 20, widest=560 if seats <= 3 else 420)
        self._body_room = 122 if self.panels[0].w < 300 else 148
        inside = Rect(self.yard.x + 12, self.yard.y + FENCE, self.yard.w - 24, self.yard.h - FENCE - 12)
        self.pens = columns(inside, len(COLOURS), 8)
        self._rim = inside.bottom - 118 - (TALLY + 4) * tallies
        self.meadow = Rect(inside.x, inside.y, inside.w, self._rim - (60 if tallies else 76) - inside.y)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Places) and self._plan == other._plan

    def feet(self, seat: int) -> Vector2:
        return Vector2(self.panels[seat].x + self._body_room / 2 + 2, self.panels[seat].bottom - 8)

    def name(self, seat: int) -> Rect:
        panel = self.panels[seat]
        return Rect(panel.x + self._body_room, panel.y + 6, panel.w - self._body_room - 8, 52)

    def score(self, seat: int) -> Rect:
        return Rect(*self.name(seat).move(0, -6).bottomleft, self.name(seat).w, 84)

    def dish(self, place: int) -> Rect:
        return Rect(self.pens[place].centerx - DISH // 2, self._rim - 55, DISH, DISH)

    def tally(self, place: int) -> Rect:
        return around((self.pens[place].centerx, self.pens[place].bottom - TALLY / 2), 268, TALLY)

    def piece(self, place: int, index: int, count: int) -> Vector2:
        """Food is heaped on its dish in rows, which close up as the heap grows."""
        row, column = divmod(index, _PIECES_IN_A_ROW)
        in_row = min(_PIECES_IN_A_ROW, count - row * _PIECES_IN_A_ROW)
        step = min(_PIECE_STEP, 188 / max(1, in_row - 1))
        return Vector2(self.pens[place].centerx + (column - (in_row - 1) / 2) * step, self._rim - 28 - 34 * row)

    def stage(self, place: int) -> Rect:
        return self.pens[place].clip(self.meadow)

    def stand(self, visits: Sequence[Visit], visit: Visit) -> Stand:
        company, stage = [other.seat for other in visits_to(visits, visit.place)], self.stage(visit.place)
        if len(company) == 1:
            plate = Rect(stage.x + 6, stage.y + 8, stage.w - 12, 92)
            size = min(230, stage.h - 104)
            animal = around((stage.centerx, stage.bottom - size / 2 - 6), size)
            name = Rect(plate.x + 98, plate.y, plate.w - 112, plate.h)
            return Stand(
                animal, around((plate.x + 46, plate.centery), 92), Vector2(stage.right - 52, animal.bottom - 34), name
            )
        across = 1 if len(company) <= 3 else 2
        cell = grid(stage, across, -(-len(company) // across))[company.index(visit.seat)]
        if across == 1:
            size, face = min(cell.h, 160), min(cell.h - 12, 96)
            animal = around((cell.x + face + size / 2, cell.centery), size)
            return Stand(
                animal,
                around((cell.x + 6 + face / 2, cell.centery), face),
                Vector2(cell.right - 44, animal.bottom - 30),
            )
        size = min(cell.h, 104)
        animal = around((cell.right - size / 2, cell.centery), size)
        return Stand(animal, around((cell.x + 36, animal.y + 32), 68), Vector2(cell.x + 40, animal.bottom - 18))

    def tray(self, seat: int) -> Rect:
        """Under a player's panel, for the reveal."""
        return Rect(self.panels[seat].x, self.yard.y + 20, self.panels[seat].w, self.yard.h - 40).inflate(-12, 0)

    def share_of_yard(self, seat: int) -> Rect:
        """Around their tray. Each reaches a little into the next, so that no seam shows."""
        between = ((one.right + other.x) // 2 for one, other in pairwise(self.panels))
        edges = [self.yard.x - 2, *between, self.yard.right]
        return Rect(edges[seat], self.yard.y - 2, edges[seat + 1] - edges[seat] + 2, self.yard.h + 4)

    def big_cards(self, seat: int, count: int) -> list[Rect]:
        tray = self.tray(seat)
        width = min(276, (tray.w - 12) / count - 12)
        return columns(Rect(tray.x, tray.y + 14, tray.w, width * 4 / 3), count, 12, widest=width)
