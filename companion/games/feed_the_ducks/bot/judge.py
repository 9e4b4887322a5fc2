"""Each seat's rough chance of winning, between people, for the turning points."""

from math import exp
from random import Random

from companion.core.thinking import Budget
from companion.games.feed_the_ducks.bot.worth import UNITED, Worth
from companion.games.feed_the_ducks.rules.forcing import Forcing
from companion.games.feed_the_ducks.rules.packed import FIELD, SHIFTS, pack, successors
from companion.games.feed_the_ducks.rules.state import State

_SEEN = {1: 0.9, 2: 0.6}  # how often a person finds a win in so many drops
_CERTAINTY = 0.4  # how much a lead in worth says about the end
_SPARE_DUCK = 0.8  # the worth of each duck that a seat need not fetch


def judge(state: State, budget: Budget, rng: Random) -> tuple[float, ...]:
    if state.phase == "pick":
        winners = (state.turn,) if state.turn in state.united else state.united
        return tuple((seat in winners) / len(winners) for seat in state.seats)
    if state.phase != "drop":
        return tuple(1 / len(state.seats) for _ in state.seats)
    board, worths = pack(state.pond), [Worth(state, seat) for seat in state.seats]
    open_games = [
        _shares(state, worth)
        for _, after in successors(board, state.crumb)
        if UNITED not in (worth := [worths[seat][after >> SHIFTS[seat] & FIELD] for seat in state.seats])
    ]
    now = _shares(state, [worths[seat][board >> SHIFTS[seat] & FIELD] for seat in state.seats])
    # Halfway to the mover's best drop, so that having the turn does not itself look like a swing.
    best = max(open_games, key=lambda shares: shares[state.turn], default=now)
    chances = [(old + new) / 2 for old, new in zip(now, best, strict=True)]
    winner, sure = _forced_win(state, board)
    return tuple(chance * (1 - sure) + sure * (seat == winner) for seat, chance in enumerate(chances))


def _forced_win(state: State, board: int) -> tuple[int, float]:
    """The seat that can force a win, and how likely it is to find it."""
    mover, follower = Forcing(state.goals, state.turn), Forcing(state.goals, state.next_turn)
    for drops in (1, 2) if len(state.seats) == 2 else (1,):
        if mover.can_win(board, state.crumb, drops):
            return state.turn, _SEEN[drops]
    trapped = all(follower.can_win(after, cell, 1) for cell, after in successors(board, state.crumb))
    return state.next_turn, _SEEN[1] * trapped


def _shares(state: State, worths: list[float]) -> list[float]:
    strengths = [
        exp(_CERTAINTY * (worth - _SPARE_DUCK * goal)) for worth, goal in zip(worths, state.goals, strict=True)
    ]
    return [strength / sum(strengths) for strength in strengths]
