"""The menu behind the MENU button."""

from collections.abc import Iterator
from functools import partial

from companion.core.panels import Reading
from companion.core.ports import BOX
from companion.core.text import msg
from companion.table import agreements
from companion.table.running_game import RunningGame
from companion.table.table import Table
from companion.ui.page import Item, Page, item, menu
from companion.ui.pages import (
    backup,
    browsing,
    checkup,
    devices,
    history,
    learning,
    profiles,
    requests,
    seats,
    settings,
    turn,
    wifi,
)
from companion.ui.pages.common import are_you_sure, back, closing, opener, switch
from companion.ui.station import Station


def toggle(table: Table, station: Station) -> None:
    if station.interrupted:
        return
    station.sound("choose")
    if station.in_menu:
        station.close_menus()
    else:
        station.open(partial(main_menu, table))


def main_menu(table: Table, station: Station) -> Page:
    game = table.game
    playing = game if game and not game.is_over else None
    learn = learning.how_to_play(game.game) if game else partial(learning.what_to_learn, table)
    items = [
        back(station, msg("Back to the game") if game else msg("Back to the lobby")),
        *(_player_items(table, playing, station) if playing else ()),
        item("help", msg("How to play"), opener(station, learn), "book", group="help"),
        *(_game_items(table, playing, station) if playing and station.is_host else ()),
        *(_host_items(table, station) if station.is_host else ()),
        *_own_items(table, station),
    ]
    return menu("menu", msg("Menu"), items, table.noticeboard.invitation if station.device == BOX else None)


def _player_items(table: Table, game: RunningGame, station: Station) -> Iterator[Item]:
    takes_part = table.presence.takes_part(station.device) and not game.is_practice
    if takes_part and table.settings.now.hints:
        ask, reason = partial(turn.ask_for_hint, table, station), turn.why_no_hint(table, game, station)
        yield item("hint", msg("Hint"), ask, "bulb", reason=reason, group="play")
    if takes_part and game.undo_point():
        yield item("undo", msg("Undo"), partial(requests.ask_undo, table, station), "undo", group="play")
    if prompt := browsing.browse_prompt(table, station):
        look = closing(station, partial(station.open, partial(browsing.browse, table, ""), pauses=False))
        yield item("browse", prompt.title, look, f"{game.game.id}/cover", group="play")
    if takes_part and game.game.can_draw:
        draw = closing(station, partial(agreements.ask_draw, table, game, station.device))
        yield item("draw", msg("Agree a draw"), draw, "people", group="play")


def _game_items(table: Table, game: RunningGame, station: Station) -> Iterator[Item]:
    if game.is_practice:
        yield item("leave", msg("Back to the lobby"), partial(table.slot.put_on, None), "door", group="table")
        return
    yield item("seats", msg("Seats"), opener(station, partial(seats.in_game, table, game)), "people", group="table")
    if game.game.can_stop_early:
        flip, detail = closing(station, partial(agreements.flip_last_round, table, game)), msg("Then the leader wins")
        yield switch(
            "last_round", msg("Finish after this round"), game.match.last_round, flip, "clock", detail, "table"
        )
    body = msg("It is put aside, and you can carry on later.")
    sure = are_you_sure(msg("Leave this game?"), body, "door", msg("Yes, leave"), table.slot.leave)
    yield item("leave", msg("Leave the game"), opener(station, sure), "door", group="table")


def _host_items(table: Table, station: Station) -> Iterator[Item | None]:
    at_the_box = station.device == BOX
    begin_check = partial(checkup.begin, table.machine, table.services.scheduler, station)
    check = item(
        "check", msg("Check the controls"), begin_check, "box", msg("Finds how the box is wired"), group="check"
    )
    more = [check if at_the_box and table.machine.has_box else None]
    preferences = partial(settings.settings_page, table.settings, table.machine, more)
    yield item("settings", msg("Settings"), opener(station, preferences), "gear", group="settings")
    phones = opener(station, partial(devices.devices, table))
    yield item("devices", msg("Phones and pads"), phones, "phone", group="settings")
    yield history.history_item(table, station)
    yield wifi.wifi_item(table, station)
    yield backup.backup_item(table.backups, station)
    if at_the_box and table.machine.power:
        yield item("power", msg("Switch off"), opener(station, partial(_power, table)), "power", group="power")


def _own_items(table: Table, station: Station) -> Iterator[Item | None]:
    """For someone with a pad or a phone."""
    person = table.owners.owner(station.device)
    if person is None or not table.presence.is_here(person):
        return
    if not station.is_host:
        yield history.history_item(table, station)
        yield devices.far_invitation_item(table, station) if station.can.shows_board else None
    yield profiles.own_item(table, station)
    to_the_box = closing(station, partial(table.owners.release, station.device))
    yield item("box", msg("Play on the box"), to_the_box, "box", group="seat")
    body = msg("If you are in a game, the computer finishes it for you.")
    leave = closing(station, partial(table.seating.leave, person))
    sure = are_you_sure(msg("Leave the table?"), body, "door", msg("Yes, leave"), leave)
    yield item("leave_table", msg("Leave the table"), opener(station, sure), "door", group="seat")


def _power(table: Table, station: Station) -> Page:
    items = [
        back(station, msg("No, go back")),
        item("off", msg("Yes, switch off"), closing(station, partial(table.power.switch, "off")), "power"),
        item("restart", msg("Restart"), closing(station, partial(table.power.switch, "restart")), "undo"),
    ]
    title, body = msg("Switch off?"), table.saving.trouble or msg("The game is saved, and will be here next time.")
    return menu("power", title, items, Reading(title, body, ("power",)), "page")
