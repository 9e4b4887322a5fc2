"""The phone's board, in real Chromium."""

import pytest

from companion.games.feed_the_ducks import GAME
from companion.games.feed_the_ducks.rules.pond import CELL_NAMED, barred, swims
from tests.games.feed_the_ducks.ponds import SETUP, TIE, after, position
from tests.support.phone import SIDEWAYS, SMALL, Room

PEOPLE = ["Ann", "Hedgehog", "Grandmother Wilhelmina", "Di"]


@pytest.fixture(scope="module")
def room():
    with Room() as room:
        room.start(GAME.id, PEOPLE[:2])
        yield room


@pytest.fixture(scope="module")
def ann(room):
    return room.phone("Ann", size=SMALL)


def cells_marked(phone, mark):
    phone.sync()
    script = "(cells, mark) => cells.flatMap((cell, index) => (cell.classList.contains(mark) ? [index] : []))"
    return set(phone.page.eval_on_selector_all(".ducks-cell", script, mark))


def test_a_staged_drop_shows_the_pond_and_the_flocks_after_it_and_is_cancelled_or_confirmed(room, ann):
    room.start(GAME.id, PEOPLE[:2], actions=[SETUP, "drop e5", "drop c4"])
    state, legal = room.do(lambda rig: (rig.match.state, rig.match.legal()))
    assert ann.actions() == legal
    assert cells_marked(ann, "barred") == barred(state.crumb)
    ann.tap("drop f7")
    called = ann.page.eval_on_selector_all(".called", "(ducks) => ducks.map((duck) => Number(duck.dataset.cell))")
    assert called == sorted(end for _, end in swims(state.pond, CELL_NAMED["f7"]))
    for seat, (old, new) in enumerate(zip(state.flocks, after(state, "drop f7").flocks, strict=True)):
        figure = f"{len(old)}/12" if len(old) == len(new) else f"{len(old)}{len(new)}"
        assert ann.text(f'[data-flock="{seat}"] strong') == figure
    assert ann.flaws() == []
    ann.tap("cancel")
    assert ann.page.locator(".called").count() == 0
    ann.tap("drop e9", "confirm")
    assert room.do(lambda rig: rig.match.actions[3:]) == ["drop e9"]


@pytest.mark.parametrize("seats", GAME.seats)
def test_nothing_is_hidden_or_covered_at_any_size(room, ann, seats):
    room.start(GAME.id, PEOPLE[:seats])
    ann.prefer(coordinates=True, large_text=seats == 3)
    assert ann.flaws_at_every_size() == {}
    ann.tap("drop e5")
    assert ann.flaws_at_every_size() == {}
    ann.tap("cancel")
    ann.page.click('[data-flock="1"]')
    assert "Hedgehog plays Green" in ann.text("dialog")
    assert ann.flaws_at_every_size() == {}
    ann.page.keyboard.press("Escape")


def test_a_drop_that_hands_over_the_game_is_marked_and_a_tie_is_decided_by_name(room, ann):
    room.start(GAME.id, ["Ben", "Cy", "Ann", "Di"], start=position(2, **TIE))
    ann.resize(SIDEWAYS)
    ann.prefer(symbols=True, large_text=False)
    assert ann.page.locator(".ducks-duck .ducks-symbol").count() == 24
    ann.tap("drop e5")
    assert ann.page.locator('[data-flock="0"] [src*="warning"]').count() == 1
    ann.tap("confirm", "winner 1", "confirm")
    assert room.do(lambda rig: rig.match.winners) == (1,)


def test_a_duck_is_placed_by_its_cell_and_then_its_colour(room, ann):
    room.start(GAME.id, PEOPLE, options={"setup": "placed"})
    ann.sync()
    ann.tap("rim a4")
    assert ann.flaws_at_every_size() == {}
    ann.tap("place a4 green")
    assert room.do(lambda rig: rig.match.actions) == ["place a4 green"]
