import dataclasses
from random import Random

import pytest
from msgspec.structs import replace

from companion.core.conformance import check_game
from companion.core.errors import Refused
from companion.core.match import Match
from companion.core.record import Handover, Record
from companion.games import GAMES
from companion.games.score_pad import GAME
from tests.support.playing import new_match, random_play


def played(*actions, seats=3, **options):
    return new_match(GAME, seats, actions=list(actions), options=options)


def rounds(*rows):
    return [f"score {seat} {round} {points}" for round, row in enumerate(rows, 1) for seat, points in enumerate(row)]


def test_it_conforms_with_two_values_of_each_option():
    options = tuple(each._replace(values=dict(list(each.values.items())[:3:2])) for each in GAME.options)
    check_game(dataclasses.replace(GAME, options=options, seats=range(1, 4)))


@pytest.mark.parametrize(("wins", "places"), [("highest", (1, 3, 1)), ("lowest", (2, 1, 2))])
def test_the_highest_or_lowest_total_wins_and_equals_share(wins, places):
    match = played(*rounds(("87+77", -5, 64), (0, 10, 100)), "finish", wins=wins)
    assert (match.state.totals, match.places) == ((164, 5, 164), places)


def test_scores_come_in_any_order_and_the_turn_goes_to_the_next_without_one():
    match = played("pick", "first 1", "score 2 1 5")
    turns = [match.waiting]
    for action in ("score 1 1 5", "score 0 1 5", "score 0 1 6", "next"):
        match.play(action)
        turns.append(match.waiting)
    assert turns == [(1,), (0,), (1,), (1,), (2,)]


@pytest.mark.parametrize("options", [{"rounds": 2}, {"target": 100}, {"target": 100, "wins": "lowest", "rounds": 9}])
def test_the_end_comes_with_a_whole_round_and_waits_for_finish(options):
    *before, last = rounds((10, 20, 30), (90, 0, 0))
    assert not played(*before, **options).state.is_at_end
    match = played(*before, last, **options)
    assert (match.state.is_at_end, match.over) == (True, False)
    match.play("score 0 3 1")
    assert not match.state.is_at_end


def test_correcting_the_score_that_reached_the_target_lets_the_game_go_on():
    match = played(*rounds((100, 2, 3)), "score 0 1 10", target=100)
    assert not match.state.is_at_end
    assert str(match.log()[-1]) == "Round 1: Ann scores 10, not 100."


def test_missing_scores_count_as_0_when_a_round_is_closed_or_the_game_finished():
    assert played("score 1 1 7", "close", "score 2 2 9", "finish").state.scores == ((0, 0), (7, 0), (0, 9))


def test_held_dice_stay_until_the_turn_passes():
    match = played("roll 3d20", "dice 20 1 7", "hold 1", "hold 3", "free 3", "roll 3d20", "dice 2 3")
    assert (match.state.dice.faces, match.state.dice.held) == ((20, 2, 3), (0,))
    match.play("next")
    assert match.state.dice.held == ()


def test_the_pad_has_99_rounds():
    match = played(*rounds(*[(1,)] * 99), seats=1)
    assert match.state.is_at_end
    with pytest.raises(Refused, match="1 to 99"):
        match.play("score 0 100 1")


@pytest.mark.parametrize(
    ("actions", "reason"),
    [
        (["score 0 2 5"], "The round is a number from 1 to 1"),
        (["score 3 1 5"], "The seat is a number from 0 to 2"),
        (["score 0 1"], "as in `score 0 1 87\\+77`"),
        (["roll 9d6"], "1 to 8"),
        (["roll 1d21"], "4 to 20"),
        (["roll 2d4", "dice 5 1"], "1 to 4"),
        (["roll 2d4", "dice 1"], "each die that is not held"),
        (["hold 1"], "Throw the dice first"),
        (["roll 1d6", "dice 1", "hold 1", "roll 1d6"], "All dice are held"),
        (["finish"], "needs a score"),
        (["scor 0 1 5"], "did you mean score"),
    ],
)
def test_a_wrong_action_is_refused_with_its_reason(actions, reason):
    with pytest.raises(Refused, match=reason) as refusal:
        played(*actions)
    assert refusal.value.at == len(actions) - 1


@pytest.mark.parametrize(
    ("game", "fields", "reason"),
    [
        (GAME, {"seats": ["Ann", "bot:3"]}, "no computer players"),
        (GAME, {"played_by": [Handover(0, 1, "3")]}, "no computer players"),
        (GAME, {"title": "x" * 41}, "at most 40 letters"),
        (GAME, {"title": "Sk\x1bat"}, "control characters"),
        (GAME, {"options": {"sides": 21}}, "4 to 20"),
        (GAME, {"start": {"scores": [[1, 2], []]}}, "only the last may lack scores"),
        (GAMES["quackville"], {"title": "Skat"}, "cannot have a title"),
    ],
)
def test_a_wrong_record_is_refused_with_its_reason(game, fields, reason):
    with pytest.raises(Refused, match=reason):
        Match(game, replace(Record(game=game.id, seats=["Ann", "Ben"]), **fields))


@pytest.mark.parametrize("seed", range(10))
def test_a_game_replays_to_the_same_sheet_under_any_other_options(seed):
    def options(rng):
        return {option.id: rng.choice(list(option.values)) for option in GAME.options}

    *_, match = random_play(new_match(GAME, 4, options=options(Random(seed))), seed, cap=80)
    again = Match(GAME, replace(match.record, options=options(Random(-seed - 99))))
    assert replace(again.state, settings=match.state.settings) == match.state
