from pathlib import Path
from random import Random

import msgspec
import pytest

from companion.core.errors import Refused
from companion.games.feed_the_ducks import GAME
from companion.games.feed_the_ducks.rules.pond import CENTRE, NAMES, RAYS, RIM
from tests.games.feed_the_ducks.ponds import SETUP, SEVEN, TIE, after, ducks_in, legal, position
from tests.support.playing import check_case, new_match, read_cases

RIM_NAMES = "a1 b1 c1 d1 e1 f1 g1 h1 i1 i2 i3 i4 i5 h6 g7 f8 e9 d8 c7 b6 a5 a4 a3 a2"
PLACED = {"setup": "placed"}


def refusal(seats=2, **fields):
    with pytest.raises(Refused) as refused:
        new_match(GAME, seats, **fields)
    return str(refused.value)


@pytest.mark.parametrize("case", read_cases(Path(__file__).with_name("cases.jsonl")))
def test_case(case):
    check_case(GAME, case)


def test_the_rim_and_the_lines_through_the_centre():
    assert " ".join(NAMES[cell] for cell in RIM) == RIM_NAMES
    lines = {" ".join(NAMES[cell] for cell in ray) for ray in RAYS[CENTRE]}
    assert lines == {"e4 e3 e2 e1", "e6 e7 e8 e9", "d4 c3 b2 a1", "f5 g5 h5 i5", "d5 c5 b5 a5", "f4 g3 h2 i1"}


@pytest.mark.parametrize("seats", GAME.seats)
def test_a_random_rim_is_shared_evenly_with_no_three_in_a_row(seats):
    state, rng = new_match(GAME, seats).state, Random(0)
    rims = {GAME.rules.chance(state, rng).split()[1] for _ in range(40)}
    assert len(rims) == 40
    for rim in rims:
        assert [rim.count(letter) for letter in "wgrb"[:seats]] == [24 // seats] * seats
        assert not any(letter * 3 in rim * 2 for letter in "wgrb")


@pytest.mark.parametrize(
    ("actions", "reason"),
    [
        ([SETUP, "drop e5", "drop e2"], "e2 is on a line from the last crumb."),
        ([SETUP, "drop e5", "drop e5"], "The last crumb was on e5."),
        ([SETUP, "drop a1"], "A duck is on a1."),
        ([SETUP, "drop a6"], "no cell 'a6'"),
        ([SETUP, "winner 0"], "such as “drop e5”"),
        (["drop e5"], "such as “setup"),
        (["setup wg"], "24 letters: 12 each of w and g"),
        (["setup " + "wgr" * 8], "24 letters: 12 each of w and g"),
        (["setup wwggwgwgwgwgwgwgwgwgwggw"], "Three ducks of one colour are in a row from a2."),
    ],
)
def test_an_illegal_action_is_refused_with_its_reason(actions, reason):
    assert reason in refusal(actions=actions)


@pytest.mark.parametrize(
    ("start", "reason"),
    [
        (position(**TIE | {"white": "e1 d3"}), "White needs 6 ducks, not 2."),
        (position(**TIE | {"white": "e9 d3 d2 c2 c1 b1"}), "Two ducks are on e9."),
        (position(**TIE | {"white": "z9 d3 d2 c2 c1 b1"}), "no cell 'z9'"),
        (position(**TIE | {"white": "e4 d3 d2 c2 c1 b1"}), "already won: White"),
        (position(**TIE, gren="e5"), "did you mean green?"),
        (position(crumb="e9", **TIE), "The crumb and a duck are both on e9."),
        (position(turn=4, **TIE), "from 0 to 3, not 4"),
        (position(turn=-1, **TIE), "from 0 to 3, not -1"),
        ({"turn": 0}, "ducks"),
    ],
)
def test_an_impossible_start_is_refused_with_its_reason(start, reason):
    assert reason in refusal(4, start=start)


def test_colours_must_fit_the_number_of_players():
    assert "no 'blue' ducks" in refusal(3, start=position(**TIE))


def test_a_start_and_its_actions_may_be_typed_loosely():
    start = {"Turn": "1", "Ducks": {colour.title(): cells.upper().split() for colour, cells in SEVEN.items()}}
    assert new_match(GAME, 3, start=start, actions=["Drop  E5"]).winners == (0,)


def test_a_drop_that_moves_no_duck_is_legal_and_passes_the_turn():
    match = new_match(GAME, actions=[SETUP, "drop e5", "drop c4"])
    before = ducks_in(match.state)
    match.play("drop e5")
    assert (ducks_in(match.state), match.waiting) == (before, (1,))
    assert "no duck swims" in str(match.log()[-1])


@pytest.mark.parametrize("dropper", range(3))
def test_seven_of_eight_wins_whoever_drops(dropper):
    assert new_match(GAME, 3, start=position(dropper, **SEVEN), actions=["drop e5"]).winners == (0,)


def test_with_a_goal_of_eight_seven_play_on():
    match = new_match(GAME, 3, options={"goal": 8}, start=position(**SEVEN), actions=["drop e5"])
    assert (match.waiting, len(match.state.flocks[0])) == ((1,), 7)
    assert "only for 3 players" in refusal(options={"goal": 8})


@pytest.mark.parametrize("dropper", [0, 3])
def test_the_dropper_names_the_winner_among_the_united(dropper):
    match = new_match(GAME, 4, start=position(dropper, **TIE), actions=["drop e5"])
    assert (match.waiting, match.winners, match.legal()) == ((dropper,), (), ["winner 0", "winner 1"])
    assert GAME.rules.position(match.state)["turn"] == dropper
    with pytest.raises(Refused, match="whole flock"):
        match.play("winner 3")
    match.play("winner 1")
    assert (match.waiting, match.winners) == ((), (1,))


def test_a_placed_setup_takes_any_colour_and_long_runs_and_wins_only_after_a_drop():
    match = new_match(GAME, options=PLACED)
    assert len(match.legal()) == 48
    for index, cell in enumerate(RIM_NAMES.split()):
        assert match.waiting == (index % 2,)
        match.play(f"place {cell} {'green' if index < 12 else 'white'}")
    assert (match.waiting, match.winners, len(match.legal())) == ((0,), (), 37)
    assert [len(flock) for flock in match.state.flocks] == [12, 12]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("place e5 green", "e5 is not on the rim"),
        ("place a1 green", "A duck is on a1."),
        ("place e9 white", "White has no ducks left"),
        ("place e9 pink", "no 'pink' ducks"),
        ("drop e5", "such as “place a1 green”"),
    ],
)
def test_a_wrong_placement_is_refused_with_its_reason(action, reason):
    whites = [f"place {cell} white" for cell in RIM_NAMES.split()[:6]]
    assert reason in refusal(4, options=PLACED, actions=[*whites, action])


@pytest.mark.parametrize(("seats", "goals"), [(2, (12, 9)), (3, (7, 6, 7)), (4, (6, 5, 6, 6))])
def test_a_head_start_is_a_smaller_goal(seats, goals):
    assert new_match(GAME, seats, head_start=[1]).state.goals == goals


def test_a_game_that_circles_is_counted_and_its_state_stops_growing():
    match, sizes = new_match(GAME, actions=[SETUP]), []
    for _ in range(300):
        match.play(next(action for action in legal(match.state) if not after(match.state, action).united))
        sizes.append(len(msgspec.json.encode(match.state)))
    assert match.repeats >= 3
    assert match.state.recent.count(match.state.recent[-1]) >= 3
    assert max(sizes) < 1100
