"""The cards and cubes in the box, the plays that a hand allows, and the split that the table proposes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import TypeVar

from companion.games.hick_hack.shared.farm import COLOURS, Food, colour_of

T = TypeVar("T")
Cards = tuple[str, ...]

# Each colour's animals, with how many there are of each.
ANIMALS = {"bird_3": 2, "bird_4": 2, "bird_5": 1, "bird_6": 1, "fleet": 1, "fox_4": 1, "fox_5": 1, "fox_6": 1}
DECK = Counter({f"{colour}_{animal}": count for colour in COLOURS for animal, count in ANIMALS.items()})
CARDS = tuple(DECK)
FLEET_VALUE = -2
VALUES = {card: FLEET_VALUE if card.endswith("fleet") else int(card[-1]) for card in CARDS}
BAG = Counter({1: 26, 2: 26, 3: 26})
ROUNDS = 13
_ORDER = {card: index for index, card in enumerate(CARDS)}


def is_fleet(card: str) -> bool:
    return card.endswith("_fleet")


def plays_pairs(seats: int) -> bool:
    return seats <= 3


def hand_limit(seats: int) -> int:
    return 6 if plays_pairs(seats) else 5


def in_order(cards: Iterable[str]) -> Cards:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def without(pieces: Iterable[T], taken: Iterable[T]) -> tuple[T, ...]:
    left = list(pieces)
    for piece in taken:
        left.remove(piece)
    return tuple(left)


def points(corn: Iterable[int], birds: Iterable[str] = ()) -> int:
    return sum(corn) + sum(VALUES[bird] for bird in birds)


def plays(hand: Cards, seats: int) -> list[Cards]:
    """Each play that this hand allows, once, with its cards in colour order."""
    cards = list(dict.fromkeys(hand))
    pairs = combinations(cards, 2) if plays_pairs(seats) else ()
    return [pair for pair in pairs if colour_of(pair[0]) != colour_of(pair[1])] or [(card,) for card in cards]


def asking_order(owners: Iterable[int], round: int, seats: int) -> tuple[int, ...]:
    """Seat order, from a seat that moves on each round."""
    return tuple(sorted(owners, key=lambda seat: (seat - round + 1) % seats))


def split(corn: Iterable[int], strengths: Sequence[int]) -> list[Food]:
    """Each bird's share. The best cube left goes to whoever has least, then to the stronger, then to the first."""
    shares: list[Food] = [() for _ in strengths]
    for cube in sorted(corn, reverse=True):
        bird = min(range(len(shares)), key=lambda bird: (sum(shares[bird]), -strengths[bird]))
        shares[bird] += (cube,)
    return shares
