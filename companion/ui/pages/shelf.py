"""Which game, and with which options."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from companion.core.game import Game, Games
from companion.core.panels import Badge
from companion.core.text import msg, plain, plural
from companion.table import Company, NextGame, Settings
from companion.table.next_game import Edition
from companion.ui.menus import Item, Section, back, gathered, item, menu, opener
from companion.ui.pages.achievements import AchievementPages
from companion.ui.pages.line_up import LineUp
from companion.ui.pages.seats import SeatPages
from companion.ui.pages.settings import switch_item
from companion.ui.station import Page, Station


@dataclass
class Shelf:
    games: Games
    company: Company
    next_game: NextGame
    settings: Settings
    line_up: LineUp
    seats: SeatPages
    achievements: AchievementPages
    sections: Sequence[Section]

    def page(self, station: Station) -> Page | None:
        covers = [cover for editions in self.next_game.boxes() for cover in self._box(station, editions)]
        options = item("options", msg("Options"), opener(station, self._options), "star")
        items, panel = [*covers, options, *gathered(self.sections, station), back(station)], self.seats.seating_panel()
        return menu("games", msg("What shall we play?"), items, panel, "covers") if len(self.company) else None

    def _box(self, station: Station, editions: Sequence[Edition]) -> Iterator[Item]:
        """Its cover starts the first edition, and each other has a tab that is one click further."""
        first = editions[0].game
        for edition in editions:
            game, options, name = edition
            minutes, is_cover = game.minutes(self._seats(game), options), edition is editions[0]
            detail = msg(
                "{tagline} {minutes}.",
                tagline=game.tagline,
                minutes=plural("About {n} minute", "About {n} minutes", minutes),
            )
            yield item(
                game.id if is_cover or game is not first else f"{game.id} edition {editions.index(edition)}",
                self.games.get(game.box, game).title if is_cover else name or game.title,
                partial(self.line_up.start, station, game, options),
                f"{game.id}/cover",
                detail,
                group="covers",
                roll="confirms",
                value=name if is_cover else None,
                part_of="" if is_cover else first.id,
                facts=_facts(game, minutes),
            )

    def _options(self, station: Station) -> Page:
        items = [
            item(
                f"option {game.id} {option.id}",
                option.title,
                partial(self.next_game.next_value, game, option),
                f"{game.id}/cover",
                option.detail or game.title,
                value=option.values[self.next_game.options(game)[option.id]],
                group=game.id,
            )
            for game in self.next_game.latest_first
            for option in game.options
            if option.applies(self._seats(game)) and option.next_step is None
        ]
        even = self.achievements.head_start_items(station, self.next_game.game)
        switches = [switch_item(self.settings, name, "table") for name in ("real_dice", "symbols")]
        return menu("options", msg("Options"), [*items, *even, *switches, back(station, msg("Done"))])

    def _seats(self, game: Game) -> int:
        return max(game.seats[0], min(len(self.company), game.seats[-1]))


def _facts(game: Game, minutes: int) -> tuple[Badge, ...]:
    seats = "–".join(map(str, dict.fromkeys((game.seats[0], game.seats[-1]))))
    age = [Badge(plain(f"{game.age}+"), "cake")] if game.age else []
    return Badge(plain(seats), "people"), Badge(plain(minutes), "clock"), *age
