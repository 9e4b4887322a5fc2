"""What the network is told about a town: coins, numbers and effects, never a card's id.

benchmarks/training/features.h mirrors it.
"""

from collections.abc import Iterable
from itertools import accumulate
from math import log, sqrt
from operator import mul
from typing import NamedTuple, get_args

from companion.games.quackville.bot.estimates import (
    ODDS,
    added_by_each,
    best_of,
    expect,
    own_turn,
    paid_a_round,
    purple_payers,
)
from companion.games.quackville.bot.model import TOTALS, Estate, Market
from companion.games.quackville.rules.cards import Power

Features = Iterable[tuple[int, float]]  # index and value; values for one index add up

POWERS: tuple[Power, ...] = get_args(Power)
_WIDTHS = {
    "always": 1,
    "seats": 4,
    **dict.fromkeys(("price", "team", "star", "passive", "own", "blue", "red", "offer", "supply"), len(TOTALS)),
    **dict.fromkeys(("built", "unbuilt", "bonus"), len(POWERS)),
    "missing": 4,
    "purple": 3,
    "throws": 14,
    "prospects": 8,
    "coins": 24,
    "wealth": 4,
    "lacking": 11,
    "gap": 7,
    "wait": 11,
    "place": 5,
    "role": 3,
}
AT = dict(zip(_WIDTHS, accumulate(_WIDTHS.values(), initial=0), strict=False))
FEATURES = sum(_WIDTHS.values())
_PURPLE = ("flat", "from richest", "top up")
_TIE = 1e-3  # more than the trainer's floats can differ by
_PLANS = ((3, 2), (8, 5))  # rounds to go, and cards to buy in them: a late plan and an early one


class Outlook(NamedTuple):
    """Each pair is for one die and for two."""

    active: float  # coins from its own throw
    passive: tuple[float, ...]  # from a rival's
    two_dice: bool  # they suit it better
    gains: tuple[list[float], ...]  # the coins of a round that one more of each building would add


def describe_market(market: Market) -> Features:
    yield from ((AT["always"], 1), (AT["seats"] + market.seats - 2, 1))
    for _, card in market.stalls:
        number = card.rolls[0] - 1
        yield AT["price"] + number, card.cost / 4
        yield AT["team"] + number, (card.effect in ("per card", "per kind")) * card.pays / 3
        yield AT["star"] + number, card.star
        yield AT["passive"] + number, (card.colour == "blue") - (card.colour == "red")


def describe_cards(estate: Estate) -> tuple[Features, Outlook]:
    market, powers = estate.market, estate.powers
    own, blue, treat = list(map(float, estate.own[1:])), estate.blue[1:], estate.treat[1:]
    red = [estate.red[total] + estate.red_a_landmark[total] * len(estate.built) for total in TOTALS]
    features: list[tuple[int, float]] = [(AT["missing"] + market.goal - len(estate.built) - 1, 1)]
    features += [(AT["built"] + POWERS.index(power), 1) for power in powers]
    for card in estate.purples:
        features.append((AT["purple"] + _PURPLE.index(card.effect), card.pays / 4))
        for total in card.rolls:
            own[total - 1] += card.pays * purple_payers(card, market.seats)
    for name, pays in (("own", own), ("blue", blue), ("red", red)):
        features += [(index, sqrt(coins) / 3) for index, coins in enumerate(pays, AT[name]) if coins]
    actives, passives = [own_turn(own, powers, two) for two in (False, True)], []
    growing = [card.pays * (card.effect == "per landmark") for card in market.buildings]
    paid = [list(map(mul, estate.counts, reach)) for reach in paid_a_round(market)]
    for two, odds in enumerate(ODDS):
        means = [expect(odds, pays) for pays in (own, blue, red, treat)]
        sums = (*means, actives[two], expect(paid[two], growing), sqrt(expect(odds, list(map(mul, own, own)))))
        features += enumerate([sqrt(coins) / 2 for coins in sums], AT["throws"] + len(sums) * two)
        passives.append(means[1] + means[2])
    two_dice = "two dice" in powers and actives[1] > actives[0] + _TIE
    features += _describe_landmarks(estate, own, paid[two_dice], two_dice, actives[two_dice])
    return features, Outlook(actives[two_dice], tuple(passives), two_dice, added_by_each(estate))


