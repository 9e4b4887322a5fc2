"""Looks whole turns ahead, over every throw, with the network at the leaves. Each town plays for itself."""

from contextlib import suppress
from functools import partial

from companion.core.thinking import Budget
from companion.games.quackville.bot.dice import Dice, Worth, best
from companion.games.quackville.bot.habits import count_coins, dice_choices, purchase
from companion.games.quackville.bot.model import Position
from companion.games.quackville.bot.network import network_for
from companion.games.quackville.rules.cards import LANDMARKS
from companion.games.quackville.rules.state import State

DEEPEST = 3  # turns after this one
MOST_CANDIDATES = 3
LAST_STRETCH = 25  # coins that a town still lacks to win
CLOSE = 0.015  # a move whose chance of winning is further than this behind the best gets no deeper look


class _OutOfBudget(Exception):
    pass


def search(view: State, budget: Budget) -> str:
    """The best action of the deepest look that the budget allowed to finish."""
    position = Position.of(view)
    if view.phase != "buy":
        return _choose_dice(view, budget)
    if winning := position.winning_cards():
        return purchase(winning[0])
    again = view.earns_extra_turn
    worths = glance(position, again)
    budget.spend(len(worths))
    with suppress(_OutOfBudget):
        for depth in range(1, DEEPEST + 1) if _pays_to_look_ahead(position) else ():
            if len(candidates := _closest(worths)) == 1:
                break
            worths = {card_id: _buying(budget, depth, position, card_id, again)[0] for card_id in candidates}
    return purchase(_closest(worths)[0])


def glance(position: Position, again: bool) -> dict[str | None, float]:
    """The mover's chance of winning after each purchase, by the network alone. None is a pass."""
    return {card_id: _buying(None, 0, position, card_id, again)[0] for card_id in _purchases(position)}


def _choose_dice(view: State, budget: Budget) -> str:
    choices = dice_choices(view, count_coins)
    with suppress(_OutOfBudget):
        for depth in range(DEEPEST if len(choices) > 1 else 0):
            choices = dice_choices(view, partial(worth_at_market, budget, depth))
            *_, second, first = sorted(worth[0] for worth in choices.values())
            if first - second > CLOSE:
                break
    return best(choices)


def _pays_to_look_ahead(position: Position) -> bool:
    """Early on it does harm: it has the rivals buy as we would, where the network judges by their town."""
    return any(
        estate.need - coins <= LAST_STRETCH for estate, coins in zip(position.estates, position.coins, strict=True)
    )


def _closest(worths: dict[str | None, float]) -> list[str | None]:
    ranked = sorted(worths, key=worths.__getitem__, reverse=True)[:MOST_CANDIDATES]
    return [card_id for card_id in ranked if worths[card_id] >= worths[ranked[0]] - CLOSE]


def _purchases(position: Position) -> list[str | None]:
    """With the coins for all that it lacks, a town builds: so far ahead, the network sees every move as a win."""
    cards = position.affordable()
    if position.coins[0] >= position.estates[0].need:
        return [card_id for card_id in cards if card_id in LANDMARKS]
    return [None, *cards]


def worth_at_market(budget: Budget | None, depth: int, position: Position, again: bool) -> Worth:
    """The worth of a position after the pay-out. Only the purchase that looks best is followed further."""
    if position.winning_cards():
        return [1.0] + [0.0] * (len(position.coins) - 1)
    worths = {card_id: _buying(budget, 0, position, card_id, again) for card_id in _purchases(position)}
    chosen = max(worths, key=lambda card_id: worths[card_id][0])
    return _buying(budget, depth, position, chosen, again) if depth else worths[chosen]


def _buying(budget: Budget | None, depth: int, position: Position, card_id: str | None, again: bool) -> Worth:
    after = position.after(card_id, again)
    worth: Worth
    if budget and depth:
        rolls = Dice(after, partial(worth_at_market, budget, depth - 1)).rolls()
        worth = rolls[best(rolls)]
    elif budget and not budget.spend():
        raise _OutOfBudget
    else:
        worth = network_for(len(after.coins)).chances(after)
    return worth if again else [worth[-1], *worth[:-1]]
