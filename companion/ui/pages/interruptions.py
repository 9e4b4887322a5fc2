"""What comes before everything else on a station: a farewell, a failing disk, a notice, a question."""

from dataclasses import dataclass
from functools import partial

from companion.core.panels import Reading
from companion.core.text import msg
from companion.table import Commits, Noticeboard, Power, Requests
from companion.table.consent import Request
from companion.ui.page import Page, item, menu
from companion.ui.station import Station


@dataclass
class Interruptions:
    power: Power
    commits: Commits
    noticeboard: Noticeboard
    requests: Requests

    def page(self, station: Station) -> Page | None:
        if farewell := self.power.farewell:
            return menu("farewell", farewell.heading, [], farewell, "page")
        if (failure := self.commits.failure) and station.role.takes_part:
            body = msg("{reason} You can play on, but a pulled plug would lose the game.", reason=failure)
            items = [
                item("retry", msg("Try again"), self.commits.try_again, "undo"),
                item("play_on", msg("Play on unsaved"), self.commits.play_on_unsaved, "play"),
            ]
            heading = msg("The table cannot save")
            return menu("cannot save", heading, items, Reading(heading, body, ("warning",)), "page")
        if self.noticeboard.notices and station.role.is_host:
            notice, dismiss = self.noticeboard.notices[0], self.noticeboard.dismiss
            return menu("notice", notice.heading, [item("ok", msg("OK"), dismiss)], notice, "page", back=dismiss)
        return self._question(request, station.device) if (request := self.requests.facing(station.device)) else None

    def _question(self, request: Request, device: str) -> Page:
        refuse, is_own = partial(self.requests.refuse, request), request.proposer == device
        yes = item("yes", request.yes, partial(self.requests.agree, request, device), request.picture)
        items, panel = (
            [yes, item("no", request.no, refuse, "play")],
            Reading(request.title, request.body, (request.picture,)),
        )
        start = "yes" if is_own else "no"
        return menu(
            f"request {request.serial}", request.title, items, panel, start=start, back=refuse, unasked=not is_own
        )
