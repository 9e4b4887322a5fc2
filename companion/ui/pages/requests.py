"""The page on which people answer a request, and the ways to put one."""

from functools import partial

from companion.core.panels import Reading
from companion.table import agreements
from companion.table.consent import Requests
from companion.table.table import Table
from companion.ui.page import Page, item, menu
from companion.ui.station import Station


def request_page(requests: Requests, station: Station) -> Page | None:
    request = requests.facing(station.device)
    if request is None:
        return None
    refuse = partial(requests.refuse, request)
    items = [
        item("yes", request.yes, partial(requests.agree, request, station.device), request.picture),
        item("no", request.no, refuse, "play"),
    ]
    start = "yes" if request.proposer == station.device else "no"
    panel = Reading(request.title, request.body, (request.picture,))
    page = menu(f"request {request.serial}", request.title, items, panel, start=start)
    page.back = refuse
    return page


def ask_undo(table: Table, station: Station) -> None:
    if agreements.ask_undo(table, station.device):
        station.close_all()
    elif table.game:
        station.sound("refuse")
