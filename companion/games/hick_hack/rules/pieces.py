"""The cards, tokens and troughs in the box, and how the animals at one trough share its food."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from companion.games.hick_hack.shared.farm import COLOURS

Score = Literal["tokens", "grains"]
Tokens = tuple[int, ...]  # each is its number of grains
Bite = tuple[int, int]  # (seat, token)

ANIMALS = {"chicken": 3, "fox": 2}  # how many of each colour
DECK = Counter({f"{colour}_{animal}": count for colour in COLOURS for animal, count in ANIMALS.items()})
CARDS = tuple(DECK)
TOKENS = Counter({1: 12, 2: 8, 3: 4})
ROUNDS = 6
HEAD_START: Tokens = (2, 1)  # once for each size


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(cards, key=CARDS.index))


def heap(tokens: Iterable[int]) -> Tokens:
    """Tokens have no order, so every heap is kept with the most grains first."""
    return tuple(sorted(tokens, reverse=True))


def tally(tokens: Sequence[int], score: Score) -> tuple[int, int]:
    """The count that wins, and the one that breaks a tie."""
    return (len(tokens), sum(tokens)) if score == "tokens" else (sum(tokens), len(tokens))


def pecking_order(chickens: Iterable[int], eaten: Sequence[Sequence[int]], round: int) -> list[int]:
    """The hungriest first: fewest tokens, then fewest grains, then from a seat that moves on each round."""
    return sorted(chickens, key=lambda seat: (len(eaten[seat]), sum(eaten[seat]), (seat - round + 1) % len(eaten)))


def share_out(food: Iterable[int], foxes: Sequence[int], chickens: Sequence[int]) -> list[Bite]:
    """Who gets each token, in the order of eating. `chickens` are in pecking order."""
    eaters = foxes if len(foxes) == 1 else chickens
    return [(eaters[turn % len(eaters)], token) for turn, token in enumerate(heap(food))] if eaters else []
