"""The page around the boards, on screens built by hand."""

import pytest

from tests.support.phone import SIDEWAYS, SMALL
from tests.web.screens import HELPER, PAGES, TURNS, show

BOARD_BOX = "(({ clientWidth, clientHeight }) => [clientWidth, clientHeight])(document.getElementById('board'))"
SMALLEST = {SMALL: [308, 376], (568, 320): [328, 308]}  # as scene.js promises


@pytest.fixture
def phone(room):
    return room.phone("Ann", SMALL)


def test_nothing_is_hidden_on_any_page(phone):
    flaws = {}
    for name, screen in {**PAGES, "helper": HELPER}.items():
        show(phone, screen)
        flaws[name] = phone.flaws_at_every_size(sizes=[SMALL, SIDEWAYS])
    assert {name: found for name, found in flaws.items() if found} == {}


def test_no_notice_button_or_hint_takes_room_from_the_board(phone):
    for size, box in SMALLEST.items():
        phone.resize(size)
        for name, screen in TURNS.items():
            show(phone, screen)
            assert (name, phone.page.evaluate(BOARD_BOX), phone.flaws(axe=False, strict=True)) == (name, box, [])


def test_a_right_to_left_name_is_set_apart_from_its_sentence(phone):
    show(phone, TURNS["undo"])
    assert phone.page.locator(".dock h1 bdi").all_inner_texts() == ["נועה"]


def test_the_check_finds_what_is_covered_cut_broken_or_out_of_view(phone):
    show(phone, TURNS["roll"])
    phone.page.evaluate("""async () => {
      const { h } = await import("./static/kit.js");
      const box = (words, style) => h("p", { style: { height: "24px", ...style } }, words);
      document.getElementById("board").replaceChildren(
        box("Fine"), box("Under"), box("", { "margin-top": "-24px", position: "relative", background: "red" }),
        box("Shortened", { width: "30px", overflow: "hidden" }),
        box("Würfelbecher", { width: "70px", "overflow-wrap": "anywhere" }), box("Below", { "margin-top": "900px" }),
      );
    }""")
    assert phone.flaws(axe=False, strict=True) == [
        'p "Under": covered by p ""',
        'p "Shortened": cut by p',
        'p "Würfelbecher": breaks "Würfelbecher"',
        'p "Below": out of view in #board',
    ]


def test_counts_follow_the_languages_own_plural_rules(phone):
    worded = phone.page.evaluate("""async () => {
      const { plural, setWords } = await import("./static/kit.js");
      setWords("pl", { "{n} coin|{n} coins": { 0: "{n} monet", 1: "{n} moneta", 2: "{n} monety", 5: "{n} monet" } });
      return [1, 3, 12, 22].map((n) => plural("{n} coin", "{n} coins", n));
    }""")
    assert worded == ["1 moneta", "3 monety", "12 monet", "22 monety"]
