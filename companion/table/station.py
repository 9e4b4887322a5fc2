"""One place to answer from: the box, a pad or a phone, with the pages that are open on it and their cursors."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from msgspec.structs import replace

from companion.core.presenter import Sound
from companion.core.prompt import Choice, Prompt
from companion.core.screen import Cue
from companion.core.text import msg
from companion.table.holders import kind_of
from companion.table.page import Page

if TYPE_CHECKING:
    from companion.table.table import Table

PageMaker: TypeAlias = Callable[["Station"], Page | None]  # None: there is nothing (more) to ask here

CANCEL = "cancel"


@dataclasses.dataclass(eq=False)
class _Layer:
    make: PageMaker
    pauses: bool = False
    page_id: str = ""
    cursor: int = 0
    key: str = ""
    followed_hint: str = ""


class Station:
    def __init__(self, device: str, table: Table, home: PageMaker, interruption: PageMaker) -> None:
        self.device = device
        self.kind = kind_of(device)
        self.table = table
        self.cue = Cue()
        self.language = ""
        self.shaking = False
        self.looking: tuple[int, int] | None = None  # the seat and turn whose hand is uncovered
        self.hint_for: tuple[int, int] | None = None  # the seat and turn for which a hint was asked
        self._home = _Layer(home)
        self._interruption = _Layer(interruption)
        self._opened: list[_Layer] = []
        self._layer = self._home
        self._page: Page | None = None
        self._fresh = False
        self._ticket = ""
        self._ticket_for: object = None

    @property
    def is_host(self) -> bool:
        return self.table.holders.is_host(self.device)

    @property
    def page(self) -> Page | None:
        if not self._fresh:
            self._layer, self._page = self._top()
            self._fresh = True
            self._follow()
        return self._page

    @property
    def ticket(self) -> str:
        return self._ticket if self.page else ""

    @property
    def cursor(self) -> int:
        return self._layer.cursor if self.page else 0

    @property
    def choice(self) -> Choice | None:
        page = self.page
        return page.prompt.choices[self._layer.cursor] if page and page.prompt.choices else None

    @property
    def has_opened(self) -> bool:
        return self.page is not None and self._layer not in (self._home, self._interruption)

    @property
    def in_menu(self) -> bool:
        return any(layer.pauses for layer in self._opened)

    @property
    def interrupted(self) -> bool:
        return self.page is not None and self._layer is self._interruption

    def outdate(self) -> None:
        self._fresh = False

    def open(self, make: PageMaker, pauses: bool = True) -> None:
        """With `pauses`, computer players wait while the page hides the board."""
        self._opened.append(_Layer(make, pauses))
        self.outdate()

    def close(self) -> None:
        del self._opened[-1:]
        self.outdate()

    def close_menus(self) -> None:
        self._opened = [layer for layer in self._opened if not layer.pauses]
        self.outdate()

    def close_all(self) -> None:
        self._opened.clear()
        self.outdate()

    def reset(self) -> None:
        """Another game, or none, is on the table."""
        self.close_all()
        self.looking = self.hint_for = None
        self.page_is_new()

    def page_is_new(self) -> None:
        """The next page gets a new cursor and ticket, even if it looks like the last."""
        self._home.page_id = ""
        self._ticket_for = None
        self.outdate()

    def sound(self, sound: Sound) -> None:
        """Nothing is heard of a private prompt."""
        if not (self._page and self._page.prompt.private):
            self.cue = self.table.atmosphere.next_cue(sound)

    def move_to(self, index: int) -> None:
        page = self.page
        if page and index != self._layer.cursor:
            self._place(page, index)
            self.sound("tick")
            if page.moved:
                page.moved(page.prompt.choices[index])

    def pick(self, choice: Choice) -> None:
        """A push on this choice, which may open a further prompt or be staged first."""
        page = self.page
        assert page
        if not choice.enabled:
            self.sound("refuse")
        elif choice.key == CANCEL and page.purpose != "menu":
            self.sound("back")
            self.close()
        elif choice.opens:
            self._descend(page, choice, choice.opens, page.purpose)
        elif choice.staged and self.table.preferences.confirm:
            confirm = replace(choice, label=msg("Yes: {move}", move=choice.label), staged=False, roll="confirms")
            self._descend(
                page, choice, Prompt(choice.question or msg("{move}?", move=choice.label), (confirm,)), "staged"
            )
        else:
            self.commit(choice)

    def commit(self, choice: Choice) -> None:
        page = self.page
        assert page
        self.sound("choose")
        self._ticket_for = None
        self.outdate()
        page.choose(choice)

    def _descend(self, page: Page, choice: Choice, prompt: Prompt, purpose: str) -> None:
        cancel = Choice(CANCEL, msg("Cancel"), picture="undo", preview=choice.preview, group=CANCEL)
        deeper = dataclasses.replace(
            page,
            id=f"{page.id}/{choice.key}",
            prompt=replace(prompt, choices=(*prompt.choices, cancel), private=page.prompt.private),
            purpose="staged" if purpose == "staged" else page.purpose,
            back=None,
        )
        self.sound("choose")
        self.open(lambda station: deeper if page.alive() else None, pauses=False)

    def _top(self) -> tuple[_Layer, Page | None]:
        if page := self._interruption.make(self):
            return self._interruption, page
        while self._opened:
            if page := self._opened[-1].make(self):
                return self._opened[-1], page
            self._opened.pop()
        return self._home, self._home.make(self)

    def _follow(self) -> None:
        """Keeps the cursor on its choice while the page is made again, and renews the ticket if the question is new."""
        page, layer = self._page, self._layer
        question = page and (page.id, [choice.key for choice in page.prompt.choices])
        if question != self._ticket_for:
            self._ticket, self._ticket_for = self.table.next_ticket(), question
        if page is None or not page.prompt.choices:
            return
        prompt = page.prompt
        if page.id != layer.page_id:
            layer.page_id, layer.followed_hint = page.id, ""
            index = self.table.luck.randrange(len(prompt.choices)) if prompt.private else prompt.cursor
        else:
            kept = prompt.index(layer.key)
            index = min(layer.cursor, len(prompt.choices) - 1) if kept is None else kept
        if page.jump_to_hint and page.hinted != layer.followed_hint and (path := prompt.path(page.hinted)):
            layer.followed_hint, index = page.hinted, prompt.choices.index(path[0])
        self._place(page, index)

    def _place(self, page: Page, index: int) -> None:
        self._layer.cursor, self._layer.key = index, page.prompt.choices[index].key
