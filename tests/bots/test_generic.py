from random import Random

import pytest

from companion.bots import decide
from companion.core.thinking import ALL_LEVELS, Budget
from tests.bots.toys import AUCTION, NIM, Bids, Heap


@pytest.mark.parametrize("left", [3, 5, 6, 7, 9])
def test_hard_finds_the_winning_move_of_a_game_that_it_was_never_told_about(left):
    assert decide(NIM, Heap(left), 0, "hard", Budget(effort=8000), Random(1)) == f"take {left % 4}"


@pytest.mark.parametrize(("bids", "seat"), [((0, 0), 0), ((0, 0), 1), ((-1, 0), 1)])
def test_it_chooses_for_its_own_seat_when_several_choose_at_once(bids, seat):
    assert decide(AUCTION, Bids(bids), seat, "hard", Budget(effort=600), Random(1)) == f"bid {seat} 3"


@pytest.mark.parametrize("level", ALL_LEVELS)
def test_it_has_a_move_ready_with_no_time_at_all(level):
    budget = Budget(think_ms=0)
    assert decide(NIM, Heap(50), 0, level, budget, Random(1)) in NIM.rules.legal(Heap(50), 0)
    assert budget.examined == 1


def test_each_level_looks_further_than_the_one_below_and_stops_by_itself():
    efforts = []
    for strength in range(1, 10):
        decide(NIM, Heap(50), 0, str(strength), budget := Budget(effort=10**9), Random(1))
        efforts.append(budget.examined)
    assert efforts == sorted(set(efforts))
    assert efforts[-1] < 6000
