"""What all the simple players have in common: they throw for the most coins, and take a win when it is there."""

from collections.abc import Callable
from random import Random

from companion.core.thinking import Bot, Budget, Level
from companion.games.quackville.bot.dice import Dice, Judge, Worth, best
from companion.games.quackville.bot.model import Position
from companion.games.quackville.rules.state import State

Shopper = Callable[[Position, Random], str | None]  # a card that the mover can buy, or None to pass

EXTRA_TURN_COINS = 4


def count_coins(position: Position, again: bool) -> Worth:
    return [position.coins[0] + EXTRA_TURN_COINS * again]


def dice_choices(view: State, judge: Judge) -> dict[str, Worth]:
    dice = Dice(Position.of(view), judge)
    return dice.rolls() if view.phase == "roll" else dice.second_thoughts(view.dice, view.rerolled)


def purchase(card_id: str | None) -> str:
    return f"buy {card_id}" if card_id else "pass"


def with_habit(shopper: Shopper) -> Bot:
    def play(view: State, seat: int, level: Level, budget: Budget, rng: Random) -> str:
        if view.phase != "buy":
            return best(dice_choices(view, count_coins))
        position = Position.of(view)
        winning = position.winning_cards()
        return purchase(rng.choice(winning) if winning else shopper(position, rng))

    return play
