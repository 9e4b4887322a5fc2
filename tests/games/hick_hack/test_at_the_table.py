from random import Random

import pytest

from companion.core.match import Match
from companion.devices.oled.render import render
from companion.games.hick_hack import GAME
from companion.rehearsal.rig import Rig
from tests.games.hick_hack.scenes import PLAYS, START
from tests.support.box import MockBox
from tests.support.playing import NAMES


@pytest.mark.parametrize("seats", [["Ann", "Ben"], ["Ann", "bot:easy", "bot:medium", "Ben", "bot:hard"]])
def test_a_whole_game_through_the_pins(seats):
    rig, rng = Rig(pace="brisk"), Random(1)
    rig.start(GAME.id, seats)
    with MockBox(rig) as box:
        while rig.wait_for_prompt() and not rig.match.over:
            box.choose(rig.wanted_key(rng))
    assert len(rig.match.state.played) == 6
    assert Match(GAME, rig.match.record).winners == rig.match.winners != ()
    assert len(GAME.presenter.charts(list(rig.match.history()), NAMES[: len(seats)])[0].series[0].values) == 7


def test_an_open_hand_is_silent_and_covers_itself_when_idle():
    rig = Rig()
    rig.start(GAME.id, ["Ann", "Ben"])
    with MockBox(rig) as box:
        box.choose("look 0")
        box.wait(1)
        for _ in range(6):
            box.turn(1)
            assert (box.tone, box.lit) == (None, True)
            box.wait(0.2)
        box.wait(19)
        assert box.screen().asking.prompt.private
        box.wait(1.5)
        assert (box.screen().asking.purpose, box.screen().sketch) == ("cover", None)


def test_a_game_resumes_in_the_middle_of_choosing_with_the_choices_kept_and_the_oled_covered(tmp_path):
    killed = Rig(tmp_path)
    killed.start(GAME.id, NAMES[:5], start=START)
    killed.choose("look 0", PLAYS[0], "look 1")
    killed.journal.close()
    rig = Rig(tmp_path)
    assert rig.match.state.choices == ("red_fox", None, None, None, None)
    assert (rig.wait_for_prompt().purpose, rig.screen().sketch, rig.screen().play.view.hand) == ("cover", None, ())
    for seat in range(1, 5):
        rig.choose(f"look {seat}", PLAYS[seat])
    assert rig.match.state.played[0].cards == tuple(play.split()[-1] for play in PLAYS)
    rig.close()


def test_a_hint_is_shown_only_with_the_hand():
    rig = Rig()
    rig.start(GAME.id, NAMES[:5], start=START)
    rig.choose("look 0")
    rig.press("menu")
    rig.choose("hint")
    rig.clock.advance(1)
    assert rig.screen().asking.hinted == "play 0 green_fox"
    assert str(rig.screen().asking.note) == "Green fox: it takes 5 tokens, unless the other fox comes."
    assert "Green fox" not in repr(rig.tv())


def test_every_card_can_be_told_from_the_others_without_reading():
    rig = Rig()
    rig.start(GAME.id, ["Ann", "Ben"])
    rig.choose("look 0")
    assert rig.screen().sketch.width == 128, "the whole hand is on the OLED"
    pictures = set()
    for _ in rig.keys():
        pictures.add(render(rig.screen()).crop((0, 0, 128, 40)).tobytes())
        rig.press("right")
    assert len(pictures) == len(rig.keys())


def test_the_guided_game_takes_under_three_minutes():
    rig, rng = Rig(pace="relaxed"), Random(1)
    rig.choose("animal frog", "start", "learn", GAME.id, "lesson")
    began = rig.clock.time()
    while rig.wait_for_prompt() and not rig.match.over:
        rig.clock.advance(10)  # to read and to find the card
        rig.choose(rig.wanted_key(rng))
    assert (rig.match.game, rig.match.winners) == (GAME, (0,))
    assert rig.clock.time() - began < 180


def test_a_last_card_plays_itself():
    rig = Rig()
    rig.start(GAME.id, ["Ann", "Ben"], start={"round": 6, "hands": [["red_fox"], ["blue_chicken"]]})
    assert rig.match.over


def test_a_child_with_open_cards_chooses_last():
    rig = Rig()
    rig.change_person("Ann", open_hand=True)
    rig.start(GAME.id, ["Ann", "Ben"])
    assert rig.keys() == ["look 1"]
    rig.choose("look 1")
    rig.press("push")
    assert rig.keys() == ["look 0"], "and nobody can change their card once hers are on show"


def test_one_players_pushes_do_not_skip_the_reveal_for_the_others():
    lengths = []
    for pushing in (False, True):
        rig = Rig(pace="relaxed")
        rig.start(GAME.id, NAMES[:5], start=START, actions=PLAYS[:-1])
        rig.choose("look 4", PLAYS[-1])
        while rig.game.pacer.busy:
            rig.press(*["push"] * pushing)
            rig.clock.advance(0.25)
        lengths.append(rig.clock.time())
    assert lengths[0] == lengths[1] > 5
