"""Choosing a name: what a family calls its grown-ups, or one spelled with the knob."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from companion.core.panels import Spelling
from companion.core.seats import MAX_NAME_LENGTH, name_key, tidy_name
from companion.core.text import msg, plain
from companion.language import word
from companion.ui.page import Page, item, menu
from companion.ui.pages.common import back, closing, opener
from companion.ui.station import Station

_FAMILY = (msg("Mum"), msg("Dad"), msg("Grandma"), msg("Grandpa"))
_ALPHABETS = (
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "ÄÀÁÅÆÇČÈÉËÍÏŁÑÖÓØŠßÜÚŽ'-",
    "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏ",
    "АБВГДЕЁЖЗИІЙКЛМНОПРСТУФХЦЧШЩЫЬЭЮЯ",
    "1234567890",
)
_LETTERS_A_GROUP = 5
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
        return Speller(station, done, pages=1).page(station)
    keys = {name_key(name) for name in taken}
    names = dict.fromkeys(name for label in _FAMILY if name_key(name := word(label, station.language)) not in keys)
    items = [
        item("spell", msg("Spell a name"), opener(station, Speller(station, done, pages=2).page), "book"),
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


class Speller:
    """After each letter the cursor returns to the likeliest next ones, with Done one click to their left."""

    def __init__(self, station: Station, done: Callable[[str], None], pages: int) -> None:
        self._station = station
        self._done = done
        self._pages = pages  # how many to close when it is done
        self._text = ""
        self._alphabet = 0
        self._rests_on = ""

    def page(self, station: Station) -> Page:
        likely = [
            item(f"likely {letter}", plain(letter), partial(self._pick, letter), group="likely")
            for letter in (likely_letters(self._text) if self._alphabet == 0 else ())
        ]
        letters = [
            item(f"letter {letter}", plain(letter), partial(self._pick, letter), group=str(index // _LETTERS_A_GROUP))
            for index, letter in enumerate(_ALPHABETS[self._alphabet])
        ]
        empty = None if self._text else msg("Choose a letter first.")
        items = [
            *likely,
            *letters,
            item("space", msg("Space"), partial(self._type, " "), group="edit"),
            item("more", msg("More letters"), self._next_alphabet, group="edit"),
            item("rub", msg("Rub out"), partial(self._type, "\b", "rub"), "bin", group="edit", reason=empty),
            back(station, msg("Cancel")),
            item("done", msg("Done"), lambda: self._finish(self._text), "play", reason=empty, group="done"),
        ]
        id = f"spell {self._text}" if self._alphabet == 0 or self._rests_on else "spell"
        page = menu(id, msg("Spell your name"), items, Spelling(self._text), "keys", self._rests_on)
        page.letter, page.write = partial(self._type, rest_on="done"), self._finish  # so that Enter finishes typing
        page.back = partial(self._type, "\b") if self._text else station.close
        return page

    def _pick(self, letter: str) -> None:
        begins_a_word = self._text[-1:] in ("", " ", "-")
        self._type(letter if begins_a_word else letter.lower())

    def _type(self, letter: str, rest_on: str = "") -> None:
        self._rests_on = rest_on
        if letter == "\b":
            self._text = self._text[:-1]
        elif letter.isprintable():
            self._text = (self._text + letter).lstrip()[:MAX_NAME_LENGTH]

    def _next_alphabet(self) -> None:
        self._alphabet, self._rests_on = (self._alphabet + 1) % len(_ALPHABETS), "more"

    def _finish(self, text: str) -> None:
        # Greek writes its s differently at the end of a word.
        self._done(tidy_name(text[:-1] + "ς" if text.endswith("σ") else text))
        for _ in range(self._pages):
            self._station.close()
