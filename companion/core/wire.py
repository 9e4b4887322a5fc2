"""The messages on the engine's Unix socket, one JSON object a line."""

from typing import Any

from msgspec import Struct

from companion.core.controls import Contact, Signal
from companion.core.ports import BOX
from companion.core.record import Record
from companion.core.screen import Screen

MAX_LINE_BYTES = 4 * 1024 * 1024


class Watch(Struct, tag=True):
    """Asks for a Frame now and at every change. The client may then send Control lines, which get no reply."""

    box: bool = False  # the window shows a picture of the box, so frames carry the OLED


class Control(Struct, tag=True):
    signal: Signal | Contact
    at: float | None = None  # when it happened, on time.monotonic's clock
    device: str = BOX  # or a gamepad that was plugged in


class Plug(Struct, tag=True):
    """A gamepad comes or goes. Like Control, it gets no reply. It also goes when its display does."""

    device: str  # "gamepad:<its id>"
    present: bool


class PressKeys(Struct, tag=True):
    keys: list[str]


class GetStatus(Struct, tag=True):
    pass


class GetFrame(Struct, tag=True):
    """The reply's value is one Frame, with the OLED."""


class Import(Struct, tag=True):
    """The reply's value is the new game's id."""

    record: Record


class Export(Struct, tag=True):
    """The reply's value is the Record of the game on the table."""


class Restore(Struct, tag=True):
    """Restores a backup that was left in the data folder. The reply's value names the earlier saves' file."""

    file_name: str


class Backup(Struct, tag=True):
    """The reply's value is a backup file."""


class Invite(Struct, tag=True):
    """The reply's value is an Invitation."""

    host: bool = False
    far: bool = False
    renew: bool = False


class CheckControls(Struct, tag=True):
    """Starts the guided test on the table's screens."""


Request = (
    Watch
    | Control
    | Plug
    | PressKeys
    | GetStatus
    | GetFrame
    | Import
    | Export
    | Restore
    | Backup
    | Invite
    | CheckControls
)


class Reply(Struct):
    value: Any = None
    error: str | None = None


class Frame(Struct):
    """For the TV. Its Texts arrive already worded, and its views as plain JSON."""

    screen: Screen
    oled: bytes | None = None  # 128×64, a bit a pixel, row by row, as Pillow's mode "1" packs it
