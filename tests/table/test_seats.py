"""Seats move between the box, bots, pads and phones."""

import pytest

from companion.core.controls import Turn
from companion.core.errors import Refused
from companion.core.panels import Invitation
from companion.rehearsal.rig import Rig
from tests.support.table import ANN, BEN, at_the_market, company, cursor_key, ducks, open_menu, quackville, tap, title

PAD, NEW = "pad:1", "phone:new"


def test_a_seat_goes_to_a_bot_and_back_in_mid_game(tmp_path):
    rig = Rig(tmp_path)
    at_the_market(rig)
    open_menu(rig, "seats", "seat 0", "bot", "bot 10")
    rig.clock.advance(5)
    assert len(rig.match.actions) == 2, "bots wait while the menu hides the board"
    rig.press("menu")
    assert rig.wait_for_prompt().seat == 1
    rig.close()
    rig = Rig(tmp_path)
    assert rig.tv().play.players[0].holder == "bot"
    open_menu(rig, "seats", "seat 0", "person")
    rig.press("menu", "roll")
    rig.choose("pass")
    assert rig.screen().asking.seat == 0


def test_a_matching_name_gets_its_seat_at_once_and_the_tv_says_so(rig):
    quackville(rig)
    rig.join(ANN, "  aNN ")
    assert str(rig.tv().news) == "Ann now plays on a phone."
    assert (rig.keys(), rig.keys(ANN)) == ([], ["roll 1"])


def test_a_new_name_is_seated_in_the_lobby_and_waits_during_a_game(rig):
    rig.join(ANN, "Ann")
    assert company(rig) == ["Ann"]
    rig.choose("start", "quackville")
    rig.join(BEN, "Ben")
    assert (rig.screen(BEN).owner.name, rig.screen(BEN).seat, rig.keys(BEN)) == ("Ben", None, [])


@pytest.mark.parametrize("name", ["", "bot:hard", "x" * 25, "a\x1b[0m", "a\u202eb"])
def test_a_bad_name_is_refused(rig, name):
    with pytest.raises(Refused):
        rig.join(ANN, name)
    assert rig.screen(ANN).owner is None


def test_a_phone_acts_only_for_its_own_seat_and_only_once(rig):
    at_the_market(rig)
    rig.join(ANN, "Ann")
    rig.join(BEN, "Ben")
    ticket = rig.screen(ANN).asking.ticket
    assert not rig.controller.answer(BEN, ticket, "pass")
    assert not rig.controller.answer(ANN, ticket, "buy dairy")
    assert [rig.controller.answer(ANN, ticket, "pass") for _ in range(2)] == [True, False]


def test_a_held_seat_moves_to_a_new_phone_only_with_consent(rig):
    quackville(rig)
    rig.join(ANN, "Ann")
    with pytest.raises(Refused, match="being asked"):
        rig.join(NEW, "Ann")
    assert (title(rig), cursor_key(rig), rig.screen(NEW).owner) == ("Is that Ann on another device?", "no", None)
    rig.choose("yes")
    assert (rig.keys(NEW), rig.screen(ANN).owner) == (["roll 1"], None)


def test_a_phone_that_is_away_is_not_timed_out_but_the_box_can_take_over(rig):
    quackville(rig)
    rig.join(ANN, "Ann")
    rig.controller.disconnect(ANN)
    rig.clock.advance(500)
    assert (title(rig), rig.match.actions) == ("Ann’s phone is away", [])
    rig.choose("box")
    assert rig.keys() == ["roll 1"]


def test_a_phone_and_a_pad_keep_their_seats_over_a_restart(tmp_path):
    rig = Rig(tmp_path)
    quackville(rig)
    rig.join(BEN, "Ben")
    rig.controller.connect(PAD)
    tap(rig, "push", PAD)
    rig.close()
    rig = Rig(tmp_path)
    assert rig.keys() == ["roll 1"], "the box plays for a pad that is away"
    rig.controller.connect(PAD)
    rig.controller.connect(BEN)
    assert (rig.keys(), rig.keys(PAD), rig.screen(BEN).seat) == ([], ["roll 1"], 1)


def test_the_tv_follows_a_pads_cursor(rig):
    ducks(rig)
    rig.controller.connect(PAD)
    tap(rig, "push", PAD)
    rig.controller.signal(PAD, Turn(1, 1))
    assert rig.tv().asking.choice == rig.screen(PAD).asking.choice


def test_one_pad_can_be_the_tables_controls(rig):
    rig.controller.connect(PAD)
    rig.controller.signal(PAD, Turn(1, -1))
    tap(rig, "push", PAD)
    assert rig.screen(PAD) == rig.screen()
    tap(rig, "push", PAD)
    assert company(rig) == ["Frog"]
    tap(rig, "push", PAD, held=1)
    assert title(rig) == "Menu"


def test_a_guest_cannot_run_the_table_until_the_box_lets_it(rig):
    rig.join(ANN, "Ann")
    assert not rig.answer(ANN, "start")
    tap(rig, "menu", ANN)
    assert not {"settings", "devices", "power"} & set(rig.keys(ANN))
    tap(rig, "back", ANN)
    open_menu(rig, "devices", f"host {ANN}")
    assert rig.answer(ANN, "start")


def test_a_watcher_can_neither_undo_nor_see_the_invitation(rig):
    rig.controller.invite(Invitation("http://home/secret"), Invitation("https://far/secret"), lambda: None)
    at_the_market(rig)
    rig.choose("pass")
    rig.join(NEW, None)
    tap(rig, "back", NEW)
    tap(rig, "menu", NEW)
    assert rig.table.requests.open == []
    assert rig.keys(NEW) == ["back", "browse", "help"]
    assert "secret" not in repr(rig.screen(NEW))


def test_the_invitation_is_one_push_away_and_the_far_one_goes_to_a_phone(rig):
    home, far = Invitation("http://home/x"), Invitation("https://far/x")
    quackville(rig)
    rig.join(ANN, "Ann")
    open_menu(rig, "devices", "far")
    assert "public_url" in str(rig.tv().asking.panel.body)
    rig.controller.invite(home, far, lambda: None)
    rig.choose(f"send {ANN}")
    assert rig.screen(ANN).asking.panel == far
    rig.press("menu")
    assert rig.tv().asking.panel == home
