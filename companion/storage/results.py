"""How each finished game came out. The hall of fame and all that people earn is worked out from these alone."""

from hashlib import blake2b
from typing import Any

import msgspec
from msgspec import Struct

from companion.core.game import game_key
from companion.core.record import Record
from companion.core.seats import Sitter, name_key
from companion.storage.saves import Cup, Placing, Save


class Result(Struct, frozen=True, omit_defaults=True, gc=False):
    id: int  # the saved game's
    game: str
    seats: tuple[Placing, ...]
    identity: str  # the same for two copies of one game
    number: int = 0  # in the order of finishing
    imported: bool = False
    options: dict[str, Any] = {}
    cup: Cup | None = None
    sitters: tuple[Sitter, ...] = ()  # only in a cup, whose standings name computer players too
    title: str = ""  # of a game in cardboard

    @property
    def key(self) -> str:
        return game_key(self.game, self.title)


def result_of(save: Save) -> Result:
    record = save.record
    identity = digest(record.id, record.actions)  # a copy that was played on differently is another game
    sitters = save.sitters if save.cup else ()
    return Result(
        save.id,
        record.game,
        save.placings,
        identity,
        save.finish_number,
        save.imported,
        record.options,
        save.cup,
        sitters,
        record.title,
    )


def id_by_content(record: Record) -> str:
    """For a game that was written down without an id, so that its copies get the same one."""
    return digest(game_key(record.game, record.title), list(map(name_key, record.seats)), record.start, record.actions)


def digest(*values: object) -> str:
    return blake2b(msgspec.json.encode(values, order="sorted"), digest_size=8).hexdigest()
