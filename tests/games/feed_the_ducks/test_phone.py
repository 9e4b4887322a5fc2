"""The phone's board, in real Chromium."""

import pytest

from companion.games.feed_the_ducks import GAME
from companion.games.feed_the_ducks.rules.pond import CELL_NAMED, barred, swims
from tests.games.feed_the_ducks.ponds import SETUP, TIE, position
from tests.support.phone import SIDEWAYS, SMALL, Room


@pytest.fixture(scope="module")
def room():
    with Room() as room:
        room.start(GAME.id, ["Ann", "Ben"])
        yield room


@pytest.fixture(scope="module")
def ann(room):
    return room.phone("Ann", size=SMALL)


def cells_marked(phone, mark):
    phone.sync()
    script = "(cells, mark) => cells.flatMap((cell, index) => (cell.classList.contains(mark) ? [index] : []))"
    return set(phone.page.eval_on_selector_all(".ducks-cell", script, mark))


def test_a_drop_shows_its_ghosts_and_is_cancelled_or_confirmed(room, ann):
    room.start(GAME.id, ["Ann", "Ben"], actions=[SETUP, "drop e5", "drop c4"])
    state, legal = room.do(lambda rig: (rig.match.state, rig.match.legal()))
    assert ann.actions() == legal
    assert cells_marked(ann, "barred") == barred(state.crumb)
    ann.tap("drop f7")
    assert ann.page.locator(".ducks-ghost").count() == len(swims(state.pond, CELL_NAMED["f7"])) == 6
    assert ann.flaws() == []
    ann.tap("cancel")
    assert ann.page.locator(".ducks-ghost").count() == 0
    ann.tap("drop e9", "confirm")
    assert room.do(lambda rig: rig.match.actions[3:]) == ["drop e9"]


def test_a_chip_lights_its_flock_and_a_tie_is_decided_by_name(room, ann):
    room.start(GAME.id, ["Ann", "Ben", "Cy", "Di"], start=position(**TIE))
    ann.resize(SIDEWAYS)
    ann.prefer(symbols=True, coordinates=True)
    ann.page.click('[data-flock="1"]')
    assert cells_marked(ann, "lit") == set(room.do(lambda rig: rig.match.state.flocks[1]))
    assert ann.page.locator(".ducks-duck .ducks-symbol").count() == 24
    assert ann.flaws(axe=False) == []
    ann.tap("drop e5", "confirm", "winner 1", "confirm")
    assert room.do(lambda rig: rig.match.winners) == (1,)


def test_a_duck_is_placed_by_its_cell_and_then_its_colour(room, ann):
    room.start(GAME.id, ["Ann", "Ben"], options={"setup": "placed"})
    ann.sync()
    ann.tap("rim a4", "place a4 green")
    assert room.do(lambda rig: rig.match.actions) == ["place a4 green"]
