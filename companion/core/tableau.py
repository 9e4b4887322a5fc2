"""What lies on the table, by its meaning. The TV, the phone and the OLED each lay it out, and move pieces by id."""

from msgspec import Struct

from companion.core.text import Text


class Piece(Struct, frozen=True, omit_defaults=True):
    id: str
    picture: str = ""
    die: int = 0
    count: int = 1
    face_down: bool = False
    choice: str = ""  # the key that a tap on it answers with, while the prompt has that


class Zone(Struct, frozen=True, omit_defaults=True):
    id: str
    title: Text
    pieces: tuple[Piece, ...]
    seat: int | None = None  # whose it is
    columns: int = 0


Tableau = tuple[Zone, ...]
