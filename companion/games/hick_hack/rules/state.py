"""A game's state, and the part of it that one seat may know."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from companion.games.hick_hack.rules.pieces import DECK, ROUNDS, Score, Tokens, tally
from companion.games.hick_hack.shared.farm import Visit

# "reveal" and "settle" last only from event to event, while a reveal is being shown.
Phase = Literal["deal", "feed", "choose", "reveal", "settle", "over"]


class Round(Struct, frozen=True):
    """A round that has been revealed."""

    troughs: tuple[Tokens, ...]  # as they were when the cards were chosen
    cards: tuple[str, ...]


class Public(Struct, frozen=True, kw_only=True):
    """All that is public. Anyone can count what is in the piles; the next token is drawn only when it is needed."""

    phase: Phase
    score: Score
    round: int
    troughs: tuple[Tokens, ...]  # in colour order
    eaten: tuple[Tokens, ...]
    pile: Tokens
    discard: Tokens
    played: tuple[Round, ...] = ()
    visits: tuple[Visit, ...] = ()

    @property
    def rounds(self) -> int:
        return ROUNDS

    @property
    def food(self) -> tuple[Tokens, ...]:
        return self.troughs

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(self.worth, self.eaten))

    @property
    def leaders(self) -> tuple[int, ...]:
        tallies = [tally(tokens, self.score) for tokens in self.eaten]
        return tuple(seat for seat, counts in enumerate(tallies) if counts == max(tallies))

    def worth(self, food: Tokens, prey: Sequence[str] = ()) -> int:
        return tally(food, self.score)[0]


class State(Public, frozen=True, kw_only=True):
    hands: tuple[tuple[str, ...], ...]
    choices: tuple[str | None, ...]


class View(Public, frozen=True, kw_only=True):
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
