"""What a station shows when nobody has opened anything on it, and what comes before everything else."""

from companion.core.panels import Reading
from companion.core.text import msg
from companion.table.puzzle_game import PuzzleGame
from companion.table.table import Table
from companion.ui.page import Page, item, menu
from companion.ui.pages import devices, finish, lobby, puzzles, requests, turn
from companion.ui.station import Station


def home(table: Table, station: Station) -> Page | None:
    game = table.game
    if (
        station.can.private_screen
        and station.can.cursor
        and not table.presence.is_here(table.owners.owner(station.device))
    ):
        return devices.claim_pad(table, station)
    if game is None:
        return lobby.who_is_here(table, station) if station.is_host else lobby.guest_lobby(table, station)
    if not game.is_over:
        return turn.turn(table, game, station)
    if not game.settled:
        return None
    return (
        puzzles.outcome(table, game, station) if isinstance(game, PuzzleGame) else finish.winner(table, game, station)
    )


def interruption(table: Table, station: Station) -> Page | None:
    if farewell := table.power.farewell:
        return menu("farewell", farewell.heading, [], farewell, "page")
    if (failure := table.saving.failure) and table.presence.takes_part(station.device):
        body = msg("{reason} You can play on, but a pulled plug would lose the game.", reason=failure)
        items = [
            item("retry", msg("Try again"), table.saving.try_again, "undo"),
            item("play_on", msg("Play on unsaved"), table.saving.play_on_unsaved, "play"),
        ]
        heading = msg("The table cannot save")
        return menu("cannot save", heading, items, Reading(heading, body, ("warning",)), "page")
    if table.noticeboard.notices and station.is_host:
        notice = table.noticeboard.notices[0]
        page = menu("notice", notice.heading, [item("ok", msg("OK"), table.noticeboard.dismiss)], notice, "page")
        page.back = table.noticeboard.dismiss
        return page
    return requests.request_page(table.requests, station)
