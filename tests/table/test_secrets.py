"""Secret hands at one shared table."""

from companion.core.controls import Turn
from companion.display.legend import hints
from companion.rehearsal.rig import Rig
from companion.table.machine import Machine
from tests.support.table import ANN, BEN, CY, cursor_key, open_menu, tap, title

PAD = "pad:1"


def hick_hack(rig, seats=("Ann", "Ben", "Cy")):
    rig.start("hick_hack", seats)


def test_the_box_covers_itself_before_the_next_player(rig):
    hick_hack(rig)
    assert title(rig) == "Ann, your turn to look"
    rig.press("push")
    assert rig.screen().asking.prompt.private
    assert (rig.tv().asking, str(rig.tv().headline)) == (None, "Ann, choose on the little screen")
    rig.press("push")
    assert (title(rig), rig.keys()) == ("Ben, your turn to look", ["look 1", "look 2", "look 0"])


def test_nothing_on_the_tv_follows_the_cursor(rig):
    hick_hack(rig)
    rig.press("push")
    tv = rig.tv()
    for key in ("right", "right", "left2", "push2"):
        rig.press(key)
        assert rig.tv() == tv
    assert tv.play.view == rig.match.view(None)


def test_a_hand_covers_itself_after_twenty_idle_seconds_and_looking_again_is_announced(rig):
    hick_hack(rig)
    rig.press("push")
    assert rig.tv().news is None
    rig.clock.advance(19)
    rig.controller.signal("box", Turn(1, 1))
    rig.clock.advance(19)
    assert rig.screen().asking.prompt.private
    rig.clock.advance(1.1)
    assert rig.screen().asking.purpose == "cover"
    rig.press("push")
    assert str(rig.tv().news) == "Ann is looking at their cards again."


def test_the_cursor_starts_at_a_random_card_each_time(rig):
    hick_hack(rig)
    starts = set()
    for _ in range(60):
        rig.press("push")
        starts.add(cursor_key(rig))
        hand = set(rig.keys())
        rig.press("back")
    assert starts == hand


def test_a_double_push_does_not_uncover_the_next_hand(rig):
    hick_hack(rig)
    rig.press("push")
    for _ in range(5):
        tap(rig, "push")
    assert title(rig) == "Ben, your turn to look"


def test_a_choice_can_be_changed_until_the_last_has_chosen(rig):
    hick_hack(rig, ["Ann", "Ben"])
    rig.press("push")
    first, second = rig.keys()[:2]
    rig.choose(first, "look 0", second)
    assert rig.match.actions[-2:] == [first, second]
    assert rig.match.waiting == (1,)


def test_on_a_laptop_the_others_are_asked_to_look_away():
    rig = Rig(machine=Machine(box_on_screen=True))
    hick_hack(rig)
    assert str(rig.tv().headline) == "Everyone but Ann, look away!"


def test_a_young_child_plays_with_an_open_hand(rig):
    hick_hack(rig)
    open_menu(rig, "seats", "seat 0", "open_hand")
    rig.press("menu")
    for seat in (1, 2):
        assert "look 0" not in rig.keys(), "she chooses last"
        rig.choose(f"look {seat}")
        assert rig.tv().asking is None
        rig.press("push")
    assert rig.keys() == ["look 0"], "and nobody may change their mind then"
    rig.press("push")
    assert rig.tv().asking.choice.action.startswith("play 0")


def test_simultaneous_answers_do_not_outdate_each_other(relaxed):
    hick_hack(relaxed)
    phones = {ANN: "Ann", BEN: "Ben", CY: "Cy"}
    for phone, name in phones.items():
        relaxed.join(phone, name)
    asked = {phone: relaxed.wait_for_prompt(phone) for phone in phones}
    answers = [(phone, asking.ticket, asking.choice.key) for phone, asking in reversed(asked.items())]
    assert [relaxed.controller.answer(*answer) for answer in answers] == [True] * 3
    relaxed.wait_for_prompt(ANN)
    assert [relaxed.controller.answer(*answer) for answer in answers] == [False] * 3


def test_a_hint_appears_only_where_the_hand_is_shown(rig):
    hick_hack(rig)
    open_menu(rig, "hint")
    assert str(rig.screen().asking.choice.reason) == "Look at your cards first."
    rig.press("menu", "push")
    open_menu(rig, "hint")
    rig.clock.advance(1)
    asking = rig.screen().asking
    assert asking.note
    assert asking.hinted == asking.choice.key
    assert rig.tv().asking is None


def test_a_pad_shows_its_hand_at_once_and_covers_it_after_choosing(rig):
    hick_hack(rig)
    rig.controller.connect(PAD)
    tap(rig, "push", PAD)
    assert rig.screen(PAD).asking.prompt.private
    assert rig.tv().asking.purpose == "cover"
    rig.clock.advance(2)
    tap(rig, "push", PAD)
    assert rig.keys(PAD) == ["look 0"]
    assert rig.keys() == ["look 1", "look 2"]


def test_the_covering_timer_leaves_later_pages_alone(rig):
    hick_hack(rig)
    rig.press("push", "push", "right")
    rig.clock.advance(25)
    assert cursor_key(rig) == "look 2"


def test_the_tv_names_who_is_looking_and_says_to_turn_the_knob(rig):
    hick_hack(rig)
    assert rig.tv().looking is None
    rig.choose("look 1")
    assert rig.tv().looking == 1
    assert [hint.control for hint in hints(rig.tv())] == ["roll", "right"]


def test_knob_two_shows_the_troughs_while_the_hands_are_covered(rig):
    hick_hack(rig)
    rig.press("push2")
    assert (title(rig), rig.screen().seat) == ("Troughs and scores", None)
    rig.press("push2")
    assert title(rig) == "Ann, your turn to look"
