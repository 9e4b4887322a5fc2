"""The ways to build a page of choices, which all menus share."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from companion.core.panels import Panel, Reading
from companion.core.prompt import Choice, Prompt
from companion.core.screen import Layout
from companion.core.text import Text, msg
from companion.table.timing import Task
from companion.ui.station import Page, PageMaker, Station


class Item(NamedTuple):
    choice: Choice
    run: Task


def item(key: str, label: Text, run: Task, picture: str = "", detail: Text | None = None, **more: Any) -> Item:
    """`more` are further fields of the Choice."""
    return Item(Choice(key, label, picture=picture, detail=detail, **more), run)


def menu(
    id: str,
    title: Text,
    items: Iterable[Item | None],
    panel: Panel | None = None,
    layout: Layout = "list",
    start: str = "",
    **more: Any,
) -> Page:
    """None stands for an item that does not apply just now. `more` are further fields of the Page."""
    present = [entry for entry in items if entry]
    runs = {entry.choice.key: entry.run for entry in present}
    cursor = list(runs).index(start) if start in runs else 0
    prompt = Prompt(title, tuple(entry.choice for entry in present), cursor, fast_spin=layout == "keys")
    return Page(id, prompt, lambda choice: runs[choice.key](), layout, panel, **more)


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


def switch(key: str, label: Text, on: bool, flip: Task, picture: str, detail: Text, group: str = "") -> Item:
    return item(key, label, flip, picture, detail, value=msg("On") if on else msg("Off"), ticked=on, group=group)


def are_you_sure(title: Text, body: Text, picture: str, yes: Text, act: Task) -> Callable[[Station], Page]:
    reading = Reading(title, body, (picture,))
    return lambda station: notice(
        f"sure {title}", reading, [back(station, msg("No, go back")), item("yes", yes, closing(station, act), picture)]
    )


def notice(id: str, reading: Reading, items: Iterable[Item | None], **more: Any) -> Page:
    """Something to read that fills the screen, with a few choices beneath it."""
    return menu(id, reading.heading, items, reading, "page", **more)


def message(reading: Reading) -> Callable[[Station], Page]:
    return lambda station: notice("message", reading, [back(station)])


def gathered(sections: Iterable[Section], station: Station) -> list[Item | None]:
    return [entry for section in sections for entry in section(station)]


class Booklet:
    """Panels one after another. The cursor rests on Next, so that pushing reads it through."""

    def __init__(self, title: Text, panels: Sequence[Panel]) -> None:
        self._title = title
        self._panels = panels
        self._number = 0

    def page(self, station: Station) -> Page:
        number, last = self._number, len(self._panels) - 1
        items = [
            item("previous", msg("Previous"), partial(self._turn, -1), "undo") if number else None,
            item("next", msg("Next"), partial(self._turn, 1), "play") if number < last else None,
            item("back", msg("Close"), station.close, "door"),
        ]
        title = msg("{title}: {page} of {pages}", title=self._title, page=number + 1, pages=last + 1)
        start = "next" if number < last else "back"
        return menu(f"booklet {number in (0, last) and number + 1}", title, items, self._panels[number], "page", start)

    def _turn(self, pages: int) -> None:
        self._number += pages
