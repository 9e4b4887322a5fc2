import pytest

from companion.games.quackville import GAME
from tests.games.quackville.screens import full_towns
from tests.games.quackville.towns import throw, town
from tests.support.phone import SMALL, Room
from tests.support.playing import NAMES


@pytest.fixture(scope="module")
def room():
    with Room(pace="relaxed") as room:
        room.start(GAME.id, NAMES[:2])
        yield room


@pytest.fixture(scope="module")
def ann(room):
    return room.phone("Ann", size=SMALL)


def start(room, towns, *actions):
    room.start(GAME.id, NAMES[: len(towns)], start={"players": towns}, actions=list(actions))
    room.advance(5)


def test_one_tap_rolls(room, ann):
    start(room, [town(), town()])
    assert ann.actions() == ["roll 1"]
    ann.tap("roll 1")
    assert room.actions()[0] == "roll 1"


def test_five_full_towns_and_every_offer_fit_upright_and_sideways(room, ann):
    start(room, full_towns(5), *throw(5))
    assert sorted(ann.actions()) == sorted(room.do(lambda rig: rig.match.legal()))
    assert all(name in ann.text(".purses") for name in NAMES[:5])
    assert ann.flaws_at_every_size() == {}
    assert ann.flaws() == []


def test_the_market_has_the_odds_for_those_who_ask_and_one_tap_buys(room, ann):
    start(room, [town(5, "boat_dock", duck_farm=3), town()], *throw(5))
    ann.sync()
    ann.press("Market")
    ann.press("Dairy")
    assert "17% chance, about 1.5 coins a round" in ann.text("body")
    ann.page.keyboard.press("Escape")
    ann.press("Market")
    ann.tap("buy dairy")
    assert room.actions()[-1] == "buy dairy"


def test_the_lighthouse_shows_what_each_purse_would_get_and_then_the_coins_fly(room, ann):
    start(room, [town(5, "lighthouse"), town(snack_hut=2)], *throw(3))
    ann.sync()
    assert ann.page.locator(".change").all_inner_texts() == ["−2", "+2"]
    ann.page.evaluate(
        """() => {
          const animate = Element.prototype.animate;
          window.flown = 0;
          Element.prototype.animate = function (...how) {
            flown += this.matches(".flying");
            return animate.apply(this, how);
          };
        }"""
    )
    ann.tap("keep")
    assert ann.page.locator('.paid[data-card="snack_hut"]').count() == 2
    assert (ann.page.evaluate("flown"), ann.errors) == (2, [])
