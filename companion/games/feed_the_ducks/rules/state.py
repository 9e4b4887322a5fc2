"""A position. Nothing on the pond is secret, so the state is also every seat's view."""

from typing import Literal
from zlib import crc32

from msgspec import Struct

from companion.games.feed_the_ducks.rules.pond import DUCKS, LETTERS, Swim

REMEMBERED_POSITIONS = 60

# scatter: the random setup is due. place: players set the ducks out. pick: the dropper names one of several winners.
Phase = Literal["scatter", "place", "drop", "pick", "over"]


class LastMove(Struct, frozen=True):
    seat: int
    cell: int  # of the crumb, or of the duck that was placed
    swims: tuple[Swim, ...] = ()


class State(Struct, frozen=True):
    pond: str
    goals: tuple[int, ...]  # the flock that each seat needs
    flocks: tuple[tuple[int, ...], ...]  # the cells of each seat's largest flock
    phase: Phase
    turn: int = 0
    crumb: int | None = None
    crumbs: int = 0  # how many have been dropped
    united: tuple[int, ...] = ()  # the seats to pick from, and in the end the winner
    last: LastMove | None = None
    recent: tuple[int, ...] = ()  # fingerprints of the last positions, this one included

    @property
    def seats(self) -> range:
        return range(len(self.goals))

    @property
    def ducks_each(self) -> int:
        return DUCKS // len(self.goals)

    @property
    def next_turn(self) -> int:
        return (self.turn + 1) % len(self.goals)

    def unplaced(self, seat: int) -> int:
        return self.ducks_each - self.pond.count(LETTERS[seat])


def fingerprint(pond: str, crumb: int | None, turn: int) -> int:
    """Small enough to keep sixty of, and the same in every process."""
    return crc32(f"{pond}{crumb} {turn}".encode())
