from random import Random

import pytest

from companion.core.errors import Refused
from companion.core.thinking import Budget
from companion.games.yatzy import GAME
from companion.games.yatzy.bot import choose, judge
from companion.games.yatzy.boxes import BOXES, score
from companion.games.yatzy.outlook import keep_worths, worths
from companion.games.yatzy.table import best_future
from companion.rehearsal.rig import Rig
from tests.support.playing import NAMES, new_match, random_play

NEAR_THE_BONUS = {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "sixes": 18}


def only(*free):
    return {box: 0 for box in BOXES if box not in free}


def at(dice, throws=1, sheets=({}, {}), actions=()):
    return new_match(GAME, start={"sheets": sheets, "dice": list(map(int, dice)), "throws": throws}, actions=actions)


@pytest.mark.parametrize(
    ("dice", "lower"),
    [
        ("66622", {"pair": 12, "two_pairs": 16, "three_alike": 18, "full_house": 22}),
        ("22266", {"pair": 12, "two_pairs": 16, "three_alike": 6, "full_house": 18}),
        ("44441", {"pair": 8, "three_alike": 12, "four_alike": 16}),
        ("33333", {"pair": 6, "three_alike": 9, "four_alike": 12, "yatzy": 50}),
        ("54321", {"small_straight": 15}),
        ("26354", {"large_straight": 20}),
        ("12346", {}),
    ],
)
def test_what_each_box_scores(dice, lower):
    faces = tuple(map(int, dice))
    upper = {box: face * faces.count(face) for face, box in enumerate(BOXES[:6], 1)}
    assert {box: score(box, faces) for box in BOXES} == only() | upper | lower | {"chance": sum(faces)}


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ({"sheets": [{}]}, "one entry for each of 2 seats"),
        ({"sheets": [{"pairs": 2}, {}]}, "did you mean pair"),
        ({"sheets": [{}, {"pair": 7}]}, "sheet 1 has 7 in pair"),
        ({"sheets": [only(), {}]}, "has a free box"),
        ({"extra": [0, -20]}, "negative"),
        ({"dice": [1, 2, 3, 4, 5]}, "throws from 1 to 3"),
        ({"dice": [1, 2, 3], "throws": 1}, "five faces"),
    ],
)
def test_an_impossible_start_is_refused(start, cause):
    with pytest.raises(Refused, match=cause):
        new_match(GAME, start={"sheets": [{}, {}], **start})


@pytest.mark.parametrize(
    ("throws", "action", "cause"),
    [
        (1, "keep 5 5 5", "Only dice on the table"),
        (1, "keep 2 3 5 5 6", "fill a box"),
        (3, "keep 5", "no throw left"),
        (1, "score pair", "filled already"),
        (1, "score fullhouse", "did you mean full_house"),
        (1, "roll", "Keep dice"),
    ],
)
def test_a_refusal_names_its_cause(throws, action, cause):
    with pytest.raises(Refused, match=cause):
        at("52563", throws, [{"pair": 12}, {}], [action])


def test_dice_keep_their_places_and_those_held_stay_held():
    match = at("12354", actions=["keep 5 3", "dice 5 3 6"])
    assert (match.state.dice, match.state.held) == ((5, 3, 3, 5, 6), (2, 3))
    (keep,) = GAME.presenter.prompt(match.state, 0, NAMES).path("keep 3 5 6")
    assert keep.preview["pieces"] == ["die 2", "die 3", "die 4"]
    match.play("keep")
    assert (match.state.held, match.state.due) == ((), 5)


def test_the_sheet_pencils_in_what_each_free_box_would_score():
    _, grid, _ = GAME.presenter.tableau(at("55523", sheets=[{"pair": 12}, {"fives": 5}]).state, NAMES)
    own, other = ({row.id: row.cells[seat] for row in grid.rows} for seat in (0, 1))
    worth = {box: cell.text for box, cell in own.items() if cell.pencilled and cell.text != "0"}
    assert worth == {"twos": "2", "threes": "3", "fives": "15", "three_alike": "15", "chance": "20"}
    assert (own["pair"].text, own["pair"].choice, own["total"].leads) == ("12", "", True)
    assert {box: cell.text for box, cell in other.items() if cell.text} == {"fives": "5", "bonus": "5/63", "total": "5"}


