"""The table's preferences."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from companion.core.preferences import MAX_VOLUME
from companion.core.text import Text, msg, plain
from companion.language import LANGUAGES
from companion.table.page import Item, Page, item, menu
from companion.table.pages import checkup
from companion.table.pages.common import back, closing, on_or_off, opener
from companion.table.station import Station

if TYPE_CHECKING:
    from companion.table.table import Table

_SWITCHES = {
    "sound": (msg("Sound"), "speaker"),
    "voice": (msg("Read aloud"), "speaker"),
    "symbols": (msg("Colour-blind symbols"), "star"),
    "large_text": (msg("Larger text"), "book"),
    "reduced_motion": (msg("Less motion"), "turtle"),
    "hints": (msg("Hints"), "bulb"),
    "confirm": (msg("Confirm moves"), "play"),
    "coordinates": (msg("Coordinates"), "chart"),
    "real_dice": (msg("Our own dice"), "dice"),
}
_SCALES: dict[str, tuple[Text, str, Mapping[str | int, Text]]] = {
    "pace": (
        msg("Pace"),
        "clock",
        {"steps": msg("Step by step"), "relaxed": msg("Relaxed"), "brisk": msg("Brisk"), "instant": msg("Instant")},
    ),
    "volume": (msg("Volume"), "speaker", {level: plain(level) for level in range(1, MAX_VOLUME + 1)}),
    "language": (msg("Language"), "book", {code: plain(name) for code, name in LANGUAGES.items()}),
    "margin": (msg("TV margin"), "gear", {share: msg("{share} %", share=share) for share in range(11)}),
}


def switch(table: Table, name: str, group: str) -> Item:
    (label, picture), on = _SWITCHES[name], getattr(table.preferences, name)
    return item(name, label, partial(table.prefer, **{name: not on}), picture, on_or_off(on), group=group)


def settings(station: Station) -> Page:
    table = station.table
    check = item("check", msg("Check the controls"), partial(checkup.begin, station), "box", group="check")
    items = [
        back(station),
        _scale_item(station, "pace", "play"),
        *(switch(table, name, "play") for name in ("hints", "confirm", "coordinates", "real_dice")),
        switch(table, "sound", "sound"),
        _scale_item(station, "volume", "sound"),
        switch(table, "voice", "sound"),
        *(switch(table, name, "sight") for name in ("symbols", "large_text", "reduced_motion")),
        _scale_item(station, "margin", "sight"),
        _scale_item(station, "language", "language"),
        check if station.kind == "box" and table.machine.has_box else None,
    ]
    return menu("settings", msg("Settings"), items)


def _scale_item(station: Station, name: str, group: str) -> Item:
    label, picture, values = _SCALES[name]
    now = getattr(station.table.preferences, name)
    return item(
        name, label, opener(station, partial(_scale, name=name, was=now)), picture, values.get(now), group=group
    )


def _scale(station: Station, name: str, was: str | int) -> Page:
    """Each value is tried as the cursor reaches it, and BACK puts the old one back."""
    label, picture, values = _SCALES[name]

    def set_to(value: str | int) -> None:
        station.table.prefer(**{name: value})

    items = [
        item(str(value), text, closing(station, partial(set_to, value)), picture) for value, text in values.items()
    ]
    page = menu(f"scale {name}", label, items, start=str(was))
    page.moved = lambda choice: set_to(next(value for value in values if str(value) == choice.key))
    page.back = closing(station, partial(set_to, was))
    return page
