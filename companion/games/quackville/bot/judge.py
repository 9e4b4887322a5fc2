"""Each seat's chance of winning at any moment of a turn, for the turning points after a game."""

from functools import partial
from random import Random
from statistics import fmean

from msgspec.structs import replace

from companion.core.thinking import Budget
from companion.games.quackville.bot.dice import Dice, Worth, best
from companion.games.quackville.bot.model import Position
from companion.games.quackville.bot.search import worth_at_market
from companion.games.quackville.rules.deal import deal
from companion.games.quackville.rules.state import State

_DEALS = 8  # to judge a game by before its own is dealt


def chances(state: State, budget: Budget, rng: Random) -> tuple[float, ...]:
    """It looks to the end of this turn, over every throw that is still to come. So luck has a mean of nothing."""
    if state.phase == "over":
        return tuple(float(seat == state.turn) for seat in range(len(state.players)))
    if state.phase == "market":
        deals = [chances(replace(state, market=deal(rng), phase="roll"), budget, rng) for _ in range(_DEALS)]
        return tuple(map(fmean, zip(*deals, strict=True)))
    worth = _worth(state, Position.of(state)._replace(me=None))
    return tuple(worth[seat - state.turn] for seat in range(len(state.players)))


def _worth(state: State, position: Position) -> Worth:
    judge = partial(worth_at_market, None, 0)
    if state.phase == "buy":
        return judge(position, state.earns_extra_turn)
    dice = Dice(position, judge)
    if state.phase == "dice":
        return dice.expect(state.dice_count, state.rerolled)
    choices = dice.rolls() if state.phase == "roll" else dice.second_thoughts(state.dice, state.rerolled)
    return choices[best(choices)]
