import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.fonts import files, shaping
from companion.fonts.names import shorten, stand_ins, with_stand_ins
from companion.fonts.shaping import advance, drawable, ink, runs

NAMES = ["小明", "美玲", "さくら", "민준", "נועה", "فاطمة", "प्रिया", "அருண்", "অর্জুন", "สมชาย"]


@pytest.fixture
def no_system_fonts(monkeypatch):
    def forget():
        for cached in (files.font_for, shaping.drawable, shaping.runs):
            cached.cache_clear()

    monkeypatch.setenv("PATH", "")
    forget()
    yield
    forget()


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_one_run_of_a_font_that_has_it(name):
    assert drawable(name) == name, f"Run: sudo apt install {' '.join(files.DEBIAN_PACKAGES)}"
    ((text, font),) = runs(name)
    assert all(files.has_letter(font, letter) for letter in name)
    assert ink(text, font, 12, "1").mask.getbbox()


def test_the_packaged_font_has_the_letters_that_it_is_not_asked_about():
    common = [letter for letter in map(chr, range(0x3000)) if files._COMMON.match(letter) and letter.isprintable()]
    assert "ë" in common
    assert [letter for letter in common if not files.has_letter(files.PACKAGED, letter)] == []


def test_arabic_letters_join_and_a_devanagari_conjunct_forms():
    for word in ("ببب", "क्ष"):
        font = runs(word)[0].font
        assert advance(word, font) < 0.8 * sum(advance(letter, font) for letter in word)


def test_hebrew_runs_from_right_to_left():
    mask = ink("לן", runs("לן")[0].font, 40).mask  # the first letter rises high, and the second hangs low
    top, bottom = (mask.crop((0, y, mask.width, y + 3)).getbbox() for y in (0, mask.height - 3))
    assert top[0] > bottom[0]


@pytest.mark.parametrize(
    ("line", "order"),
    [
        ("Ann pays נועה כהן 2 coins.", ["Ann pays ", "כהן", " ", "נועה", " 2 coins."]),
        ("נועה, דוד and 小明", ["נועה", ", ", "דוד", " and ", "小明"]),
        ("נוע…", ["…", "נוע"]),
    ],
)
def test_a_name_keeps_its_place_in_a_sentence(line, order):
    assert [run.text for run in runs(line)] == order


def test_latin_greek_and_cyrillic_need_no_system_font(no_system_fonts):
    assert drawable("Zoe\u0308 Łukasz Nguyễn Αλέξης Їжак\x1b") == "Zoë Łukasz Nguyễn Αλέξης Їжак"


def test_without_a_font_the_animal_is_said(no_system_fonts):
    said = stand_ins({"小明": "Frog", "小明明": "Frog", "Zoë": "Owl", "Ann 🦆": "Cat"})
    assert with_stand_ins("小明 pays 小明明, Zoë and Ann 🦆.", said) == "Frog pays Frog 2, Zoë and Ann Cat."


@pytest.mark.parametrize(
    ("names", "shortened"),
    [
        (["Grandma", "Grandpa"], ["Gra…ma", "Gra…pa"]),
        (["Maximiliane", "Ann"], ["Maxim…", "Ann"]),
        (["Grandma Rose", "Grandma"], ["Gra…Ro", "Gran…a"]),
    ],
)
def test_shortened_names_keep_what_tells_them_apart(names, shortened):
    assert [shorten(name, names, lambda text: len(text) <= 6) for name in names] == shortened


@given(st.sets(st.sampled_from([f"Grand{a} {b}".strip() for a in ("ma", "pa") for b in ("", "Rose", "Ruth", "Al")])))
def test_no_two_relatives_are_shortened_alike(names):
    shortened = {shorten(name, names, lambda text: len(text) <= 7) for name in names}
    assert len(shortened) == len(names)
