from itertools import accumulate, combinations
from random import Random

import pytest

from companion.core.dice import write
from companion.core.errors import Refused
from companion.core.thinking import Budget
from companion.games.shut_the_box import GAME
from companion.games.shut_the_box.bot import choose, judge
from companion.games.shut_the_box.odds import endings, expected, losses
from companion.games.shut_the_box.rules import TILES, without
from companion.rehearsal.rig import Rig
from tests.support.playing import NAMES, new_match


def at(*boxes, rounds=3, actions=(), **start):
    return new_match(GAME, len(boxes), options={"rounds": rounds}, start={"open": boxes, **start}, actions=actions)


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ({"open": [[1]]}, "one entry for each of 2 seats"),
        ({"open": [[1, 1], [2]]}, "each once"),
        ({"open": [[10], [2]]}, "from 1 to 9"),
        ({"open": [[], [2]]}, "has an open tile"),
        ({"stuck": [0]}, "not stuck"),
        ({"stuck": [2]}, "seats from 0 to 1"),
        ({"round": 4}, "from 1 to 3"),
        ({"totals": [0, -1]}, "negative"),
        ({"totals": []}, "one entry"),
        ({"highest": [9, 0]}, "highest"),
        ({"dice": [1, 1]}, "can shut tiles"),
        ({"dice": [3]}, "can shut tiles"),
    ],
)
def test_an_impossible_start_is_refused(start, cause):
    with pytest.raises(Refused, match=cause):
        new_match(GAME, start={"open": [[3, 9], [2]], **start})


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("shut", "as in “shut 2 6”"),
        ("roll", "as in “shut 2 6”"),
        ("shut 8", "no open tile 8"),
        ("shut 4 4", "only once"),
        ("shut 2 4", "add up to 8, not to 6"),
    ],
)
def test_a_refusal_names_its_cause(action, cause):
    with pytest.raises(Refused, match=cause):
        at([2, 4, 6], [1], dice=[4, 4], actions=[action])


def test_tiles_are_taken_in_any_order():
    assert at(TILES, TILES, dice=[3, 4], actions=["shut 4 1 2"]).state.open[0] == (3, 5, 6, 7, 8, 9)


def test_a_round_is_counted_and_the_next_seat_begins_the_next():
    actions = ["roll", "dice 1 2", "shut 3", "roll", "dice 6 6", "roll", "dice 4", "shut 4"]
    match = at([3, 4], [2, 9], [], totals=[5, 7, 0], round=2, highest=[9, 7, 9], actions=actions)
    assert list(map(str, match.log()))[2:] == [
        "Ann rolls 1 + 2 = 3.",
        "Ann shuts 3, and now throws only one die.",
        "Ben rolls 6 + 6 = 12.",
        "No tiles make 12. Ben is stuck.",
        "Ann rolls 4.",
        "Ann shuts 4.",
        "Ann has shut the box!",
        "Ann leaves 0 open. In all: 5 + 0 = 5",
        "Ben leaves 2 + 9 = 11 open. In all: 7 + 11 = 18",
        "Cy leaves 0 open.",
        "Round 3 of 3: Cy begins.",
    ]
    assert match.state.open == (TILES, TILES[:7], TILES) and match.waiting == GAME.rules.leaders(match.state) == (2,)
    assert GAME.presenter.feats(list(match.history()), ()) == ((0, "shut"),)


def test_the_lowest_total_wins_and_equals_share():
    match = at([9], [4, 5], [3, 8], rounds=1, actions=["roll", "dice 1 1"] * 3)
    assert (match.winners, match.places) == ((0, 1), (1, 1, 3))


def test_a_head_start_takes_the_highest_tiles_away():
    assert new_match(GAME, head_start=[1], head_start_sizes=[2]).state.open == (TILES, TILES[:7])


def test_the_only_way_is_taken_unasked_and_written_down():
    rig = Rig()
    rig.start(GAME.id, NAMES[:2], start={"open": [[2, 9], [3, 8]], "dice": [4, 5]})
    assert rig.wait_for_prompt().seat == 1 and rig.match.actions == ["shut 9"]
    rig.close()


def test_the_order_of_a_helpers_offers_does_not_give_the_best_away():
    prompts = [GAME.presenter.simple_prompt(at([2, 5, 7, top], [1], dice=[3, 4]).state, 0, NAMES) for top in (8, 9)]
    assert [prompt.actions() for prompt in prompts] == [["shut 7", "shut 2 5"], ["shut 2 5", "shut 7"]]


def test_the_best_play_leaves_the_published_average():
    assert round(expected(TILES), 2) == 11.02
    assert sum(total * chance for total, chance in endings(TILES).items()) == pytest.approx(expected(TILES))


def test_level_10_keeps_the_small_tiles():
    assert choose(at(TILES, TILES, dice=[5, 5]).state, 0, 10, Budget(effort=1), Random()) == "shut 1 9"


def test_the_judge_is_exact_for_the_last_throw():
    state = at([6], [5], rounds=1, stuck=[1]).state
    assert judge(state, Budget(), Random()) == pytest.approx((1 / 6, 5 / 6))


def test_a_warning_is_for_a_way_that_is_worse_whatever_total_is_needed():
    def at_most(box):
        return list(accumulate(endings(box).get(total, 0) for total in range(46)))

    warned, usual = 0, at(TILES, TILES).state
    for box in (box for count in range(3, 10) for box in combinations(TILES, count)):
        for total in range(3, 13):
            state = type(usual)(open=(box,), highest=(9,), totals=(0,), rounds=1, dice=(total,))
            for tiles in (ways := list(losses(box, total))):
                if GAME.presenter.blunder(state, 0, write("shut", tiles), NAMES):
                    warned += 1
                    pairs = zip(at_most(without(box, tiles)), at_most(without(box, ways[0])), strict=True)
                    assert all(worse <= best + 1e-12 for worse, best in pairs)
    assert warned
