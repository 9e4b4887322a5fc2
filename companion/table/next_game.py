"""What the lobby has set up: the boxes on the shelf, the next game and its options."""

from typing import NamedTuple

from msgspec import Struct

from companion.core.game import Game, Games, Option, without_cardboard
from companion.core.rules import Options
from companion.core.text import Text
from companion.honours.honours import Honours
from companion.storage import Autosaver
from companion.table.company import Company


class Edition(NamedTuple):
    """One way to play what is in a box."""

    game: Game
    options: Options
    name: Text | None


class _Choices(Struct):
    game: str = ""
    earlier: list[str] = []  # the other games that were played here, the latest first
    options: dict[str, dict[str, str | int]] = {}


class NextGame:
    def __init__(self, games: Games, saver: Autosaver, company: Company, honours: Honours) -> None:
        self._games, self._saver, self._company, self._honours = without_cardboard(games), saver, company, honours
        self._choices = saver.recall("lobby", _Choices) or _Choices()

    @property
    def game(self) -> Game:
        return self.latest_first[0]

    @property
    def latest_first(self) -> list[Game]:
        ids = dict.fromkeys((self._choices.game, *self._choices.earlier, *self._games))
        return [self._games[id] for id in ids if id in self._games]

    def boxes(self) -> list[list[Edition]]:
        """Each box's editions. What this table played last comes first, and in a box the edition that suits it."""
        boxes: dict[str, list[Edition]] = {}
        for game in self.latest_first:
            options, on_the_box = self.options(game), [each for each in game.options if each.next_step is not None]
            editions = [
                Edition(game, options | {option.id: value}, option.values[value])
                for option in on_the_box[:1]
                for value in sorted(option.values, key=lambda value: value != options[option.id])
            ]
            boxes.setdefault(game.box or game.id, []).extend(editions or [Edition(game, options, game.edition)])
        return list(boxes.values())

    def options(self, game: Game) -> dict[str, str | int]:
        chosen = self._choices.options.get(game.id, {})
        return {
            option.id: chosen[option.id] if chosen.get(option.id) in option.values else self._usual(game, option)
            for option in game.options
        }

    def choose_game(self, game: Game) -> None:
        played = dict.fromkeys((self._choices.game, *self._choices.earlier))
        self._choices.game, self._choices.earlier = game.id, [id for id in played if id not in ("", game.id)]
        self._saver.remember("lobby", self._choices)

    def next_value(self, game: Game, option: Option) -> None:
        values, now = list(option.values), self.options(game)[option.id]
        self._choices.options.setdefault(game.id, {})[option.id] = values[(values.index(now) + 1) % len(values)]
        self._saver.remember("lobby", self._choices)

    def _usual(self, game: Game, option: Option) -> str | int:
        people = self._company.people
        if option.next_step is None or not people:
            return option.default
        is_time = all(self._honours.knows_the_basics(person, game) for person in people)
        return option.next_step if is_time else option.default
