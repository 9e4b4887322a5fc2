"""Every connected device's station, with its knobs."""

import secrets
from collections.abc import Iterator
from functools import partial
from itertools import count

from companion.core.ports import BOX, abilities_of
from companion.table.table import Table
from companion.table.timing import Scheduler
from companion.ui.knobs import Knobs
from companion.ui.pages import home
from companion.ui.station import Fittings, Station


class Stations:
    def __init__(self, table: Table, scheduler: Scheduler, ticket_prefix: str | None = None) -> None:
        prefix = ticket_prefix or secrets.token_hex(3)  # so that an answer from before a restart is late
        tickets = (f"{prefix}-{number}" for number in count())
        self._table = table
        self._scheduler = scheduler
        luck = table.chance.source("table")
        self._fittings = Fittings(scheduler, table.atmosphere, table.settings, luck, tickets, self.__getitem__)
        self._controls: dict[str, tuple[Station, Knobs]] = {}
        self._game = table.game
        self.add(BOX)

    def __iter__(self) -> Iterator[Station]:
        return (station for station, _ in self._controls.values())

    def __getitem__(self, device: str) -> Station:
        return self._controls[self._table.owners.acts_as(device)][0]

    @property
    def in_menus(self) -> list[str]:
        return [station.device for station in self if station.in_menu]

    def knobs(self, device: str) -> Knobs:
        return self._controls[self._table.owners.acts_as(device)][1]

    def may_work(self, device: str) -> bool:
        """Whether a device may work its page. A gamepad that is someone's leaves other people's turns alone."""
        table, page = self._table, self[device].page
        owner = table.people.get(table.owners.owner(device)) if not abilities_of(device).screen else None
        seat = page.seat if page and page.purpose in ("turn", "staged", "cover") else None
        return owner is None or seat is None or table.game is None or table.game.seat_of(owner.id) in (seat, None)

    def add(self, device: str, far: bool = False) -> None:
        table = self._table
        if abilities_of(device).screen and device not in self._controls:
            station = Station(device, self._fittings, partial(home.home, table), partial(home.interruption, table))
            self._controls[device] = station, Knobs(table, station, self._scheduler)
        if device in self._controls:
            self._controls[device][0].set_rights(table.owners.is_host(device), far)

    def remove(self, device: str) -> None:
        self.knobs(device).stop()
        self._controls.pop(device, None)

    def follow_game(self) -> None:
        """Closes what was open, if another game or none is on the table."""
        if self._table.game is not self._game:
            self._game = self._table.game
            self.reset()

    def reset(self) -> None:
        for station in self:
            station.reset()

    def refresh(self) -> None:
        self.follow_game()
        for station in self:
            station.set_rights(self._table.owners.is_host(station.device), station.is_far)
            station.refresh()
