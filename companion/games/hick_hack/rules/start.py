"""A record's `start`: reading one, and writing a state as one."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain
from typing import Any

from msgspec import Struct

from companion.core.errors import Refused
from companion.core.spelling import read_position, suggest
from companion.games.hick_hack.rules.pieces import DECK, ROUNDS, TOKENS, Score, Tokens, heap, in_order
from companion.games.hick_hack.rules.state import State
from companion.games.hick_hack.shared.farm import COLOURS, check_cards


class Position(Struct, forbid_unknown_fields=True):
    hands: list[list[str]]
    round: int = 1
    troughs: dict[str, list[int]] = {}
    eaten: list[list[int]] | None = None
    pile: list[int] | None = None
    discard: list[int] | None = None


def read_start(start: Mapping[str, Any], seats: int, score: Score) -> State:
    position = read_position(start, Position)
    eaten = [[] for _ in range(seats)] if position.eaten is None else position.eaten
    for key, count in (("hands", len(position.hands)), ("eaten", len(eaten))):
        if count != seats:
            raise Refused(f"start.{key} needs one list for each of the {seats} seats, not {count}")
    _check_hands(position)
    for colour in position.troughs:
        if colour not in COLOURS:
            raise Refused(f"There is no {colour[:60]!r} trough; {suggest(colour, COLOURS)}")
    pile, discard = _piles(position, list(chain(*eaten)))
    return State(
        phase="choose",
        score=score,
        round=position.round,
        troughs=tuple(heap(position.troughs.get(colour, ())) for colour in COLOURS),
        eaten=tuple(map(heap, eaten)),
        pile=pile,
        discard=discard,
        hands=tuple(map(in_order, position.hands)),
        choices=(None,) * seats,
    )


def write_position(state: State) -> dict[str, Any]:
    return {
        "round": state.round,
        "hands": [list(hand) for hand in state.hands],
        "troughs": {colour: list(food) for colour, food in zip(COLOURS, state.troughs, strict=True)},
        "eaten": [list(tokens) for tokens in state.eaten],
        "pile": list(state.pile),
        "discard": list(state.discard),
    }


def _check_hands(position: Position) -> None:
    if not any(position.hands):
        raise Refused("The hands are empty, so this game is already won")
    if not 1 <= position.round <= ROUNDS:
        raise Refused(f"start.round is from 1 to {ROUNDS}, not {position.round}")
    size = ROUNDS + 1 - position.round
    for seat, hand in enumerate(position.hands):
        if len(hand) != size:
            raise Refused(f"In round {position.round} a hand has {size} of its cards; seat {seat} has {len(hand)}")
    check_cards(chain(*position.hands), DECK)


def _piles(position: Position, eaten: list[int]) -> tuple[Tokens, Tokens]:
    """Eaten tokens come round again, so they count against the supply only when they stand for the discard pile."""
    implied = position.pile is None and position.discard is None
    discard = eaten if implied else position.discard or []
    used = Counter(chain(*position.troughs.values(), position.pile or [], discard))
    for token in (*used, *eaten):
        if token not in TOKENS:
            raise Refused(f"A token has 1, 2 or 3 grains, not {token}")
        if used[token] > TOKENS[token]:
            raise Refused(f"There are {TOKENS[token]} tokens worth {token}, not {used[token]}")
    return heap((TOKENS - used).elements() if implied else position.pile or []), heap(discard)
