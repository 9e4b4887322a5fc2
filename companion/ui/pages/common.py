"""Small pages and items that many menus use."""

from collections.abc import Callable, Iterable

from companion.core.panels import Reading
from companion.core.text import Text, msg
from companion.table.timing import Task
from companion.ui.page import Item, Page, item, menu
from companion.ui.station import PageMaker, Station

Section = Callable[[Station], Iterable[Item | None]]  # what one subject adds to a page that gathers several


def back(station: Station, label: Text | None = None) -> Item:
    """Every page has a way out, as a box may have no BACK button."""
    return item("back", label or msg("Back"), station.close, "undo", group="back")


def opener(station: Station, make: PageMaker) -> Task:
    return lambda: station.open(make)


def closing(station: Station, task: Task) -> Task:
    def run() -> None:
        station.close()
        task()

    return run


def on_or_off(on: bool) -> Text:
    return msg("On") if on else msg("Off")


def switch(key: str, label: Text, on: bool, flip: Task, picture: str, detail: Text, group: str = "") -> Item:
    return item(key, label, flip, picture, detail, value=on_or_off(on), ticked=on, group=group)


def are_you_sure(title: Text, body: Text, picture: str, yes: Text, act: Task) -> Callable[[Station], Page]:
    def make(station: Station) -> Page:
        items = [back(station, msg("No, go back")), item("yes", yes, closing(station, act), picture)]
        return menu(f"sure {title}", title, items, Reading(title, body, (picture,)), "page")

    return make


def message(reading: Reading) -> Callable[[Station], Page]:
    return lambda station: menu("message", reading.heading, [back(station)], reading, "page")


def gathered(sections: Iterable[Section], station: Station) -> list[Item | None]:
    return [entry for section in sections for entry in section(station)]
