"""The seams between the table and what surrounds it. Every call is made on the engine's loop."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from companion.core.controls import Signal
from companion.core.game import Games
from companion.core.panels import Invitation
from companion.core.record import Record
from companion.core.screen import Screen
from companion.core.text import Text
from companion.core.thinking import Question, TurningPoint

T = TypeVar("T")
RunOffLoop = Callable[[Callable[[], None], Callable[[], object]], object]  # runs a job, then calls back on the loop

BOX = "box"  # the other devices are "pad:<its id>", "phone:<its id>" and "gamepad:<its id>"
DeviceKind = Literal["box", "pad", "phone"]


class Abilities(NamedTuple):
    """What a device can do. The table asks this, and never what kind of thing it is."""

    shown_as: DeviceKind  # only for pictures and words
    screen: bool = True  # with none, it works the box's pages, which the TV shows
    private_screen: bool = False  # one person holds it, so a hand needs no cover
    cursor: bool = True  # a knob steps through the choices; else any of them is tapped
    menu_button: bool = True
    shows_board: bool = False  # all of it, where an OLED has a sketch
    keeps_seat: bool = False  # while it is away its seat waits, where otherwise the box stands in
    keeps_files: bool = False


_ABILITIES = {
    BOX: Abilities("box"),
    "pad": Abilities("pad", private_screen=True, menu_button=False),
    "phone": Abilities("phone", private_screen=True, cursor=False, shows_board=True, keeps_seat=True, keeps_files=True),
    "gamepad": Abilities("box", screen=False),
}


def abilities_of(device: str) -> Abilities:
    """It follows from the id, as it must be known of a device that is away too."""
    return _ABILITIES[device.partition(":")[0]]


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    """An asyncio loop is one. It never knows the date, which a Pi often has wrong."""

    def time(self) -> float: ...

    def call_later(self, delay: float, callback: Callable[[], Any]) -> Timer: ...


class Thinker(Protocol):
    """The computer players. Each method calls `answer` later, on the table's loop, and returns the way to cancel."""

    def think(self, question: Question, answer: Callable[[str | None], None]) -> Callable[[], None]:
        """The answer is an action, or None if the bot failed."""

    def review(
        self, record: Record, answer: Callable[[tuple[TurningPoint, ...] | None], None], helped: tuple[int, ...] = ()
    ) -> Callable[[], None]:
        """The answer is its turning points, which blame no seat that was `helped`; or None if it failed."""


class TablePort(Protocol):
    """The table as devices and the web server see it."""

    games: Games

    def subscribe(self, changed: Callable[[], None]) -> Callable[[], None]:
        """`changed` is called when some screen may have changed. Returns the way to unsubscribe."""

    def screen(self, device: str) -> Screen:
        """All that this connected device may show. Compare it with the last one before drawing or sending."""

    def connect(self, device: str, far: bool = False) -> None:
        """A device is here, with `far` through the public address. It gets back its seat, also after a restart."""

    def prefer(self, device: str, language: str, confirm: bool | None) -> None:
        """A phone's own language and "Confirm moves". With "" and None it follows the table."""

    def disconnect(self, device: str) -> None: ...

    def signal(self, device: str, signal: Signal, at: float | None = None) -> None:
        """`at` is when it happened, on the table's Clock; None is now."""

    def answer(self, device: str, ticket: str, key: str) -> bool:
        """A phone chooses, at any depth of its prompt, with no staging. False if late, repeated or not allowed."""

    def write(self, device: str, ticket: str, text: str) -> None:
        """A phone types a whole name into a Spelling page."""

    def join(self, device: str, name: str | None, animal: str = "") -> None:
        """A connected phone says who it is, or corrects its name; None only watches. Raises Refused, saying why not."""

    def join_as(self, device: str, person: int) -> None:
        """The same, by one of the faces that it was offered."""

    def may_back_up(self, device: str) -> bool:
        """Whether it is a connected host in the room."""

    def back_up(self, device: str, then: Callable[[bytes | Text], object]) -> None:
        """Calls `then` with a backup file, or with why not. The box may be asked first."""

    def restore(self, backup_file: bytes, then: Callable[[Path | Text], object]) -> None:
        """Calls `then` with why nothing changed, or with where the earlier saves are; then the table opens anew."""

    def grant_host(self, device: str) -> None: ...

    def forget(self, device: str) -> None:
        """The device's token is no longer good: its seat goes back to the box."""

    def invite(self, home: Invitation | None, far: Invitation | None, renew: Callable[[], None]) -> None:
        """The current invitations, and what the menu's "New invitation" does."""

    def report(self, part: str, fault: Text | None) -> None:
        """Names a missing or failing part on screen; None says that it works."""

    def recall(self, key: str, shape: type[T]) -> T | None: ...

    def remember(self, key: str, value: object) -> None:
        """Keeps a small msgspec value in the journal. It writes only when the value has changed."""
