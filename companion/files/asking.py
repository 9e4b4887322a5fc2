"""A record's `ask`: which computer player is to suggest a move, and how hard it may think."""

from typing import NamedTuple

from companion.core.thinking import ALL_LEVELS, Level
from companion.files import values
from companion.files.document import Node
from companion.files.records import MAX_SEAT

_LARGEST_SEED = 10**values.MAX_DIGITS - 1
_RANGES = {
    "seat": (0, MAX_SEAT),
    "think_ms": (0, 60_000),
    "effort": (0, 10_000_000),
    "seed": (-_LARGEST_SEED, _LARGEST_SEED),
}


class Ask(NamedTuple):
    seat: int | None  # None for the first seat that must act
    level: Level
    think_ms: int | None
    effort: int | None
    seed: int


def read_ask(node: Node) -> Ask:
    given = {
        key: value for key, value in values.fields(node, "ask", Ask._fields).items() if not values.is_nothing(value)
    }
    numbers = {key: values.number(given[key], f"ask.{key}", *_RANGES[key]) for key in _RANGES if key in given}
    level: Level = values.one_of(given["level"], "ask.level", ALL_LEVELS) if "level" in given else "hard"
    return Ask(numbers.get("seat"), level, numbers.get("think_ms"), numbers.get("effort"), numbers.get("seed", 0))
