"""The questions on the way into a game: what about those who are away, and who watches if the seats are too few."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from companion.core.game import Game
from companion.core.rules import Options
from companion.core.seats import Sitter
from companion.core.text import msg, plain, plural
from companion.table.table import Table
from companion.ui.page import Page, item, menu
from companion.ui.pages.common import back
from companion.ui.players import players
from companion.ui.station import Station


@dataclass(frozen=True)
class LineUp:
    table: Table
    game: Game
    options: Options
    order: Sequence[Sitter]  # the whole company
    watching: tuple[int, ...] = ()
    waits_for_phones: bool = False

    def start(self, station: Station) -> None:
        """Starts the game, or opens the next question."""
        if self._away and not self.waits_for_phones:
            station.open(self._away_page)
        elif len(self._people) > self.game.seats[-1]:
            station.open(self._who_watches)
        else:
            self.table.starter.start_game(self.game, self.options, self.order, self.watching)

    @property
    def _people(self) -> list[Sitter]:
        return [sitter for sitter in self.order if sitter.person is not None and sitter.person not in self.watching]

    @property
    def _away(self) -> list[Sitter]:
        return [sitter for sitter in self._people if self.table.owners.is_away(sitter.person)]

    @property
    def _outdated(self) -> bool:
        return set(self.order) != set(self.table.company.sitters)

    def _away_page(self, station: Station) -> Page | None:
        table, away = self.table, self._away
        if self._outdated or not away:
            return None

        def go_without() -> None:
            for sitter in away:
                table.seating.leave(sitter.person)
            replace(self, order=[sitter for sitter in self.order if sitter not in away]).start(station)

        def move_to_the_box() -> None:
            for sitter in away:
                table.owners.release(table.owners.device_of(sitter.person))
            self.start(station)

        names, wait = (
            tuple(sitter.name for sitter in away),
            partial(replace(self, waits_for_phones=True).start, station),
        )
        without = item("without", msg("Start without {names}", names=names), go_without, "door")
        items = [
            item("wait", msg("Keep the seat"), wait, "clock", msg("The game waits for the phone to come back.")),
            item("box", msg("Play on the box"), move_to_the_box, "box") if station.is_host else None,
            without if len(away) < len(self._people) else None,
            back(station),
        ]
        title = plural("{names}’s phone is away", "The phones of {names} are away", len(away), names=names)
        return menu("away", title, items)

    def _who_watches(self, station: Station) -> Page | None:
        if self._outdated:
            return None
        people, game = self._people, self.game
        detail = plural("{game} has {n} seat", "{game} has {n} seats", game.seats[-1], game=game.title)
        items = [
            item(f"watch {player.name}", plain(player.name),
                 partial(replace(self, watching=(*self.watching, sitter.person or 0)).start, station), player.picture,
                 detail)
            for sitter, player in zip(people, players(self.table, people), strict=True)
        ]  # fmt: skip
        title = msg("Who watches this time?")
        return menu(f"watch {len(people)}", title, [*items, back(station)], start=items[-1].choice.key)
