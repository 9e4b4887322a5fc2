"""The parts of a gamepad, in SDL's notation: "b3" is a button, "h0.2" a side of a hat, and "-a1" one of an axis."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

_PUSHED, _RELEASED, _CENTRED = 0.6, 0.4, 0.2  # of an axis's travel; the gap between the first two stops a flutter
_RESTING_SECONDS = 0.5
_HAT_SIDES = {1: (1, 1), 2: (0, 1), 4: (1, -1), 8: (0, -1)}  # SDL's bit: pygame's axis and sign
_MEANINGS = {
    "a": "push",
    "b": "back",
    "x": "roll",
    "y": "push2",
    "start": "menu",
    "back": "menu",
    "dpleft": "left",
    "dpright": "right",
    "dpup": "up",
    "dpdown": "down",
    "-leftx": "left",
    "+leftx": "right",
    "-lefty": "up",
    "+lefty": "down",
}
# What nearly all arcade encoders and plain pads agree on.
_USUAL = "a:b0,b:b1,x:b2,y:b3,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,leftx:a0,lefty:a1"
USUAL_MAPPING = dict(entry.split(":") for entry in _USUAL.split(","))


def controls_of(mapping: Mapping[str, str]) -> dict[str, str]:
    """Each part's control, from one of SDL's mappings."""
    meanings: dict[str, str] = {}
    for meaning, part in mapping.items():
        if part.startswith("a"):
            low, high = "+-" if part.endswith("~") else "-+"
            axis = part.removesuffix("~")
            meanings |= {
                low + axis: f"-{meaning}",
                high + axis: f"+{meaning}" if meaning.startswith("left") else meaning,
            }
        else:
            meanings[part] = meaning
    return {part: _MEANINGS[meaning] for part, meaning in meanings.items() if meaning in _MEANINGS}


def hat_sides(hat: int, position: tuple[int, int]) -> dict[str, bool]:
    """Whether each side is pressed."""
    return {f"h{hat}.{bit}": position[axis] == sign for bit, (axis, sign) in _HAT_SIDES.items()}


@dataclass
class Axis:
    """One that starts off centre is a trigger, a stuck stick or no stick at all, until it has rested in the middle."""

    number: int
    trusted_from: float

    @classmethod
    def starting_at(cls, number: int, value: float) -> "Axis":
        return cls(number, -math.inf if abs(value) < _RELEASED else math.inf)

    def sides(self, value: float, now: float) -> dict[str, bool]:
        """Whether each side is pressed. One that stays as it was is left out."""
        if now < self.trusted_from:
            self.trusted_from = min(self.trusted_from, now + _RESTING_SECONDS) if abs(value) < _CENTRED else math.inf
            return {}
        travels = {f"-a{self.number}": -value, f"+a{self.number}": value}
        return {part: travel >= _PUSHED for part, travel in travels.items() if not _RELEASED < travel < _PUSHED}
