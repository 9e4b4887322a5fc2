"""A purse as a heap of coins."""

from companion.games.quackville.townscape.lots import Point

COIN = 38
_ACROSS, _UP = 16, 10
_PLACES = [(slope, row) for slope in range(7) for row in range(slope + 1)]  # in the order in which they fill


def heap(coins: int) -> tuple[Point, ...]:
    """The middles of as many as a heap holds, from the middle of its foot, the farthest first."""
    filled = _PLACES[:coins]
    base = filled[-1][0] if filled else 0
    places = [(round((slope - row / 2 - base / 2) * _ACROSS), -COIN // 2 - row * _UP) for slope, row in filled]
    return tuple(sorted(places, key=lambda place: place[1]))
