"""What the knobs and buttons do: a page for each one that this box has."""

from companion.core.panels import Reading
from companion.core.ports import BOX
from companion.core.text import msg
from companion.table.table import Table
from companion.ui.station import Station

_KNOB_1 = Reading(msg("Knob 1"), msg("Turn it to look through the choices. Push it to choose."), ("knob",))
_KNOB_2 = Reading(msg("Knob 2"), msg("Turn it for bigger jumps. Push it for a closer look at the board."), ("knob",))
_ROLL = Reading(msg("ROLL"), msg("Press it when it is lit. Hold it to shake the dice."), ("roll", "dice"))
_BACK = Reading(msg("BACK"), msg("It closes a page, or takes back a move."), ("undo",))
_MENU = Reading(msg("MENU"), msg("It has hints, the rules, the settings and the way out of a game."), ("gear", "bulb"))
_LONG_PUSH = Reading(msg("Hold knob 1 down for the menu"), _MENU.body, _MENU.pictures)


def has_menu_button(table: Table, station: Station) -> bool:
    """Where there is none, a long push opens the menu."""
    wired = table.machine.config.menu is not None and not table.owners.pad_is_the_box
    return wired if station.device == BOX else station.can.menu_button


def control_pages(table: Table, station: Station) -> list[Reading]:
    config, on_a_pad = table.machine.config, table.owners.pad_is_the_box
    pages = [
        _KNOB_1,
        _KNOB_2 if config.knob2 and not on_a_pad else None,
        _ROLL if config.roll is not None or on_a_pad else None,
        _BACK if config.back is not None or on_a_pad else None,
        _MENU if has_menu_button(table, station) else _LONG_PUSH,
    ]
    return [page for page in pages if page]
