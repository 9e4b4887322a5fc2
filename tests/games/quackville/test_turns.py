from collections import Counter
from itertools import product
from random import Random

import pytest

from companion.core.errors import Refused
from companion.games.quackville import GAME
from companion.games.quackville.rules.cards import CLASSIC, CLASSIC_MARKET, LANDMARKS
from companion.games.quackville.rules.state import stock
from tests.games.quackville.towns import log, play, purses, throw, town
from tests.support.playing import new_match

CARDS = {card: (CLASSIC | LANDMARKS)[card] for card in CLASSIC_MARKET}
FAIR = ("boat_dock", "fun_fair")


def test_only_a_double_gives_another_turn_and_the_log_names_who():
    for first, second, roller in product(range(1, 7), range(1, 7), range(2)):
        match = play([town(0, *FAIR)] * 2, "roll 2", f"dice {first} {second}", "pass", turn=roller)
        assert match.waiting == ((roller,) if first == second else (1 - roller,))
        assert (f"gives {['Ann', 'Ben'][roller]} another turn" in log(match)[-1]) == (first == second)


@pytest.mark.parametrize(
    ("landmarks", "actions", "next_seat"),
    [
        (["boat_dock"], ["roll 2", "dice 2 2", "pass"], 1),
        (["boat_dock"], ["roll 2", "dice 2 2", "buy fun_fair"], 1),
        (FAIR, ["roll 2", "dice 2 2", "pass", "roll 1", "dice 2", "pass"], 1),
        (FAIR, ["roll 2", "dice 2 2", "buy dairy", "roll 2", "dice 5 5", "pass"], 0),
        ([*FAIR, "lighthouse"], ["roll 2", "dice 2 2", "reroll", "dice 1 2", "pass"], 1),
        ([*FAIR, "lighthouse"], ["roll 2", "dice 1 2", "reroll", "dice 2 2", "pass"], 0),
    ],
)
def test_which_throw_counts_for_the_fun_fair(landmarks, actions, next_seat):
    assert play([town(20, *landmarks), town()], *actions).waiting == (next_seat,)


def test_the_lighthouse_pays_only_the_last_throw_and_works_once_in_each_turn():
    match = play([town(0, *FAIR, "lighthouse", corner_shop=1), town()], "roll 2", "dice 1 3")
    assert (match.legal(), purses(match)) == (["keep", "reroll"], [0, 0])
    match.play("reroll")
    with pytest.raises(Refused, match="Two dice"):
        match.play("dice 4")
    match.play("dice 5 5")
    assert match.legal() == ["pass"]
    for action in ("pass", "roll 1", "dice 4", "keep"):
        match.play(action)
    assert purses(match) == [3, 0]


@pytest.mark.parametrize("card", CARDS.values(), ids=CARDS)
def test_a_card_costs_exactly_its_price(card):
    assert purses(play([town(card.cost), town()], *throw(5), f"buy {card.id}")) == [0, 0]
    with pytest.raises(Refused, match="1 more coin"):
        play([town(card.cost - 1), town()], *throw(5), f"buy {card.id}")


@pytest.mark.parametrize("card", CARDS)
def test_how_many_of_a_card_can_be_bought(card):
    one_each = card in ("big_splash", "toll_bridge", "boat_dock", "arcade", "fun_fair", "lighthouse")
    match = play([town(200, reed_bed=1, bread_stall=1)] * 5)
    bought = 0
    for _ in range(10):
        for action in throw(4):
            match.play(action)
        if "keep" in match.legal():
            match.play("keep")
        offered = f"buy {card}" in match.legal()
        bought += offered
        match.play(f"buy {card}" if offered else "pass")
    assert (bought, stock(match.state, card)) == (5 if one_each else 6, 0)


@pytest.mark.parametrize("goal", [2, 3, 4])
def test_the_last_landmark_wins_at_once(goal):
    built = ["fun_fair", "arcade", "boat_dock"][: goal - 1]
    match = play([town(), town(22, *built)], *throw(5), "buy lighthouse", turn=1, options={"landmarks": goal})
    assert (match.winners, match.waiting, match.legal()) == ((1,), (), [])


def test_a_head_start_is_extra_coins():
    assert purses(new_match(GAME, 3, head_start=[1])) == [3, 8, 3]


def test_leaders_are_named_only_when_a_round_from_the_starter_is_complete():
    match = play([town(2, *FAIR), town(1, *FAIR), town(30)], turn=1)
    leaders = []
    for dice in ("1 2", "5", "1 2", "2 2", "1 2"):
        for action in (f"roll {len(dice.split())}", f"dice {dice}", "pass"):
            leaders.append(GAME.rules.leaders(match.state))
            match.play(action)
    assert leaders == [()] * 9 + [(0,)] + [()] * 5


def test_equal_leaders_share_the_win():
    assert play([town(2), town(2)], *[*throw(5), "pass"] * 2, ended="early").winners == (0, 1)


def test_the_dice_are_fair():
    state, rng = play([town(0, "boat_dock"), town()], "roll 2").state, Random(1)
    counts = Counter(GAME.rules.chance(state, rng) for _ in range(7200))
    assert len(counts) == 36
    assert sum((count - 200) ** 2 / 200 for count in counts.values()) < 67  # chi-squared, p = 0.001


@pytest.mark.parametrize(
    ("players", "turn", "cause"),
    [
        ([town()], 0, "1 players"),
        ([town(), town()], 2, "from 0 to 1"),
        ([town(), town()], -1, "from 0 to 1"),
        ([town(-1), town()], 0, "negative number of coins"),
        ([town(), town(dairy=-1)], 0, "negative number of dairy"),
        ([town(diary=1), town()], 0, "did you mean dairy"),
        ([town(arcade=1), town()], 0, "unknown building"),
        ([town(ferry=1), town()], 0, "unknown building"),
        ([town(0, "bank"), town()], 0, "not in its market"),
        ([town(0, "dairy"), town()], 0, "unknown landmark"),
        ([town(0, "arcade", "arcade"), town()], 0, "more than one arcade"),
        ([town(toll_bridge=2), town()], 0, "more than one toll_bridge"),
        ([town(dairy=4), town(dairy=3)], 0, "more of dairy than exist"),
        ([town(reed_bed=8), town()], 0, "more of reed_bed than exist"),
        ([town(0, *FAIR, "arcade", "lighthouse"), town()], 0, "already won"),
        ([{"coins": 1, "coinz": 2}, town()], 0, "coinz"),
    ],
)
def test_an_impossible_start_is_refused_with_its_cause(players, turn, cause):
    with pytest.raises(Refused, match=cause):
        new_match(GAME, start={"turn": turn, "players": players})


def test_a_start_and_actions_may_be_spelled_loosely():
    match = play([town(9, "Boat Dock", **{"Reed-Bed": 7, "dairy": 0}), town()], "Roll 2", "DICE 3  4", "Buy Duck Farm")
    assert GAME.rules.position(match.state)["players"][0] == town(8, "boat_dock", reed_bed=7, duck_farm=1)
