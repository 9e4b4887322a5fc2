from random import Random

import pytest

from companion.core.thinking import STRENGTHS, Budget
from companion.games.hick_hack import GAME
from companion.games.hick_hack.bot import choose, habits
from companion.games.hick_hack.bot.baselines import BASELINES
from companion.games.hick_hack.bot.guessing import Guesser
from companion.games.hick_hack.bot.instinct import instincts
from companion.games.hick_hack.bot.playout import settle
from companion.games.hick_hack.rules.pieces import heap
from companion.games.hick_hack.shared.farm import place_of
from tests.support.playing import NAMES, new_match, random_play


def positions(seats, seed):
    return (match for match in random_play(new_match(GAME, seats), seed) if len(match.waiting_seats) == seats)


@pytest.mark.parametrize("seats", GAME.seats)
def test_every_level_and_baseline_plays_a_legal_and_repeatable_card(seats):
    for match in positions(seats, 1):
        for bot, level in [*((choose, level) for level in STRENGTHS), *((bot, "hard") for bot in BASELINES.values())]:
            (action,) = {bot(match.view(1), 1, level, Budget(effort=20), Random(5)) for _ in range(2)}
            assert action in match.legal()


@pytest.mark.parametrize("level", STRENGTHS)
def test_it_mixes_its_choices(level):
    view = next(positions(4, 4)).view(0)
    assert len({choose(view, 0, level, Budget(effort=100), Random(seed)) for seed in range(12)}) > 1


def test_hard_takes_a_haul_that_will_not_wait():
    hands = [["red_fox", "blue_chicken"], ["red_chicken", "green_fox"], ["black_fox", "green_fox"]]
    match = new_match(GAME, 3, start={"round": 5, "hands": hands, "troughs": {"red": [1, 1, 2, 2, 3]}})
    assert {choose(match.view(0), 0, 10, Budget(effort=300), Random(n)) for n in range(5)} == {"play 0 red_fox"}


def test_playouts_settle_as_the_rules_do():
    for seed in range(30):
        *_, match = random_play(new_match(GAME, 5), seed)
        for move in (move for move in match.moves if move.seat is not None and move.irreversible):
            after = move.steps[-1].state
            troughs, eaten = list(map(list, move.before.troughs)), list(map(list, move.before.eaten))
            settle([habits.NUMBERS[card] for card in after.played[-1].cards], troughs, eaten, move.before.round)
            assert (tuple(map(heap, troughs)), tuple(map(heap, eaten))) == (after.troughs, after.eaten)


def guessed(name, seats, round):
    """What seat 0 takes seat 1's habit for, at tables where everyone has the named one."""
    found = []
    for seed in range(10):
        match, rng = new_match(GAME, seats), Random(seed)
        while match.state.round < round or not match.waiting_seats:
            seat = (match.waiting_seats or [None])[0]
            bot = BASELINES[name]
            chance = seat is None
            match.play(GAME.rules.chance(match.state, rng) if chance else bot(match.view(seat), seat, "", 0, rng))
        guesser = Guesser(match.view(0), 0, rng)
        found += [guesser.guess()[1][1] for _ in range(20)]
    return found


def test_a_habit_is_inferred_from_the_cards_shown():
    assert guessed("emptiest", 2, 5).count(habits.EMPTIEST) > 20 + 3 * guessed("fullest", 2, 5).count(habits.EMPTIEST)


def test_a_habit_that_a_table_shares_is_read_sooner():
    alone, shared = (guessed("foxes_first", seats, 3).count(habits.FOXES_FIRST) for seats in (2, 4))
    assert shared > 1.5 * alone


def test_a_habit_that_it_has_no_model_of_is_read_by_its_greed():
    greedy, shy = (sum(h.is_greedy for h in guessed(name, 4, 4)) for name in ("leftmost", "second_fullest"))
    assert greedy > 2 * shy


def test_instinct_keeps_the_colour_that_no_rival_can_hold():
    red, yellow = habits.NUMBERS["red_chicken"], habits.NUMBERS["yellow_chicken"]
    for greed in (0, 1):
        safe, contested = instincts([red, yellow], [1] * 6, [0, 0] + [2] * 10, greed)
        assert contested > safe


def test_a_hint_that_promises_food_is_true_whatever_the_others_play():
    promises, rng = 0, Random(1)
    for match in (match for seed in range(25) for match in positions(5, seed)):
        view = match.view(0)
        for action in GAME.rules.legal(match.state, 0):
            reason = str(GAME.presenter.reason(view, 0, action, NAMES))
            card = action.split()[-1]
            food, fox = view.troughs[place_of(card)], card.replace("chicken", "fox")
            if "no fox can come" in reason:
                assert all(fox not in hand for hand in match.state.hands[1:])
            if "nobody can stop" in reason:
                promises += 1
                state = GAME.rules.apply(GAME.rules.sample(view, rng), action).state
                for seat in range(1, 5):
                    rival = max(state.hands[seat], key=lambda held: place_of(held) == place_of(card))
                    state = GAME.rules.apply(state, f"play {seat} {rival}").state
                assert state.eaten[0] == heap(view.eaten[0] + food)
                assert f"{len(food)} token" in reason
    assert promises > 10
