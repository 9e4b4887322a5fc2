"""ROLL, buying, beats and the guards against stray presses."""

import pytest

from companion.config.model import Config
from companion.core.controls import Point, Press, Turn
from companion.core.ports import BOX
from companion.rehearsal.rig import Rig
from companion.table.machine import Machine
from tests.support.table import at_the_market, cursor_key, ducks, open_menu, quackville, tap, title, town


def throws(rig):
    return [move.seat for move in rig.match.moves if move.action.startswith("roll")]


def test_holding_roll_shakes_and_letting_go_throws(rig):
    quackville(rig)
    assert rig.screen().roll_lit
    rig.controller.signal(BOX, Press("roll", True))
    rig.clock.advance(2)
    assert rig.tv().shaking
    assert rig.match.actions == []
    rig.controller.signal(BOX, Press("roll", False))
    assert not rig.tv().shaking
    assert len(rig.match.actions) == 2


def test_roll_never_buys_or_passes(rig):
    at_the_market(rig)
    assert not rig.screen().roll_lit
    rig.press("roll", "right", "roll")
    assert len(rig.match.actions) == 2


@pytest.mark.parametrize("pace", ["relaxed", "brisk", "instant"])
def test_a_child_who_keeps_tapping_roll_throws_for_one_person_only(pace):
    rig = Rig(pace=pace)
    quackville(rig, town(0), town(0))
    for _ in range(50):
        tap(rig, "roll")
        rig.clock.advance(0.15)
    assert throws(rig) == [0]
    assert not rig.screen().roll_lit
    rig.clock.advance(1)
    assert rig.screen().roll_lit
    tap(rig, "roll")
    assert throws(rig) == [0, 1]


def test_with_nothing_to_buy_the_table_says_so_and_goes_on(relaxed):
    quackville(relaxed, town(0), town(0))
    relaxed.press("roll")
    assert relaxed.wait_for_prompt().seat == 1
    assert relaxed.match.actions[-1] == "pass"
    assert "buy" in str(relaxed.tv().play.log[-1])


def test_one_die_or_two_is_remembered_for_each_player(tmp_path):
    rig = Rig(tmp_path)
    quackville(rig, town(0, ["boat_dock"]), town(0, ["boat_dock"]))
    rig.choose("roll 2")
    rig.choose("roll 1")
    rig.close()
    rig = Rig(tmp_path)
    assert cursor_key(rig) == "roll 2"
    rig.press("roll")
    assert cursor_key(rig) == "roll 1"


def test_the_lighthouse_starts_on_keep_with_roll_dark(rig):
    quackville(rig, town(0, ["lighthouse"]), town())
    rig.press("roll")
    assert (cursor_key(rig), rig.screen().roll_lit) == ("keep", False)
    rig.press("right")
    assert (cursor_key(rig), rig.screen().roll_lit) == ("reroll", True)


def test_buying_takes_one_push_and_the_knob_visits_only_what_can_be_bought(rig):
    at_the_market(rig)
    assert cursor_key(rig) == "pass"
    assert sorted(rig.keys()) == sorted(rig.match.legal())
    rig.choose("buy woodlot")
    assert rig.match.actions[-1] == "buy woodlot"


def test_knob_two_jumps_between_groups(rig):
    ducks(rig)
    columns = []
    for _ in range(8):
        columns.append(cursor_key(rig)[5])
        rig.press("right2")
    assert sorted(set(columns)) == list("bcdefgh")
    assert columns[0] == columns[7]


def test_the_rest_of_the_market_can_be_browsed_but_not_bought(rig):
    at_the_market(rig)
    rig.point_at("buy woodlot")
    rig.press("push2")
    assert cursor_key(rig) == "buy woodlot"
    rig.choose("buy dairy")
    assert rig.screen().asking.choice.reason
    assert len(rig.match.actions) == 2
    rig.choose("buy duck_farm")
    assert rig.match.actions[-1] == "buy duck_farm"
    open_menu(rig, "browse", "cancel")
    assert rig.keys() == ["roll 1"]


def test_no_purse_changes_before_its_coins_fly(relaxed):
    quackville(relaxed, town(0, reed_bed=1, duck_farm=1, bread_stall=1, corner_shop=1, woodlot=1, big_splash=1), town())
    relaxed.press("roll")
    assert relaxed.match.state.players[0].coins > 0
    assert relaxed.tv().play.view.players[0].coins == 0
    assert relaxed.screen().asking is None
    relaxed.wait_for_prompt()
    assert relaxed.tv().play.view == relaxed.match.view(None)


def test_a_push_skips_one_beat_and_does_nothing_else_and_roll_never_skips(relaxed):
    quackville(relaxed)
    relaxed.press("roll")
    beat = relaxed.tv().play.beat
    relaxed.press("roll")
    assert relaxed.tv().play.beat == beat
    relaxed.clock.advance(0.4)
    for _ in range(20):
        tap(relaxed, "push")
        relaxed.clock.advance(0.4)
    assert len(relaxed.match.actions) == 2


