"""The game that is on the table, who is here, and what each device may do."""

from dataclasses import dataclass, field

from companion.core.seats import Sitter
from companion.storage import Autosaver
from companion.table.company import Company
from companion.table.device_owners import DeviceOwners
from companion.table.machine import Machine
from companion.table.running_game import RunningGame


@dataclass
class GameSlot:
    saver: Autosaver
    game: RunningGame | None = None
    lessons: dict[str, RunningGame] = field(default_factory=dict)  # by device, one that it has to itself

    @property
    def unfinished(self) -> RunningGame | None:
        return self.game if self.game and not self.game.match.over else None

    def seen_on(self, device: str) -> RunningGame | None:
        return self.lessons.get(device) or self.game

    def seat_of(self, person: int | None) -> int | None:
        """In the unfinished game."""
        return self.unfinished.seat_of(person) if self.unfinished else None

    def put_on(self, game: RunningGame | None) -> None:
        if self.game:
            self.game.close()
        self.game = game

    def leave(self, device: str = "") -> None:
        """Ends the device's own lesson, or else puts the game aside, and goes to the lobby."""
        if device in self.lessons:
            self.lessons.pop(device).close()
        else:
            self.put_on(None)
            self.saver.set_current(None)


@dataclass
class Presence:
    slot: GameSlot
    company: Company
    owners: DeviceOwners
    machine: Machine

    @property
    def sitters(self) -> list[Sitter]:
        """Those of the game or, between games, of the company."""
        return self.slot.game.sitters if self.slot.game else self.company.sitters

    def is_here(self, person: int | None) -> bool:
        """Whether they are in the company, or play in the game."""
        return self.slot.seat_of(person) is not None or self.company.place(person) is not None

    def is_seated(self, device: str) -> bool:
        person = self.owners.owner(device)
        return person is not None and any(sitter.person == person for sitter in self.sitters)

    def takes_part(self, device: str) -> bool:
        return self.owners.is_host(device) or self.is_seated(device)

    def may_move_on(self, device: str) -> bool:
        """Whether it may start a game or help a seat: a host, or anyone here while no host can be reached."""
        unattended = self.owners.hosts_are_away and not (self.machine.box_in_use or self.owners.pad_is_the_box)
        return self.owners.is_host(device) or (unattended and self.is_here(self.owners.owner(device)))
