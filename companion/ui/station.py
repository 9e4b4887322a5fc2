"""One place to answer from: the box, a pad or a phone, with the pages that are open on it and their cursors."""

import dataclasses
from collections.abc import Callable, Iterator
from math import inf
from random import Random
from typing import Any, Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from companion.core.controls import Signal
from companion.core.panels import Panel
from companion.core.ports import abilities_of
from companion.core.preferences import Preferences
from companion.core.presenter import Sound
from companion.core.prompt import Choice, Prompt
from companion.core.screen import Layout, Play
from companion.core.text import Text, msg
from companion.table import Atmosphere, Settings
from companion.table.asking import Access
from companion.table.helping import UNDECIDED
from companion.table.timing import Task


@dataclasses.dataclass
class Page:
    """A prompt together with what its answers do. Pages are made afresh whenever the table changes."""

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


PageMaker: TypeAlias = Callable[["Station"], Page | None]  # None: there is nothing (more) to ask here

CANCEL = "cancel"


class Role(NamedTuple):
    """Who works a station, and what they may do."""

    person: int | None = None
    is_here: bool = False  # that person is
    is_host: bool = False
    is_far: bool = False  # it came through the public address
    takes_part: bool = False
    may_move_on: bool = False  # start a game, or help a seat that is stuck
    has_menu_button: bool = True  # with none, a long push opens the menu


def staging_question(choice: Choice, confirm: bool) -> Text | None:
    """What is asked before the choice counts; None if it counts at once. A warning is always asked."""
    if choice.warning:
        return choice.warning
    return choice.question or msg("{move}?", move=choice.label) if choice.staged and confirm else None


@dataclasses.dataclass(eq=False)
class _Layer:
    make: PageMaker
    pauses: bool = False
    page_id: str = ""
    cursor: int = 0
    choice: Choice | None = None
    followed_hint: str = ""


