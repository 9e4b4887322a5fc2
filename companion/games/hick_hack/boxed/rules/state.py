"""A game's state, and the part of it that one seat may know."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Literal

from msgspec import Struct

from companion.games.hick_hack.boxed.rules.pieces import ANIMALS, BAG, DECK, ROUNDS, Cards, points
from companion.games.hick_hack.shared.farm import Food, Visit, visits_to

# "reveal" and "settle" last only from event to event, while a reveal is being shown.
Phase = Literal["draw", "feed", "choose", "reveal", "settle", "ask", "duel", "over"]


class Round(Struct, frozen=True):
    """A round that has been revealed."""

    corn: tuple[int, ...]  # each yard's points when the cards were chosen
    cards: tuple[Cards, ...]


class Public(Struct, frozen=True, kw_only=True):
    """All that everyone knows. The deck and the bag have no order: a card or cube is drawn when it is needed."""

    phase: Phase
    round: int
    yards: tuple[Food, ...]  # in colour order
    corn: tuple[Food, ...]  # what each seat has eaten
    birds: tuple[Cards, ...]
    head_start: tuple[int, ...]  # each seat's points that came from no yard
    discard: Cards = ()
    played: tuple[Round, ...] = ()
    visits: tuple[Visit, ...] = ()
    yard: int = 0  # the one that is being settled
    rivals: tuple[int, ...] = ()  # who wants its prize: in asking order while asked, in seat order in a duel
    split: tuple[Food, ...] = ()  # while they are asked, what each would get
    agreed: int = 0  # how many of them have said "share"

    @property
    def rounds(self) -> int:
        return ROUNDS

    @property
    def seats(self) -> int:
        return len(self.corn)

    @property
    def food(self) -> tuple[Food, ...]:
        return self.yards

    @property
    def scores(self) -> tuple[int, ...]:
        eaten = zip(self.head_start, self.corn, self.birds, strict=True)
        return tuple(start + points(corn, birds) for start, corn, birds in eaten)

    @property
    def leaders(self) -> tuple[int, ...]:
        scores = self.scores
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    def worth(self, food: Food, prey: Sequence[str] = ()) -> int:
        return points(food, prey)

    def bag(self) -> Counter[int]:
        return BAG - Counter(chain(*self.yards, *self.corn))

    def face_up(self) -> Counter[str]:
        """The cards that are in no hand, and not in the deck."""
        in_yards = (visit.card for visit in self.visits if visit.fate == "waiting")
        return Counter(chain(self.discard, in_yards, *self.birds))

    def contenders(self) -> list[Visit]:
        """The animals of `rivals`, in that order."""
        here = {visit.seat: visit for visit in visits_to(self.visits, self.yard)}
        return [here[seat] for seat in self.rivals]

    def shares(self) -> dict[int, Food]:
        """The split that the table proposes to the rivals."""
        return dict(zip(self.rivals, self.split, strict=True))


class State(Public, frozen=True, kw_only=True):
    hands: tuple[Cards, ...]
    choices: tuple[Cards, ...]  # () until a seat has chosen

    def deck(self) -> Counter[str]:
        return DECK - self.face_up() - Counter(chain(*self.hands))


class View(Public, frozen=True, kw_only=True):
    hand_sizes: tuple[int, ...]
    has_chosen: tuple[bool, ...]
    seat: int | None = None
    hand: Cards = ()
    choice: Cards = ()

    def unseen(self, colour: str) -> list[str]:
        """The cards of this colour that another player might hold."""
        seen, cards = self.face_up(), (f"{colour}_{animal}" for animal in ANIMALS)
        seen.update(self.hand)
        return [card for card in cards for _ in range(DECK[card] - seen[card])]
