"""The moments that swung a finished game."""

from msgspec import Struct


class TurningPoint(Struct, frozen=True):
    start: int  # the record's actions from `start` up to `end`: one move, a round of secret choices, or chance
    end: int
    before: tuple[float, ...]  # each seat's chance of winning, as the game's judge sees it
    after: tuple[float, ...]
    seat: int | None = None  # whose choice it was; None for luck
    chosen_at: int | None = None  # the index of that seat's action
    better: str | None = None  # an action in its place that would have served the seat clearly better
