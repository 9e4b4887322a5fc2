"""What stays up for the hosts until it is read or mended: notices, failing parts and the invitations."""

from msgspec.structs import replace

from companion.core.panels import Invitation, Reading
from companion.core.text import Text
from companion.table.machine import Machine
from companion.table.timing import Task
from companion.wifi.nmcli import HOTSPOT_ADDRESS

_MOST_NOTICES = 4


class Noticeboard:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self.notices: list[Reading] = []
        self.parts: dict[str, Text | None] = {}  # each part's fault, or None while it works
        self._invitation: Invitation | None = None
        self.far_invitation: Invitation | None = None
        self.renew_invitations: Task | None = None

    @property
    def invitation(self) -> Invitation | None:
        """The one for the room. At the table's own hotspot, it also says how to join that."""
        invitation, hotspot = self._invitation, self._machine.radio.hotspot if self._machine.radio else None
        if invitation is None or hotspot is None or invitation.address.partition(":")[0] != HOTSPOT_ADDRESS:
            return invitation
        return replace(invitation, network=hotspot.name, password=hotspot.password, network_link=hotspot.link)

    @property
    def faults(self) -> tuple[Text, ...]:
        return tuple(fault for fault in self.parts.values() if fault)

    def warn(self, heading: Text, body: Text) -> None:
        notice = Reading(heading, body, ("warning",))
        if notice not in self.notices and len(self.notices) < _MOST_NOTICES:
            self.notices.append(notice)

    def dismiss(self) -> None:
        del self.notices[:1]

    def report(self, part: str, fault: Text | None) -> None:
        self.parts[part] = fault

    def invite(self, home: Invitation | None, far: Invitation | None, renew: Task) -> None:
        self._invitation, self.far_invitation, self.renew_invitations = home, far, renew
