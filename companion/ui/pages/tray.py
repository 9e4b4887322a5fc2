"""A dice tray with a tally, for a game in cardboard. It needs no set-up, and lasts until the table is switched off."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from random import Random

from msgspec.structs import replace

from companion.core.game import Option
from companion.core.rules import Event
from companion.core.screen import Beat, Play
from companion.core.tableau import Tableau, Tally
from companion.core.text import msg, plain, plural
from companion.core.tray import COUNTS, SIDES, TUMBLE_SECONDS, Dice
from companion.table.timing import Alarm, Scheduler
from companion.ui.menus import Item, item, menu, opener
from companion.ui.pages.option_values import Value, values_page
from companion.ui.station import Page, Station

_TITLE = msg("Dice tray")
_COUNT = Option("count", msg("How many dice?"), {number: plain(number) for number in COUNTS}, picture="dice")
_SIDES = Option(
    "sides",
    msg("How many sides?"),
    {sides: plain(sides) for sides in (4, 6, 8, 10, 12, 20)},
    numbers=SIDES,
    picture="dice",
)
_MOST_BARS = 21
_COMMONEST = 8


class Tray:
    def __init__(self, luck: Random, scheduler: Scheduler) -> None:
        self._luck = luck
        self._dice = Dice().of_kind(2, 6)
        self._tallies: dict[tuple[int, int], Counter[int]] = defaultdict(Counter)  # by the dice and their sides
        self._before: Tableau = ()
        self._throws = 0
        self._tumbling = Alarm(scheduler)

    def items(self, station: Station) -> Iterator[Item]:
        yield item("tray", _TITLE, opener(station, self.page), "dice", msg("Just dice, for any game"))

    def page(self, station: Station) -> Page:
        dice, (number, sides) = self._dice, self._kind
        throw, *holds = dice.choices()
        counts = partial(values_page, _COUNT, number, lambda value: self._change(value, sides))
        kinds = partial(values_page, _SIDES, sides, partial(self._change, number))
        items = [
            Item(replace(throw, key="roll", action=None, preview={"dice": number}), partial(self._throw, station)),
            *(
                Item(replace(hold, action=None, preview={"die": place}), partial(self._toggle, place))
                for place, hold in enumerate(holds)
            ),
            item("count", plural("{n} die", "{n} dice", number), opener(station, counts), f"die_{min(number, 6)}"),
            item("sides", plural("{n} side", "{n} sides", sides), opener(station, kinds), "gear"),
            item("clear", msg("Clear the tally"), self._tallies.clear, "bin"),
            item("back", msg("Close"), station.close, "door"),
        ]
        beat = Beat(self._throws, Event("tumble"), TUMBLE_SECONDS, None) if self._tumbling.running else None
        title = msg("It is {total}!", total=sum(dice.faces)) if dice.are_thrown and not beat else _TITLE
        play = Play(0, "", _TITLE, None, (), (), beat=beat, tableau=self._tableau(dice))
        page = menu(f"tray {self._kind}", title, items, layout="board", purpose="turn")
        page.prompt, page.play = (
            replace(page.prompt, roll="roll"),
            replace(play, tableau_before=self._before if beat else ()),
        )
        return page

    @property
    def _kind(self) -> tuple[int, int]:
        return len(self._dice.faces), self._dice.sides

    def _tableau(self, dice: Dice) -> Tableau:
        """Of too many possible totals, the tally has those that came up most."""
        (number, sides), tally = self._kind, self._tallies[self._kind]
        totals = range(number, number * sides + 1)
        shown = totals if len(totals) <= _MOST_BARS else [total for total, _ in tally.most_common(_COMMONEST)]
        return dice.zone(), Tally("tally", tuple((total, tally[total]) for total in sorted(shown)))

    def _throw(self, station: Station) -> None:
        """Only a throw of all the dice counts for the tally."""
        self._before = self._tableau(self._dice.picked_up())
        self._dice = self._dice.landed(self._dice.draw(self._luck))
        if not self._dice.held:
            self._tallies[self._kind][sum(self._dice.faces)] += 1
        self._throws += 1
        self._tumbling.set(TUMBLE_SECONDS)
        station.sound("dice")

    def _toggle(self, place: int) -> None:
        self._dice = self._dice.toggled(place)

    def _change(self, number: Value, sides: Value) -> None:
        self._dice = self._dice.of_kind(int(number), int(sides))
