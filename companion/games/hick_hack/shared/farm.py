"""The farm that both games are played on: six places with food, and the animals that were sent to them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, Protocol, TypeVar

from msgspec import Struct

from companion.core.errors import Refused
from companion.core.rules import Event, Step
from companion.core.spelling import suggest, whole_number

T = TypeVar("T")

COLOURS = ("red", "yellow", "green", "blue", "purple", "black")
_PLACES = {colour: place for place, colour in enumerate(COLOURS)}

COUNT_FROM = 3

Food = tuple[int, ...]  # tokens or cubes, each written as its worth
# hungry: nothing was there for it. chased: a fox took the food. beaten: it lost a duel, or brawled.
Fate = Literal["waiting", "fed", "hungry", "chased", "eaten", "beaten"]


class Visit(Struct, frozen=True, omit_defaults=True):
    """A card that has been turned over, and what became of its animal."""

    seat: int
    card: str
    fate: Fate = "waiting"
    food: Food = ()
    prey: tuple[str, ...] = ()  # the birds that this fox ate
    die: int = 0  # its last throw in a duel

    @property
    def place(self) -> int:
        return place_of(self.card)


class Farm(Protocol):
    """What the boards, the awards and the computer players read from either game's view."""

    @property
    def phase(self) -> str: ...
    @property
    def round(self) -> int: ...
    @property
    def rounds(self) -> int: ...
    @property
    def hand_sizes(self) -> tuple[int, ...]: ...
    @property
    def has_chosen(self) -> tuple[bool, ...]: ...
    @property
    def hand(self) -> tuple[str, ...]: ...

    @property
    def food(self) -> tuple[Food, ...]:
        """What lies at each place, in colour order."""

    @property
    def visits(self) -> tuple[Visit, ...]:
        """The cards turned over last. They stay until the next reveal."""

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's count that wins."""

    @property
    def leaders(self) -> tuple[int, ...]:
        """Who would win if the game ended now."""

    def worth(self, food: Food, prey: Sequence[str] = ()) -> int:
        """What this adds to a score."""


def colour_of(card: str) -> str:
    return card.partition("_")[0]


def place_of(card: str) -> int:
    """The index of the card's trough or yard."""
    return _PLACES[colour_of(card)]


def is_fox(card: str) -> bool:
    return "_fox" in card


def visits_to(visits: Iterable[Visit], place: int) -> list[Visit]:
    return [visit for visit in visits if visit.place == place]


def with_visits(visits: Iterable[Visit], changed: Iterable[Visit]) -> tuple[Visit, ...]:
    """The same visits, with some of them replaced."""
    new = {(visit.seat, visit.card): visit for visit in changed}
    return tuple(new.get((visit.seat, visit.card), visit) for visit in visits)


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def play(seat: int, *cards: str) -> str:
    return " ".join(("play", str(seat), *cards))


def player_of(action: str) -> int | None:
    """The seat that a `play` names."""
    words = action.split()
    return whole_number(words[1]) if len(words) > 1 and words[0] == "play" else None


def reveal_steps(hidden: T, shown: T, arrived: T, cards: Sequence[object]) -> list[Step[T]]:
    """The countdown, the cards turning over, and the animals running to their places."""
    counts = [Step(Event("count", {"n": n}), hidden) for n in range(COUNT_FROM, 0, -1)]
    return [*counts, Step(Event("reveal", {"cards": list(cards)}, reveals=True), shown), Step(Event("run"), arrived)]


def settled(place: int, gains: Mapping[int, int]) -> Event:
    """Every animal at this place has met its fate, and brought its seat this much."""
    return Event("settle", {"place": place, "seats": list(gains), "gains": list(gains.values())})


def fields_of(known: Struct, public: type[Struct]) -> dict[str, Any]:
    return {name: getattr(known, name) for name in public.__struct_fields__}


def check_seat(seat: int, seats: int) -> None:
    if seat >= seats:
        raise Refused(f"There is no seat {seat}; the seats are 0 to {seats - 1}")


def check_cards(cards: Iterable[str], deck: Counter[str]) -> None:
    """Refuses cards that cannot all come from this deck."""
    for card, count in Counter(cards).items():
        if card not in deck:
            raise Refused(f"There is no card {card[:60]!r}; {suggest(card, tuple(deck))}")
        if count > deck[card]:
            raise Refused(f"The deck has {deck[card]} of {card}, not {count}")
