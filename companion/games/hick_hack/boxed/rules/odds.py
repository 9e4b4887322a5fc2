"""What the animals at a yard can expect: for computer players, hints and the judge."""

from collections import defaultdict
from functools import lru_cache
from math import prod

from companion.games.hick_hack.boxed.rules.pieces import VALUES, Cards, is_fleet, split, without
from companion.games.hick_hack.shared.farm import Food, is_fox


@lru_cache(maxsize=2048)
def duel_chances(strengths: tuple[int, ...]) -> tuple[float, ...]:
    """Each duellist's chance of winning, with the throws that follow a tie."""
    everyone = tuple(range(len(strengths)))
    if len(everyone) == 1:
        return (1.0,)
    on_top: dict[tuple[int, ...], float] = defaultdict(float)
    for total in range(max(strengths) + 1, max(strengths) + 7):
        able = [one for one in everyone if total - strengths[one] <= 6]
        below = [min(total - strength - 1, 6) / 6 for strength in strengths]
        for mask in range(1, 1 << len(able)):
            tied = tuple(one for bit, one in enumerate(able) if mask >> bit & 1)
            on_top[tied] += prod(1 / 6 if one in tied else below[one] for one in everyone)
    again = on_top.pop(everyone, 0.0)
    chances = [0.0] * len(everyone)
    for tied, likelihood in on_top.items():
        for one, chance in zip(tied, duel_chances(tuple(strengths[one] for one in tied)), strict=True):
            chances[one] += likelihood * chance / (1 - again)
    return tuple(chances)


@lru_cache(maxsize=8192)
def expected_points(cards: Cards, corn: Food) -> tuple[float, ...]:
    """What each of these animals gets on average at a yard with this corn, if birds share when they may."""
    if len(cards) == 1:
        return (0 if is_fox(cards[0]) else sum(corn),)
    gains = [float(is_fleet(card) and 1 in corn) for card in cards]
    if any(gains):
        corn = without(corn, [1])
    foxes = [index for index, card in enumerate(cards) if is_fox(card)]
    rivals = foxes or [index for index, card in enumerate(cards) if not is_fleet(card)]
    strengths = tuple(VALUES[cards[index]] for index in rivals)
    if foxes or len(corn) < len(rivals):
        prize = sum(VALUES[card] for card in cards if not is_fox(card)) if foxes else sum(corn)
        takings = [prize * chance for chance in duel_chances(strengths)]
    else:
        takings = [sum(share) for share in split(corn, strengths)]
    for index, taking in zip(rivals, takings, strict=True):
        gains[index] += taking
    return tuple(gains)
