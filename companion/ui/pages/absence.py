"""A phone that has gone, and a seat that the computer covers. Nobody is timed out, but the table is never stuck."""

from functools import partial

from companion.core.text import Text, msg
from companion.table.people import STAND_IN_LEVEL
from companion.table.running_game import RunningGame
from companion.table.table import Table
from companion.ui.page import Page, item, menu
from companion.ui.station import Station


def waiting_for(table: Table) -> Text | None:
    """Says whose phone the table waits for, if it does."""
    seat = _missed_seat(table, table.game) if table.game else None
    return None if table.game is None or seat is None else msg("{name}’s phone is away", name=table.game.names[seat])


def remedies(table: Table, game: RunningGame, station: Station) -> Page | None:
    """The remedies, for a device that may use them; or the way back for someone whom the computer plays for."""
    own = game.seat_of(table.owners.owner(station.device))
    if own is not None and game.sitters[own].bot:
        take = item("take_seat", msg("Take my seat back"), partial(table.seating.give_seat, game, own, None), "people")
        return menu("covered", msg("The computer plays for you"), [take], layout="board")
    seat, title = _missed_seat(table, game), waiting_for(table)
    if seat is None or title is None or not table.presence.may_move_on(station.device):
        return None
    to_the_box = partial(table.owners.release, table.owners.device_of(game.sitters[seat].person))
    cover = partial(table.seating.give_seat, game, seat, STAND_IN_LEVEL)
    items = [
        item("wait", msg("Wait for {name}", name=game.names[seat]), lambda: None, "clock"),
        item("box", msg("Play on the box"), to_the_box, "box") if station.is_host else None,
        item("bot", msg("Let the computer play"), cover, "robot"),
    ]
    return menu(f"away {seat}", title, items, layout="board")


def _missed_seat(table: Table, game: RunningGame) -> int | None:
    away = [seat for seat, sitter in enumerate(game.sitters) if table.owners.is_away(sitter.person)]
    return next((seat for seat in game.must_answer() if seat in away), None) if away else None
