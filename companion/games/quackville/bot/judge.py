"""Each seat's chance of winning at any moment of a turn, for the turning points after a game."""

from functools import partial
from random import Random

from companion.core.thinking import Budget
from companion.games.quackville.bot.dice import Dice, Worth, best
from companion.games.quackville.bot.model import Position
from companion.games.quackville.bot.search import goes_again, worth_at_market
from companion.games.quackville.rules.state import State


def chances(state: State, budget: Budget, rng: Random) -> tuple[float, ...]:
    """It looks to the end of this turn, over every throw that is still to come. So luck has a mean of nothing."""
    if state.phase == "over":
        return tuple(float(seat == state.turn) for seat in range(len(state.players)))
    # The network expects less of the towns that are not thinking. One point of view keeps a game's figures comparable.
    worth = _worth(state, Position.of(state)._replace(me=-state.turn % len(state.players)))
    return tuple(worth[seat - state.turn] for seat in range(len(state.players)))


def _worth(state: State, position: Position) -> Worth:
    judge = partial(worth_at_market, None, 0)
    if state.phase == "buy":
        return judge(position, goes_again(state))
    dice = Dice(position, judge)
    if state.phase == "dice":
        return dice.expect(state.dice_count, may_reroll="lighthouse" in state.town.landmarks and not state.rerolled)
    choices = dice.rolls() if state.phase == "roll" else dice.second_thoughts(state.dice)
    return choices[best(choices)]
