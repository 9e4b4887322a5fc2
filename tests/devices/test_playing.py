"""The real table, worked only through mock pins and read back from the bus."""

from random import Random

import pytest

from companion.config.model import Config, Oled
from companion.devices.oled.render import compose, render
from companion.games import GAMES, TABLE_GAMES
from companion.rehearsal.rig import Rig
from companion.table.machine import Machine
from companion.ui.guards import RHYTHM_SECONDS
from tests.support.box import MockBox

KNOB_ALONE = Config(knob2=None, roll=None, roll_led=None, back=None, menu=None, piezo=None, oled=Oled("sh1106"))
FULL_FRAME_BYTES = {"ssd1306": 1034, "sh1106": 1080}


def assert_oled_shows_the_prompt(box):
    """Just after a change, before anything has scrolled."""
    screen = box.screen()
    assert str(screen.asking.choice.label) in compose(screen).texts
    assert box.oled() == render(screen, games=GAMES)


def play_to_the_end(rig, box):
    """With ROLL wherever it is lit."""
    luck, rolls = Random(0), 0
    while rig.wait_for_prompt() and not rig.match.over:
        key = rig.wanted_key(luck)
        assert_oled_shows_the_prompt(box)
        box.point_at(key)
        box.wait(RHYTHM_SECONDS)
        lit = box.config.roll is not None and box.lit
        box.press("roll" if lit else "push")
        rolls += lit
    assert_oled_shows_the_prompt(box)
    assert any(rig.game.names[rig.match.winners[0]] in text for text in compose(box.screen()).texts)
    return rolls


@pytest.mark.parametrize("config", [Config(), KNOB_ALONE], ids=["full box", "knob 1 alone"])
def test_quackville_from_the_lobby_to_the_winner(config):
    rig = Rig(pace="brisk", machine=Machine(config))
    with MockBox(rig, config) as box:
        assert_oled_shows_the_prompt(box)
        for key in ("animal frog", "start", "quackville"):
            box.choose(key)
        assert rig.match.game.id == "quackville"
        rolls = play_to_the_end(rig, box)
    assert len(rig.match.winners) == 1
    assert rolls > 10 if config.roll else rolls == 0


def test_hick_hack_on_the_box_alone():
    rig = Rig()
    rig.start("hick_hack", ["Ann", "Ben", "bot:easy"])
    with MockBox(rig) as box:
        play_to_the_end(rig, box)
    assert rig.match.over


def test_with_knob_1_alone_a_long_push_opens_the_menu():
    rig = Rig(machine=Machine(KNOB_ALONE))
    rig.start("quackville", ["Ann", "Ben"])
    with MockBox(rig, KNOB_ALONE) as box:
        box.press("push", seconds=1.5)
        assert "Back to the game" in compose(box.screen()).texts
        assert_oled_shows_the_prompt(box)
    assert not rig.match.actions


def test_1000_bouncing_detents_move_the_cursor_1000_steps():
    rig, luck, cursors = Rig(), Random(1), []
    with MockBox(rig, Config(oled=None)) as box:
        rig.controller.subscribe(lambda: cursors.append(box.screen().asking.cursor))
        box.turn(1000, bounces=lambda: luck.randrange(4))
    assert cursors == [step % len(rig.keys()) for step in range(1, 1001)]


@pytest.mark.parametrize("pace", ["relaxed", "brisk", "instant"])
@pytest.mark.parametrize("coins", [0, 3], ids=["nothing to buy", "something to buy"])
def test_tapping_roll_for_ten_seconds_throws_for_one_person_only(pace, coins):
    rig, town = Rig(pace=pace), {"coins": coins, "buildings": {}, "landmarks": []}
    rig.start("quackville", ["Ann", "Ben"], start={"turn": 0, "players": [town, town]})
    rig.wait_for_prompt()
    with MockBox(rig) as box:
        for _ in range(50):
            box.press("roll", seconds=0.08)
            box.wait(0.12)
    assert [action.split()[0] for action in rig.match.actions] == ["roll", "dice", *([] if coins else ["pass"])]


def test_holding_roll_shakes_and_letting_go_throws():
    rig = Rig()
    rig.start("quackville", ["Ann", "Ben"])
    with MockBox(rig) as box:
        assert box.lit
        box.hold("roll")
        assert box.tone
        box.wait(2)
        assert "Let go!" in compose(box.screen()).texts
        assert not rig.match.actions
        box.hold("roll", False)
        assert (rig.match.actions[0], box.lit) == ("roll 1", False)


def cursor_step_bytes(game, chip):
    """For each step round the lobby and round the prompts of a game's beginning."""
    rig, luck, costs = Rig(), Random(0), []
    with MockBox(rig, Config(oled=Oled(chip))) as box:
        for move in range(16):
            lifts_a_cover = rig.screen().asking.purpose == "cover"
            for _ in rig.keys()[:16] if len(rig.keys()) > 1 and not lifts_a_cover else ():
                box.settle()
                before = box.chip.bytes_sent
                box.turn(1)
                box.settle()
                costs.append(box.chip.bytes_sent - before)
            rig.choose(rig.wanted_key(luck)) if move else rig.start(game, ["Ann", "Ben"])
            rig.wait_for_prompt()
    return costs


@pytest.mark.parametrize("chip", FULL_FRAME_BYTES)
@pytest.mark.parametrize("game", TABLE_GAMES)
def test_a_cursor_step_sends_half_a_frame_or_less(game, chip):
    costs = cursor_step_bytes(game, chip)
    assert 0 < sum(costs) / len(costs) <= FULL_FRAME_BYTES[chip] / 2
