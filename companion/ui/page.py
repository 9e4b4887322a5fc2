"""A page is a prompt together with what its answers do. Pages are made afresh whenever the table changes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from companion.core.controls import Signal
from companion.core.panels import Panel
from companion.core.prompt import Choice, Prompt
from companion.core.screen import Layout, Play
from companion.core.text import Text
from companion.table.timing import Task


@dataclass
class Page:
    id: str  # while it stays the same, so do the cursor and the ticket
    prompt: Prompt
    choose: Callable[[Choice], object]
    layout: Layout = "list"
    panel: Panel | None = None
    purpose: Literal["menu", "turn", "staged", "cover", "browse"] = "menu"
    seat: int | None = None
    note: Text | None = None
    hinted: str = ""
    jump_to_hint: bool = False
    person: str | None = None  # when the controls pass to another person, they wait for a short quiet
    guarded: bool = False  # a push that merely keeps up a rhythm does not answer it
    unasked: bool = False  # it may appear under a finger that was tapping something else
    play: Play | None = None  # a game to show in place of the one on the table
    alive: Callable[[], bool] = lambda: True  # whether the pages that it opened still make sense
    back: Task | None = None  # what BACK does, if not to close the page
    moved: Callable[[Choice], object] | None = None
    capture: Callable[[Signal], object] | None = None  # takes every signal in place of the cursor
    letter: Callable[[str], object] | None = None
    write: Callable[[str], object] | None = None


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