def test_a_bots_beat_cannot_be_skipped(relaxed):
    quackville(relaxed, seats=["bot:easy", "Ann"])
    relaxed.clock.advance(0.4)
    assert relaxed.match.actions == []
    relaxed.clock.advance(0.3)
    beat = relaxed.tv().play.beat
    relaxed.press("push")
    assert beat is not None
    assert relaxed.tv().play.beat == beat


def test_the_push_that_wins_does_not_start_the_next_game(rig):
    quackville(rig, town(30, ["boat_dock", "arcade", "fun_fair"]), town(), actions=["roll 1", "dice 5"])
    rig.point_at("buy lighthouse")
    for _ in range(10):
        tap(rig, "push")
        rig.clock.advance(0.2)
    assert title(rig) == "Ann wins!"


def test_a_drop_is_staged_and_can_be_cancelled_with_one_knob(rig):
    ducks(rig)
    rig.choose("drop e5")
    assert rig.keys() == ["drop e5", "cancel"]
    rig.choose("cancel")
    assert (cursor_key(rig), len(rig.match.actions)) == ("drop e5", 1)
    rig.press("push", "back", "push", "roll")
    assert rig.match.actions[1:] == ["drop e5"]


def test_without_confirmation_a_drop_takes_one_push(rig):
    ducks(rig)
    open_menu(rig, "settings", "confirm")
    rig.press("menu")
    rig.choose("drop e5")
    assert rig.match.actions[-1] == "drop e5"


def test_a_fast_spin_goes_further_in_a_long_list_but_press_does_not(rig):
    ducks(rig)
    start, count = rig.screen().asking.cursor, len(rig.keys())
    for _ in range(3):
        rig.controller.signal(BOX, Turn(1, 1))
        rig.clock.advance(0.01)
    assert rig.screen().asking.cursor == (start + 7) % count
    rig.press("left", "left")
    assert rig.screen().asking.cursor == (start + 5) % count


def test_the_mouse_aims_stages_aims_again_and_confirms(rig):
    ducks(rig)

    def point(key, click):
        rig.controller.signal(BOX, Point(rig.tv().asking.ticket, key, click))

    point("drop c4", False)
    assert cursor_key(rig) == "drop c4"
    point("drop c4", True)
    point("drop e5", True)
    point("drop e5", True)
    assert rig.match.actions[1:] == ["drop e5"]
    point("flock 0", True)
    assert (rig.tv().asking.purpose, cursor_key(rig)) == ("browse", "flock 0")


def test_with_no_menu_button_a_long_push_opens_the_menu_and_chooses_nothing():
    rig = Rig(machine=Machine(Config(menu=None)))
    at_the_market(rig)
    tap(rig, "push", held=1)
    assert (title(rig), cursor_key(rig)) == ("Menu", "back")
    tap(rig, "push")
    assert len(rig.match.actions) == 2
    rig.clock.advance(2)
    tap(rig, "push")
    assert rig.match.actions[-1] == "pass"


def test_an_idle_table_dims_and_the_press_that_wakes_it_does_nothing_else(rig):
    quackville(rig)
    rig.clock.advance(601)
    assert rig.tv().asleep
    assert not rig.screen().roll_lit
    tap(rig, "roll")
    assert not rig.tv().asleep
    assert rig.match.actions == []


def test_real_dice_are_entered_for_people_and_thrown_for_bots(rig):
    rig.choose("animal frog", "start", "options", "real_dice", "back", "quackville", "roll 1")
    assert rig.match.waiting == "chance"
    rig.choose("dice 4", "dice 4", "pass")
    rig.wait_for_prompt()
    assert rig.match.actions[:4] == ["roll 1", "dice 4", "pass", "roll 1"]
    assert rig.match.waiting == (0,)


def test_two_real_dice_are_entered_one_by_one_and_can_be_rubbed_out(rig):
    rig.prefer(real_dice=True)
    quackville(rig, {"coins": 3, "buildings": {}, "landmarks": ["boat_dock"]}, town(0))
    rig.choose("roll 2", "5", "rub", "3", "dice 3 4")
    assert str(rig.screen().headline) == "Did you throw 3 + 4 = 7?"
    rig.press("push")
    assert rig.match.actions == ["roll 2", "dice 3 4"]


def test_the_same_seed_gives_the_same_dice_whatever_else_happens():
    def dice(seed, fidget):
        rig = Rig(seed=seed)
        quackville(rig, town(0), town(0))
        for _ in range(12):
            rig.press(*fidget, "roll")
        return rig.match.actions

    assert dice(5, []) == dice(5, ["menu", "right", "menu"])
    assert dice(5, []) != dice(6, [])
    assert dice(None, []) != dice(None, [])
