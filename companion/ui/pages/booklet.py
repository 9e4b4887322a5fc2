"""Pages to read one after another."""

from collections.abc import Sequence
from functools import partial

from companion.core.panels import Panel
from companion.core.text import Text, msg
from companion.ui.page import Page, item, menu
from companion.ui.station import Station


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
