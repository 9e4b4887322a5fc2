"""What a phone may say, one JSON object a message. None of them names a seat: the token decides that."""

from enum import IntEnum
from typing import Literal

import msgspec
from msgspec import Struct


class _Message(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(_Message, frozen=True):
    """The first message. Secrets travel here and never in an address, which a proxy would log."""

    token: str = ""
    key: str = ""  # from an invitation's link
    code: str = ""
    language: str = ""  # "" is the table's
    confirm: bool | None = None  # its own "Confirm moves"; None is the table's


class Ping(_Message, frozen=True):
    """Does nothing. Like every message, it is counted in the `heard` of the next update."""


class Join(_Message, frozen=True):
    name: str  # "" for the animal's own
    animal: str = ""
    person: int | None = None  # in place of both, one of the faces that it was offered


class Answer(_Message, frozen=True):
    ticket: str
    key: str


class Write(_Message, frozen=True):
    ticket: str
    text: str


class Tap(_Message, frozen=True):
    ticket: str
    button: Literal["menu", "back", "push", "push2"]


class Hint(_Message, frozen=True):
    ticket: str


class Undo(_Message, frozen=True):
    move: str  # as the phone was told it, so that a late message takes back no other


class Prefer(_Message, frozen=True):
    language: str
    confirm: bool | None = None


Message = Hello | Ping | Join | Answer | Write | Tap | Hint | Undo | Prefer
_decoder = msgspec.json.Decoder(Message)


class Goodbye(IntEnum):
    """Why the server closed a socket, as its close code."""

    BROKE_A_RULE = 1008
    TRY_LATER = 1013
    NOT_INVITED = 4001
    ANOTHER_TAB = 4002


def read_message(data: str | bytes) -> Message | None:
    try:
        message: Message = _decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    return message
