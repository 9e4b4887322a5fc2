"""A person is one person, whichever device or name they use."""

import pytest

from companion.core.controls import Press
from companion.core.errors import Refused
from companion.core.match import Match
from companion.rehearsal.rig import Rig
from tests.storage.saves import fame
from tests.support.table import ANN, BEN, CY, company, quackville, title, town, win_quackville

NEARLY = town(30, ["boat_dock", "arcade", "fun_fair"])


def wins(rig):
    return {line.name: line.wins for line in fame(rig.table.saver)}


def menu_on(rig, device, *keys):
    rig.controller.signal(device, Press("menu", True))
    assert all(rig.answer(device, key) for key in keys)


def test_a_guest_who_came_in_mid_game_takes_a_computers_seat_in_the_next(rig):
    quackville(rig, NEARLY, *[town()] * 4, seats=["Ann", *["bot:2"] * 4], actions=["roll 1", "dice 5"])
    rig.join(CY, "Cy")
    rig.choose("buy lighthouse", "again")
    assert {"Ann", "Cy"} < set(rig.game.names) and len(rig.game.names) == 5
    assert str(rig.tv().news) == "1 computer player makes room."


@pytest.mark.parametrize("corrected", ["Anne", "ANN"])
def test_a_corrected_name_is_the_same_person_with_the_same_animal_and_wins(rig, corrected):
    win_quackville(rig)
    rig.join(ANN, "Ann")
    before = rig.screen(ANN).owner
    rig.controller.join(ANN, corrected)
    assert company(rig) == rig.game.names == [corrected, "Ben"]
    assert (rig.screen(ANN).owner.picture, rig.screen(ANN).owner.colour) == (before.picture, before.colour)
    assert wins(rig) == {corrected: 1, "Ben": 0}


def test_a_mistyped_name_that_turns_out_to_be_someone_known_leaves_nobody_behind(rig):
    quackville(rig)
    rig.join(ANN, "Anm")
    rig.controller.join(ANN, "Ann")
    assert (company(rig), rig.table.people.names) == (["Ann", "Ben"], ["Ann", "Ben"])


def test_apostrophes_do_not_make_a_second_person_and_a_blank_name_is_refused(rig):
    quackville(rig, seats=("D'Arcy", "Ben"))
    rig.join(ANN, "D’Arcy")
    assert rig.screen(ANN).seat == 0
    with pytest.raises(Refused, match="at least one letter"):
        rig.join(BEN, "\u3164")


def test_a_covered_seat_is_its_owners_again_in_the_next_game_and_the_computers_win_is_not_hers(rig):
    rig.start("quackville", ["Ann", "Ben"], options={"landmarks": 2})
    for seat in (0, 1):
        rig.controller.run(lambda seat=seat: rig.table.seating.give_seat(rig.game, seat, "7"))
    rig.wait_for_prompt()
    assert rig.match.over and wins(rig) == {}
    rig.choose("again")
    assert [sitter.bot for sitter in rig.game.sitters] == [None, None]


def test_a_finished_game_that_is_imported_twice_counts_once(rig):
    win_quackville(rig)
    record = rig.game.durable.record
    for _ in range(2):
        rig.controller.attempt(lambda: rig.table.starter.import_record(record, lambda outcome: None))
    assert wins(rig) == {"Ann": 1, "Ben": 0}


def test_computer_players_keep_their_names_in_the_record_and_over_a_restart(tmp_path):
    rig = Rig(tmp_path)
    win_quackville(rig, ("Ann", "bot:3", "bot:3"))
    rig.choose("again")
    names, record = rig.game.names, rig.match.record
    rig.close()
    assert Rig(tmp_path).game.names == Match(rig.table.games["quackville"], record).names == names
    assert len(set(names)) == 3


def test_a_host_with_a_new_phone_gets_the_table_back_and_the_old_one_loses_it(rig):
    quackville(rig, seats=("Ann", "bot:2"))
    rig.join(ANN, "Ann")
    rig.controller.grant_host(ANN)
    rig.controller.disconnect(ANN)
    with pytest.raises(Refused, match="being asked"):
        rig.join(CY, "Ann")
    rig.choose("yes")
    assert (rig.table.owners.is_host(CY), rig.table.owners.is_host(ANN), rig.screen(CY).seat) == (True, False, 0)


def test_with_no_box_a_lone_player_gets_her_seat_back_through_the_host_link(rig):
    quackville(rig, seats=("Ann", "bot:2"))
    rig.join(ANN, "Ann")
    rig.controller.disconnect(ANN)
    rig.controller.connect(CY)
    rig.controller.grant_host(CY)
    rig.controller.join(CY, "Ann")
    assert rig.keys(CY) == ["roll 1"]


def test_every_phone_hears_of_a_phone_that_has_gone_and_the_host_gets_the_remedies(rig):
    quackville(rig, seats=("Ann", "Ben", "Cy"))
    for device, name in ((ANN, "Ann"), (BEN, "Ben"), (CY, "Cy")):
        rig.join(device, name)
    rig.controller.grant_host(BEN)
    rig.controller.disconnect(ANN)
    assert {str(rig.screen(device).headline) for device in (BEN, CY)} == {"Ann’s phone is away"}
    assert (rig.keys(BEN), rig.keys(CY)) == (["wait", "box", "bot"], [])


def test_nobody_is_seated_while_away_without_a_word(rig):
    win_quackville(rig)
    rig.join(BEN, "Ben")
    rig.controller.disconnect(BEN)
    rig.choose("again")
    assert title(rig) == "Ben’s phone is away"
    rig.choose("without")
    assert "Ben" not in rig.game.names and not rig.match.over


def test_a_guest_can_see_the_history_and_leave(rig):
    win_quackville(rig)
    rig.choose("again")
    rig.join(ANN, "Ann")
    menu_on(rig, ANN, "history", "unfinished")
    assert title(rig, ANN) == "No games here yet", "the game on the table is not put aside"
    assert rig.answer(ANN, "back") and rig.answer(ANN, "me")
    assert list(map(str, rig.screen(ANN).asking.panel.lines)) == ["Quackville: won 1 of 1"]
    rig.controller.signal(ANN, Press("menu", True))
    menu_on(rig, ANN, "leave_table", "yes")
    assert (company(rig), str(rig.tv().news)) == (["Ben"], "Ann has left. The computer finishes the game.")


def test_a_hand_that_was_seen_moves_only_with_consent_and_its_chosen_card_stays_hidden(rig):
    rig.start("hick_hack", ["Ann", "Ben"])
    rig.choose("look 0")
    rig.press("push")
    with pytest.raises(Refused, match="being asked"):
        rig.join(CY, "Ann")
    assert rig.screen(CY).play.view.hand == ()
    rig.choose("yes")
    assert rig.screen(CY).play.view.choice is None and not rig.keys(CY)
    menu_on(rig, CY, "box")
    assert list(map(str, rig.tv().play.log[-2:])) == ["Ann now plays on a phone.", "Ann now plays on the box."]


def test_a_phone_that_has_held_one_hand_must_ask_for_another(rig):
    rig.start("hick_hack", ["Ann", "Ben"])
    rig.join(ANN, "Ann")
    with pytest.raises(Refused, match="being asked"):
        rig.controller.join(ANN, "Ben")
    assert rig.screen(ANN).seat == 0
