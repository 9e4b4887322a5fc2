"""What the lobby has set up: the next game and its options."""

from msgspec import Struct

from companion.core.game import Game, Games, Option
from companion.storage import Autosaver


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
