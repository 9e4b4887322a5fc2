"""A game as it is written down: every decision and every chance outcome, so that it replays with no seed."""

from typing import Any, Literal

from msgspec import Struct

from companion.core.thinking import Level

FORMAT = 1

Ending = Literal["draw", "early"]  # "early": stopped at the end of a round, and the leaders won


class Handover(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """From action `at` on, the seat is played by that computer level, or by its person on that kind of device."""

    at: int
    seat: int
    bot: Level | None = None
    device: str = ""


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    game: str
    id: str = ""  # of this one game, wherever it is copied to
    title: str = ""  # of the game in cardboard whose score this is
    seats: list[str]
    names: list[str] = []  # what each seat is called at the table, computer players too
    played_by: list[Handover] = []  # where that is not who `seats` says
    options: dict[str, Any] = {}
    head_start: list[int] = []
    head_start_sizes: list[int] = []  # from 1 to 3 for each of those seats; 1 if left out
    start: dict[str, Any] | None = None
    actions: list[str] = []
    last_round: bool = False  # the table has agreed to stop after this round
    ended: Ending | None = None