def test_the_log_has_the_sum_of_every_point():
    match = at(
        "55512", sheets=[NEAR_THE_BONUS, {}], actions=["score Fives", "roll", "dice 1 1 1 1 2", "score Two Pairs"]
    )
    assert [str(line) for line in match.log() if "\xa0" not in str(line)] == [
        "Ann scores “Fives”: 5 + 5 + 5 = 15. In all: 48 + 15 = 63",
        "Bonus! Ann has 63 at the top. In all: 63 + 50 = 113",
        "Ben crosses out “Two Pairs”.",
    ]
    assert GAME.presenter.feats(list(match.history()), ()) == ((0, "bonus"),)


def test_a_head_start_counts_and_is_told():
    match = new_match(GAME, head_start=[1], head_start_sizes=[2], actions=["roll"])
    assert match.state.points == (0, 40) and list(map(str, match.log())) == ["Ben starts with 40 points."]


def test_roll_chooses_nothing_and_the_likely_keeps_are_a_click_away():
    rig = Rig()
    rig.start_record(at("52543").record)
    rig.press("roll")
    assert rig.match.actions == []
    assert (rig.keys()[1], rig.keys()[-1]) == ("keep 5 5", "keep 2 3 4 5")
    rig.press("right", "roll")
    assert rig.match.actions[0] == "keep 5 5"
    rig.close()


def test_each_free_box_shows_what_it_would_score():
    prompt = GAME.presenter.prompt(at("66622", 3, [only("ones", "pair", "full_house"), {}]).state, 0, NAMES)
    assert [str(choice.label) for choice in prompt.choices] == ["Ones: 0", "Pair: 12", "Full House: 22"]


def test_the_scores_and_the_sheet_can_be_looked_through():
    shown = GAME.presenter.browse(at("66622", sheets=[NEAR_THE_BONUS, {}]).state, 0, NAMES).choices
    assert (str(shown[0].label), str(shown[0].detail)) == ("Ann: 48 points", "Bonus: 48 of 63")
    assert [str(choice.label) for choice in shown[5:8]] == ["Fours: 12", "Fives", "Sixes: 18"]


def test_only_the_last_box_after_the_last_throw_is_forced():
    forced = [GAME.presenter.forced(at("12346", n, [only("pair"), {}]).state, 0) for n in (2, 3)]
    assert forced == [None, "score pair"]


@pytest.mark.parametrize(("box", "average"), [("chance", 70 / 3), ("yatzy", 50 * 0.04603), ("sixes", 30 * 91 / 216)])
def test_a_last_box_is_worth_what_the_odds_say(box, average):
    assert best_future((box,), 0) == pytest.approx(average, abs=0.005)


def test_the_table_agrees_with_a_turn_played_by_it():
    assert best_future(BOXES, 63) == pytest.approx(248.44, abs=0.01)
    free = ("twos", "sixes", "two_pairs", "large_straight")
    first = keep_worths(best_future, free, 0)[1]
    assert first[()] < best_future(free, 0) < max(first.values())


@pytest.mark.parametrize(
    ("dice", "throws", "sheet", "action"),
    [
        ("66612", 1, {}, "keep 6 6 6"),
        ("23456", 1, {}, "score large_straight"),
        ("55564", 3, NEAR_THE_BONUS, "score fives"),
        ("12356", 2, only("chance"), "keep 5 6"),
    ],
)
def test_level_10(dice, throws, sheet, action):
    assert choose(at(dice, throws, [sheet, {}]).state, 0, 10, Budget(effort=1), Random()) == action


def test_the_judge_knows_a_lead_that_cannot_be_caught():
    state = at("11112", 3, [only("ones"), only("twos") | {"yatzy": 50}]).state
    assert judge(state, Budget(), Random()) == pytest.approx((0, 1), abs=1e-6)


def test_a_warning_is_never_wrong():
    assert "50 points" in str(GAME.presenter.blunder(at("44444").state, 0, "keep 4 4", NAMES))
    warned = 0
    for match in random_play(new_match(GAME), seed=4):
        if (state := match.state).phase == "choose":
            worth = worths(state, best_future)
            for action in (action for action in worth if GAME.presenter.blunder(state, state.turn, action, NAMES)):
                warned += 1
                assert worth[action] < max(worth.values())
    assert warned
