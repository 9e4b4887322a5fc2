"""Plain opponents to measure the computer player against. They ignore the level and the budget."""

from collections.abc import Callable
from math import inf
from random import Random

from companion.core.thinking import Bot, Budget, Level
from companion.games.feed_the_ducks.bot.chores import name_winner
from companion.games.feed_the_ducks.rules import drop_action, place_action, placements
from companion.games.feed_the_ducks.rules.packed import SHIFTS, flock_size, pack, successors
from companion.games.feed_the_ducks.rules.pond import CENTRE, after_drop, distance, spread, swims
from companion.games.feed_the_ducks.rules.state import State

_WIN = 100
Liking = Callable[[State, int, int], float]  # (view, cell, the board after the drop)


def _sizes(view: State, board: int) -> list[int]:
    return [flock_size(board >> SHIFTS[seat]) for seat in view.seats]


def _lead(view: State, board: int, dropper: int) -> int:
    """The thinker's largest flock less the best rival's, or ±_WIN when `dropper` has just ended the game."""
    sizes = _sizes(view, board)
    if united := [seat for seat in view.seats if sizes[seat] >= view.goals[seat]]:
        return _WIN if (dropper if dropper in united else united[0]) == view.turn else -_WIN
    return sizes.pop(view.turn) - max(sizes)


def _alpha_beta(view: State, board: int, cell: int, dropper: int, plies: int, low: float, high: float) -> float:
    lead = _lead(view, board, dropper)
    if abs(lead) == _WIN or plies == 0:
        return lead * (1 + plies)  # a sooner end counts for more
    turn = (dropper + 1) % len(view.seats)
    for answer, after in successors(board, cell):
        value = _alpha_beta(view, after, answer, turn, plies - 1, low, high)
        low, high = (max(low, value), high) if turn == view.turn else (low, min(high, value))
        if low >= high:
            break
    return low if turn == view.turn else high


def _three_plies(view: State, options: list[tuple[int, int]]) -> int:
    best, top = options[0][0], -inf
    for cell, after in options:
        if (value := _alpha_beta(view, after, cell, view.turn, 2, top, inf)) > top:
            best, top = cell, value
    return best


def _player(pick: Callable[[State, list[tuple[int, int]]], int]) -> Bot:
    """Takes a win in one. Otherwise `pick` gets the drops shuffled, so that ties fall at random."""

    def play(view: State, seat: int, level: Level, budget: Budget, rng: Random) -> str:
        if view.phase == "pick":
            return name_winner(view, rng)
        if view.phase == "place":
            return place_action(*rng.choice(placements(view)))
        options = successors(pack(view.pond), view.crumb)
        rng.shuffle(options)
        wins = [cell for cell, after in options if flock_size(after >> SHIFTS[seat]) >= view.goals[seat]]
        return drop_action(wins[0] if wins else pick(view, options))

    return play


def _habit(liking: Liking) -> Bot:
    return _player(lambda view, options: max(options, key=lambda option: liking(view, *option))[0])


def _rivals_spread(view: State, cell: int, board: int) -> int:
    pond = after_drop(view.pond, cell)
    return min(spread(pond, seat) for seat in view.seats if seat != view.turn)


BASELINES: dict[str, Bot] = {
    "alphabeta": _player(_three_plies),
    "greedy": _habit(lambda view, cell, board: _lead(view, board, view.turn)),
    "child": _player(lambda view, options: options[0][0]),
    "centre": _habit(lambda view, cell, board: -distance(cell, CENTRE)),
    "busiest": _habit(lambda view, cell, board: len(swims(view.pond, cell))),
    "gather": _habit(lambda view, cell, board: -spread(after_drop(view.pond, cell), view.turn)),
    "spoiler": _habit(_rivals_spread),
}
