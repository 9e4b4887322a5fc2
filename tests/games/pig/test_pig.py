from itertools import product
from random import Random

import pytest

from companion.core.errors import Refused
from companion.core.thinking import Budget
from companion.games.pig import GAME
from companion.games.pig.bot import choose, judge, prospects
from scripts.make_pig_table import solve
from tests.support.playing import NAMES, new_match


def at(*scores, pot=0, goal=100, actions=()):
    return new_match(GAME, len(scores), options={"goal": goal}, start={"scores": scores, "pot": pot}, actions=actions)


def throws(*faces):
    return [action for face in faces for action in ("roll", f"dice {face}")]


def honours(match):
    history = list(match.history())
    awards = {(award.seat, award.kind): str(award.text) for award in GAME.presenter.awards(history, NAMES)}
    return awards, set(GAME.presenter.feats(history, match.winners))


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ({"scores": [1, 2, 3]}, "one entry for each of 2 seats"),
        ({"scores": [0, 0], "turn": 2}, "seat from 0 to 1"),
        ({"scores": [0, -1]}, "negative"),
        ({"scores": [0, 0], "pot": -2}, "negative"),
        ({"scores": [0, 100]}, "already reached"),
        ({"scores": [90, 0], "pot": 10}, "already reached"),
        ({"scores": [0, 0], "pots": 3}, "pots"),
    ],
)
def test_an_impossible_start_is_refused(start, cause):
    with pytest.raises(Refused, match=cause):
        new_match(GAME, start=start)


def test_an_empty_pot_cannot_be_held():
    with pytest.raises(Refused, match="begins with “roll”"):
        new_match(GAME, actions=["hold"])


def test_the_pot_is_a_heap_of_coins_and_a_stretch_of_the_race():
    die, pot, race, _ = GAME.presenter.tableau(at(30, 5, actions=throws(4, 6)).state, NAMES)
    assert (die.pieces[0].die, pot.pieces[0].count, race.places, race.gains) == (6, 10, (30, 5), (10, 0))


def test_the_log_has_the_sum_of_every_point():
    match = new_match(GAME, options={"goal": 50}, head_start=[1], head_start_sizes=[3])
    for action in [*throws(3, 1, 6, 5), "hold", *throws(1, 4, 6)]:
        match.play(action)
    assert list(map(str, match.log())) == [
        "Ben starts with 30 points.",
        "Ann rolls a 3. Pot: 3",
        "Oh no, a 1! Ann loses the pot of 3 points.",
        "Ben rolls a 6. Pot: 6",
        "Ben rolls a 5. Pot: 6 + 5 = 11",
        "Ben saves 11 points: 30 + 11 = 41",
        "Ann rolls a 1, and gets nothing.",
        "Ben rolls a 4. Pot: 4",
        "Ben rolls a 6. Pot: 4 + 6 = 10",
        "Ben saves 10 points: 41 + 10 = 51",
        "Ben wins with 51 points!",
    ]


def test_the_first_of_two_best_players_wins_as_often_as_published():
    assert judge(at(0, 0).state, Budget(), Random()) == pytest.approx((0.5306, 0.4694), abs=5e-5)


def test_the_table_is_what_its_script_makes():
    for (need, rival), chance in solve(range(1, 16)).items():
        assert prospects(at(100 - need, 100 - rival).state)[0] == pytest.approx(chance, abs=1e-6)


@pytest.mark.parametrize(
    ("scores", "pot", "goal", "action"),
    [
        ((0, 0), 20, 100, "roll"),
        ((0, 0), 21, 100, "hold"),
        ((10, 90), 45, 100, "roll"),
        ((0, 30), 25, 100, "hold"),
        ((0, 30), 25, 50, "roll"),
        ((0, 0, 0, 0), 35, 100, "hold"),
        ((0, 0, 0, 90), 35, 100, "roll"),
    ],
)
def test_level_10_dares_by_the_race(scores, pot, goal, action):
    assert choose(at(*scores, pot=pot, goal=goal).state, 0, 10, Budget(effort=1), Random()) == action


def test_a_warning_is_never_wrong():
    warned = set()
    for own, pot, rivals in product(range(0, 98, 9), (2, 12, 34, 35, 58, 84, 93), ([0], [50], [85], [99], [85, 0])):
        if own + pot < 100:
            state = at(own, *rivals, pot=pot).state
            worth = dict(zip(("roll", "hold"), prospects(state), strict=True))
            for action in (action for action in worth if GAME.presenter.blunder(state, 0, action, NAMES)):
                warned.add(action)
                assert worth[action] < max(worth.values())
    assert warned == {"roll", "hold"}


def test_a_superlative_goes_only_to_one_who_beats_all():
    awards, _ = honours(at(0, 0, actions=[*throws(6, 4), "hold", *throws(5, 5), "hold", *throws(6, 1)]))
    assert awards[0, "pot"] == awards[1, "pot"] == "A fine pot: 10 points"
    assert awards[0, "sixes"] == "Most sixes: 2" and (1, "sixes") not in awards


def test_the_feats():
    assert honours(at(58, 99, actions=throws(*[6] * 7)))[1] == {(0, "fat_pot"), (0, "lucky"), (0, "flying")}
    assert honours(at(95, 99, actions=throws(1, 1, 6)))[1] == set()
