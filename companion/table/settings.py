"""What the family has set, and the table remembers: its preferences, and the next game with its options."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from companion.core.game import Game, Games, Option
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


class _Choices(Struct):
    game: str = ""
    options: dict[str, dict[str, str | int]] = {}


class NextGame:
    def __init__(self, games: Games, saver: Autosaver) -> None:
        self._games = games
        self._saver = saver
        self._choices = saver.recall("lobby", _Choices) or _Choices()

    @property
    def game(self) -> Game:
        return self._games.get(self._choices.game) or next(iter(self._games.values()))

    def options(self, game: Game) -> dict[str, str | int]:
        chosen = self._choices.options.get(game.id, {})
        return {
            option.id: chosen[option.id] if chosen.get(option.id) in option.values else option.default
            for option in game.options
        }

    def choose_game(self, game: Game) -> None:
        self._choices.game = game.id
        self._saver.remember("lobby", self._choices)

    def next_value(self, game: Game, option: Option) -> None:
        values, options = list(option.values), self.options(game)
        options[option.id] = values[(values.index(options[option.id]) + 1) % len(values)]
        self._choices.options[game.id] = options
        self._saver.remember("lobby", self._choices)
