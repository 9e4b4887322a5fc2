"""Where everything stands: the players along the top, and the six troughs in the yard below."""

from functools import lru_cache

from pygame import Rect, Vector2

from companion.display.kit.layout import around, columns, cut_top
from companion.games.hick_hack.rules.pieces import COLOURS, trough_of

TROUGH, TOKEN, ANIMAL = 250, 68, 172
CARD = 96, 128
_HEAP_WIDTH = 190


class Places:
    def __init__(self, area: Rect, seats: int) -> None:
        strip, self.yard = cut_top(area, 204, 28)
        self.panels = columns(strip, seats, 20, widest=420)
        self.pens = columns(self.yard.inflate(-24, 0), len(COLOURS))
        self._troughs = [around((pen.centerx, self.yard.bottom - 176), TROUGH) for pen in self.pens]

    def card(self, seat: int) -> Rect:
        panel = self.panels[seat]
        return Rect(panel.right - CARD[0] - 14, panel.bottom - CARD[1] - 10, *CARD)

    def purse(self, seat: int) -> Vector2:
        return Vector2(self.panels[seat].x + 44, self.panels[seat].y + 112)

    def trough(self, index: int) -> Rect:
        return self._troughs[index]

    def tally(self, index: int) -> Rect:
        return around((self.pens[index].centerx, self.yard.bottom - 44), 268, 60)

    def token(self, index: int, place: int, count: int) -> Vector2:
        """Tokens sit in rows on the rim, and close up when there are many."""
        across = max(3, -(-count // 2))
        row, column = divmod(place, across)
        in_row = min(across, count - row * across)
        step = min(TOKEN + 2, _HEAP_WIDTH / across + 8)
        trough = self.trough(index)
        return Vector2(trough.centerx + (column - (in_row - 1) / 2) * step, trough.y + 44 - row * 54)

    def stage(self, index: int) -> Vector2:
        """The middle of the grass behind a trough."""
        return Vector2(self.pens[index].centerx, self.trough(index).y - 92)

    def animal(self, cards: tuple[str, ...], seat: int) -> Vector2:
        return self.stage(trough_of(cards[seat])) + _in_the_crowd(cards, seat)


@lru_cache(16)
def _in_the_crowd(cards: tuple[str, ...], seat: int) -> tuple[float, float]:
    crowd = [other for other, card in enumerate(cards) if trough_of(card) == trough_of(cards[seat])]
    crowd.sort(key=lambda other: cards[other], reverse=True)  # foxes at the left, behind the chickens
    place, step = crowd.index(seat), min(136, 184 / max(1, len(crowd) - 1))
    return (place - (len(crowd) - 1) / 2) * step, 0 if len(crowd) < 3 else 26 if place % 2 else -40
