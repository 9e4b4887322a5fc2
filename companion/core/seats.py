"""Who sits in a seat, and the names that people and computer players may have."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import chain, count

import regex
from msgspec import Struct

from companion.core.errors import Refused
from companion.core.spelling import suggest
from companion.core.text import msg
from companion.core.thinking import ALL_LEVELS, Level, strength_of

MAX_NAME_LENGTH = 24
BOT_NAMES = ("Robo", "Beep", "Gizmo", "Dot", "Sprocket", "Widget", "Pixel", "Bolt", "Tinker", "Zip")
CHARACTERS = ("Dot", "Beep", "Zip", "Widget", "Tinker", "Gizmo", "Pixel", "Sprocket", "Bolt", "Robo")  # levels 1 to 10
EVEN_SEAT = "bot:even"
_LONGEST_LETTER = 16  # code points; a family of four with skin tones has 11
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800"), " ")  # letters that are drawn as nothing
# Direction marks and the like, which come along when a name is pasted. Joiners and tags shape letters and emoji.
_UNSEEN = regex.compile(r"[[\p{Cf}&&\p{DI}]--[\u180e\u200c\u200d\u202d\u202e\U000e0020-\U000e007f]]", regex.V1)
_SHAPING = regex.compile(r"[\p{DI}--[\U000e0020-\U000e007f]]", regex.V1)  # tags tell one flag from another
_TWINS = str.maketrans("‘’‛ʼ′´`‐‑‒–—аеорсухіјѕο", "'''''''-----aeopcyxijso")
_CAPITAL_TWINS = str.maketrans("ВНКМТΑΒΕΖΗΙΚΜΝΡΤΥΧ", "BHKMTABEZHIKMNPTYX")


class Sitter(Struct, frozen=True):
    name: str
    bot: Level | None = None
    person: int | None = None  # their id, also while the computer covers the seat
    even: bool = False  # a computer player whose level the table picks before each game

    @property
    def seat(self) -> str:
        """As a record writes it."""
        return f"bot:{self.bot}" if self.bot else self.name


def tidy_name(name: str, limit: int = MAX_NAME_LENGTH) -> str:
    """Raises Refused for a name that could not be shown or told from others."""
    longest = limit * _LONGEST_LETTER
    name = " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", name[: longest * 2])).translate(_BLANKS).split())
    if not regex.search(r"[^\p{M}\p{Z}\p{DI}]", name):
        raise Refused(msg("A name needs at least one letter."))
    if len(_letters(name)) > limit or len(name) > longest:
        raise Refused(msg("A name has at most {limit} letters.", limit=limit))
    if regex.search(r"[\p{Cc}\p{Cs}\u202d\u202e]", name):  # the last two would turn the letters round
        raise Refused(msg("A name cannot hold invisible control characters."))
    if _bot_level(name) is not None:
        raise Refused(msg("Names that begin with “bot:” are for computer players."))
    return name


def name_key(name: str) -> str:
    """Equal for names that look the same, whatever their capitals, apostrophes, wide letters or unseen marks."""
    if name.isascii():
        return name.lower().replace("`", "'")
    has_latin = regex.search("[A-Za-z]", name)
    name = unicodedata.normalize("NFKC", _SHAPING.sub("", name).translate(_TWINS))
    if has_latin:  # then a Cyrillic or Greek capital is a slip of the keyboard
        name = name.translate(_CAPITAL_TWINS)
    return " ".join(name.casefold().translate(_TWINS).split())


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """The wanted name, with a number after it if it is taken."""
    keys, stem = {name_key(name) for name in taken}, "".join(_letters(wanted)[: MAX_NAME_LENGTH - 4]).strip()
    numbered = (f"{stem} {number}" for number in count(2))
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


def _letters(name: str) -> list[str]:
    return regex.findall(r"\X", name)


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
