"""Keeps one game's save up to date."""

from collections.abc import Sequence
from typing import Any

from companion.core.match import Match
from companion.core.seats import Sitter
from companion.honours.honours import Honours
from companion.storage import Autosaver
from companion.storage.saves import Save, save_of

_KEPT = ("finish_number", "imported", "cup", "secrets", "helped")  # what a save holds beside its match and its sitters


class Recorder:
    def __init__(self, saver: Autosaver, honours: Honours, save: Save, is_new: bool) -> None:
        self.save = save  # as it was last written
        self._saver = saver
        self._honours = honours
        self._stored = 0 if is_new else len(save.record.actions)

    def write(self, match: Match, sitters: Sequence[Sitter], **changes: Any) -> None:
        """Stages the game. A move that was taken back must be written before the next is made."""
        kept = {name: getattr(self.save, name) for name in _KEPT} | changes
        if match.over and not kept["finish_number"] and kept["cup"] != self._honours.cup_for(match.game.id):
            kept["cup"] = None  # the cup has gone on without it
        save = save_of(match, self.save.id, tuple(sitters), **kept)
        self.save = self._saver.write(save, min(self._stored, len(match.actions)))
        self._stored = len(match.actions)
