"""What spelling and the keypad share: a text that grows key by key, or is typed, with Rub out, Cancel and Done."""

from collections.abc import Callable
from functools import partial

from companion.core.panels import Spelling
from companion.core.text import Text, msg
from companion.ui.menus import Item, back, item, menu
from companion.ui.station import Page, Station


class Entry:
    def __init__(self, title: Text, longest: int, done: Callable[[str], None], pages: int) -> None:
        self._title, self._longest, self._done = title, longest, done
        self._pages = pages  # how many to close when it is done
        self._text = ""
        self._rests_on = ""  # the key that the cursor goes to when the page's id changes

    def _page(self, station: Station, id: str, keys: list[Item], panel: Spelling, empty: Text, done: Text) -> Page:
        """`empty` says why Rub out and Done cannot be chosen yet, and `done` is that key's label."""
        finish, reason = partial(self._finish, station), None if self._text else empty
        items = [
            *keys,
            item("rub", msg("Rub out"), partial(self._type, "\b", "rub"), "rub_out", group="edit", reason=reason),
            back(station, msg("Cancel")),
            item("done", done, lambda: finish(self._text), "play", reason=reason, group="done"),
        ]
        page = menu(id, self._title, items, panel, "keys", self._rests_on)
        page.letter, page.write = partial(self._type, rest_on="done"), finish  # so that Enter finishes typing
        page.back = partial(self._type, "\b") if self._text else station.close
        return page

    def _type(self, sign: str, rest_on: str = "") -> None:
        self._rests_on = rest_on
        if sign == "\b":
            self._text = self._text[:-1]
        elif sign.isprintable():
            self._text = (self._text + sign)[: self._longest]

    def _finish(self, station: Station, text: str) -> None:
        self._done(text)
        for _ in range(self._pages):
            station.close()
