"""Giving a number: on a dial for the usual ones, and on a keypad for any number or sum."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from companion.core.errors import Refused
from companion.core.panels import Spelling
from companion.core.prompt import Choice, Prompt
from companion.core.screen import Play
from companion.core.sums import LONGEST, MINUS, read_sum, signed
from companion.core.tableau import Cell, Grid, Row, Zone
from companion.core.text import Text, msg, plain
from companion.ui.menus import back, item
from companion.ui.pages.entry import Entry
from companion.ui.station import Page, Station

DIALLED = range(-50, 151)
_KEYS = f"0123456789+{MINUS}"


class Keypad(Entry):
    def __init__(self, title: Text, done: Callable[[int], None], pages: int = 1) -> None:
        super().__init__(title, LONGEST, lambda text: done(read_sum(text)), pages)
        self._problem: Text | None = None
        self._typed = 0  # signs from a keyboard, after each of which the cursor is on Done

    def page(self, station: Station) -> Page:
        keys = [item(key, plain(key), partial(self._type, key), group=str(at // 5)) for at, key in enumerate(_KEYS)]
        panel, empty = Spelling(self._text, longest=LONGEST, figures=True), msg("Choose a figure first.")
        page = self._page(station, f"keypad {self._typed}", keys, panel, empty, self._done_label())
        page.note = self._problem
        return page

    def _done_label(self) -> Text:
        with suppress(Refused):
            if (total := signed(read_sum(self._text))) != self._text:
                return msg("Done: {total}", total=total)
        return msg("Done")

    def _type(self, sign: str, rest_on: str = "") -> None:
        self._problem = None
        self._typed += rest_on == "done"
        super()._type(sign.replace("-", MINUS), rest_on)

    def _finish(self, station: Station, text: str) -> None:
        try:
            super()._finish(station, text)
        except Refused as refusal:
            self._problem = refusal.text
            station.sound("refuse")


class Dial:
    """Knob 1 counts in ones and knob 2 in tens. The keypad and the way out lie between 0 and −1, near the start."""

    def __init__(self, title: Text, start: int, done: Callable[[int], None]) -> None:
        self._title = title
        self._done = done
        self._key = self._start = str(start) if start in DIALLED else "type"

    def on(self, play: Play, is_its_cell: Callable[[Cell], bool]) -> Play:
        """The game with only its sheet, and the number under the cursor beside it and pencilled into its cell."""
        text = "?" if self._key in ("type", "back") else signed(int(self._key))
        cell = Cell(text, pencilled=True, choice=self._key)

        def marked(row: Row) -> Row:
            return replace(row, cells=tuple(cell if is_its_cell(each) else each for each in row.cells))

        grids = (replace(each, rows=tuple(map(marked, each.rows))) for each in play.tableau if isinstance(each, Grid))
        return replace(play, tableau=(Zone("dial", plain(text), ()), *grids), beat=None)

    def page(self, station: Station) -> Page:
        # A choice that names pieces, even none, gets no button on the tableau.
        numbers = [
            Choice(str(each), plain(signed(each)), group=str(each // 10), preview={"pieces": []}, height=each % 10)
            for each in DIALLED
        ]
        keypad = Choice("type", msg("Another number"), picture="pencil", detail=msg("A large one, or a sum"))
        others, zero = (back(station, msg("Cancel")).choice, keypad), DIALLED.index(0)
        numbers[zero] = replace(numbers[zero], detail=msg("Turn left for minus, large numbers and sums"))
        choices = (*numbers[:zero], *(replace(each, group="other", height=0) for each in others), *numbers[zero:])
        prompt = Prompt(self._title, choices, fast_spin=True, knob2=msg("Tens"))
        page = Page(
            "dial", replace(prompt, cursor=prompt.index(self._start) or 0), partial(self._choose, station), "board"
        )
        page.moved = lambda choice: setattr(self, "_key", choice.key)
        return page

    def _choose(self, station: Station, choice: Choice) -> None:
        if choice.key == "type":
            station.open(Keypad(self._title, self._done, pages=2).page)
            return
        if choice.key != "back":
            self._done(int(choice.key))
        station.close()
