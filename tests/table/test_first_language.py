"""A new table asks for its language, and only a new one."""

import pytest

from companion.display.picture import Camera
from companion.games import GAMES
from companion.language import LANGUAGES
from companion.rehearsal.rig import Rig
from tests.support.table import ANN, quackville, title


def test_it_is_asked_by_each_languages_own_name_and_once(tmp_path):
    rig = Rig(tmp_path, asks_language=True)
    assert [str(choice.label) for choice in rig.screen().asking.prompt.choices] == list(LANGUAGES.values())
    assert LANGUAGES["de"] == "Deutsch"
    rig.choose("language de")
    rig.close()
    rig = Rig(tmp_path, asks_language=True)
    assert (title(rig), rig.screen().preferences.language) == ("Who’s here?", "de")
    rig.close()


@pytest.mark.parametrize(
    "passing",
    [
        lambda rig: rig.press("menu", "back"),
        lambda rig: rig.join(ANN, "Ann"),
        lambda rig: (quackville(rig), rig.controller.run(rig.table.slot.leave)),
    ],
    ids=["menu", "a phone", "a game"],
)
def test_it_is_passed_by(passing):
    rig = Rig(asks_language=True)
    passing(rig)
    assert title(rig) == "Who’s here?"


def test_a_table_that_has_played_is_not_asked(tmp_path):
    rig = Rig(tmp_path)
    quackville(rig)
    rig.controller.run(rig.table.slot.leave)
    rig.controller.run(lambda: rig.table.company.seat([]))
    rig.close()
    rig = Rig(tmp_path, asks_language=True)
    assert title(rig) == "Who’s here?"
    rig.close()


@pytest.mark.parametrize(("language", "letters"), {"de": "Öß", "fr": "ÇÉ", "es": "ÍÑ", "it": "Ò", "pl": "ĄŁŻ"}.items())
def test_the_wheel_begins_with_the_languages_own_letters_and_shows_them_all(rig, language, letters):
    rig.prefer(language=language)
    rig.choose("animal frog", "seats")
    rig.choose(rig.keys()[0], "rename", "spell")
    assert {f"letter {letter}" for letter in "AZ" + letters} <= set(rig.keys())
    assert Camera(GAMES, (480, 270)).take(rig.tv(), 1).flaws == []
