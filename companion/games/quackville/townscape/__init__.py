"""A town as a picture, which the TV and the phone both draw: a hill of terraces that grows as its owner builds.

Places are measured from the middle of the foot of the lowest bank, so that all above it has a negative y.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from companion.games.quackville.rules.cards import Building
from companion.games.quackville.rules.state import State, Town
from companion.games.quackville.townscape.ground import Ground, lay_ground
from companion.games.quackville.townscape.lots import Holdings, Lot, Room, fits, lay_out

MOORED = "boat_dock"  # this landmark lies at the beach
_SUMMIT_PLOTS = 3
_SIZES = (148, 126, 110, 98, 86, 77, 70, 62, 54, 46, 40)  # of a building; few, as each is drawn anew
_LARGEST_SHARE = 0.3  # of the room's width


class Townscape(NamedTuple):
    ground: Ground
    lots: tuple[Lot, ...]  # from the back

    @property
    def top(self) -> int:
        tops = [lot.middle[1] - lot.size // 2 for lot in self.lots]
        return min(tops + [plant.y - plant.size // 2 for plant in self.ground.plants])

    def lot(self, card_id: str) -> Lot:
        return next(lot for lot in self.lots if lot.card == card_id)


def townscapes(view: State, room: Room) -> tuple[Townscape, ...]:
    """Every town, all to one scale, so that the biggest looks it."""
    cards = view.in_play
    holdings = [_holdings(town, cards, view.goal) for town in view.players]
    size = _fitting_size(holdings, room)
    return tuple(_townscape(each, room, size) for each in holdings)


def _holdings(town: Town, cards: Sequence[Building], goal: int) -> Holdings:
    buildings = tuple((card.id, len(card.rolls), copies) for card in cards if (copies := town.buildings.get(card.id)))
    on_summit = tuple(card_id for card_id in town.landmarks if card_id != MOORED)
    return Holdings(buildings, on_summit, min(goal - len(town.landmarks), _SUMMIT_PLOTS - len(on_summit)))


def _fitting_size(towns: Sequence[Holdings], room: Room) -> int:
    sizes = (size for size in _SIZES if size <= room.width * _LARGEST_SHARE)
    fitting = (size for size in sizes if all(fits(town, room, size) for town in towns))
    return next(fitting, _SIZES[-1])


@lru_cache(32)
def _townscape(holdings: Holdings, room: Room, size: int) -> Townscape:
    layout = lay_out(holdings, room, size)
    return Townscape(lay_ground(layout, room, size), layout.lots)
