"""The saved games and the table's memory, in SQLite. What has been committed survives a power cut."""

from companion.storage.autosaver import Autosaver, at_once
from companion.storage.database import NewerJournal
from companion.storage.journal import CannotSave, Journal
from companion.storage.memory import CURRENT

__all__ = ["CURRENT", "Autosaver", "CannotSave", "Journal", "NewerJournal", "at_once"]
