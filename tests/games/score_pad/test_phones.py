"""An evening in real Chromium, on the smallest phone."""

import pytest

from tests.support.phone import SMALL, Room


def evening(room):
    """Yields the name of each stop, and the phone to look at."""
    ann, ben = room.phone("Ann", SMALL, host=True), room.phone("Ben", SMALL)
    ann.tap("start", "score_pad", "name")
    ann.page.get_by_label("Name", exact=True).fill("<b>Skat</b>")
    ann.press("Done")
    ann.tap("dice", "3", "rounds", "1")
    assert "<b>Skat</b>" in ann.text()
    yield "set up", ann
    ann.tap("start", "roll 3d6", "hold 2")
    yield "dice", ann
    ben.press("My score")
    ben.page.get_by_label("A number or a sum").fill("87 77")
    ben.press("Done")
    assert "between two numbers" in ben.text()
    yield "mistake", ben
    ben.page.get_by_label("A number or a sum").fill("87")
    ann.tap("timer")
    ann.press("My score")
    for key in ("−", "1", "3", "Rub out", "2", "Done"):
        ann.press(key)
    for key in "+77":
        ben.press(key)
    yield "sum", ben
    ben.press("Done")
    assert room.actions()[-2:] == ["score 0 1 -12", "score 1 1 164"]
    yield "end", ben
    ann.tap("score 1 1 164")
    ann.page.get_by_label("A number or a sum").fill("− 20")
    ann.page.keyboard.press("Enter")
    ann.sync()
    yield "corrected", ann


@pytest.fixture
def room():
    with Room() as opened:
        yield opened


def test_scores_are_typed_and_corrected_on_phones(room):
    for stop, phone in evening(room):
        assert (stop, phone.flaws(axe=stop == "mistake")) == (stop, [])
    assert room.actions()[-1] == "score 1 1 -20"
