"""The choices that need no search: placing a duck, and naming a winner."""

from random import Random

from companion.games.feed_the_ducks.rules import place_action, placements, winner_action
from companion.games.feed_the_ducks.rules.pond import (
    AXIAL,
    LETTERS,
    NEIGHBOURS,
    RIM,
    WATER,
    ducks_of,
    square,
    with_ducks,
)
from companion.games.feed_the_ducks.rules.state import State

_TOUCH = 0.1


def name_winner(view: State, rng: Random) -> str:
    return winner_action(view.turn if view.turn in view.united else rng.choice(view.united))


def place_duck(view: State, whim: float, rng: Random) -> str:
    """Keeps its own ducks on one side of the pond, and deals the rivals' all around it."""

    def liking(placement: tuple[int, int]) -> float:
        cell, colour = placement
        pond = with_ducks(view.pond, [(cell, LETTERS[colour])])
        huddles = [_huddle(pond, seat, view.ducks_each) for seat in view.seats]
        return huddles.pop(view.turn) - sum(huddles) / len(huddles) + whim * rng.random()

    return place_action(*max(placements(view), key=liking))


def _huddle(pond: str, seat: int, ducks: int) -> float:
    """How far off centre a colour will lie if the rest fall at random, plus a little for ducks that touch."""
    placed, free = ducks_of(pond, seat), [cell for cell in RIM if pond[cell] == WATER]
    share = (ducks - len(placed)) / max(len(free), 1)
    q, r = (sum(AXIAL[c][axis] for c in placed) + share * sum(AXIAL[c][axis] for c in free) for axis in (0, 1))
    touching = sum(other in placed for cell in placed for other in NEIGHBOURS[cell]) / 2
    return square(round(q), round(r)) / ducks**2 + _TOUCH * touching
