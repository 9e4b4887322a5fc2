"""What a control can do, whether it is on the box, a pad or a keyboard."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Button = Literal["push", "push2", "roll", "back", "menu"]


class Turn(Struct, frozen=True, tag=True):
    knob: Literal[1, 2]
    steps: Annotated[int, Meta(ge=-1000, le=1000)]  # clockwise is positive


class Press(Struct, frozen=True, tag=True):
    button: Button
    down: bool  # False when it is let go


class Point(Struct, frozen=True, tag=True):
    """The mouse is over a choice, or clicks it. A click may also name a choice of the game's browse prompt."""

    ticket: str
    key: str
    click: bool = False


class Letter(Struct, frozen=True, tag=True):
    """A key typed while a name is being spelled; "\\b" rubs out."""

    text: str


class Ask(Struct, frozen=True, tag=True):
    """A phone's own button for something that the box has in its menu."""

    wish: Literal["hint", "undo"]


Signal = Turn | Press | Point | Letter | Ask


class Contact(Struct, frozen=True, tag=True):
    """A part of a gamepad, of which the table makes a Signal."""

    part: str
    state: Literal["down", "held", "up"]  # "held" comes again and again
    usual: str | None  # its control unless the pad was taught another; "" for none, and None if nobody knows


# The keys of `companion press`.
KEYS: dict[str, Turn | Button] = {
    "left": Turn(1, -1),
    "right": Turn(1, 1),
    "push": "push",
    "left2": Turn(2, -1),
    "right2": Turn(2, 1),
    "push2": "push2",
    "roll": "roll",
    "back": "back",
    "menu": "menu",
}


def arrow(direction: str, layout: str) -> Turn:
    """Left and right are knob 1. Up and down are knob 2, except in a list, which they step through."""
    knob: Literal[1, 2] = 1 if direction in ("left", "right") or layout == "list" else 2
    return Turn(knob, -1 if direction in ("left", "up") else 1)
