"""The game of docs/adding-a-game.md, which brings only rules and prompts."""

import re
from pathlib import Path

import pytest

from companion.core.controls import Turn
from companion.devices.oled.render import compose, render
from companion.display import picture
from companion.games import GAMES
from companion.rehearsal.rig import Rig
from tests.support import last_crumb
from tests.support.box import MockBox
from tests.support.table import open_menu, tap, title

WITH_EXAMPLE = {**GAMES, "last_crumb": last_crumb.GAME}


@pytest.fixture
def rig():
    return Rig(games=WITH_EXAMPLE, pace="brisk")


def test_the_page_shows_the_code_that_is_tested():
    page = (Path(__file__).parents[2] / "docs/adding-a-game.md").read_text()
    assert re.search(r"```python\n(.*?)```", page, re.DOTALL)[1] == Path(last_crumb.__file__).read_text()


def test_it_is_played_from_the_lobby_on_pins_against_the_generic_bot(rig):
    with MockBox(rig) as box:
        for key in ("animal frog", "start", "last_crumb"):
            box.choose(key)
        while rig.wait_for_prompt().purpose == "turn":
            crumbs = rig.match.state.crumbs
            assert box.oled() == render(rig.screen())
            assert any(f"{crumbs} crumb" in text and "left" in text for text in compose(rig.screen()).texts)
            assert picture.render(rig.tv(), WITH_EXAMPLE, (1280, 720)).flaws == []
            box.choose(f"peck {crumbs % 4}")
    assert title(rig) == "Frog wins!"


def test_a_pad_and_a_phone_play_it_with_hints_and_undo(rig):
    rig.start("last_crumb", ["Ann", "Ben", "Cy"])
    rig.join("phone:cy", "Cy")
    rig.controller.connect("pad:1")
    rig.controller.signal("pad:1", Turn(1, 1))
    tap(rig, "push", "pad:1")
    open_menu(rig, "hint")
    rig.clock.advance(1)
    assert str(rig.tv().asking.note).startswith("Try this")
    rig.choose("peck 3")
    open_menu(rig, "undo", "yes", "peck 2")
    rig.wait_for_prompt("pad:1")
    tap(rig, "push", "pad:1")
    rig.wait_for_prompt("phone:cy")
    assert rig.answer("phone:cy", "peck 3")
    assert rig.match.actions == ["peck 2", "peck 1", "peck 3"]
