import pytest

from companion.rehearsal.rig import Rig
from tests.support.table import ANN, BEN, at_the_market, cursor_key, ducks, open_menu, quackville, tap, title, town


@pytest.mark.parametrize("move", ["buy woodlot", "pass"])
def test_back_takes_back_a_purchase_or_a_pass(rig, move):
    at_the_market(rig)
    before = rig.match.state
    rig.choose(move)
    rig.press("back")
    assert title(rig) == "Ann, take back your move?"
    rig.press("push")
    assert rig.match.state == before == rig.tv().play.view
    assert cursor_key(rig) == "pass"


def test_undo_never_crosses_a_throw(rig):
    at_the_market(rig)
    rig.choose("pass", "roll 1")
    rig.press("back")
    assert str(rig.tv().news) == "There is nothing to take back."
    assert len(rig.match.actions) == 5


def test_a_forced_pass_is_no_undo_point(rig):
    quackville(rig, town(0), town(0))
    rig.press("roll", "back")
    assert rig.keys() == ["roll 1"]


@pytest.mark.parametrize("pace", ["relaxed", "brisk"])
def test_a_bot_waits_three_seconds_before_the_throw_that_makes_a_purchase_final(pace):
    rig = Rig(pace=pace)
    at_the_market(rig, ["Ann", "bot:easy"])
    rig.clock.advance(10)
    rig.choose("pass")
    rig.clock.advance(2.99)
    assert len(rig.match.actions) == 3
    rig.clock.advance(0.5)
    assert len(rig.match.actions) == 5


def test_a_bot_waits_while_the_undo_is_being_decided(relaxed):
    at_the_market(relaxed, ["Ann", "bot:easy"])
    relaxed.choose("pass")
    relaxed.press("back")
    relaxed.clock.advance(20)
    relaxed.press("push")
    relaxed.clock.advance(20)
    assert len(relaxed.match.actions) == 2


def test_another_device_waits_three_seconds_too_and_the_same_device_does_not():
    for device, wait in ((BEN, 3), ("box", 0)):
        rig = Rig(pace="brisk")
        at_the_market(rig)
        if device == BEN:
            rig.join(BEN, "Ben")
        rig.choose("pass")
        began = rig.clock.time()
        rig.wait_for_prompt(device)
        assert rig.clock.time() - began == pytest.approx(wait, abs=1 if device == "box" else 0.06)


def test_undo_is_confirmed_on_the_device_that_made_the_move(rig):
    ducks(rig)
    rig.join(ANN, "Ann")
    rig.answer(ANN, "drop e5")
    rig.press("back")
    assert "yes" not in rig.keys()
    assert cursor_key(rig, ANN) == "no"
    rig.answer(ANN, "no")
    assert len(rig.match.actions) == 2
    rig.press("back")
    rig.answer(ANN, "yes")
    assert len(rig.match.actions) == 1


def test_an_unanswered_undo_lapses_and_the_bot_goes_on(relaxed):
    at_the_market(relaxed, ["Ann", "bot:easy"])
    relaxed.join(ANN, "Ann")
    relaxed.answer(ANN, "pass")
    tap(relaxed, "back", ANN)
    relaxed.clock.advance(60)
    assert len(relaxed.match.actions) > 3


def test_against_bots_undo_goes_back_to_the_persons_last_turn_even_after_a_restart(tmp_path):
    rig = Rig(tmp_path)
    rig.start("feed_the_ducks", ["Ann", "bot:7", "bot:7"])
    rig.play(moves=7)
    rig.close()
    rig = Rig(tmp_path)
    open_menu(rig, "undo", "yes")
    assert (len(rig.match.actions), rig.match.waiting) == (4, (0,))
    rig.close()
    assert len(Rig(tmp_path).match.actions) == 4


def test_undo_cancels_the_bots_thinking(rig):
    ducks(rig, ["Ann", "bot:hard"])
    rig.choose("drop e5", "drop e5")
    rig.press("back", "push")
    rig.clock.advance(5)
    assert len(rig.match.actions) == 1


def test_a_draw_needs_every_device_to_agree(rig):
    ducks(rig)
    rig.join(BEN, "Ben")
    open_menu(rig, "draw", "yes")
    assert not rig.match.over
    rig.answer(BEN, "yes")
    assert (rig.match.record.ended, rig.match.winners, title(rig)) == ("draw", (), "It is a draw.")


def test_a_draw_is_offered_when_a_position_comes_up_for_the_third_time(rig):
    ducks(rig)
    while rig.match.repeats < 3:
        assert "yes" not in rig.keys()
        drop = "drop c4" if "drop c4" in rig.keys() and rig.match.actions[-1] == "drop e5" else "drop e5"
        rig.choose(drop, drop)
    assert (title(rig), cursor_key(rig)) == ("Call it a draw?", "no")
    rig.press("push")
    assert rig.screen().asking.purpose == "turn"