def _describe_landmarks(estate: Estate, own: list[float], paid: list[float], two_dice: bool, active: float) -> Features:
    """What each that is not built would add. `paid` is how many copies of each building are paid in a round."""
    market = estate.market
    for card in map(market.landmarks.__getitem__, estate.unbuilt):
        if card.power in ("star bonus", "blue bonus"):
            bonus = card.pays * expect(paid, list(map(card.helps, market.buildings)))
        else:
            two = two_dice or card.power in ("two dice", "doubles")
            bonus = max(0, own_turn(own, estate.powers | {card.power: card.pays}, two) - active)
        yield AT["unbuilt"] + POWERS.index(card.power), 1
        yield AT["bonus"] + POWERS.index(card.power), sqrt(bonus + _TIE)


def describe_stalls(estate: Estate, outlook: Outlook, stock: tuple[int, ...]) -> Features:
    """What the town could still make of the market."""
    market, counts = estate.market, estate.counts
    left = [0] * len(stock)
    for index, card in market.stalls:
        left[index] = 1 - counts[index] if card.colour == "purple" else stock[index]
    stalls = [(index, card) for index, card in market.stalls if left[index]]
    for index, card in stalls:
        offer = sqrt(max(outlook.gains[0][index], outlook.gains[1][index]))
        yield AT["offer"] + card.rolls[0] - 1, offer
        yield AT["supply"] + card.rolls[0] - 1, offer * left[index] / 6
    for dice, (gains, reach) in enumerate(zip(outlook.gains, paid_a_round(market), strict=True)):
        prospects = [max([gains[index] for index, _ in stalls], default=0), 0]
        for index, card in stalls:
            if card.per:
                partners = [market.index[other] for other in card.per if other in market.index]
                team = (counts[index] + min(left[index], 3)) * sum([counts[at] + min(left[at], 3) for at in partners])
                prospects[1] = max(prospects[1], team * card.pays * reach[index] / 4)
        for rounds, cards in _PLANS:
            profits = [(gains[index] * rounds - card.cost, left[index]) for index, card in stalls]
            prospects.append(best_of(profits, cards) / (rounds * cards))
        yield from enumerate(map(sqrt, prospects), AT["prospects"] + 4 * dice)


def describe_purse(
    estate: Estate, outlook: Outlook, coins: int, place: int, two_dice_rivals: int, role: int
) -> Features:
    """`place` is how many towns play before this one. `role` is 1 for the thinker, 2 for its rival, or else 0."""
    rivals = estate.market.seats - 1
    income = (
        0.1 + outlook.active + outlook.passive[0] * (rivals - two_dice_rivals) + outlook.passive[1] * two_dice_rivals
    )
    lacking = max(0, estate.need - coins)
    wait = log(1 + lacking / income)
    return [
        (AT["place"] + place, 1),
        (AT["role"] + role, 1),
        (AT["coins"] + min(coins, _WIDTHS["coins"] - 1), 1),
        *enumerate((sqrt(min(coins, 64)) / 3, wait / 2, log(income), two_dice_rivals / rivals), AT["wealth"]),
        *_between(AT["lacking"], min(sqrt(lacking), 9)),
        *_between(AT["gap"], min(sqrt(max(0, min(estate.unbuilt.values()) - coins)), 5)),
        *_between(AT["wait"], min(2 * wait, 9)),
    ]


def _between(first: int, place: float) -> Features:
    """Shares a number between the two nearest marks of a scale."""
    mark = int(place)
    return (first + mark, 1 - (place - mark)), (first + mark + 1, place - mark)
