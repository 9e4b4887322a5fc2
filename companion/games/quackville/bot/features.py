"""What the value network is told about one town. benchmarks/training/network.h mirrors it."""

from itertools import accumulate
from math import log, sqrt
from operator import mul
from typing import NamedTuple

from companion.games.quackville.bot.model import PURPLE_TOTAL, TOTALS, Estate
from companion.games.quackville.rules.cards import CARDS, LANDMARKS
from companion.games.quackville.rules.odds import CHANCES

Features = list[tuple[int, float]]  # index and value; the rest are zero

_ODDS = {dice: [chances.get(total, 0.0) for total in TOTALS] for dice, chances in CHANCES.items()}
_WIDTHS = {
    "cards": len(CARDS),
    "pays": len(TOTALS),
    "missing": len(LANDMARKS),
    "built": 2 ** len(LANDMARKS),
    "incomes": 6,
    "coins": 24,
    "wealth": 2,
    "lacking": 9,
    "wait": 11,
    "turn": 1,
}
AT = dict(zip(_WIDTHS, accumulate(_WIDTHS.values(), initial=0), strict=False))
FEATURES = sum(_WIDTHS.values())


class Outlook(NamedTuple):
    need: int  # coins, for the landmarks that are missing
    income: float  # a rough guess at the coins of one round


def describe_cards(estate: Estate, rivals: int, goal: int) -> tuple[Features, Outlook]:
    cards = estate.cards
    own = [estate.own[total] for total in TOTALS]
    own[TOTALS.index(PURPLE_TOTAL)] += estate.takings(rivals)
    from_rivals = [estate.blue[total] + estate.red[total] for total in TOTALS]
    mean = best = {dice: _expect(dice, own) for dice in _ODDS}
    passive = {dice: _expect(dice, from_rivals) for dice in _ODDS}
    if cards["lighthouse"]:
        best = {dice: _expect(dice, [max(coins, mean[dice]) for coins in own]) for dice in _ODDS}
    active = max(best[1], cards["boat_dock"] * best[2] * (1 + 0.2 * cards["fun_fair"]))
    income = 0.1 + active + rivals * (2 * passive[1] + passive[2]) / 3
    features = [
        *enumerate([count / 2 for count in cards.values()], AT["cards"]),
        *enumerate([sqrt(coins) / 3 for coins in own], AT["pays"]),
        (AT["missing"] + goal - len(estate.built) - 1, 1.0),
        (AT["built"] + sum(cards[card_id] << bit for bit, card_id in enumerate(LANDMARKS)), 1.0),
        *enumerate((mean[1] / 3, mean[2] / 3, passive[1], passive[2], active / 4, log(income)), AT["incomes"]),
    ]
    return [feature for feature in features if feature[1]], Outlook(estate.need(goal), income)


def describe_purse(coins: int, outlook: Outlook) -> Features:
    lacking = max(0, outlook.need - coins)
    wait = log(1 + lacking / outlook.income)
    return [
        (AT["coins"] + min(coins, _WIDTHS["coins"] - 1), 1.0),
        (AT["wealth"], sqrt(min(coins, 64)) / 3),
        (AT["wealth"] + 1, wait / 2),
        *_between(AT["lacking"], sqrt(lacking)),
        *_between(AT["wait"], min(2 * wait, 9)),
    ]


def _expect(dice: int, coins: list[int] | list[float]) -> float:
    expected: float = sum(map(mul, _ODDS[dice], coins))
    return expected


def _between(first: int, place: float) -> Features:
    """Shares a number between the two nearest marks of a scale."""
    mark = int(place)
    return [(first + mark, 1 - (place - mark)), (first + mark + 1, place - mark)]
