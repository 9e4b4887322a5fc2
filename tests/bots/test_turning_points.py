from dataclasses import replace

import pytest

from companion.bots.turning_points import turning_points
from companion.core.record import Record
from companion.games import GAMES, TABLE_GAMES
from tests.bots.toys import AUCTION, NIM
from tests.support.playing import new_match, random_play


def perfect_judge(heap, budget, rng):
    return tuple(float((seat == heap.turn) == bool(heap.left % 4)) for seat in (0, 1))


def points_of(game, *actions):
    return turning_points(game, Record(game=game.id, seats=["Ann", "Ben"], actions=list(actions)))


def test_each_blunder_is_found_with_the_move_that_would_have_won():
    game = replace(NIM, judge=f"{__name__}:perfect_judge")
    points = points_of(game, "take 2", "take 1", "take 1", "take 3", "take 3")
    assert [(point.chosen_at, point.seat, point.better) for point in points] == [(2, 0, "take 3"), (3, 1, "take 2")]
    assert (points[0].before, points[0].after) == ((1, 0), (0, 1))
    assert points_of(game, "take 2", "take 1", "take 3", "take 1", "take 3") == ()


def test_choices_made_at_once_are_one_moment():
    (point,) = points_of(AUCTION, "bid 0 1", "bid 1 2")
    assert (point.start, point.end, point.seat, point.better) == (0, 2, 0, "bid 0 3")


@pytest.mark.parametrize("game", TABLE_GAMES.values(), ids=list(TABLE_GAMES))
def test_every_game_has_points_that_fit_its_record(game):
    *_, match = random_play(new_match(game, 2), seed=1, cap=1500)
    points = turning_points(game, match.record, effort=20)
    assert 1 <= len(points) <= 3
    for point in points:
        assert sum(point.before) == pytest.approx(1) == sum(point.after)
        seats = {move.seat for move in match.moves[point.start : point.end]}
        assert point.seat in seats and (point.seat is None) == (match.moves[point.start].seat is None)
        assert point.better in (None, *game.rules.legal(match.moves[point.start].before, point.seat or 0))


def test_a_game_that_was_finished_after_a_round_is_judged_by_that_end():
    actions = ["roll 1", "dice 1", "buy duck_farm", "roll 1", "dice 5", "pass"]
    record = Record(game="quackville", seats=["Ann", "Ben"], actions=actions, last_round=True, ended="early")
    points = turning_points(GAMES["quackville"], record, effort=200)
    assert (points[-1].chosen_at, points[-1].seat, points[-1].after) == (5, 1, (0, 1))


def test_a_lighthouse_owners_lucky_throw_includes_its_payment():
    def town(coins, *landmarks, **buildings):
        return {"coins": coins, "buildings": buildings, "landmarks": list(landmarks)}

    towns = [town(0, "boat_dock", "fun_fair", "lighthouse", corner_shop=4), town(30, "boat_dock", "arcade", "fun_fair")]
    actions = ["roll 1", "dice 4", "keep", "buy arcade"]
    record = Record(game="quackville", seats=["Ann", "Ben"], start={"players": towns}, actions=actions)
    [point] = turning_points(GAMES["quackville"], record, effort=50)
    assert (point.start, point.end, point.seat) == (1, 3, None)
