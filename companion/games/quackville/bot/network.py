"""The value network: from the start of a turn to each town's chance of winning, in any market and at any table.

One layer looks at each town alone. A second scores a town from that, and from the mean of its rivals'.
"""

import struct
from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from math import exp
from operator import mul
from pathlib import Path

from companion.games.quackville.bot.features import (
    FEATURES,
    Features,
    Outlook,
    describe_cards,
    describe_market,
    describe_purse,
    describe_stalls,
)
from companion.games.quackville.bot.model import Estate, Market, Position

FIRST, SECOND = 96, 32  # units in each layer
WEIGHTS = Path(__file__).with_name("weights.f16")

# A layer is one long integer with a 32-bit fixed-point lane for each unit, so that one addition adds them all.
# In plain Python this is several times faster than lists of floats.
Layer = int
_WEIGHT_BITS, _VALUE_BITS, _SIGN_BIT = 12, 11, 31
_VALUE_ONE = 2.0**_VALUE_BITS


class _Lanes:
    def __init__(self, units: int) -> None:
        self._format = struct.Struct(f"<{units}i")
        self._signs = sum(1 << (32 * unit + _SIGN_BIT) for unit in range(units))

    def pack(self, weights: Sequence[float]) -> Layer:
        lanes = int.from_bytes(self._format.pack(*[round(weight * 2**_WEIGHT_BITS) for weight in weights]), "little")
        return (lanes ^ self._signs) - self._signs

    def rectify(self, layer: Layer) -> tuple[int, ...]:
        """The units one by one as values for the next layer, with the negative ones set to zero."""
        raised = layer + self._signs
        positive = raised & self._signs
        kept = raised & (positive - (positive >> (_SIGN_BIT - _WEIGHT_BITS)))
        return self._format.unpack((kept >> _WEIGHT_BITS).to_bytes(self._format.size, "little"))


_FIRST, _SECOND = _Lanes(FIRST), _Lanes(SECOND)


class Network:
    """A position differs little from the last, so each part of a town's first layer is cached."""

    def __init__(self, seats: int, packed: bytes) -> None:
        """`packed` is half-precision floats: a row for each feature; then the second layer's bias, its rows for a
        town's own units and for its rivals', and the score's weights."""
        split = 2 * FEATURES * FIRST
        self._inputs = [_FIRST.pack(row) for row in struct.iter_unpack(f"<{FIRST}e", packed[:split])]
        bias, *rows, score = struct.iter_unpack(f"<{SECOND}e", packed[split:])
        self._bias = _SECOND.pack(bias) << _VALUE_BITS
        self._own = [_SECOND.pack(row) for row in rows[:FIRST]]
        self._rival = [_SECOND.pack([weight / (seats - 1) for weight in row]) for row in rows[FIRST:]]
        self._score = [weight / _VALUE_ONE for weight in score]
        self._market = lru_cache(maxsize=2)(self._weigh_market)
        self._cards = lru_cache(maxsize=256)(self._weigh_cards)
        self._stalls = lru_cache(maxsize=512)(self._weigh_stalls)
        self._town = lru_cache(maxsize=1024)(self._weigh_town)

    def chances(self, position: Position) -> list[float]:
        """It expects less of the thinker's rivals, as people often keep to a plan."""
        estates, coins, stock, me = position
        roles = [0 if me is None else 1 + (place != me) for place in range(len(coins))]
        two_dice = [self._cards(estate)[1].two_dice for estate in estates]
        towns = [
            self._town(estate, stock, coins[place], place, sum(two_dice) - two_dice[place], roles[place])
            for place, estate in enumerate(estates)
        ]
        shared = sum([as_rival for _, as_rival in towns], self._bias)
        scores = [sum(map(mul, self._score, _SECOND.rectify(shared + own))) for own, _ in towns]
        top = max(scores)
        odds = [exp(score - top) for score in scores]
        whole = sum(odds)
        return [part / whole for part in odds]

    def _weigh_market(self, market: Market) -> Layer:
        return self._weigh(describe_market(market))

    def _weigh_cards(self, estate: Estate) -> tuple[Layer, Outlook]:
        features, outlook = describe_cards(estate)
        return self._market(estate.market) + self._weigh(features), outlook

    def _weigh_stalls(self, estate: Estate, stock: tuple[int, ...]) -> tuple[Layer, Outlook]:
        layer, outlook = self._cards(estate)
        return layer + self._weigh(describe_stalls(estate, outlook, stock)), outlook

    def _weigh_town(self, estate: Estate, stock: tuple[int, ...], *purse: int) -> tuple[Layer, Layer]:
        """Its share of the second layer: for its own score, less that for a rival's; and that for a rival's."""
        layer, outlook = self._stalls(estate, stock)
        units = _FIRST.rectify(layer + self._weigh(describe_purse(estate, outlook, *purse)))
        lit = list(filter(None, units))
        as_rival = sum(map(mul, lit, compress(self._rival, units)))
        return sum(map(mul, lit, compress(self._own, units))) - as_rival, as_rival

    def _weigh(self, features: Features) -> Layer:
        rows = self._inputs
        return sum([int(value * _VALUE_ONE) * rows[index] for index, value in features if value])


@lru_cache(maxsize=1)
def network_for(seats: int) -> Network:
    return Network(seats, WEIGHTS.read_bytes())
