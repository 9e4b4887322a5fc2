"""The table's preferences, each with a line on what it does."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from companion.core.ports import BOX
from companion.core.preferences import MAX_VOLUME
from companion.core.text import Text, msg, plain, plural
from companion.language import LANGUAGES
from companion.table import Machine, Settings
from companion.table.timing import Scheduler
from companion.ui.menus import Item, back, closing, item, menu, opener, switch
from companion.ui.pages import checkup
from companion.ui.station import Page, Station


class _Setting(NamedTuple):
    label: Text
    picture: str
    detail: Text
    values: Mapping[str | int, Text] | None = None  # None for a switch


_PACES: dict[str | int, Text] = {
    "steps": msg("Step by step"),
    "relaxed": msg("Relaxed"),
    "brisk": msg("Brisk"),
    "instant": msg("Instant"),
}
_IDLE_TIMES: dict[str | int, Text] = {
    0: msg("Never"),
    **{minutes: plural("After {n} minute", "After {n} minutes", minutes) for minutes in (30, 60, 120, 240)},
}
_SETTINGS = {
    "pace": _Setting(msg("Pace"), "clock", msg("How long each event is shown"), _PACES),
    "hints": _Setting(msg("Hints"), "bulb", msg("Good moves on request, and warnings")),
    "confirm": _Setting(msg("Confirm moves"), "tick", msg("See what a move does before it counts")),
    "coordinates": _Setting(msg("Coordinates"), "letters", msg("Letters and numbers round the pond")),
    "real_dice": _Setting(msg("Our own dice"), "dice", msg("Throw real dice, and enter them")),
    "sound": _Setting(msg("Sound"), "music", msg("From the TV and the box")),
    "volume": _Setting(
        msg("Volume"), "speaker", msg("How loud the TV plays"), {step: plain(step) for step in range(1, MAX_VOLUME + 1)}
    ),
    "pond": _Setting(msg("Pond sounds"), "duck", msg("Quiet water behind a game")),
    "voice": _Setting(msg("Read aloud"), "speech", msg("A voice reads the TV for everyone")),
    "symbols": _Setting(msg("Colour-blind symbols"), "palette", msg("A shape for each colour")),
    "large_text": _Setting(msg("Larger text"), "capitals", msg("Bigger words, and fewer of them")),
    "reduced_motion": _Setting(msg("Less motion"), "snail", msg("Nothing flies or tumbles")),
    "margin": _Setting(
        msg("TV margin"),
        "tv",
        msg("For a TV that cuts off the edges"),
        {share: msg("{share} %", share=share) for share in range(11)},
    ),
    "language": _Setting(
        msg("Language"), "globe", msg("For the TV and the box"), {code: plain(name) for code, name in LANGUAGES.items()}
    ),
    "tv_remote": _Setting(msg("TV remote"), "remote", msg("It works the table, and the table wakes the TV")),
    "switch_off_minutes": _Setting(msg("Switch off by itself"), "moon", msg("When nobody has played"), _IDLE_TIMES),
}
_GROUPS = {
    "play": ("pace", "hints", "confirm", "coordinates", "real_dice"),
    "sound": ("sound", "volume", "pond", "voice"),
    "sight": ("symbols", "large_text", "reduced_motion", "margin"),
    "language": ("language",),
    "house": ("tv_remote", "switch_off_minutes"),
}


@dataclass
class SettingsPages:
    settings: Settings
    machine: Machine
    scheduler: Scheduler

    def items(self, station: Station) -> Iterator[Item]:
        if station.role.is_host:
            yield item("settings", msg("Settings"), opener(station, self._page), "gear", group="settings")

    def first_question(self, station: Station) -> Page | None:
        """A new table's. Each language is asked for by its own name."""
        if not (self.settings.asks_language and station.role.is_host):
            return None
        items = [
            item(f"language {code}", plain(name), partial(self.settings.change, language=code), "speech")
            for code, name in LANGUAGES.items()
        ]
        return menu("first language", msg("Language"), items, layout="cards")

    def _page(self, station: Station) -> Page:
        settings, begin = self.settings, partial(checkup.begin, self.machine, self.scheduler, station)
        items = [
            _scale_item(settings, station, name, group)
            if _SETTINGS[name].values
            else switch_item(settings, name, group)
            for group, names in _GROUPS.items()
            for name in names
            if group != "house" or self.machine.power
        ]
        check = item("check", msg("Check the controls"), begin, "box", msg("Finds how the box is wired"), group="check")
        is_wired = station.device == BOX and self.machine.has_box
        return menu("settings", msg("Settings"), [back(station), *items, check if is_wired else None])


def switch_item(settings: Settings, name: str, group: str) -> Item:
    setting, on = _SETTINGS[name], getattr(settings.now, name)
    flip = partial(settings.change, **{name: not on})
    return switch(name, setting.label, on, flip, setting.picture, setting.detail, group)


def _scale_item(settings: Settings, station: Station, name: str, group: str) -> Item:
    (label, picture, detail, values), now = _SETTINGS[name], getattr(settings.now, name)
    scale = opener(station, partial(_scale, settings, name, now))
    return item(name, label, scale, picture, detail, value=(values or {}).get(now), group=group)


def _scale(settings: Settings, name: str, was: str | int, station: Station) -> Page:
    """Each value is tried as the cursor reaches it, and BACK puts the old one back."""
    label, picture, _, values = _SETTINGS[name]
    assert values

    def set_to(value: str | int) -> None:
        settings.change(**{name: value})

    items = [
        item(str(value), text, closing(station, partial(set_to, value)), picture, ticked=value == was)
        for value, text in values.items()
    ]
    by_key, undo = {str(value): value for value in values}, closing(station, partial(set_to, was))
    return menu(
        f"scale {name}", label, items, start=str(was), moved=lambda choice: set_to(by_key[choice.key]), back=undo
    )
