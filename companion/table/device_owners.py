"""Which pad, gamepad or phone belongs to whom. It is remembered, so that a restart changes nothing."""

from msgspec import Struct

from companion.core.ports import BOX, abilities_of
from companion.storage import Autosaver

_MOST_REMEMBERED = 40


class _Claims(Struct):
    owners: dict[str, int] = {}  # device: person
    hosts: list[str] = []
    shared: list[str] = []  # the pad that stands in for the box's controls


class DeviceOwners:
    def __init__(self, saver: Autosaver) -> None:
        self._saver = saver
        self._claims = saver.recall("devices", _Claims) or _Claims()
        self.connected: set[str] = set()

    @property
    def shared_pad(self) -> str | None:
        return next(iter(self._claims.shared), None)

    @property
    def pad_is_the_box(self) -> bool:
        return self.shared_pad in self.connected

    @property
    def hosts_are_away(self) -> bool:
        """Whether phones run this table, and none of those is connected."""
        return bool(self._claims.hosts) and self.connected.isdisjoint(self._claims.hosts)

    def owner(self, device: str) -> int | None:
        return self._claims.owners.get(device)

    def device_of(self, person: int | None) -> str | None:
        return next((device for device, owner in self._claims.owners.items() if owner == person), None)

    def screen_of(self, person: int | None) -> str:
        """The device whose screen is this person's, connected or not: their own, or else the box."""
        device = self.device_of(person)
        return device if device and abilities_of(device).screen else BOX

    def asked_on(self, person: int | None) -> str:
        """The device that is asked for this person's moves. The box stands in for one that does not keep its seat."""
        device = self.screen_of(person)
        return device if device in self.connected or abilities_of(device).keeps_seat else BOX

    def is_away(self, person: int | None) -> bool:
        """Whether their turn would wait for a device that is not connected."""
        return self.asked_on(person) not in (BOX, *self.connected)

    def acts_as(self, device: str) -> str:
        """The device whose pages this one works."""
        return BOX if device == self.shared_pad or not abilities_of(device).screen else device

    def is_host(self, device: str) -> bool:
        return device == BOX or device in self._claims.hosts

    def connect(self, device: str) -> None:
        self.connected.add(device)

    def disconnect(self, device: str) -> None:
        self.connected.discard(device)

    def claim(self, device: str, person: int) -> None:
        """A person who ran the table from their last phone runs it from the new one instead."""
        earlier = self.device_of(person)
        if earlier and earlier != device and self.is_host(earlier) and abilities_of(device).shows_board:
            self.set_host(earlier, False)
            self.set_host(device, True)
        others = [claim for claim in self._claims.owners.items() if claim[0] not in (device, earlier)]
        self._claims.owners = dict([*others, (device, person)][-_MOST_REMEMBERED:])
        self._store()

    def release(self, device: str | None) -> None:
        self._claims.owners = {other: person for other, person in self._claims.owners.items() if other != device}
        self._claims.shared = [other for other in self._claims.shared if other != device]
        self._store()

    def forget(self, device: str) -> None:
        self.set_host(device, False)
        self.release(device)

    def share(self, device: str) -> None:
        self._claims.shared = [device]
        self._store()

    def set_host(self, device: str, host: bool) -> None:
        others = [other for other in self._claims.hosts if other != device]
        self._claims.hosts = [*others, device][-_MOST_REMEMBERED:] if host else others
        self._store()

    def _store(self) -> None:
        self._saver.remember("devices", self._claims)
