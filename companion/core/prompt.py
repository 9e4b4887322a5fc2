"""One Prompt for every control: knobs, pads, keyboard and phones all answer these, menus included."""

from __future__ import annotations

from typing import Any, Literal

from msgspec import Struct

from companion.core.panels import Badge
from companion.core.text import Text


class Choice(Struct, frozen=True, omit_defaults=True):
    key: str  # unique in the prompt and in all that it opens; for an action, the action
    label: Text
    action: str | None = None
    opens: Prompt | None = None
    group: str = ""  # knob 2 jumps between groups
    detail: Text | None = None  # one short line
    explanation: Text | None = None
    picture: str = ""  # "coin" is companion/art/coin.svg; "quackville/dairy" is in that game's art folder
    preview: dict[str, Any] = {}  # for the game's own board
    reason: Text | None = None  # why it is disabled
    roll: Literal["", "throws", "confirms"] = ""  # what ROLL does with the cursor here
    staged: bool = False  # it is confirmed first, unless the table has switched that off
    question: Text | None = None  # what is asked while it is staged, if the label alone would say too little
    warning: Text | None = None  # with hints on, the choice is always staged, under this title
    ticked: bool | None = None  # a switch, a face that is here, or the present one of several values
    colour: str = ""  # "#rrggbb": a swatch, or the person whose face it is
    value: Text | None = None  # what a setting is set to; `detail` says what it does
    height: float | None = None  # where groups are columns, knob 2 keeps as near to one height as it can
    spoken: Text | None = None  # what a voice says, if not the label and the detail
    facts: tuple[Badge, ...] = ()  # on a game's box: its players, minutes and age
    part_of: str = ""  # on the shelf, the key of the box of which this is another edition
    without_coordinates: Text | None = None  # the label, where a table does not name cells
    guard: Literal["", "move", "die"] = ""  # set for phones: a finger that taps on must not take it; a die may repeat
    asks_number: bool = False  # the action ends in a number, which the person is asked for under `question`
    transfer: Literal["", "backup", "restore"] = ""  # a phone carries this file itself, in place of answering

    @property
    def enabled(self) -> bool:
        return self.reason is None

    def name(self, coordinates: bool) -> Text:
        return self.label if coordinates else self.without_coordinates or self.label


class Prompt(Struct, frozen=True, omit_defaults=True):
    title: Text
    choices: tuple[Choice, ...]
    cursor: int = 0  # where it starts
    private: bool = False  # it reaches only that seat's device, and the cursor starts at random
    remember: str = ""  # under this name, each person's last answer becomes their starting cursor
    fast_spin: bool = False  # a long list, where a fast spin goes further
    simple: bool = False  # a helper's few choices, drawn as large pictures
    knob2: Text | None = None  # what knob 2 does here, for the legend
    roll: str = ""  # the key of the choice that ROLL takes wherever the cursor is

    def index(self, key: str) -> int | None:
        return next((index for index, choice in enumerate(self.choices) if choice.key == key), None)

    def path(self, key: str) -> tuple[Choice, ...]:
        """The choices that lead to `key`, ending with it; () if it is not here."""
        for choice in self.choices:
            if choice.key == key:
                return (choice,)
            if choice.opens and (rest := choice.opens.path(key)):
                return (choice, *rest)
        return ()

    def key_of(self, action: str) -> str:
        """The key of a choice that takes this action, at any depth; "" if none does."""
        for choice in self.choices:
            if key := choice.key if choice.action == action else choice.opens and choice.opens.key_of(action):
                return key
        return ""

    def actions(self) -> list[str]:
        """Every action that can be reached from here."""
        found: list[str] = []
        for choice in self.choices:
            if choice.enabled and choice.opens:
                found += choice.opens.actions()
            elif choice.enabled and choice.action:
                found.append(choice.action)
        return found
