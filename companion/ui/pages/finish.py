"""The winner's screen."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from companion.core.panels import Podium
from companion.core.text import msg
from companion.table.running_game import RunningGame
from companion.table.table import Table
from companion.ui.page import Item, Page, item, menu
from companion.ui.pages import achievements, cup, review
from companion.ui.pages.common import back, opener
from companion.ui.pages.line_up import LineUp
from companion.ui.players import play_on_show
from companion.ui.station import Station


def winner(table: Table, game: RunningGame, station: Station) -> Page:
    match, play = game.match, play_on_show(table)
    assert play
    items = _after_practice(table, station) if game.is_practice else _after_a_game(table, game, station)
    verdict = match.verdict(game.names)
    podium = Podium(verdict, play.players, match.winners, match.places, game.awards)
    page = menu(f"winner {game.id}", verdict, items, podium, "page")
    page.person, page.guarded = "", True  # nobody's: the push that ended the game must not start the next
    return page


def _after_practice(table: Table, station: Station) -> Iterator[Item | None]:
    if table.presence.may_move_on(station.device):
        yield item("lobby", msg("Now for a real game"), partial(table.slot.put_on, None), "play")


def _after_a_game(table: Table, game: RunningGame, station: Station) -> Iterator[Item | None]:
    order, moves_on = table.starter.next_order(game), table.presence.may_move_on(station.device)
    if table.honours.open_cup:
        yield cup.cup_item(table, station, order)
    if moves_on and len(table.company):
        again = LineUp(table, game.game, game.match.options, order)
        yield item("again", msg("Play again"), partial(again.start, station), "play")
    if game.match.is_whole and game.match.moves:
        yield item("look_back", msg("Look back"), opener(station, partial(_look_back, table, game)), "signpost")
    yield achievements.new_stickers_item(table, station, game)
    if moves_on:
        yield from islice(achievements.head_start_items(table, station, game.game), 1)
        yield item("lobby", msg("Back to the lobby"), table.slot.leave, "door")


def _look_back(table: Table, game: RunningGame, station: Station) -> Page:
    items = review.review_items(table, station, game.id, game.match, game.sitters)
    return menu("look back", msg("Look back"), [*items, back(station)], layout="cards")
