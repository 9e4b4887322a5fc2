"""The questions on the way into a game: what about those who are away, and who watches if the seats are too few."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from companion.core.game import Game
from companion.core.rules import Options
from companion.core.seats import Sitter
from companion.core.text import msg, plain, plural
from companion.table import Company, DeviceOwners, Seating, Starter
from companion.ui.looks import Looks
from companion.ui.menus import back, item, menu
from companion.ui.station import Page, Station


class _Answers(NamedTuple):
    game: Game
    options: Options
    watching: tuple[int | None, ...] = ()
    waits_for_phones: bool = False


@dataclass
class LineUp:
    starter: Starter
    company: Company
    owners: DeviceOwners
    seating: Seating
    looks: Looks

    def start(self, station: Station, game: Game, options: Options) -> None:
        self._go_on(station, _Answers(game, options))

    def _go_on(self, station: Station, answers: _Answers) -> None:
        """Starts the game, or opens the next question."""
        if not len(self.company):
            station.tell(msg("First pick who is playing."))
        elif self._away(answers) and not (answers.waits_for_phones or answers.game.cardboard):
            station.open(partial(self._away_page, answers))
        elif len(self._people(answers)) > answers.game.seats[-1]:
            station.open(partial(self._who_watches, answers))
        else:
            self.starter.start_game(answers.game, answers.options, answers.watching)

    def _people(self, answers: _Answers) -> list[Sitter]:
        return [sitter for sitter in self.company.sitters if sitter.person not in (None, *answers.watching)]

    def _away(self, answers: _Answers) -> list[Sitter]:
        return [sitter for sitter in self._people(answers) if self.owners.is_away(sitter.person)]

    def _away_page(self, answers: _Answers, station: Station) -> Page | None:
        away = self._away(answers)
        names = tuple(sitter.name for sitter in away)

        def for_each(act: Callable[[int | None], None]) -> None:
            for sitter in away:
                act(sitter.person)
            self._go_on(station, answers)

        wait = partial(self._go_on, station, answers._replace(waits_for_phones=True))
        to_the_box = item("box", msg("Play on the box"), partial(for_each, self.seating.move_to_the_box), "box")
        without = item(
            "without", msg("Start without {names}", names=names), partial(for_each, self.seating.leave), "door"
        )
        items = [
            item("wait", msg("Keep the seat"), wait, "clock", msg("The game waits for the phone to come back.")),
            to_the_box if station.role.is_host else None,
            without if len(away) < len(self._people(answers)) else None,
            back(station),
        ]
        title = plural("{names}’s phone is away", "The phones of {names} are away", len(away), names=names)
        return menu("away", title, items) if away else None

    def _who_watches(self, answers: _Answers, station: Station) -> Page | None:
        people, game = self._people(answers), answers.game
        if len(people) <= game.seats[-1]:
            return None
        detail, items = plural("{game} has {n} seat", "{game} has {n} seats", game.seats[-1], game=game.title), []
        for sitter, player in zip(people, self.looks.players(people), strict=True):
            watch = partial(self._go_on, station, answers._replace(watching=(*answers.watching, sitter.person)))
            items.append(item(f"watch {player.name}", plain(player.name), watch, player.picture, detail))
        return menu(
            f"watch {len(people)}", msg("Who watches this time?"), [*items, back(station)], start=items[-1].choice.key
        )
