"""Choosing a name: what a family calls its grown-ups, or one spelled with the knob."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from companion.core.seats import MAX_NAME_LENGTH, name_key, tidy_name
from companion.core.text import msg, plain
from companion.language import word
from companion.ui.page import Page, item, menu
from companion.ui.pages.common import back, closing, opener
from companion.ui.pages.spelling import Keys, Speller
from companion.ui.station import Station

_FAMILY = (msg("Mum"), msg("Dad"), msg("Grandma"), msg("Grandpa"))
_ALPHABETS = (
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "ÄÀÁÅÆÇČÈÉËÍÏŁÑÖÓØŠßÜÚŽ'-",
    "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏ",
    "АБВГДЕЁЖЗИІЙКЛМНОПРСТУФХЦЧШЩЫЬЭЮЯ",
    "1234567890",
)
_LIKELY_LETTERS = 6
# Only to learn which letters follow which.
_COMMON_NAMES = """
    adam alex alice amelia andreas anna anne arthur barbara ben carl charlie charlotte chloe chris clara daniel david
    edward elias elizabeth ella emil emily emma eric eva felix finn florence frank freya george grace hannah hans harry
    helen henry ida isabel isla ivy jack jacob james jan jane john jonas joseph julia karin kate laura lea lena leo
    leon lily lina linda lisa louis lucas lucy luke maria marie mark martin mary matthew max maya mia michael mila
    monika nina noah nora oliver olivia oscar otto paul peter philip rachel richard robert rose ruby ruth sam sara
    simon sophie stefan susan theo thomas tim tom ursula victor walter william zoe
"""


def choose_name(done: Callable[[str], None], taken: Sequence[str], station: Station) -> Page:
    """A phone types at once; a knob is first offered the names that need no spelling."""
    if not station.can.cursor:
        return Speller(_KEYS, partial(_spelled, done)).page(station)
    keys = {name_key(name) for name in taken}
    names = dict.fromkeys(
        name for label in _FAMILY if name_key(name := word(label, station.preferences.language)) not in keys
    )
    items = [
        item("spell", msg("Spell a name"), opener(station, Speller(_KEYS, partial(_spelled, done), 2).page), "pencil"),
        *(item(f"name {name}", plain(name), closing(station, partial(done, name)), "people") for name in names),
        back(station),
    ]
    return menu("names", msg("What is your name?"), items)


def likely_letters(text: str) -> list[str]:
    """The letters that most often follow these in a name."""
    text, weights = "^" + text.lower().rpartition(" ")[2], Counter(dict.fromkeys("aeinor", 0))
    for name in _COMMON_NAMES.split():
        for at, letter in enumerate(name):
            before = "^" + name[:at]
            weights[letter] += sum(20**length for length in (1, 2, 3) if before.endswith(text[-length:]))
    return [letter.upper() for letter, _ in weights.most_common(_LIKELY_LETTERS)]


def _with_letter(text: str, letter: str) -> str:
    begins_a_word = text[-1:] in ("", " ", "-")
    return text + (letter if begins_a_word else letter.lower())


def _spelled(done: Callable[[str], None], text: str) -> None:
    # Greek writes its s differently at the end of a word.
    done(tidy_name(text[:-1] + "ς" if text.endswith("σ") else text))


_KEYS = Keys(msg("Spell your name"), _ALPHABETS, MAX_NAME_LENGTH, likely_letters, _with_letter)
