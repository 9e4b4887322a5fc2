"""Pig's computer players, and the judge of who is winning."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from struct import unpack_from

from companion.core.thinking import Bot, Budget, Level
from companion.games.pig.rules import GOALS, State

# For two players, the chance of the one who begins a turn, by the points that each still needs.
TABLE = Path(__file__).with_name("chances.f32")
MOST_NEEDED = max(GOALS)

# The pot at which each level below the best loses its nerve, give or take a fifth.
NERVE = {1: 4.3, 2: 4.9, 3: 5.6, 4: 6.4, 5: 7.4, 6: 8.7, 7: 10.5, 8: 13, 9: 17.5}


def choose(view: State, seat: int, strength: int, budget: Budget, rng: Random) -> str:
    if strength in NERVE:
        return _hold_from(NERVE[strength] * rng.gauss(1, 0.2), view)
    rolling, holding = prospects(view)
    return "hold" if view.pot and holding > rolling else "roll"


def judge(state: State, budget: Budget, rng: Random) -> tuple[float, ...]:
    rolling, holding = prospects(state)
    own = max(rolling, holding) if state.phase == "choose" else rolling
    needs = [state.goal - score for score in state.scores]
    first, *later = order = state.seats_from(state.turn)
    odds = {seat: 1 / _chance_after(needs[first], [needs[seat]]) - 1 for seat in later}
    return tuple(own if seat == first else (1 - own) * odds[seat] / sum(odds.values()) for seat in sorted(order))


def prospects(state: State) -> tuple[float, float]:
    """The player's chance of winning after `roll` and after `hold`, with the best play from there on."""
    need, *rivals = (state.goal - state.scores[seat] for seat in state.seats_from(state.turn))
    lost, best = _chance_after(need, rivals), [1.0] * (need + 6)
    for pot in reversed(range(state.pot, need)):
        rolling, holding = (lost + sum(best[pot + 2 : pot + 7])) / 6, _chance_after(need - pot, rivals)
        best[pot] = max(rolling, holding)
    return rolling, holding


def _chance_after(need: int, rivals: Sequence[int]) -> float:
    """The chance of a player whose turn has just ended. With one rival it is exact; the odds of several add up."""
    chances = (unpack_from("<f", _table(), 4 * ((rival - 1) * MOST_NEEDED + need - 1))[0] for rival in rivals)
    return float(1 / (1 + sum(chance / (1 - chance) for chance in chances)))


@cache
def _table() -> bytes:
    return TABLE.read_bytes()


def _hold_from(pot: float, view: State) -> str:
    return "hold" if view.pot and view.pot >= pot else "roll"


def _child(view: State, seat: int, level: Level, budget: Budget, rng: Random) -> str:
    """Stops after one throw in three, whatever the pot."""
    return "hold" if view.pot and rng.random() < 1 / 3 else "roll"


def _steady(pot: int) -> Bot:
    return lambda view, seat, level, budget, rng: _hold_from(pot, view)


BASELINES: dict[str, Bot] = {"child": _child, "hold_10": _steady(10), "hold_20": _steady(20), "hold_40": _steady(40)}
