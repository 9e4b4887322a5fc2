"""The table's preferences, as they are now and as they are remembered."""

from typing import Any

from msgspec.structs import replace

from companion.core.preferences import Pace, Preferences
from companion.storage import Autosaver


class Settings:
    def __init__(self, saver: Autosaver, pace: Pace | None = None) -> None:
        """A `pace` from the command line holds for this run only."""
        self._saver = saver
        self._stored = saver.recall("preferences", Preferences) or Preferences()
        self.now = replace(self._stored, pace=pace or self._stored.pace)

    def change(self, **changes: Any) -> None:
        self.now, self._stored = replace(self.now, **changes), replace(self._stored, **changes)
        self._saver.remember("preferences", self._stored)
