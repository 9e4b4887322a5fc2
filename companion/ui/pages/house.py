"""The table as a thing in the house: its backups, and switching it off."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version

from companion.core.panels import Reading
from companion.core.ports import BOX
from companion.core.text import msg
from companion.table import Backups, Commits, Power
from companion.ui.menus import Item, are_you_sure, back, closing, item, menu, message, notice, opener
from companion.ui.station import Page, Station

_VERSION = version("companion")
_BACKUP = msg("Backup")


@dataclass
class HousePages:
    backups: Backups
    power: Power
    commits: Commits

    def items(self, station: Station) -> Iterator[Item]:
        if station.role.is_host and not station.role.is_far:
            detail = msg("Keep a copy of the saves")
            yield item("backup", _BACKUP, opener(station, self._backup), "backup", detail, group="house")
        if station.role.is_host:
            title = msg("Version {version}", version=_VERSION)
            about = Reading(title, msg("Tabletop Companion is unofficial. The games are their designers’."), ("logo",))
            yield item("version", title, opener(station, message(about)), "logo", group="house")
        if station.device == BOX and self.power.can_switch:
            yield item("power", msg("Switch off"), opener(station, self._power), "power", group="power")

    def _backup(self, station: Station) -> Page:
        title = msg("Undo the last restore")
        body = msg("The games and people from before it come back. These are kept aside.")
        sure = are_you_sure(
            title, body, "undo", msg("Yes, undo it"), partial(self.backups.undo_restore, station.device)
        )
        undo = item("undo_restore", title, opener(station, sure), "undo") if self.backups.can_undo_restore else None
        if not station.can.keeps_files:
            body = msg("Open this page on a host’s phone. “Phones and pads” makes a phone a host.")
            return menu("backup", _BACKUP, [back(station), undo], Reading(_BACKUP, body, ("backup", "phone")), "page")
        download = item("download", msg("Save a backup"), lambda: None, "backup", transfer="backup")
        items = [
            download,
            item("restore", msg("Restore one"), opener(station, _restore), "restore"),
            undo,
            back(station),
        ]
        body = msg("One file holds all games, people and settings.")
        return menu("backup", _BACKUP, items, Reading(_BACKUP, body, ("backup",)))

    def _power(self, station: Station) -> Page:
        items = [
            back(station, msg("No, go back")),
            item("off", msg("Yes, switch off"), closing(station, partial(self.power.switch, "off")), "power"),
            item("restart", msg("Restart"), closing(station, partial(self.power.switch, "restart")), "undo"),
        ]
        title, body = msg("Switch off?"), self.commits.trouble or msg("The game is saved, and will be here next time.")
        return notice("power", Reading(title, body, ("power",)), items)


def _restore(station: Station) -> Page:
    title, body = msg("Restore a backup?"), msg("It replaces the games and people here. Those are kept aside.")
    upload = item("upload", msg("Choose a file"), lambda: None, "restore", transfer="restore")
    return notice("restore", Reading(title, body, ("restore",)), [back(station, msg("No, go back")), upload])
