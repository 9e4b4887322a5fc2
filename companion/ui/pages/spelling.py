"""Spelling with one knob. A keyboard or a phone can type instead."""

import string
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from companion.core.panels import Spelling
from companion.core.text import Text, msg, plain
from companion.ui.page import Page, item, menu
from companion.ui.pages.common import back
from companion.ui.station import Station

_LETTERS_A_GROUP = 5


class Keys(NamedTuple):
    """What is being spelled, and with which letters."""

    title: Text
    alphabets: Sequence[str]
    longest: int
    likely: Callable[[str], Sequence[str]] = lambda text: ()  # the letters to offer first, after this text
    add: Callable[[str, str], str] = lambda text, letter: text + letter  # for a letter that was picked
    secret: bool = False


def exactly(title: Text, longest: int, secret: bool = False) -> Keys:
    """For a text in which capitals and signs count."""
    alphabets = string.ascii_lowercase + string.digits, string.ascii_uppercase + string.digits, string.punctuation
    return Keys(title, alphabets, longest, secret=secret)


class Speller:
    """Where letters are likely, the cursor returns to them after each one, with Done one click to their left."""

    def __init__(self, keys: Keys, done: Callable[[str], None], pages: int = 1) -> None:
        self._keys = keys
        self._done = done
        self._pages = pages  # how many to close when it is done
        self._text = ""
        self._alphabet = 0
        self._rests_on = ""

    def page(self, station: Station) -> Page:
        keys, finish = self._keys, partial(self._finish, station)
        likely = [
            item(f"likely {letter}", plain(letter), partial(self._pick, letter), group="likely")
            for letter in (keys.likely(self._text) if self._alphabet == 0 else ())
        ]
        letters = [
            item(f"letter {letter}", plain(letter), partial(self._pick, letter), group=str(index // _LETTERS_A_GROUP))
            for index, letter in enumerate(keys.alphabets[self._alphabet])
        ]
        empty = None if self._text else msg("Choose a letter first.")
        items = [
            *likely,
            *letters,
            item("space", msg("Space"), partial(self._type, " "), group="edit"),
            item("more", msg("More letters"), self._next_alphabet, group="edit"),
            item("rub", msg("Rub out"), partial(self._type, "\b", "rub"), "rub_out", group="edit", reason=empty),
            back(station, msg("Cancel")),
            item("done", msg("Done"), lambda: finish(self._text), "play", reason=empty, group="done"),
        ]
        panel = Spelling(self._text, keys.secret, keys.longest)
        page = menu(f"spell {len(self._text)}", keys.title, items, panel, "keys", self._rests_on)
        page.letter, page.write = partial(self._type, rest_on="done"), finish  # so that Enter finishes typing
        page.back = partial(self._type, "\b") if self._text else station.close
        return page

    def _pick(self, letter: str) -> None:
        self._text = self._keys.add(self._text, letter)[: self._keys.longest]
        self._rests_on = "" if self._alphabet == 0 and self._keys.likely(self._text) else f"letter {letter}"

    def _type(self, letter: str, rest_on: str = "") -> None:
        self._rests_on = rest_on
        if letter == "\b":
            self._text = self._text[:-1]
        elif letter.isprintable():
            self._text = (self._text + letter)[: self._keys.longest]

    def _next_alphabet(self) -> None:
        self._alphabet, self._rests_on = (self._alphabet + 1) % len(self._keys.alphabets), "more"

    def _finish(self, station: Station, text: str) -> None:
        self._done(text)
        for _ in range(self._pages):
            station.close()
