"""Scores, dice and the sand timer, with the knobs and on phones."""

from functools import partial

import pytest

from companion.core.controls import Letter
from companion.core.ports import BOX
from companion.core.tableau import SandTimer, Zone
from companion.rehearsal.rig import Rig
from tests.games.score_pad.evening import dial, finish, part, sheet, type_score, write, write_key
from tests.support.table import ANN, BEN, CY, cursor_key, tap, title


def pad(rig=None, phones=(), actions=(), **options):
    rig = rig or Rig()
    rig.start("score_pad", ["Ann", "Ben", "Cy"], title="Skat", options=options, actions=list(actions))
    for device in phones:
        rig.join(device, device.removeprefix("phone:").title())
    return rig


@pytest.mark.parametrize(
    ("keys", "points"),
    [
        ("push", 0),
        ("right right right push", 3),
        ("right2 right2 right push", 21),
        ("right2 right2 right2 left push", 29),
        ("left left left left push", -2),
        ("left push right push left push push left push", 100),
    ],
)
def test_a_score_takes_few_clicks(keys, points):
    rig = pad()
    rig.press("push", *keys.split())
    assert rig.match.actions == [f"score 0 1 {points}"]
    assert (title(rig), str(rig.screen().asking.choice.label)) == ("Round 1: Ben to play", "Score: Ben")


def test_the_dial_pencils_its_number_into_the_cell():
    rig = pad()
    rig.press("push", "right2", "right")
    assert sheet(rig.tv()) == [["11", "", ""], ["0", "0", "0"]]
    rig.press("back")
    assert (sheet(rig.tv())[0], rig.match.actions) == (["", "", ""], [])


def test_the_keypad_adds_up_and_is_offered_first_after_a_large_score():
    rig = pad()
    rig.choose(write_key(rig), "type", *"87+77−")
    rig.choose("done")
    assert "such as 12" in str(rig.screen().asking.note)
    rig.choose("rub", "done")
    rig.press("push")
    assert cursor_key(rig) == "type"
    rig.press("push")
    for sign in "-1500":
        rig.controller.signal(BOX, Letter(sign))
    rig.press("push")
    assert sheet(rig.tv())[0] == ["164", "−1500", ""]


def test_phones_write_at_once_and_nobody_loses_what_they_are_typing():
    rig = pad(Rig(pace="relaxed"), (ANN, BEN, CY), dice=2)
    rig.answer(CY, write_key(rig, CY))
    ticket = rig.screen(CY).asking.ticket
    rig.press("roll")
    rig.clock.advance(5)
    type_score(rig, BEN, "− 12")
    type_score(rig, ANN, "ten")
    assert "such as 12" in str(rig.screen(ANN).asking.note)
    write(rig, "10", ANN)
    rig.controller.write(CY, ticket, "87 + 77")
    rig.controller.write(CY, ticket, "87 + 77")
    assert sheet(rig.screen(BEN)) == [["10", "−12", "164"], ["", "", ""], ["10", "−12", "164"]]


def test_a_guest_changes_only_their_own_scores_and_a_host_anyones():
    rig = pad(phones=(ANN, BEN), actions=["score 0 1 5", "score 1 1 6", "score 2 1 7"])
    rig.controller.connect("phone:watcher")
    assert rig.keys("phone:watcher") == []
    assert not rig.answer(BEN, "score 0 1 5") and not rig.answer(BEN, "finish")
    assert rig.answer(BEN, "score 1 1 6")
    write(rig, "60", BEN)
    rig.controller.grant_host(ANN)
    assert rig.answer(ANN, "score 2 1 7")
    write(rig, "70", ANN)
    rig.choose("sheet", "score 0 1 5")
    rig.press("right", "push")
    assert sheet(rig.tv())[0] == ["6", "60", "70"]


def test_a_phone_that_sleeps_holds_nobody_up():
    rig = pad(phones=(ANN, BEN))
    rig.controller.disconnect(ANN)
    rig.clock.advance(60)
    assert rig.tv().news is None
    dial(rig, 4)
    type_score(rig, BEN, "5")
    assert sheet(rig.tv())[0] == ["4", "5", ""]


