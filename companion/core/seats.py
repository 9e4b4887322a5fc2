"""Who sits in a seat, and the names that people and computer players may have."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import chain, count

from msgspec import Struct

from companion.core.errors import Refused
from companion.core.spelling import suggest
from companion.core.text import msg
from companion.core.thinking import ALL_LEVELS, Level, strength_of

MAX_NAME_LENGTH = 24
BOT_NAMES = ("Robo", "Beep", "Gizmo", "Dot", "Sprocket", "Widget", "Pixel", "Bolt", "Tinker", "Zip")
CHARACTERS = ("Dot", "Beep", "Zip", "Widget", "Tinker", "Gizmo", "Pixel", "Sprocket", "Bolt", "Robo")  # levels 1 to 10
EVEN_SEAT = "bot:even"
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"  # letters and symbols that are drawn as nothing
_APOSTROPHES_AND_DASHES = str.maketrans("‘’‛ʼ′´`‐‑‒–—", "'''''''-----")
_JOINERS = "\u200c\u200d"  # invisible, but part of some scripts and of emoji


class Sitter(Struct, frozen=True):
    name: str
    bot: Level | None = None
    person: int | None = None  # their id, also while the computer covers the seat
    even: bool = False  # a computer player whose level the table picks before each game

    @property
    def seat(self) -> str:
        """As a record writes it."""
        return f"bot:{self.bot}" if self.bot else self.name


def tidy_name(name: str) -> str:
    name = unicodedata.normalize("NFC", name[: MAX_NAME_LENGTH * 8])
    name = " ".join(name.translate(dict.fromkeys(map(ord, _BLANKS), " ")).split())
    if all(letter in _JOINERS or unicodedata.category(letter)[0] in "MZ" for letter in name):
        raise Refused(msg("A name needs at least one letter."))
    if len(name) > MAX_NAME_LENGTH:
        raise Refused(msg("A name has at most {limit} letters.", limit=MAX_NAME_LENGTH))
    if any(unicodedata.category(letter) in ("Cc", "Cf", "Cs") and letter not in _JOINERS for letter in name):
        raise Refused(msg("A name cannot hold invisible control characters."))
    if _bot_level(name) is not None:
        raise Refused(msg("Names that begin with “bot:” are for computer players."))
    return name


def name_key(name: str) -> str:
    """Equal for names that are the same person: capitals, kinds of apostrophe and wide letters do not count."""
    return unicodedata.normalize("NFKC", name.translate(_APOSTROPHES_AND_DASHES)).casefold()


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """The wanted name, with a number after it if it is taken."""
    keys = {name_key(name) for name in taken}
    numbered = (f"{wanted} {number}" for number in count(2))
    return next(name for name in chain([wanted], numbered) if name_key(name) not in keys)


def character_name(level: Level, taken: Iterable[str]) -> str:
    return free_name(CHARACTERS[strength_of(level) - 1], taken)


def free_bot_name(taken: Iterable[str]) -> str:
    keys = {name_key(name) for name in taken}
    return next(name for name in BOT_NAMES if name_key(name) not in keys)


def read_seats(seats: Sequence[str], names: Sequence[str] = ()) -> tuple[Sitter, ...]:
    """Checks a record's seats and names. With no names, it names the computer players."""
    levels = [_checked_level(seat) for seat in seats]
    if names and len(names) != len(seats):
        raise Refused(f"names needs one name for each of the {len(seats)} seats, not {len(names)}")
    people = {index: tidy_name(seat) for index, seat in enumerate(seats) if levels[index] is None}
    called = dict(enumerate(map(tidy_name, names))) or dict(people)
    for index, level in enumerate(levels):
        if level and index not in called:
            taken = called.values()
            called[index] = character_name(level, taken) if level.isdigit() else free_bot_name(taken)
    _check_distinct(list(people.values()))
    _check_distinct(list(called.values()))
    return tuple(Sitter(called[index], level) for index, level in enumerate(levels))


def is_even_seat(seat: str) -> bool:
    return _bot_level(seat) == "even"


def _check_distinct(names: list[str]) -> None:
    # Letter case alone, not `name_key`: a record may hold both D’Arcy and D'Arcy, and must keep opening.
    for index, name in enumerate(names):
        if name.casefold() in (other.casefold() for other in names[:index]):
            raise Refused(msg("Two seats are called {name}. Give each its own name.", name=name))


def _checked_level(seat: str) -> Level | None:
    level = _bot_level(seat)
    if level is None or level in ALL_LEVELS:
        return level
    mend = suggest(f"bot:{level}", [f"bot:{known}" for known in ALL_LEVELS])
    raise Refused(f"There is no computer player {seat[:60]!r}; {mend}")


def _bot_level(seat: str) -> str | None:
    word, colon, level = seat.lower().partition(":")
    return level.strip() if colon and word.strip() == "bot" else None
