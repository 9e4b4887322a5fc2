"""A game's state, and the part of it that one seat may know."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from companion.games.hick_hack.rules.pieces import DECK, Score, Tokens

# "settle" lasts only from event to event, while a reveal is being shown.
Phase = Literal["deal", "feed", "choose", "settle", "over"]


class Round(Struct, frozen=True):
    """A round that has been revealed."""

    troughs: tuple[Tokens, ...]  # as they were when the cards were chosen
    cards: tuple[str, ...]


class Yard(Struct, frozen=True, kw_only=True):
    """All that is public. Anyone can count what is in the piles; the next token is drawn only when it is needed."""

    phase: Phase
    score: Score
    round: int
    troughs: tuple[Tokens, ...]  # in colour order
    eaten: tuple[Tokens, ...]
    pile: Tokens
    discard: Tokens
    played: tuple[Round, ...] = ()
    settled: int = 0  # how many troughs, in colour order, are done with the last cards played


class State(Yard, frozen=True, kw_only=True):
    hands: tuple[tuple[str, ...], ...]
    choices: tuple[str | None, ...]


class View(Yard, frozen=True, kw_only=True):
    hand_sizes: tuple[int, ...]
    has_chosen: tuple[bool, ...]
    seat: int | None = None
    hand: tuple[str, ...] = ()
    choice: str | None = None

    def cards_played(self) -> Counter[str]:
        return Counter(card for past in self.played for card in past.cards)

    def unseen(self) -> Counter[str]:
        """The cards that another player might hold."""
        return DECK - self.cards_played() - Counter(self.hand)