def test_the_box_takes_back_what_it_wrote_for_someone_on_a_phone():
    rig = pad(phones=(ANN,))
    dial(rig, 4)
    rig.press("back")
    assert str(rig.screen().asking.panel.body) == "The move was: Round 1: Ann scores 4."
    rig.choose("yes")
    assert rig.match.actions == []


def test_the_last_score_can_be_corrected_and_steady_pushing_does_not_finish():
    rig = pad(rounds=1)
    rig.prefer(confirm=False)
    for _ in range(9):
        tap(rig, "push")
        rig.clock.advance(0.4)
    assert (cursor_key(rig), rig.match.over) == ("finish", False)
    rig.choose("sheet")
    rig.press("push", "right", "push")
    rig.prefer(confirm=True)
    finish(rig)
    assert title(rig) == "Cy wins!"


def test_roll_throws_the_rest_with_the_cursor_on_a_die():
    rig = pad(dice=8, sides=20)
    tap(rig, "roll")
    first = rig.match.state.dice.faces
    rig.press("right", "push", "right", "right", "push")
    assert (cursor_key(rig), rig.screen().roll_lit) == ("free 3", True)
    tap(rig, "roll")
    dice = part(rig.tv(), Zone).pieces
    assert [piece.die for piece in dice if piece.held] == [first[0], first[2]]
    assert len(rig.match.actions[-1].split()) == 1 + 6


def test_the_table_picks_any_of_them_to_start():
    starters = set()
    for seed in range(12):
        rig = pad(Rig(seed=seed))
        rig.choose("pick")
        starters.add(title(rig))
    assert starters == {f"Round 1: {name} to play" for name in ("Ann", "Ben", "Cy")}


def test_the_sand_runs_out_on_every_screen_and_stops_when_the_turn_passes():
    rig = pad(phones=(BEN,), timer=30)
    rig.answer(BEN, "timer")
    rig.clock.advance(12.5)
    assert {part(screen, SandTimer).left for screen in (rig.tv(), rig.screen(BEN))} == {18}
    rig.clock.advance(17.6)
    assert (part(rig.tv(), SandTimer).left, str(rig.tv().news), rig.tv().cue.sound) == (0, "Time is up!", "oops")
    rig.choose("timer", "next")
    rig.clock.advance(40)
    assert (part(rig.tv(), SandTimer), rig.tv().news) == (None, None)


def test_a_score_is_shown_only_once_it_is_saved_and_outlasts_a_pulled_plug(tmp_path):
    rig = pad(Rig(tmp_path), (BEN,), dice=3)
    rig.press("roll", "right", "push")
    rig.sync_seconds = lambda: 1
    type_score(rig, BEN, "87+77")
    assert (sheet(rig.tv())[0], rig.keys()) == (["", "", ""], [])
    rig.clock.advance(2)
    again = Rig(tmp_path)
    assert (again.tv().play.tableau, str(again.tv().play.title)) == (rig.tv().play.tableau, "Skat")
    assert sheet(again.tv())[0] == ["", "164", ""]
    for each in (rig, again):
        each.close()


def test_no_computer_takes_over_from_someone_who_leaves_or_is_merged(tmp_path):
    rig = pad(Rig(tmp_path), actions=["score 0 1 5", "score 1 1 6", "score 2 1 7"])
    naming, ann, ben, cy = rig.table.naming, *map(rig.person, ("Ann", "Ben", "Cy"))
    rig.controller.run(partial(naming.rename, BOX, ann, "Anna"))
    rig.controller.run(partial(naming.merge, cy, ann))
    rig.controller.run(partial(rig.table.seating.leave, ben))
    rig.close()
    rig = Rig(tmp_path)
    assert [(player.name, player.holder) for player in rig.tv().play.players] == [
        (name, "box") for name in ("Anna", "Ben", "Cy")
    ]
    finish(rig)
    fame = rig.table.honours.ledger.fame(rig.table.people.profiles)
    assert [(line.name, line.wins, line.played) for line in fame] == [("Anna", 1, 1), ("Ben", 0, 1)]
    rig.close()
