"""The game as a family plays it: knobs and buttons on mock pins, and the real table."""

from random import Random

import pytest

from companion.core.match import Match
from companion.games.feed_the_ducks import GAME
from companion.games.feed_the_ducks.presenter.sketches import SHAPES, centre
from companion.games.feed_the_ducks.rules.pond import CELL_NAMED
from companion.rehearsal.rig import Rig
from tests.games.feed_the_ducks.ponds import SETUP, TIE, after, legal, position
from tests.support.box import MockBox


@pytest.fixture
def rig():
    rig = Rig()
    yield rig
    rig.close()


@pytest.fixture
def box(rig):
    with MockBox(rig) as box:
        yield box


def cursor(box):
    return box.screen().asking.choice.key


def drop(box, action):
    box.choose(action)
    box.press("roll")


@pytest.mark.parametrize(
    ("seats", "fields"),
    [
        (["Ann", "Ben"], {"head_start": [1]}),
        (["Ann", "bot:easy"], {"options": {"setup": "placed"}}),
        (["Ann", "bot:easy", "bot:medium"], {"options": {"goal": 7}}),
        (["Ann", "bot:easy", "bot:hard"], {"options": {"goal": 8, "setup": "placed"}}),
        (["Ann", "bot:easy", "Cy", "bot:easy"], {}),
    ],
    ids=str,
)
def test_a_whole_game_is_played_with_one_knob(rig, box, seats, fields):
    rig.start(GAME.id, seats, **fields)
    rng = Random(1)
    while rig.wait_for_prompt() and not rig.match.over:
        box.choose(rig.wanted_key(rng))
    (winner,) = Match(GAME, rig.match.record).winners
    assert len(rig.match.state.flocks[winner]) >= rig.match.state.goals[winner]


def test_knob_two_picks_the_column_and_knob_one_the_cell(rig, box):
    rig.start(GAME.id, ["Ann", "Ben"], actions=[SETUP])
    assert cursor(box) == "drop e5"
    box.turn(1, knob=2)
    assert cursor(box).startswith("drop f")
    box.point_at("drop f3")
    box.turn(1)
    assert cursor(box) == "drop f4"


def test_knob_two_goes_level_and_comes_back_the_way_it_went(rig, box):
    rig.start(GAME.id, ["Ann", "Ben"], actions=[SETUP, "drop f2"])
    box.point_at("drop d6")
    visited = []
    for steps in (1, 1, -1, -1):
        box.turn(steps, knob=2)
        visited.append(cursor(box))
    assert visited[2:] == [visited[0], "drop d6"]
    assert str(rig.tv().asking.prompt.knob2) == "Sideways"


def test_a_crumb_that_hands_over_the_game_says_so_even_with_no_confirming(rig, box):
    rig.prefer(confirm=False)
    rig.start(GAME.id, ["Ann", "Ben", "Cy", "Di"], start=position(3, **TIE))
    box.choose("drop e5")
    assert (str(rig.tv().headline), rig.match.actions) == ("Ann would win!", [])


def test_a_fast_spin_goes_further(rig, box):
    rig.start(GAME.id, ["Ann", "Ben"], actions=[SETUP])
    box.point_at("drop b2")
    box.wait(1)
    for _ in range(8):
        box.turn(1)
        box.wait(0.01)
    assert box.screen().asking.cursor > 8


def test_a_drop_is_staged_and_then_cancelled_or_confirmed(rig, box):
    rig.start(GAME.id, ["Ann", "Ben"], actions=[SETUP])
    box.choose("drop d3")
    assert box.screen().asking.purpose == "staged"
    box.press("back")
    assert (rig.match.actions, cursor(box)) == ([SETUP], "drop d3")
    drop(box, "drop d3")
    assert rig.match.actions == [SETUP, "drop d3"]
    rig.prefer(confirm=False)
    box.choose("drop e5")
    assert rig.match.actions[-1] == "drop e5"


def test_the_dropper_picks_the_winner_by_name(rig, box):
    rig.start(GAME.id, ["Ann", "Ben", "Cy", "Di"], start=position(3, **TIE))
    drop(box, "drop e5")
    drop(box, "winner 1")
    assert rig.match.winners == (1,)


def test_the_second_knobs_push_lights_each_flock_in_turn(rig, box):
    rig.start(GAME.id, ["Ann", "Ben"], actions=[SETUP])
    box.press("push2")
    box.turn(1)
    assert box.screen().asking.choice.preview["flock"] == 1
    box.press("back")
    assert cursor(box) == "drop e5"


def test_back_goes_to_the_persons_last_turn_against_a_computer_player(rig, box):
    rig.start(GAME.id, ["Ann", "bot:medium"], actions=[SETUP])
    drop(box, "drop e5")
    rig.wait_for_prompt()
    assert len(rig.match.actions) == 3
    box.press("back")
    box.choose("yes")
    assert rig.match.actions == [SETUP]


def test_a_draw_is_offered_when_a_position_comes_up_for_the_third_time(rig, box):
    rig.start(GAME.id, ["Ann", "Ben"], actions=[SETUP])
    while rig.match.repeats < 3:
        assert box.screen().asking.purpose == "turn"
        state = rig.match.state
        action = next(action for action in legal(state) if not after(state, action).united)
        drop(box, action)
    box.choose("yes")
    assert (rig.match.record.ended, rig.match.winners) == ("draw", ())


def test_the_glass_shows_four_shapes_and_the_cursor(rig, box):
    rig.start(GAME.id, ["Ann", "Ben", "Cy", "Di"], start=position(**TIE))
    box.point_at("drop h4")
    glass = box.oled()

    def shape_at(name):
        x, y = centre(CELL_NAMED[name])
        return tuple("".join(".#"[bool(glass.getpixel((x + u, y + v)))] for u in range(-2, 3)) for v in range(-2, 3))

    for shape, cells in zip(SHAPES, TIE.values(), strict=True):
        assert {shape_at(name) for name in cells.split()} == {shape}
    assert shape_at("h4") == ("#####", "##.##", "#...#", "##.##", "#####")
