"""A record's `start`: reading one, and writing a state as one."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain
from typing import Any

from msgspec import Struct

from companion.core.errors import Refused
from companion.core.spelling import read_position, suggest
from companion.games.hick_hack.boxed.rules.pieces import BAG, DECK, ROUNDS, hand_limit, in_order
from companion.games.hick_hack.boxed.rules.state import State
from companion.games.hick_hack.shared.farm import COLOURS, check_cards, is_fox

MOST_HEAD_START = 99


class Position(Struct, forbid_unknown_fields=True):
    hands: list[list[str]]
    round: int = 1
    yards: dict[str, list[int]] = {}
    corn: list[list[int]] | None = None
    birds: list[list[str]] | None = None
    discard: list[str] = []
    head_start: list[int] | None = None


def read_start(start: Mapping[str, Any], seats: int) -> State:
    position = read_position(start, Position)
    for key in ("hands", "corn", "birds", "head_start"):
        given = getattr(position, key)
        if given is not None and len(given) != seats:
            raise Refused(f"start.{key} needs one entry for each of the {seats} seats, not {len(given)}")
    if not 1 <= position.round <= ROUNDS:
        raise Refused(f"start.round is from 1 to {ROUNDS}, not {position.round}")
    if any(not 0 <= points <= MOST_HEAD_START for points in position.head_start or ()):
        raise Refused(f"start.head_start has points from 0 to {MOST_HEAD_START}")
    _check_animals(position, seats)
    _check_corn(position)
    return State(
        phase="choose",
        round=position.round,
        yards=tuple(tuple(position.yards.get(colour, ())) for colour in COLOURS),
        corn=tuple(map(tuple, position.corn or [[]] * seats)),
        birds=tuple(map(in_order, position.birds or [[]] * seats)),
        head_start=tuple(position.head_start or [0] * seats),
        discard=in_order(position.discard),
        hands=tuple(map(in_order, position.hands)),
        choices=((),) * seats,
    )


def write_position(state: State) -> dict[str, Any]:
    return {
        "round": state.round,
        "hands": [list(hand) for hand in state.hands],
        "yards": {colour: list(corn) for colour, corn in zip(COLOURS, state.yards, strict=True)},
        "corn": [list(corn) for corn in state.corn],
        "birds": [list(birds) for birds in state.birds],
        "discard": list(state.discard),
    } | ({"head_start": list(state.head_start)} if any(state.head_start) else {})


def _check_animals(position: Position, seats: int) -> None:
    eaten = list(chain(*position.birds or ()))
    check_cards(chain(*position.hands, eaten, position.discard), DECK)
    for card in filter(is_fox, eaten):
        raise Refused(f"start.birds holds the birds that were eaten, and {card} is a fox")
    if not any(position.hands):
        raise Refused("The hands are empty, so nobody can choose a card")
    for seat, hand in enumerate(position.hands):
        if len(hand) > hand_limit(seats):
            raise Refused(
                f"With {seats} players a hand has at most {hand_limit(seats)} cards; seat {seat} has {len(hand)}"
            )


def _check_corn(position: Position) -> None:
    for colour in position.yards:
        if colour not in COLOURS:
            raise Refused(f"There is no {colour[:60]!r} yard; {suggest(colour, COLOURS)}")
    for cube, count in Counter(chain(*position.yards.values(), *position.corn or ())).items():
        if cube not in BAG:
            raise Refused(f"A cube is worth 1, 2 or 3 points, not {cube}")
        if count > BAG[cube]:
            raise Refused(f"There are {BAG[cube]} cubes worth {cube}, not {count}")
