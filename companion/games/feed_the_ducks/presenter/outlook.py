"""What a drop would do, for the player who is aiming it."""

from functools import lru_cache
from typing import NamedTuple

from companion.games.feed_the_ducks.rules.forcing import Forcing
from companion.games.feed_the_ducks.rules.packed import pack
from companion.games.feed_the_ducks.rules.pond import Swim, after_drop, drops, largest_flock, spread, swims
from companion.games.feed_the_ducks.rules.state import State

_SUGGESTIONS = 3


class Outlook(NamedTuple):
    swims: tuple[Swim, ...]
    flocks: tuple[tuple[int, ...], ...]  # each seat's largest, afterwards
    wins: bool
    gift: int | None  # the rival who wins by this drop, or can with the next crumb
    at_once: bool  # that rival's flock is whole already


@lru_cache(maxsize=128)  # the prompt is made again at every change, and searching all its drops is slow
def outlook(view: State, cell: int) -> Outlook:
    pond = after_drop(view.pond, cell)
    flocks = tuple(largest_flock(pond, seat) for seat in view.seats)
    whole = [seat for seat in view.seats if len(flocks[seat]) >= view.goals[seat]]
    wins, gift = view.turn in whole, None
    if whole and not wins:
        gift = whole[0]
    elif not whole and Forcing(view.goals, view.next_turn).can_win(pack(pond), cell, 1):
        gift = view.next_turn
    return Outlook(swims(view.pond, cell), flocks, wins, gift, bool(whole) and not wins)


def suggestions(view: State) -> list[int]:
    """A few cells, the best first: a win, then drops that give nothing away, by the flock that they make."""

    def promise(cell: int) -> tuple[bool, bool, bool, int, int]:
        result = outlook(view, cell)
        apart = spread(after_drop(view.pond, cell), view.turn)
        return result.wins, result.gift is None, not result.at_once, len(result.flocks[view.turn]), -apart

    return sorted(drops(view.pond, view.crumb), key=promise, reverse=True)[:_SUGGESTIONS]
