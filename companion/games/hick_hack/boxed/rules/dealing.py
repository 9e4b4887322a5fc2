"""The start of a round: hands are filled in seat order, and each yard gets a cube."""

from collections import Counter
from random import Random
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from companion.core.errors import Refused
from companion.core.rules import Event, Step
from companion.core.spelling import whole_number
from companion.games.hick_hack.boxed.rules.pieces import BAG, DECK, hand_limit, in_order
from companion.games.hick_hack.boxed.rules.state import State
from companion.games.hick_hack.shared.farm import COLOURS, check_cards, put

T = TypeVar("T")


class _Draw(NamedTuple):
    seat: int
    from_deck: int
    from_discards: int


def next_phase(state: State) -> State:
    """Goes on to drawing, feeding or choosing, whichever is the first that has something to do."""
    return replace(state, phase="draw" if _draw_due(state) else "feed" if state.bag() else "choose")


def random_draw(state: State, rng: Random) -> str:
    due = _draw_due(state)
    assert due
    old, new = rng.sample(list(state.deck().elements()), due.from_deck), rng.sample(state.discard, due.from_discards)
    return " ".join(("draw", str(due.seat), *old, *new))


def random_feed(state: State, rng: Random) -> str:
    bag = list(state.bag().elements())
    return " ".join(("feed", *map(str, rng.sample(bag, min(len(COLOURS), len(bag))))))


def draw(state: State, words: list[str]) -> list[Step[State]]:
    due = _draw_due(state)
    assert due
    seat, cards, count = due.seat, words[2:], due.from_deck + due.from_discards
    if words[:2] != ["draw", str(seat)] or len(cards) != count:
        raise Refused(f"Seat {seat} fills its hand next: write `draw {seat}` and {count} of the cards")
    check_cards(cards, DECK)
    _check_holds("deck", state.deck(), cards[: due.from_deck])
    if due.from_discards:
        _check_holds("reshuffled deck", Counter(state.discard), cards[due.from_deck :])
        state = replace(state, discard=())
    state = next_phase(replace(state, hands=put(state.hands, seat, in_order((*state.hands[seat], *cards)))))
    return [Step(Event("draw", {"seat": seat, "count": count, "shuffled": due.from_discards > 0}), state)]


def feed(state: State, words: list[str]) -> list[Step[State]]:
    bag = state.bag()
    cubes, count = [whole_number(word) or 0 for word in words[1:]], min(len(COLOURS), bag.total())
    if words[:1] != ["feed"] or len(cubes) != count or not set(cubes) <= set(BAG):
        raise Refused(f"The yards are fed next: write `feed` and {count} of the cubes 1, 2 and 3")
    _check_holds("bag", bag, cubes)
    yards = tuple((*corn, *cubes[yard : yard + 1]) for yard, corn in enumerate(state.yards))
    return [Step(Event("feed", {"food": cubes}), replace(state, phase="choose", yards=yards))]


def _draw_due(state: State) -> _Draw | None:
    in_deck = state.deck().total()
    for seat, hand in enumerate(state.hands):
        if count := min(hand_limit(state.seats) - len(hand), in_deck + len(state.discard)):
            return _Draw(seat, min(count, in_deck), max(count - in_deck, 0))
    return None


def _check_holds(name: str, held: Counter[T], drawn: list[T]) -> None:
    wanted = Counter(drawn)
    for piece in wanted - held:
        what = f"the cubes worth {piece}" if isinstance(piece, int) else piece
        raise Refused(f"The {name} has {held[piece]} of {what}, not {wanted[piece]}")
