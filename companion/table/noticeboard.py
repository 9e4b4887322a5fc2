"""What stays up for the hosts until it is read or mended: notices, failing parts and the invitations."""

from companion.core.panels import Invitation, Reading
from companion.core.text import Text
from companion.table.timing import Task

_MOST_NOTICES = 4


class Noticeboard:
    def __init__(self) -> None:
        self.notices: list[Reading] = []
        self.parts: dict[str, Text | None] = {}  # each part's fault, or None while it works
        self.invitation: Invitation | None = None
        self.far_invitation: Invitation | None = None
        self.renew_invitations: Task | None = None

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
        self.invitation, self.far_invitation, self.renew_invitations = home, far, renew