class Station:
    """`page`, `ticket` and the cursor change only in `refresh` and `move_to`, never by being read."""

    def __init__(
        self,
        device: str,
        home: PageMaker,
        interruption: PageMaker,
        atmosphere: Atmosphere,
        settings: Settings,
        luck: Random,
        tickets: Iterator[str],
    ) -> None:
        self.device = device
        self.can = abilities_of(device)
        self.role, self.access = Role(), Access()
        self.page: Page | None = None
        self.ticket = ""
        self.shown_at = inf  # when the screens first heard of the present ticket
        self.shaking = False
        self.hint_for: tuple[int, int] | None = None  # the seat and turn for which a hint was asked
        self.own_preferences: dict[str, Any] = {}  # a phone's, in place of the table's
        self._atmosphere, self._settings, self._luck, self._tickets = atmosphere, settings, luck, tickets
        self._layer = self._home = _Layer(home)
        self._interruption = _Layer(interruption)
        self._opened: list[_Layer] = []
        self._ticket_for: object = None

    @property
    def preferences(self) -> Preferences:
        return replace(self._settings.now, **self.own_preferences)

    @property
    def cursor(self) -> int:
        return self._layer.cursor if self.page else 0

    @property
    def choice(self) -> Choice | None:
        return self.page.prompt.choices[self._layer.cursor] if self.page and self.page.prompt.choices else None

    @property
    def roll_choice(self) -> Choice | None:
        path = self.page.prompt.path(self.page.prompt.roll) if self.page else ()
        return path[0] if path else self.choice

    @property
    def has_opened(self) -> bool:
        return self.page is not None and self._layer not in (self._home, self._interruption)

    @property
    def in_menu(self) -> bool:
        return any(layer.pauses for layer in self._opened)

    @property
    def interrupted(self) -> bool:
        return self.page is not None and self._layer is self._interruption

    def refresh(self, role: Role, access: Access) -> None:
        """Makes the top page again. It keeps its cursor and its ticket, unless it asks something new."""
        if access.game is not self.access.game:
            self.reset()
        if (self.role.is_host and not role.is_host) or (role.is_far and not self.role.is_far):
            self.close_all()  # pages that were opened with a right close when it is lost
        self.role, self.access = role, access
        self._layer, page = self._top()
        self.page = page
        question = page and (page.id, [choice.key for choice in page.prompt.choices])
        if question != self._ticket_for:
            self._ticket_for, self.shown_at = question, inf
            self.ticket = next(self._tickets)
        if page is None:
            self.ticket = ""
        elif page.prompt.choices:
            self._place(page, self._cursor_for(page))

    def home_page(self) -> Page | None:
        """What lies beneath all that was opened."""
        return self._home.make(self)

    def open(self, make: PageMaker, pauses: bool = True) -> None:
        """With `pauses`, computer players wait while the page hides the board."""
        self._opened.append(_Layer(make, pauses))

    def close(self) -> None:
        del self._opened[-1:]

    def close_menus(self) -> None:
        self._opened = [layer for layer in self._opened if not layer.pauses]

    def close_all(self) -> None:
        self._opened.clear()

    def reset(self) -> None:
        """Closes and forgets all that belonged to the last game."""
        self.close_all()
        self.hint_for, self._home.page_id, self._ticket_for = None, "", ()

    def sound(self, sound: Sound) -> None:
        """Plays it on this device alone. Nothing is heard of a private prompt."""
        if not (self.page and self.page.prompt.private):
            self._atmosphere.sound(sound, self.device)

    def tell(self, news: Text) -> None:
        self._atmosphere.announce(news, self.device)

    def move_to(self, index: int) -> None:
        page = self.page
        if page and index != self._layer.cursor:
            self._place(page, index)
            self.sound("tick")
            if page.moved:
                page.moved(page.prompt.choices[index])

    def pick(self, choice: Choice) -> None:
        """A push on this choice, which may open a further prompt or be staged first."""
        page, preferences = self.page, self.preferences
        assert page
        if not choice.enabled:
            self.sound("refuse")
        elif choice == UNDECIDED:
            self.tell(msg("Turn the knob to choose."))
        elif choice.key == CANCEL and page.purpose != "menu":
            self.sound("back")
            self.close()
        elif choice.opens:
            self._descend(page, choice, choice.opens, staged=False)
        elif page.purpose != "staged" and (title := staging_question(choice, preferences.confirm)):
            confirm = replace(choice, label=msg("Yes: {move}", move=choice.label), staged=False, roll="confirms")
            self._descend(page, choice, Prompt(title, (confirm,)), staged=True)
        else:
            self.commit(choice)

    def commit(self, choice: Choice) -> None:
        """Answers the page with this choice. Its ticket is used up."""
        assert self.page
        self.sound("choose")
        self._ticket_for = ()
        self.page.choose(choice)

    def _descend(self, page: Page, choice: Choice, prompt: Prompt, staged: bool) -> None:
        cancel = Choice(CANCEL, msg("Cancel"), picture="undo", preview=choice.preview, group=CANCEL)
        deeper = dataclasses.replace(
            page,
            id=f"{page.id}/{choice.key}",
            prompt=replace(prompt, choices=(*prompt.choices, cancel), private=page.prompt.private),
            purpose="staged" if staged else page.purpose,
            guarded=False,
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
        return self._home, self.home_page()

    def _cursor_for(self, page: Page) -> int:
        """Where the cursor starts on a new page, or the choice that it was on, or the one that a new hint points at."""
        layer, prompt = self._layer, page.prompt
        if page.id != layer.page_id:
            layer.page_id, layer.followed_hint = page.id, ""
            # The last choice of a prompt that was opened is its Cancel.
            cards = [index for index, choice in enumerate(prompt.choices) if choice.key != CANCEL]
            is_secret = prompt.private and cards and prompt.index(UNDECIDED.key) is None
            index = self._luck.choice(cards) if is_secret else prompt.cursor
        else:
            # One whose key has changed, such as an animal that has become a person, still has its picture.
            kept = prompt.index(layer.choice.key) if layer.choice else None
            alike = [
                at for at, each in enumerate(prompt.choices) if layer.choice and each.picture == layer.choice.picture
            ]
            index = (
                kept
                if kept is not None
                else alike[0]
                if len(alike) == 1
                else min(layer.cursor, len(prompt.choices) - 1)
            )
        if page.jump_to_hint and page.hinted != layer.followed_hint and (path := prompt.path(page.hinted)):
            layer.followed_hint, index = page.hinted, prompt.choices.index(path[0])
        return index

    def _place(self, page: Page, index: int) -> None:
        self._layer.cursor, self._layer.choice = index, page.prompt.choices[index]
