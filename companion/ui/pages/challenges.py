"""For each game, a path through the ten computer characters. Nothing on it is locked."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from companion.core.game import Game
from companion.core.seats import CHARACTERS
from companion.core.text import Text, msg, plain
from companion.core.thinking import STRENGTHS, level_of, strength_of
from companion.honours.honours import Honours
from companion.table import Company, NextGame, People, RunningGame, Starter
from companion.ui.menus import Item, back, item, menu, opener
from companion.ui.pages.seats import for_one_of
from companion.ui.station import Page, Station


@dataclass
class ChallengePages:
    company: Company
    people: People
    honours: Honours
    next_game: NextGame
    starter: Starter

    def items(self, station: Station) -> Iterator[Item]:
        if self.company.people:
            page = for_one_of(self.company, self.people, msg("Who takes the challenge?"), self._games)
            detail = msg("Beat the ten computer players, one by one")
            yield item("challenge", msg("Challenge"), opener(station, page), "robot_10", detail)

    def after(self, game: RunningGame) -> Item | None:
        """For someone who has just met the next character on their path, or has beaten it."""
        levels = {strength_of(sitter.bot) for sitter in game.sitters if sitter.bot and not sitter.even}
        if len(game.people) != 1 or game.people[0] not in self.company.people or len(levels) != 1:
            return None
        person, [level] = game.people[0], levels
        onward, has_won = self._next(person, game.game), game.seat_of(person) in game.match.winners
        if onward is None or onward != level + has_won:
            return None
        label = _challenge(onward) if has_won else msg("Try {name} again", name=CHARACTERS[level - 1])
        return item("next", label, partial(self._start, person, game.game, onward), f"robot_{onward}")

    def _games(self, person: int, station: Station) -> Page:
        items = [
            item(
                f"path {game.id}",
                game.title,
                opener(station, partial(self._path, person, game)),
                f"{game.id}/cover",
                _challenge(self._next(person, game)),
                value=msg(
                    "{size} of {goal}", size=len(self.honours.tally(person, game.id).beaten), goal=len(STRENGTHS)
                ),
            )
            for game in self.next_game.latest_first
        ]
        return menu("paths", msg("Challenge"), [*items, back(station)])

    def _path(self, person: int, game: Game, station: Station) -> Page | None:
        onward, beaten = self._next(person, game), self.honours.tally(person, game.id).beaten
        items = [
            item(
                f"rival {level}",
                plain(CHARACTERS[level - 1]),
                partial(self._start, person, game, level),
                f"robot_{level}",
                msg("Level {level}", level=level),
                ticked=level in beaten,
                group="faces",
            )
            for level in STRENGTHS
        ]
        page = menu("path", _challenge(onward), [*items, back(station)], layout="faces", start=f"rival {onward}")
        return page if person in self.company.people else None

    def _next(self, person: int, game: Game) -> int | None:
        level = max(self.honours.tally(person, game.id).beaten, default=0) + 1
        return level if level in STRENGTHS else None

    def _start(self, person: int, game: Game, level: int) -> None:
        others = [other for other in self.company.people if other != person]
        self.starter.start_game(game, self.next_game.options(game), others, level_of(level))


def _challenge(level: int | None) -> Text:
    return msg("{name} challenges you!", name=CHARACTERS[level - 1]) if level else msg("You have beaten the best!")
