"""Saving a backup to a host's phone, and putting one back from there."""

from functools import partial

from companion.core.panels import Reading
from companion.core.text import msg
from companion.table.backups import Backups
from companion.ui.page import Item, Page, item, menu
from companion.ui.pages.common import are_you_sure, back, opener
from companion.ui.station import Station

_TITLE = msg("Backup")


def backup_item(backups: Backups, station: Station) -> Item | None:
    if station.is_far:
        return None
    return item(
        "backup",
        _TITLE,
        opener(station, partial(_backup, backups)),
        "backup",
        msg("Keep a copy of the saves"),
        group="house",
    )


def _backup(backups: Backups, station: Station) -> Page:
    title, body = (
        msg("Undo the last restore"),
        msg("The games and people from before it come back. These are kept aside."),
    )
    sure = are_you_sure(title, body, "undo", msg("Yes, undo it"), partial(backups.undo_restore, station.device))
    undo = item("undo_restore", title, opener(station, sure), "undo") if backups.saver.before_restore else None
    if not station.can.keeps_files:
        body = msg("Open this page on a host’s phone. “Phones and pads” makes a phone a host.")
        return menu("backup", _TITLE, [back(station), undo], Reading(_TITLE, body, ("backup", "phone")), "page")
    items = [
        item("download", msg("Save a backup"), lambda: None, "backup", transfer="backup"),
        item("restore", msg("Restore one"), opener(station, _restore), "restore"),
        undo,
        back(station),
    ]
    body = msg("One file holds all games, people and settings.")
    return menu("backup", _TITLE, items, Reading(_TITLE, body, ("backup",)))


def _restore(station: Station) -> Page:
    title, body = msg("Restore a backup?"), msg("It replaces the games and people here. Those are kept aside.")
    items = [back(station, msg("No, go back")), item("upload", msg("Choose a file"), lambda: None, "restore",
                                                     transfer="restore")]  # fmt: skip
    return menu("restore", title, items, Reading(title, body, ("restore",)), "page")
