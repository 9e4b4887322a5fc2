from random import Random

import pytest
from msgspec.structs import replace

from companion.bots.arena import Lineup, play_games
from companion.core.thinking import ALL_LEVELS, NAMED_LEVELS, Budget, strength_of
from companion.games.feed_the_ducks import GAME
from companion.games.feed_the_ducks.bot import choose
from companion.games.feed_the_ducks.bot.baselines import BASELINES
from companion.games.feed_the_ducks.bot.worth import UNITED, Worth
from companion.games.feed_the_ducks.rules import packed
from companion.games.feed_the_ducks.rules.pond import after_drop, drops, spread
from tests.games.feed_the_ducks.ponds import SETUP, TIE, after, legal, played_states, position, wins_in_one
from tests.support.playing import new_match

TABLES = [(2, {}), (3, {}), (3, {"options": {"goal": 8}}), (4, {}), (2, {"head_start": [1]})]


@pytest.fixture(scope="module", params=TABLES, ids=str)
def states(request):
    """Positions in which some flock is nearly whole."""
    seats, fields = request.param
    near = [
        state
        for state in played_states(seats, 24, **fields)
        if any(len(flock) >= goal - 1 for flock, goal in zip(state.flocks, state.goals, strict=True))
    ]
    return near[:: len(near) // 12]


def think(state, level, effort=300, seed=0):
    return choose(state, state.turn, strength_of(level), Budget(effort=effort), Random(seed))


def hands_over(state, action):
    result = after(state, action)
    return state.turn not in result.united if result.united else bool(wins_in_one(result))


def wins_of_first(*players, games, effort=1500, **options):
    lineup = Lineup(GAME.id, players, options, effort=effort, cap=150)
    return sum(result.winners == (0,) for result in play_games(lineup, games, 1))


def test_the_packed_pond_agrees_with_the_rules(states):
    for state in states:
        expected = [(cell, packed.pack(after_drop(state.pond, cell))) for cell in drops(state.pond, state.crumb)]
        assert packed.successors(packed.pack(state.pond), state.crumb) == expected
        for action, (_, board) in zip(legal(state), expected, strict=True):
            result = after(state, action)
            for seat in state.seats:
                field = board >> packed.SHIFTS[seat] & packed.FIELD
                assert packed.flock_size(field) == len(result.flocks[seat])
                assert (Worth(state, seat)[field] == UNITED) == (seat in result.united)
                scatter = spread(result.pond, seat) / state.ducks_each**2
                assert packed.scatter(field, state.ducks_each) == pytest.approx(scatter)


def test_every_level_and_baseline_takes_a_win_in_one_even_with_no_budget(states):
    won = [(state, wins) for state in states if (wins := wins_in_one(state))]
    assert won
    for state, wins in won:
        for crumbs in (5, 60, 200):
            assert all(think(replace(state, crumbs=crumbs), level, effort=0) in wins for level in ALL_LEVELS)
        assert all(bot(state, state.turn, "hard", Budget(), Random(0)) in wins for bot in BASELINES.values())


def test_hard_hands_over_no_win_that_it_can_avoid(states):
    open_games = [state for state in states if not wins_in_one(state)]
    assert open_games
    for state in open_games:
        for level, effort, crumbs in [("hard", 0, 5), ("hard", 2500, 5), ("hard", 500, 60)]:
            if hands_over(state, think(replace(state, crumbs=crumbs), level, effort)):
                assert all(hands_over(state, action) for action in legal(state))


def test_easy_never_finishes_a_rivals_flock_itself(states):
    for state in states:
        united = after(state, think(state, "easy")).united
        assert not united or state.turn in united


@pytest.mark.parametrize("level", NAMED_LEVELS)
def test_a_bot_names_itself_when_it_can_and_else_one_of_the_united(level):
    ties = [new_match(GAME, 4, start=position(seat, **TIE), actions=["drop e5"]).state for seat in (1, 3)]
    assert think(ties[0], level) == "winner 1"
    assert think(ties[1], level) in ("winner 0", "winner 1")


@pytest.mark.parametrize("seats", GAME.seats)
def test_effort_is_kept_to_and_gives_the_same_answer_again(seats):
    state, budget = played_states(seats, 1)[2], Budget(effort=3000)
    assert choose(state, state.turn, 10, budget, Random(4)) == think(state, "hard", 3000, seed=4)
    assert 3000 <= budget.examined < 6000


def test_a_bot_steers_clear_of_a_position_that_has_come_up_before():
    state = new_match(GAME, actions=[SETUP, "drop e5"]).state
    favourite = think(state, "hard")
    seen_it = replace(state, recent=after(state, favourite).recent)
    assert think(seen_it, "hard") != favourite


def test_in_an_endless_game_of_four_hard_plays_as_level_1_does():
    for state in played_states(4, 1)[:8]:
        assert think(replace(state, crumbs=110), "hard") == think(state, "1")


def test_hard_places_its_own_ducks_closer_than_a_careless_rival_gets():
    match, rng = new_match(GAME, options={"setup": "placed"}), Random(0)
    while match.state.phase == "place":
        match.play(think(match.state, "hard") if match.state.turn == 0 else rng.choice(match.legal()))
    assert spread(match.state.pond, 0) <= spread(match.state.pond, 1)
    assert len(match.state.flocks[0]) > len(match.state.flocks[1])


def test_the_levels_are_in_order_and_a_child_beats_easy():
    assert wins_of_first("child", "easy", games=40) >= 20
    assert wins_of_first("medium", "easy", games=10) >= 8
    assert wins_of_first("hard", "medium", games=3, effort=4000) >= 2


def test_hard_has_effort_left_to_outsearch_three_drops_of_alpha_beta():
    assert wins_of_first("hard", "alphabeta", games=4, effort=20_000) == 4


def test_hard_takes_more_than_its_share_from_two_greedy_players():
    assert wins_of_first("hard", "greedy", "greedy", games=6) >= 4
