"""What comes before everything else on a station: a farewell, a failing disk, a notice, a question."""

from dataclasses import dataclass
from functools import partial

from companion.core.panels import Reading
from companion.core.ports import BOX
from companion.core.text import msg
from companion.table import Commits, Gamepads, Noticeboard, Power, Requests
from companion.table.consent import Request
from companion.ui.menus import item, menu, notice
from companion.ui.pages.gamepad import lesson_page
from companion.ui.station import Page, Station


@dataclass
class Interruptions:
    power: Power
    commits: Commits
    noticeboard: Noticeboard
    requests: Requests
    gamepads: Gamepads

    def page(self, station: Station) -> Page | None:
        if farewell := self.power.farewell:
            return notice("farewell", farewell, [])
        if self.gamepads.lesson and station.device == BOX:
            return lesson_page(self.gamepads, self.gamepads.lesson)
        if (failure := self.commits.failure) and station.role.takes_part:
            body = msg("{reason} You can play on, but a pulled plug would lose the game.", reason=failure)
            items = [
                item("retry", msg("Try again"), self.commits.try_again, "undo"),
                item("play_on", msg("Play on unsaved"), self.commits.play_on_unsaved, "play"),
            ]
            return notice("cannot save", Reading(msg("The table cannot save"), body, ("warning",)), items)
        if self.noticeboard.notices and station.role.is_host:
            first, dismiss = self.noticeboard.notices[0], self.noticeboard.dismiss
            return notice("notice", first, [item("ok", msg("OK"), dismiss)], back=dismiss)
        return self._question(request, station.device) if (request := self.requests.facing(station.device)) else None

    def _question(self, request: Request, device: str) -> Page:
        refuse, is_own = partial(self.requests.refuse, request), request.proposer == device
        yes = item("yes", request.yes, partial(self.requests.agree, request, device), request.picture)
        panel, start = Reading(request.title, request.body, (request.picture,)), "yes" if is_own else "no"
        items = [yes, item("no", request.no, refuse, "play")]
        return menu(
            f"request {request.serial}", request.title, items, panel, start=start, back=refuse, unasked=not is_own
        )
