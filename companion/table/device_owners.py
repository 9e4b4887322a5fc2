"""Which pad, gamepad or phone belongs to whom. It is remembered, so that a restart changes nothing."""

from msgspec import Struct

from companion.core.ports import BOX, abilities_of
from companion.storage import Autosaver

_MOST_REMEMBERED = 200


class _Claims(Struct):
    owners: dict[str, int] = {}  # device: person
    last_owners: dict[str, int] = {}  # the same, also after they have left
    hosts: list[str] = []
    shared: list[str] = []  # the pad that stands in for the box's controls


class DeviceOwners:
    def __init__(self, saver: Autosaver) -> None:
        self._saver = saver
        self._claims = saver.recall("devices", _Claims) or _Claims()
        self._claims.last_owners |= self._claims.owners
        self.connected: set[str] = set()
        self.far: set[str] = set()  # those that came through the public address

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

    def last_owner(self, device: str) -> int | None:
        return self._claims.last_owners.get(device)

    def device_of(self, person: int | None) -> str | None:
        return next((device for device, owner in self._claims.owners.items() if owner == person), None)

    def own_screen(self, person: int | None) -> str:
        """The device whose screen is this person's, connected or not: their own, or else the box."""
        device = self.device_of(person)
        return device if device and abilities_of(device).screen else BOX

    def asked_on(self, person: int | None) -> str:
        """The device that is asked for this person's moves. The box stands in for one that does not keep its seat."""
        device = self.own_screen(person)
        return device if device in self.connected or abilities_of(device).keeps_seat else BOX

    def is_away(self, person: int | None) -> bool:
        """Whether their turn would wait for a device that is not connected."""
        return self.asked_on(person) not in (BOX, *self.connected)

    def works_pages_of(self, device: str) -> str:
        """The device whose pages this one works."""
        return BOX if device == self.shared_pad or not abilities_of(device).screen else device

    def is_host(self, device: str) -> bool:
        return device == BOX or device in self._claims.hosts

    def connect(self, device: str, far: bool) -> None:
        self.connected.add(device)
        self.far = self.far | {device} if far else self.far - {device}

    def disconnect(self, device: str) -> None:
        self.connected.discard(device)

    def claim(self, device: str, person: int, agreed: bool = False) -> None:
        """Whoever ran the table from their last phone runs it from a new one that is in the room or was agreed to."""
        claims, earlier = self._claims, self.device_of(person)
        theirs = [host for host in claims.hosts if self.last_owner(host) == person and host != device]
        if abilities_of(device).shows_board and (agreed or device not in self.far):
            for host in (host for host in theirs if host == earlier or host not in self.connected):
                self.set_host(host, False)
                self.set_host(device, True)
        claims.owners = _latest(
            {other: owner for other, owner in claims.owners.items() if other != earlier}, device, person
        )
        claims.last_owners = _latest(claims.last_owners, device, person)
        self._store()

    def merge(self, other: int, into: int) -> None:
        """Of two people who turn out to be one, `into` keeps their device if that is connected."""
        if (device := self.device_of(other)) and self.device_of(into) not in self.connected:
            self.claim(device, into)
        self.release(self.device_of(other))
        self._claims.last_owners = {
            key: into if last == other else last for key, last in self._claims.last_owners.items()
        }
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


def _latest(owners: dict[str, int], device: str, person: int) -> dict[str, int]:
    others = [claim for claim in owners.items() if claim[0] != device]
    return dict([*others, (device, person)][-_MOST_REMEMBERED:])
