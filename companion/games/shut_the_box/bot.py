"""Shut the Box's computer players, and the judge of who is winning."""

from collections import defaultdict
from collections.abc import Callable
from functools import reduce
from itertools import accumulate, product
from math import prod
from random import Random

from companion.core.dice import Numbers, write
from companion.core.thinking import Bot, Budget, Level
from companion.games.shut_the_box.odds import Endings, endings, losses
from companion.games.shut_the_box.rules import TILES, State, without

# How often each level cannot resist shutting as many tiles as it can. The steps are 1.4 points a round.
GREED = {1: 0.95, 2: 0.76, 3: 0.58, 4: 0.455, 5: 0.35, 6: 0.265, 7: 0.185, 8: 0.115, 9: 0.055, 10: 0}


def choose(view: State, seat: int, strength: int, budget: Budget, rng: Random) -> str:
    if view.phase == "roll":
        return "roll"
    return write("shut", view.ways[-1] if rng.random() < GREED[strength] else _best(view))


def judge(state: State, budget: Budget, rng: Random) -> tuple[float, ...]:
    """Everyone is taken to play for the least total from here on."""
    finals = [_final_totals(state, seat) for seat in range(len(state.open))]
    totals = sorted({total for each in finals for total in each}, reverse=True)
    beaten = [_beaten(each, totals) for each in finals]
    wins = [
        sum(chance * prod(other[total] for other in beaten if other is not mine) for total, chance in own.items())
        for own, mine in zip(finals, beaten, strict=True)
    ]
    return tuple(win / sum(wins) for win in wins)


def _best(view: State) -> Numbers:
    return next(iter(losses(view.tiles, sum(view.dice))))


def _final_totals(state: State, seat: int) -> Endings:
    box = without(state.tiles, _best(state)) if state.phase == "choose" and seat == state.turn else state.open[seat]
    rounds = [{sum(box): 1.0} if seat in state.stuck else endings(box)]
    rounds += [endings(TILES[: state.highest[seat]])] * (state.rounds - state.round)
    return reduce(_added, rounds, {state.totals[seat]: 1.0})


def _added(first: Endings, second: Endings) -> Endings:
    both: Endings = defaultdict(float)
    for (one, its_chance), (other, chance) in product(first.items(), second.items()):
        both[one + other] += its_chance * chance
    return both


def _beaten(finals: Endings, falling: list[int]) -> dict[int, float]:
    """For each of these totals, the chance of ending above it. A tie counts half."""
    chances = [finals.get(total, 0) for total in falling]
    return {total: upto - tie / 2 for total, upto, tie in zip(falling, accumulate(chances), chances, strict=True)}


def _always(liking: Callable[[Numbers], tuple[int, ...]]) -> Bot:
    def choose(view: State, seat: int, level: Level, budget: Budget, rng: Random) -> str:
        ways = [] if view.phase == "roll" else view.ways
        return write("shut", max(rng.sample(ways, len(ways)), key=liking)) if ways else "roll"

    return choose


BASELINES = {
    "child": _always(lambda tiles: (len(tiles) == 2,)),
    "highest": _always(lambda tiles: tiles[::-1]),
    "most": _always(lambda tiles: (len(tiles),)),
}
