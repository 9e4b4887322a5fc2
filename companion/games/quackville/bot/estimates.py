"""Quick estimates of what a town earns, and of what more cards would add. They are the network's raw material."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul

from companion.games.quackville.bot.model import TOTALS, Estate, Market
from companion.games.quackville.rules.cards import Building, Power
from companion.games.quackville.rules.odds import CHANCES, chance

ODDS = [[CHANCES[dice].get(total, 0.0) for total in TOTALS] for dice in (1, 2)]  # for one die, and for two


@lru_cache(maxsize=2)
def paid_a_round(market: Market) -> list[list[float]]:
    """How often each building is paid in a round, if everyone throws one die, and if everyone throws two."""
    seats = market.seats
    payers = [
        {"blue": seats, "green": 1, "red": seats - 1, "purple": purple_payers(card, seats)}[card.colour]
        for card in market.buildings
    ]
    return [
        [chance(card, dice) * times for card, times in zip(market.buildings, payers, strict=True)] for dice in (1, 2)
    ]


def purple_payers(card: Building, seats: int) -> float:
    """A purse that is topped up is about half full already."""
    return {"flat": seats - 1, "top up": 0.5}.get(card.effect, 1)


def own_turn(own: list[float], powers: dict[Power, int], two_dice: bool) -> float:
    """About what a town earns in its own turn, with its landmarks' help."""
    best, comfort = own, powers.get("comfort", 0)
    if comfort:
        best = [coins or comfort for coins in own]
    if "add" in powers and not two_dice:
        best = list(map(max, best, best[1:]))
    mean = expect(ODDS[two_dice], best)
    if "reroll" in powers:
        mean = expect(ODDS[two_dice], [coins if coins > mean else mean for coins in best])
    return (mean + 0.75 * powers.get("savings", 0)) * (1.2 if two_dice and "doubles" in powers else 1)


def added_by_each(estate: Estate) -> tuple[list[float], ...]:
    """The coins of a round that one more of each building would add, with one die and with two."""
    market, counts, gains = estate.market, estate.counts, []
    for reach in paid_a_round(market):
        gain = list(map(mul, reach, estate.each))
        for index, card in enumerate(market.buildings):
            counted = [market.index[other] for other in card.per if other in market.index]
            if card.effect == "per kind":
                counted = [other for other, count in enumerate(counts) if not count]
            for other in counted:
                gain[other] += (counts[index] + (other == index)) * reach[index] * card.pays
        gains.append(gain)
    return tuple(gains)


def best_of(profits: list[tuple[float, int]], cards: int) -> float:
    """The sum of the best few, where each can be had so many times."""
    total = 0.0
    for profit, copies in sorted(profits, reverse=True):
        if profit <= 0 or cards <= 0:
            break
        total, cards = total + profit * min(copies, cards), cards - copies
    return total


def expect(odds: Sequence[float], coins: Sequence[float]) -> float:
    expected: float = sum(map(mul, odds, coins))
    return expected
