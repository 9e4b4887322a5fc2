import ast
import re
from collections import Counter
from string import Formatter

import polib
import pytest
from babel.messages.plurals import get_plural

from companion.core.text import msg, plural
from companion.devices.oled.lettering import SMALL, width_of
from companion.games.hick_hack.presenter.words import CARD_NAMES
from companion.language import catalogue_files, word
from scripts.update_catalogues import PACKAGE, TRANSLATED, ids_in, main, sources, updated_catalogues

PYTHON = [path for path in sources(PACKAGE) if path.suffix == ".py"]
SCRIPTS = [path for path in sources(PACKAGE) if path.suffix == ".js"]
each_language = pytest.mark.parametrize("code", TRANSLATED)


def entries(code):
    return [entry for path in catalogue_files(code) for entry in polib.pofile(str(path))]


def pairs(code):
    """Each English form with its translation."""
    for entry in entries(code):
        if entry.msgid_plural:
            yield from (
                (entry.msgid_plural if form else entry.msgid, text) for form, text in entry.msgstr_plural.items()
            )
        else:
            yield entry.msgid, entry.msgstr


def fields(template):
    return sorted(name for _, name, _, _ in Formatter().parse(template) if name is not None)


@each_language
def test_the_catalogues_hold_what_the_source_uses_and_no_more(code):
    wanted = updated_catalogues(PACKAGE, code)
    assert set(wanted) == set(catalogue_files(code))
    for path, catalogue in wanted.items():
        assert path.read_text("utf-8") == str(catalogue), "Run python scripts/update_catalogues.py"


@each_language
def test_everything_is_translated_in_one_way(code):
    assert [entry.msgid for entry in entries(code) if not entry.translated()] == []  # empty, fuzzy or obsolete
    ways = {(entry.msgid, entry.msgstr or entry.msgstr_plural[0]) for entry in entries(code)}
    assert [english for english, count in Counter(english for english, _ in ways).items() if count > 1] == []


@each_language
def test_every_plural_has_all_the_forms_of_its_language(code):
    forms = {len(entry.msgstr_plural) for entry in entries(code) if entry.msgid_plural}
    assert forms == {get_plural(code).num_plurals}


@each_language
def test_translations_keep_their_fields_and_the_names_on_the_box(code):
    def kept(template):
        return fields(template), re.findall("ROLL|BACK|MENU", template)

    assert [(english, translation) for english, translation in pairs(code) if kept(english) != kept(translation)] == []


def test_german_counts_lists_and_fractions():
    coins = [word(plural("{n} coin", "{n} coins", count), "de") for count in (0, 1, 2)]
    assert coins == ["0 Münzen", "1 Münze", "2 Münzen"]
    assert word(plural("{n} grain", "{n} grains", 3), "de") == "3 Körner"  # from a game's catalogue
    assert word(msg("{fraction} coins", fraction=1.5), "de") == "1,5 Münzen"
    assert word(msg("Waiting for {names}", names=("Ann", "Bo", "Cy")), "de") == "Warten auf Ann, Bo und Cy"


@each_language
def test_no_card_name_breaks_inside_a_word_beside_the_widest_oled_sketch(code):
    parts = {part for name in CARD_NAMES.values() for part in word(name, code).split()}
    assert {part for part in parts if width_of(part, SMALL) > 45} == set()


def test_the_script_sorts_moves_and_drops_entries_and_keeps_translations(tmp_path):
    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    def read(folder):
        return [(entry.msgid, entry.msgstr) for entry in polib.pofile(str(tmp_path / folder / "locale/de.po"))]

    write("games/snap/rules.py", 'msg("Snap"), msg("Deal"), msg("Gone")')
    main(tmp_path)
    catalogue = polib.pofile(str(tmp_path / "games/snap/locale/de.po"))
    catalogue.find("Deal").msgstr = "Geben"
    catalogue.save()
    write("games/snap/rules.py", 'msg("Snap"), msg("Deal")')
    write("games/snap/phone/board.js", '`${plural("{n} card", "{n} cards", 2)}`')
    write("web/static/main.js", 't("Deal")')
    main(tmp_path)
    assert read("games/snap") == [("Deal", "Geben"), ("Snap", ""), ("{n} card", "")]
    assert read("web") == [("Deal", "Geben")]


def test_python_calls_have_literal_ids_that_are_extracted_and_get_their_fields():
    for path in PYTHON:
        found = set()
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if not (isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("msg", "plural")):
                continue
            where, counted = f"{path}:{call.lineno}", call.func.id == "plural"
            ids = call.args[: 1 + counted]
            assert all(isinstance(id, ast.Constant) for id in ids), where
            given = {keyword.arg for keyword in call.keywords} | ({"n"} if counted else set())
            assert all(set(fields(id.value)) <= given for id in ids), where
            found.add((ids[0].value, ids[1].value if counted else ""))
        assert not found or found == set(ids_in(path)), path


def test_scripts_word_all_their_prose_with_literal_ids():
    for path in SCRIPTS:
        script = re.sub(r"(?m)^\s*(//|/?\*).*", "", path.read_text("utf-8"))
        assert re.findall(r'(?<!function )\b(?:t|plural)\(\s*[^"\s].*', script) == [], path
        prose = set(re.findall(r'["`]([A-Z][a-z]+\b[^"`]*)["`]', script))
        ids = {form for id in ids_in(path) for form in id}
        assert prose - ids <= {"Enter", "Escape", "Tabletop Companion"}, path
