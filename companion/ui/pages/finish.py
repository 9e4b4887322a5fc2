"""The winner's screen."""

from functools import partial

from companion.core.panels import Podium
from companion.core.text import msg
from companion.table import starting
from companion.table.running_game import RunningGame
from companion.table.table import Table
from companion.ui.page import Item, Page, item, menu
from companion.ui.pages import review
from companion.ui.pages.line_up import LineUp
from companion.ui.players import play_on_show
from companion.ui.station import Station


def winner(table: Table, game: RunningGame, station: Station) -> Page:
    match, play, moves_on = game.match, play_on_show(table), table.may_move_on(station.device)
    assert play
    items: list[Item | None]
    if game.is_lesson:
        items = [item("lobby", msg("Now for a real game"), partial(table.put_on, None), "play") if moves_on else None]
    else:
        line_up = LineUp(table, game.game, match.options, starting.next_order(table, game))
        again = item("again", msg("Play again"), partial(line_up.start, station), "play")
        items = [
            again if moves_on and len(table.company) else None,
            *review.review_items(table, station, game.id, match, game.sitters),
            item("lobby", msg("Back to the lobby"), table.leave_game, "door") if moves_on else None,
        ]
    verdict = match.verdict(game.names)
    page = menu(f"winner {game.id}", verdict, items, Podium(verdict, play.players, match.winners, match.places), "page")
    page.person, page.guarded = "", True  # nobody's: the push that ended the game must not start the next
    return page
