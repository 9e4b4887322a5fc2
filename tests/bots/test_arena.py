from dataclasses import replace

import pytest

from companion.bots.arena import Lineup, Result, play_games
from companion.bots.standings import interval, tally
from companion.core.errors import Mistake
from tests.bots.toys import CATALOGUE


def lineup(game, *players, **fields):
    return Lineup(game, players, effort=300, catalogue=CATALOGUE, **fields)


def test_seats_rotate():
    """With ten to take one at a time, the second seat always wins."""
    results = list(play_games(lineup("nim", "nibbler", "nibbler"), games=4, jobs=1))
    assert results == [Result((1,), 10, False), Result((0,), 10, False)] * 2


def test_a_capped_game_is_counted_and_is_nobodys_win():
    standings = tally("ab", list(play_games(lineup("nim", "nibbler", "nibbler", cap=9), games=4, jobs=1)))
    assert (standings.capped, standings.median_length) == (4, 9)
    assert [player.wins for player in standings.players] == [0, 0]


def test_a_shared_win_counts_in_part():
    standings = tally("ab", list(play_games(lineup("auction", "hard", "bot:Hard"), games=4, jobs=1)))
    assert [player.rate for player in standings.players] == [0.5, 0.5]


def test_the_seed_decides_the_results_and_the_number_of_processes_does_not():
    line_up = lineup("nim", "easy", "random")
    results = list(play_games(line_up, games=20, jobs=1))
    assert list(play_games(line_up, games=20, jobs=2)) == results
    assert list(play_games(replace(line_up, seed=1), games=20, jobs=1)) != results


def test_the_generic_bot_plays_better_when_it_looks_more():
    for better, worse in [("hard", "easy"), ("medium", "easy"), ("easy", "random")]:
        results = list(play_games(replace(lineup("nim", better, worse), effort=800), games=24, jobs=1))
        assert tally("ab", results).players[0].rate > 0.5


def test_an_illegal_action_names_its_player():
    with pytest.raises(Mistake, match="cheat chose the illegal action 'take 9'"):
        list(play_games(lineup("nim", "random", "cheat"), games=1, jobs=1))


@pytest.mark.parametrize(("wins", "games", "low", "high"), [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775)])
def test_the_interval_is_wilsons(wins, games, low, high):
    assert interval(wins, games) == pytest.approx((low, high), abs=1e-4)
