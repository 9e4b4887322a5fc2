"""What the engine and the bot worker say to each other, one JSON line each."""

from msgspec import Struct

from companion.core.record import Record
from companion.core.review import TurningPoint
from companion.core.thinking import Question


class Request(Struct, frozen=True, omit_defaults=True):
    game: str
    question: Question | None = None  # for a move
    record: Record | None = None  # for its turning points


class Reply(Struct, frozen=True, omit_defaults=True):
    """With nothing set, the game's code failed."""

    action: str | None = None
    points: tuple[TurningPoint, ...] | None = None
    unfinished: bool = False  # the same request makes the review go on
