"""Which game, and with which options."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from companion.core.game import Game, Games
from companion.core.text import msg, plural
from companion.table import Company, NextGame, Settings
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
        covers = (self._cover(station, game) for game in self.games.values())
        options = item("options", msg("Options"), opener(station, self._options), "star")
        items, panel = [*covers, options, *gathered(self.sections, station), back(station)], self.seats.seating_panel()
        return (
            menu("games", msg("What shall we play?"), items, panel, "covers", self.next_game.game.id)
            if len(self.company)
            else None
        )

    def _cover(self, station: Station, game: Game) -> Item:
        options = self.next_game.options(game)
        minutes = plural("About {n} minute", "About {n} minutes", game.minutes(self._seats(game), options))
        detail = msg("{tagline} {minutes}.", tagline=game.tagline, minutes=minutes)
        start = partial(self.line_up.start, station, game, options)
        return item(game.id, game.title, start, f"{game.id}/cover", detail, group="covers", roll="confirms")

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
            for game in self.games.values()
            for option in game.options
            if option.applies(self._seats(game))
        ]
        even = self.achievements.head_start_items(station, self.next_game.game)
        switches = [switch_item(self.settings, name, "table") for name in ("real_dice", "symbols")]
        return menu("options", msg("Options"), [*items, *even, *switches, back(station, msg("Done"))])

    def _seats(self, game: Game) -> int:
        return max(game.seats[0], min(len(self.company), game.seats[-1]))
