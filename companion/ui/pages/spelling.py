"""Spelling a name or a password with one knob. A keyboard or a phone can type instead."""

import string
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from companion.core.game import MAX_TITLE_LENGTH
from companion.core.panels import Spelling
from companion.core.seats import MAX_NAME_LENGTH, name_key, tidy_name
from companion.core.text import Text, msg, plain
from companion.language import word
from companion.ui.menus import back, closing, item, menu, opener
from companion.ui.pages.entry import Entry
from companion.ui.station import Page, PageMaker, Station

_LETTERS_A_GROUP = 5
_FAMILY = (msg("Mum"), msg("Dad"), msg("Grandma"), msg("Grandpa"))
_ALPHABETS = (
    msg("ABCDEFGHIJKLMNOPQRSTUVWXYZ"),  # each catalogue puts its own letters here
    plain("ÄÀÁÅÆÇČÈÉËÍÏŁÑÖÓØŠßÜÚŽ'-"),
    plain("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏ"),
    plain("АБВГДЕЁЖЗИІЙКЛМНОПРСТУФХЦЧШЩЫЬЭЮЯ"),
    plain("1234567890"),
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


class Keys(NamedTuple):
    """What is being spelled, and with which letters."""

    title: Text
    alphabets: Sequence[Text]
    longest: int
    likely: Callable[[str], Sequence[str]] = lambda text: ()  # the letters to offer first, after this text
    add: Callable[[str, str], str] = lambda text, letter: text + letter  # for a letter that was picked
    secret: bool = False


def exactly(title: Text, longest: int, secret: bool = False) -> Keys:
    """For a text in which capitals and signs count."""
    alphabets = string.ascii_lowercase + string.digits, string.ascii_uppercase + string.digits, string.punctuation
    return Keys(title, tuple(map(plain, alphabets)), longest, secret=secret)


class Speller(Entry):
    """Where letters are likely, the cursor returns to them after each one, with Done one click to their left."""

    def __init__(self, keys: Keys, done: Callable[[str], None], pages: int = 1) -> None:
        super().__init__(keys.title, keys.longest, done, pages)
        self._keys = keys
        self._alphabet = 0

    def page(self, station: Station) -> Page:
        keys = self._keys
        likely = [
            item(f"likely {letter}", plain(letter), partial(self._pick, letter), group="likely")
            for letter in (keys.likely(self._text) if self._alphabet == 0 else ())
        ]
        letters = [
            item(f"letter {letter}", plain(letter), partial(self._pick, letter), group=str(index // _LETTERS_A_GROUP))
            for index, letter in enumerate(word(keys.alphabets[self._alphabet], station.preferences.language))
        ]
        items = [
            *likely,
            *letters,
            item("space", msg("Space"), partial(self._type, " "), group="edit"),
            item("more", msg("More letters"), self._next_alphabet, group="edit"),
        ]
        panel, empty = Spelling(self._text, keys.secret, keys.longest), msg("Choose a letter first.")
        return self._page(station, f"spell {len(self._text)}", items, panel, empty, msg("Done"))

    def _pick(self, letter: str) -> None:
        self._text = self._keys.add(self._text, letter)[: self._keys.longest]
        self._rests_on = "" if self._alphabet == 0 and self._keys.likely(self._text) else f"letter {letter}"

    def _next_alphabet(self) -> None:
        self._alphabet, self._rests_on = (self._alphabet + 1) % len(self._keys.alphabets), "more"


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


def spell_title(done: Callable[[str], None]) -> PageMaker:
    keys = Keys(msg("What is the game called?"), _ALPHABETS, MAX_TITLE_LENGTH, add=_with_letter)
    return Speller(keys, done).page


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
