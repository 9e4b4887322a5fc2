"""The table's preferences, as they are now and as they are remembered."""

from typing import Any

from msgspec.structs import replace

from companion.core.preferences import Pace, Preferences
from companion.storage import Autosaver


class Settings:
    def __init__(self, saver: Autosaver, pace: Pace | None = None, language: str | None = None) -> None:
        """A `pace` or a `language` from the command line holds for this run only."""
        self._saver = saver
        stored = saver.recall("preferences", Preferences)
        self._stored = stored or Preferences()
        self.now = replace(self._stored, pace=pace or self._stored.pace, language=language or self._stored.language)
        self.asks_language = not (stored or language or saver.last_id or saver.before_restore)  # a new table does

    def change(self, **changes: Any) -> None:
        self.now, self._stored = replace(self.now, **changes), replace(self._stored, **changes)
        self._saver.remember("preferences", self._stored)
        self.asks_language = False
