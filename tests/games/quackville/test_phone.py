import pytest

from companion.games.quackville import GAME
from tests.games.quackville.screens import full_towns
from tests.games.quackville.towns import throw, town
from tests.support.phone import SIDEWAYS, SMALL, Room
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
    assert ann.flaws_at_every_size() == {}
    assert ann.flaws() == []
    ann.press("Towns")
    assert ann.actions() == ["pass"]
    assert ann.flaws_at_every_size(sizes=(SMALL, SIDEWAYS)) == {}
    assert ann.flaws() == []


def test_my_town_has_every_copy_and_the_others_are_a_swipe_or_a_tap_away(room, ann):
    start(room, [town(1, "arcade", duck_farm=4), town(reed_bed=2)])
    ann.sync()
    mine, theirs = (ann.page.locator(f'[data-town="{seat}"]') for seat in (0, 1))
    assert [mine.locator(f'[data-card="{card}"]').count() for card in ("duck_farm", "arcade")] == [4, 1]
    assert mine.bounding_box()["x"] > 0 and theirs.bounding_box()["x"] > SMALL[0] * 0.8
    ann.page.locator('[data-seat="1"]').click()
    ann.page.wait_for_function("() => document.querySelector('.towns').scrollLeft > 100")
    assert theirs.bounding_box()["x"] < SMALL[0] * 0.2


def test_a_market_that_was_opened_while_waiting_never_comes_back_or_turns_into_the_buying_list(room, ann):
    def is_open():
        ann.sync()
        return ann.page.locator(".cards").count() == 1

    start(room, [town(9), town()], *throw(5), "pass")
    ann.sync()
    ann.press("Market")
    assert is_open()
    room.do(lambda rig: rig.choose("roll 1"))
    room.advance(5)
    assert (ann.actions(), is_open()) == (["roll 1"], False)
    ann.tap("roll 1")
    assert not is_open()
    ann.press("Market")
    room.advance(5)
    assert (ann.actions(), is_open()) == (["pass"], False)
    ann.press("Market")
    assert "buy dairy" in ann.actions()


def test_the_deal_shows_a_new_card_large(room, ann):
    room.start(GAME.id, NAMES[:2], options={"market": "dealt"})
    room.advance(1)
    ann.sync()
    assert ann.page.locator(".dealt .card .rule").count() == 1
    assert ann.flaws_at_every_size(sizes=(SMALL, SIDEWAYS)) == {}


def test_the_market_has_the_odds_for_those_who_ask_and_one_tap_buys(room, ann):
    start(room, [town(5, "boat_dock", duck_farm=3), town()], *throw(5))
    ann.sync()
    ann.press("Quarry")
    assert "11% chance" in ann.text("body")
    ann.page.keyboard.press("Escape")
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
