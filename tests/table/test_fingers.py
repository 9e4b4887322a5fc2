"""No turn is lost to a finger that keeps going, or to a memory card that stalls."""

import pytest

from companion.core.controls import Ask, Press, Turn
from companion.core.ports import BOX
from companion.rehearsal.rig import Rig
from tests.support.table import ANN, at_the_market, quackville, tap, title

RATES = [0.2, 0.35, 0.5, 0.8, 1.0, 1.25, 1.5]
PAD = "pad:1"


def pound(rig, button, every, seconds, device=BOX):
    for _ in range(round(seconds / every)):
        tap(rig, button, device)
        rig.clock.advance(every - 0.05)


@pytest.mark.parametrize("every", RATES)
@pytest.mark.parametrize("seats", [("Ann", "Ben"), ("Ann", "bot:2")])
def test_steady_pushing_throws_but_never_buys_or_passes(relaxed, every, seats):
    quackville(relaxed, seats=seats)
    relaxed.clock.advance(2)
    pound(relaxed, "push", every, 30)
    assert [action.split()[0] for action in relaxed.match.actions] == ["roll", "dice"]
    relaxed.clock.advance(1.7)
    tap(relaxed, "push")
    assert relaxed.match.actions[-1] == "pass", "after a pause, a push is meant"


def test_a_push_after_aiming_counts_at_once(rig):
    quackville(rig)
    rig.clock.advance(2)
    tap(rig, "push")
    rig.controller.signal(BOX, Turn(1, 1))
    tap(rig, "push")
    assert rig.match.actions[-1].startswith("buy ")


@pytest.mark.parametrize("every", RATES)
def test_pushing_does_not_skip_what_another_person_is_watching(every):
    asked_at = []
    for pushing in (False, True):
        rig = Rig(pace="relaxed")
        quackville(rig)
        rig.press("roll")
        while rig.game.pacer.busy:
            if pushing:
                rig.press("push")
            rig.clock.advance(every)
        asked_at.append(rig.clock.time())
    assert asked_at[0] == asked_at[1]


def test_a_press_from_before_the_prompt_does_not_answer_it(rig):
    pressed_at = rig.clock.time()
    rig.clock.advance(5)
    at_the_market(rig)
    rig.clock.advance(5)
    for down in (True, False):
        rig.controller.signal(BOX, Press("push", down), pressed_at)
    assert len(rig.match.actions) == 2


@pytest.mark.parametrize(("delay", "cards_played"), [(0.05, 0), (0.15, 1)])
def test_a_press_answers_a_prompt_only_once_a_save_has_let_it_onto_the_screens(rig, delay, cards_played):
    rig.start("hick_hack", ["Ann", "Ben"])
    rig.clock.advance(2)
    rig.sync_seconds = lambda: 1.0
    box, told = rig.controller.stations[BOX], []
    rig.controller.subscribe(lambda: told.append(box.ticket))

    def uncover_the_hand_as_another_move_is_saved():
        box.pick(box.choice)
        rig.table.saver.remember("something", 1)
        rig.table.commits.when_saved(lambda failure: None)

    rig.controller.run(uncover_the_hand_as_another_move_is_saved)
    rig.clock.advance(delay)
    assert bool(told) == bool(cards_played)
    tap(rig, "push")
    assert sum(action.startswith("play") for action in rig.match.actions) == cards_played


def test_five_pushes_during_a_slow_save_neither_uncover_nor_play_the_next_hand(rig):
    rig.start("hick_hack", ["Ann", "Ben"])
    rig.choose("look 0")
    rig.clock.advance(2)
    rig.sync_seconds = lambda: 1.0
    pound(rig, "push", 0.2, 1.6)
    assert sum(action.startswith("play") for action in rig.match.actions) == 1
    assert rig.screen().asking.purpose == "cover"


def test_a_long_push_whose_edges_arrive_together_is_still_long(rig):
    rig.start("hick_hack", ["Ann", "Ben"])
    rig.controller.connect(PAD)
    tap(rig, "push", PAD)
    rig.clock.advance(5)
    for down, ago in ((True, 1.2), (False, 0)):
        rig.controller.signal(PAD, Press("push", down), rig.clock.time() - ago)
    assert (title(rig, PAD), rig.match.state.choices[0]) == ("Menu", None)


def test_during_a_slow_save_the_menu_works_the_move_is_not_shown_and_the_table_says_so(rig):
    quackville(rig)
    rig.sync_seconds = lambda: 3.0
    rig.press("roll")
    rig.clock.advance(1)
    assert rig.tv().play.log == () and rig.game.durable.record.actions == []
    assert "memory card is slow" in str(rig.tv().faults[0])
    rig.press("menu", "right")
    assert (title(rig), rig.screen().asking.cursor) == ("Menu", 1)
    rig.clock.advance(2.1)
    assert rig.tv().play.log and not rig.tv().faults


def test_a_knobs_detents_are_one_commit(rig):
    rig.choose("menu", "settings", "margin")
    commits = []
    rig.sync_seconds = lambda: commits.append(1) or 0
    rig.clock.advance(100)
    commits.clear()
    for _ in range(5):
        rig.controller.signal(BOX, Turn(1, 1))
        rig.clock.advance(0.2)
    rig.clock.advance(2.5)
    assert (len(commits), rig.tv().preferences.margin) == (1, 10)


def test_a_phone_can_take_back_its_purchase_and_its_open_menu_holds_the_next_throw(relaxed):
    at_the_market(relaxed, seats=("Ann", "bot:2"))
    relaxed.join(ANN, "Ann")
    relaxed.answer(ANN, "buy reed_bed")
    assert str(relaxed.screen(ANN).undo) == "Reed Bed"
    relaxed.controller.signal(ANN, Press("menu", True))
    relaxed.clock.advance(20)
    assert "undo" in relaxed.keys(ANN) and len(relaxed.match.actions) == 3
    relaxed.controller.signal(ANN, Ask("undo"))
    relaxed.answer(ANN, "yes")
    assert len(relaxed.match.actions) == 2


def test_reading_screens_changes_nothing(rig):
    rig.start("hick_hack", ["Ann", "Ben"])
    rig.join(ANN, "Ann")
    assert len({repr((rig.tv(), rig.screen(), rig.screen(ANN))) for _ in range(3)}) == 1


def test_a_helper_speaks_and_simplifies_on_her_turn_alone(rig):
    rig.change_person("Ann", helper=True)
    at_the_market(rig)
    assert (rig.tv().speak, rig.tv().asking.prompt.simple) == (True, True)
    rig.press("right", "push")
    assert (rig.tv().asking.seat, rig.tv().speak) == (1, False)
