"""What a drop would do, for the player who is aiming it."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

from companion.games.feed_the_ducks.rules.forcing import Forcing
from companion.games.feed_the_ducks.rules.packed import pack
from companion.games.feed_the_ducks.rules.pond import Swim, after_drop, drops, largest_flock, spread, swims
from companion.games.feed_the_ducks.rules.state import State

Kind = Literal["win", "grow", "split", "call", "safe", "try"]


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


def suggestions(view: State) -> dict[int, Kind]:
    """A win; or else the best cell of each kind, among those that give nothing away and cost no duck of the flock."""
    cells = {cell: outlook(view, cell) for cell in drops(view.pond, view.crumb)}

    def growth(cell: int, seat: int = view.turn) -> int:
        return len(cells[cell].flocks[seat]) - len(view.flocks[seat])

    def closeness(cell: int) -> int:
        return spread(view.pond, view.turn) - spread(after_drop(view.pond, cell), view.turn)

    def harm(cell: int) -> tuple[bool, bool, bool, int]:
        return not cells[cell].wins, cells[cell].gift is not None, cells[cell].at_once, max(-growth(cell), 0)

    least = min(map(harm, cells))
    sound = sorted((cell for cell in cells if harm(cell) == least), key=lambda cell: (growth(cell), closeness(cell)))[
        ::-1
    ]
    if cells[sound[0]].wins:
        return {sound[0]: "win"}
    merits: dict[Kind, Callable[[int], int]] = {
        "grow": growth,
        "split": lambda cell: max(-growth(cell, seat) for seat in view.seats),
        "call": closeness,
    }
    found: dict[int, Kind] = {}
    for kind, merit in merits.items():
        if useful := [cell for cell in sound if cell not in found and merit(cell) > 0]:
            found[max(useful, key=merit)] = kind
    quiet = [cell for cell in sound if cell not in found]
    return found | dict.fromkeys(quiet[: len(found) < 2], "safe" if cells[sound[0]].gift is None else "try")
