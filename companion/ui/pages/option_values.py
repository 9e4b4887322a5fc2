"""Choosing one of an option's many values, or typing a number for it."""

from collections.abc import Callable
from functools import partial

from companion.core.errors import Refused
from companion.core.game import Option
from companion.core.panels import Reading
from companion.core.text import Text, msg, plain
from companion.ui.menus import Item, back, closing, item, menu, opener
from companion.ui.pages.numbers import Keypad
from companion.ui.station import Page, Station

Value = str | int


def value_words(option: Option, value: Value) -> Text:
    return option.values.get(value) or plain(value)


def option_item(station: Station, option: Option, now: Value, change: Callable[[Value], None]) -> Item:
    """One with two values flips at a push."""
    others = [value for value in option.values if value != now]
    run = partial(change, others[0]) if len(others) == 1 else opener(station, partial(values_page, option, now, change))
    return item(
        option.id, option.title, run, option.picture, option.detail, value=value_words(option, now), group="options"
    )


def values_page(option: Option, now: Value, change: Callable[[Value], None], station: Station) -> Page:
    def typed(number: int) -> None:
        if not option.allows(number):
            raise Refused(msg("Choose a number from {low} to {high}.", low=option.numbers[0], high=option.numbers[-1]))
        change(number)

    items = [
        item(str(value), value_words(option, value), closing(station, partial(change, value)), ticked=value == now)
        for value in sorted({*option.values, now})
    ]
    keypad = opener(station, Keypad(option.title, typed, pages=2).page)
    other = item("type", msg("Another number"), keypad, "pencil", option.detail, group="back")
    choices = [*items, other if option.numbers else None, back(station)]
    about = Reading(option.title, option.detail or plain(""), (option.picture or "logo",))
    return menu(f"values {option.id}", option.title, choices, about, start=str(now))
