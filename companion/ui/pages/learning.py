"""How to play: picture pages, and the way into the guided game."""

from functools import partial

from companion.core.game import Game
from companion.core.panels import Reading
from companion.core.text import msg
from companion.table.table import Table
from companion.ui.page import Page, item, menu
from companion.ui.pages.booklet import Booklet
from companion.ui.pages.common import back, opener
from companion.ui.pages.controls import control_pages
from companion.ui.station import PageMaker, Station


def how_to_play(game: Game) -> PageMaker:
    pages = game.how_to_play or (Reading(game.title, game.tagline, (f"{game.id}/cover",)),)
    return Booklet(game.title, pages).page


def what_to_learn(table: Table, station: Station) -> Page:
    title = msg("Knobs and buttons")
    knobs = opener(station, Booklet(title, control_pages(table, station)).page)
    items = [
        *(
            item(game.id, game.title, opener(station, partial(_learn, table, game)), f"{game.id}/cover", game.tagline)
            for game in table.games.values()
        ),
        item("controls", title, knobs, "knob", msg("What each one does")) if station.can.cursor else None,
        back(station),
    ]
    return menu("what to learn", msg("Learn to play"), items, start=table.next_game.game.id)


def _learn(table: Table, game: Game, station: Station) -> Page:
    here = (person for person in table.company.people if table.owners.asked_on(person) == station.device)
    learner = next(here, None)
    start = partial(table.starter.start_lesson, game, learner)
    lesson = item("lesson", msg("Play a guided game"), start, "play", msg("Learn by doing, in a few minutes"))
    items = [
        lesson if game.lesson and station.is_host and table.owners.asked_on(learner) == station.device else None,
        item("help", msg("How to play"), opener(station, how_to_play(game)), "book", msg("The rules in pictures")),
        back(station),
    ]
    return menu("learn", game.title, items, Reading(game.title, game.tagline, (f"{game.id}/cover",)))
