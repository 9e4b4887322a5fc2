"""How to play: picture pages, and the way into the guided game."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from companion.core.game import Game, Games
from companion.core.panels import Reading
from companion.core.text import msg
from companion.table import Company, DeviceOwners, Machine, NextGame, Starter
from companion.ui.menus import Booklet, Item, back, item, menu, opener
from companion.ui.station import Page, PageMaker, Station

_MENU = Reading(msg("MENU"), msg("It has hints, the rules, the settings and the way out of a game."), ("gear", "bulb"))


@dataclass
class LearningPages:
    games: Games
    next_game: NextGame
    company: Company
    owners: DeviceOwners
    starter: Starter
    machine: Machine

    def items(self, station: Station) -> Iterator[Item]:
        yield item("learn", msg("Learn to play"), opener(station, self.what_to_learn), "book")

    def menu_items(self, station: Station) -> Iterator[Item]:
        game = station.access.game
        is_playing = game and (game.seat_of(station.role.person) is not None or not station.role.is_here)
        page = _how_to_play(game.game) if game and is_playing else self.what_to_learn
        yield item("help", msg("How to play"), opener(station, page), "book", group="help")

    def what_to_learn(self, station: Station) -> Page:
        title = msg("Knobs and buttons")
        knobs = opener(station, Booklet(title, self._controls(station)).page)
        items = [
            *(
                item(game.id, game.title, opener(station, partial(self._learn, game)), f"{game.id}/cover", game.tagline)
                for game in self.games.values()
            ),
            item("controls", title, knobs, "knob", msg("What each one does")) if station.can.cursor else None,
            back(station),
        ]
        return menu("what to learn", msg("Learn to play"), items, start=self.next_game.game.id)

    def _learn(self, game: Game, station: Station) -> Page:
        items = [
            *(self._lessons(game, station) if game.lesson else ()),
            item("help", msg("How to play"), opener(station, _how_to_play(game)), "book", msg("The rules in pictures")),
            back(station),
        ]
        return menu("learn", game.title, items, Reading(game.title, game.tagline, (f"{game.id}/cover",)))

    def _lessons(self, game: Game, station: Station) -> Iterator[Item]:
        """On a device of one's own, which disturbs nobody; or on the table, for all who are here."""
        role, here = station.role, [person for person in self.company.people if not self.owners.is_away(person)]
        here.sort(key=lambda person: self.owners.asked_on(person) != station.device)
        is_free = self.starter.slot.unfinished is None and (role.is_host or role.is_here)
        is_alone = is_free and len(here) < 2
        if role.person and role.is_here and not is_alone and self.starter.slot.seat_of(role.person) is None:
            own = partial(self.starter.start_lesson, game, [role.person], station.device)
            yield item("lesson", msg("Play a guided game"), own, "play", msg("Just for you, on this screen"))
        start = partial(self.starter.start_lesson, game, here)
        if is_alone:
            yield item("lesson", msg("Play a guided game"), start, "play", msg("Learn by doing, in a few minutes"))
        elif is_free:
            key = "together" if role.is_here else "lesson"
            yield item(key, msg("A guided game together"), start, "people", msg("Everyone here takes a turn"))

    def _controls(self, station: Station) -> list[Reading]:
        """A page for each knob and button that this box has."""
        config, on_a_pad = self.machine.config, self.owners.pad_is_the_box
        knob_2 = msg("Turn it for bigger jumps. Push it for a closer look at the board.")
        roll, back = (
            msg("Press it when it is lit. Hold it to shake the dice."),
            msg("It closes a page, or takes back a move."),
        )
        pages = [
            Reading(msg("Knob 1"), msg("Turn it to look through the choices. Push it to choose."), ("knob",)),
            Reading(msg("Knob 2"), knob_2, ("knob",)) if config.knob2 and not on_a_pad else None,
            Reading(msg("ROLL"), roll, ("roll", "dice")) if config.roll is not None or on_a_pad else None,
            Reading(msg("BACK"), back, ("undo",)) if config.back is not None or on_a_pad else None,
            _MENU
            if station.role.has_menu_button
            else Reading(msg("Hold knob 1 down for the menu"), _MENU.body, _MENU.pictures),
        ]
        return [page for page in pages if page]


def _how_to_play(game: Game) -> PageMaker:
    return Booklet(game.title, game.how_to_play or (Reading(game.title, game.tagline, (f"{game.id}/cover",)),)).page
