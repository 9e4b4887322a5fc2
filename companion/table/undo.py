"""Which move BACK would take back, and how long the next throw waits for that."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.core.match import Match, Move
from companion.core.seats import Sitter
from companion.table.settings import Settings
from companion.table.timing import Scheduler

GRACE_SECONDS = 3.0
LONGEST_HOLD_SECONDS = 45
_FARTHEST = 50  # bots alone may play for ever


class UndoPoint(NamedTuple):
    move: Move
    seat: int
    length: int  # it, and the forced and computer moves after it


def undo_point(match: Match, sitters: Sequence[Sitter]) -> UndoPoint | None:
    """A person's last free move, unless dice were thrown or a secret was shown since."""
    if match.over or match.rules.may_change(match.state):
        return None
    for count, move in enumerate(reversed(match.moves[-_FARTHEST:]), start=1):
        if move.seat is None or move.irreversible:
            return None
        if sitters[move.seat].bot:
            continue
        if match.game.presenter.forced(match.rules.view(move.before, move.seat), move.seat) != move.action:
            return UndoPoint(move, move.seat, count)
    return None


class UndoWindow:
    """The time after a person's move in which nobody else may throw, as a throw makes the move final."""

    def __init__(self, scheduler: Scheduler, settings: Settings) -> None:
        self._now = scheduler.now
        self._settings = settings
        self._opened_at = self._now()
        self.held = False  # it stays open for longer while the mover has the menu, or the question about an undo

    @property
    def seconds_left(self) -> float:
        grace = 0 if self._settings.now.pace == "instant" else GRACE_SECONDS
        left = self._opened_at + (LONGEST_HOLD_SECONDS if self.held else grace) - self._now()
        return left if left > 1e-6 else 0

    def open(self) -> None:
        self._opened_at = self._now()
