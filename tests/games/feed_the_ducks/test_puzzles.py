from collections import Counter
from random import Random

import pytest

from companion.core.thinking import Budget
from companion.games.feed_the_ducks import GAME
from companion.games.feed_the_ducks.bot import choose
from companion.games.feed_the_ducks.puzzles import PUZZLES
from companion.games.feed_the_ducks.rules.forcing import Forcing
from companion.games.feed_the_ducks.rules.packed import pack
from companion.games.feed_the_ducks.rules.pond import NAMES
from tests.games.feed_the_ducks.ponds import after, legal, wins_in_one
from tests.support.playing import new_match


def test_there_are_at_least_sixty_in_order_of_their_grades():
    assert len({puzzle.id for puzzle in PUZZLES}) == len(PUZZLES) >= 60
    assert [puzzle.grade for puzzle in PUZZLES] == sorted(puzzle.grade for puzzle in PUZZLES)
    assert set(Counter(puzzle.moves for puzzle in PUZZLES)) == {1, 2, 3}


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)
def test_each_has_one_first_move_and_no_quicker_way(puzzle):
    state = new_match(GAME, start=puzzle.start).state
    search = Forcing(state.goals, 0)
    found = search.winning_drops(pack(state.pond), state.crumb, puzzle.moves)
    assert [f"drop {NAMES[cell]}" for cell in found] == [puzzle.solution]
    assert puzzle.moves == 1 or not search.can_win(pack(state.pond), state.crumb, puzzle.moves - 1)


@pytest.mark.parametrize(
    "puzzle", [puzzle for puzzle in PUZZLES if puzzle.moves == 2][::6], ids=lambda puzzle: puzzle.id
)
def test_the_rules_agree_with_the_search(puzzle):
    state = after(new_match(GAME, start=puzzle.start).state, puzzle.solution)
    for answer in legal(state):
        result = after(state, answer)
        assert result.united == (0,) or (not result.united and wins_in_one(result))


@pytest.mark.parametrize(("id", "wrong"), [("eccefd49", "drop c3"), ("089cf961", "drop g5")])
def test_the_defence_refutes_a_wrong_start_that_its_narrow_search_alone_would_let_through(id, wrong):
    puzzle = next(puzzle for puzzle in PUZZLES if puzzle.id == id)
    state = after(new_match(GAME, start=puzzle.start).state, wrong)
    state = after(state, choose(state, 1, 10, Budget(effort=25_000), Random(0)))
    assert not Forcing(state.goals, 0).can_win(pack(state.pond), state.crumb, 2)
