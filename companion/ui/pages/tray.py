"""A plain dice tray, for a game that is played in cardboard."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from random import Random

from companion.core.panels import DiceTray
from companion.core.text import msg
from companion.ui.menus import Item, item, menu, opener
from companion.ui.station import Page, Station


def tray_items(luck: Random, station: Station) -> Iterator[Item]:
    yield item("tray", msg("Dice tray"), opener(station, Tray(luck).page), "dice", msg("Just dice, for any game"))


class Tray:
    def __init__(self, luck: Random) -> None:
        self._luck = luck
        self._faces: tuple[int, ...] = ()
        self._throws = 0
        self._tallies: dict[int, Counter[int]] = {1: Counter(), 2: Counter()}

    def page(self, station: Station) -> Page:
        dice = len(self._faces) or 1
        tally = tuple((total, self._tallies[dice][total]) for total in range(dice, 6 * dice + 1))
        items = [
            item("one", msg("One die"), partial(self._throw, station, 1), "dice", roll="throws"),
            item("two", msg("Two dice"), partial(self._throw, station, 2), "dice", roll="throws"),
            item("clear", msg("Clear the tally"), self._clear, "bin"),
            item("back", msg("Close"), station.close, "door"),
        ]
        title = msg("It is {total}!", total=sum(self._faces)) if self._faces else msg("Dice tray")
        return menu("tray", title, items, DiceTray(self._faces, self._throws, tally), "page")

    def _throw(self, station: Station, dice: int) -> None:
        self._faces = tuple(self._luck.randint(1, 6) for _ in range(dice))
        self._throws += 1
        self._tallies[dice][sum(self._faces)] += 1
        station.sound("dice")

    def _clear(self) -> None:
        for tally in self._tallies.values():
            tally.clear()
