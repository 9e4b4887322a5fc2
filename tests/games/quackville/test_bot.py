from random import Random

import pytest
from msgspec.structs import replace

from companion.bots import decide, load_baselines
from companion.bots.arena import Lineup, play_games
from companion.bots.standings import tally
from companion.core.thinking import NAMED_LEVELS, Budget
from companion.games.quackville import GAME
from companion.games.quackville.bot.baselines import follow, read_plan
from companion.games.quackville.bot.judge import chances
from companion.games.quackville.bot.model import TOTALS, Estate, Market, Position, cards_of
from companion.games.quackville.bot.network import network_for
from companion.games.quackville.bot.search import glance
from companion.games.quackville.rules.payout import gains
from companion.games.quackville.rules.state import State, Town, affordable, still_to_pay
from tests.games.quackville.towns import market_day, throw, town
from tests.support.playing import new_match, random_play

NEW = Town(3, {"reed_bed": 1, "bread_stall": 1})
ALL_BUT_FAIR = ("boat_dock", "arcade", "lighthouse")


def choice(level, town, phase="buy", rival=NEW, seed=1, **fields):
    state = State((town, rival), phase=phase, **{"dice": (1,), **fields})
    return decide(GAME, state, 0, level, Budget(effort=500), Random(seed))


def decisions(seats, seed, **fields):
    return [match.state for match in random_play(new_match(GAME, seats, **fields), seed, 900) if match.waiting_seats]


@pytest.mark.parametrize(("market", "seed"), [("classic", 0), *(("dealt", seed) for seed in range(5))])
@pytest.mark.parametrize("seats", GAME.seats)
def test_the_model_pays_and_sells_as_the_rules_do(seats, market, seed):
    for state in decisions(seats, seed=10 * seed + seats, options={"market": market})[::-17]:
        position = Position.of(state)
        assert position.estates[0].need == still_to_pay(state, state.turn)
        for action in GAME.rules.legal(state, state.turn)[::3] if state.phase == "buy" else ():
            if (after := GAME.rules.apply(state, action).state).phase != "over":
                assert position.after(action[4:] or None, state.earns_extra_turn)[:3] == Position.of(after)[:3]
        assert position.affordable() == affordable(state, state.turn)
        for total in TOTALS:
            changes = [new - old for old, new in zip(position.coins, position.paid(total).coins, strict=True)]
            expected = gains(state, total)
            assert changes == expected[state.turn :] + expected[: state.turn]


@pytest.mark.parametrize("market", ["classic", "dealt"])
@pytest.mark.parametrize("landmarks", [2, 3, 4])
@pytest.mark.parametrize("seats", GAME.seats)
def test_every_player_acts_legally_at_every_table(seats, landmarks, market):
    players = [(lambda *asked: decide(GAME, *asked), level) for level in NAMED_LEVELS]
    players += [(bot, "hard") for bot in load_baselines(GAME).values()]
    for state in decisions(seats, seed=seats * landmarks, options={"landmarks": landmarks, "market": market})[::-37]:
        for bot, level in players:
            assert bot(state, state.turn, level, Budget(effort=40), Random(1)) in GAME.rules.legal(state, state.turn)


@pytest.mark.parametrize("level", NAMED_LEVELS)
def test_the_same_effort_and_seed_give_the_same_action_whatever_was_asked_before(level):
    states = decisions(2, seed=5)[:120:5]

    def ask(state):
        return decide(GAME, state, state.turn, level, Budget(effort=300), Random(9))

    assert [ask(state) for state in states] == [ask(state) for state in reversed(states)][::-1]


@pytest.mark.parametrize("effort", [1, 200])
def test_hard_keeps_to_its_budget(effort):
    for state in decisions(4, seed=2)[::15]:
        budget = Budget(effort=effort)
        decide(GAME, state, state.turn, "hard", budget, Random(1))
        assert budget.examined <= effort + len(GAME.rules.legal(state, state.turn))


@pytest.mark.parametrize("level", NAMED_LEVELS)
class TestNoLevelLooksBroken:
    def test_it_takes_a_win(self, level):
        assert choice(level, Town(16, {}, ALL_BUT_FAIR)) == "buy fun_fair"
        assert choice(level, Town(12, {}, ("boat_dock",)), goal=2) == "buy arcade"

    def test_it_throws_the_dice_that_its_town_needs(self, level):
        assert choice(level, Town(0, {"duck_farm": 4, "dairy": 3}, ("boat_dock",)), "roll") == "roll 2"
        assert choice(level, Town(0, {"corner_shop": 4}, ("boat_dock",)), "roll") == "roll 1"

    def test_it_keeps_a_good_throw_and_not_a_bad_one(self, level):
        town = Town(0, {"corner_shop": 4}, ("lighthouse",))
        assert choice(level, town, "keep", dice=(4,)) == "keep"
        assert choice(level, town, "keep", dice=(5,)) == "reroll"

    def test_it_adds_one_only_for_a_better_throw(self, level):
        for total, action in ((3, "add 1"), (4, "keep")):
            view = market_day([town(0, "clock_tower", corner_shop=3), town()], *throw(total)).state
            assert decide(GAME, view, 0, level, Budget(effort=100), Random(1)) == action

    def test_it_copes_with_a_position_that_play_never_reaches(self, level):
        assert choice(level, Town(10**400), rival=Town(10**400)).startswith("buy ")


def test_easy_buys_nothing_that_cannot_pay():
    bought = {choice("easy", replace(NEW, coins=3), seed=seed) for seed in range(40)}
    assert len(bought) > 1
    assert bought <= {"buy duck_farm", "buy woodlot", "buy corner_shop", "buy snack_hut"}


def test_hard_throws_for_the_coin_that_wins_rather_than_for_the_most_coins():
    town = Town(15, {"reed_bed": 1, "bread_stall": 1, "corner_shop": 1, "duck_farm": 6, "dairy": 4}, ALL_BUT_FAIR)
    rival = replace(NEW, coins=16, landmarks=ALL_BUT_FAIR)
    assert choice("medium", town, "roll", rival) == "roll 2"
    assert choice("hard", town, "roll", rival) == "roll 1"


@pytest.mark.parametrize("seats", GAME.seats)
def test_the_network_knows_a_leader_from_every_seat(seats):
    ahead = new_match(GAME, seats).state.with_town(1, Town(8, {"bread_stall": 5, "corner_shop": 4}, ("arcade",)))
    for turn in range(seats):
        found = network_for(seats).chances(Position.of(replace(ahead, turn=turn)))
        assert sum(found) == pytest.approx(1)
        assert found[1 - turn] > 0.7


def test_a_card_is_judged_by_its_numbers_and_not_by_its_id():
    view = market_day([town(5, reed_bed=1, bread_stall=1)] * 2, *throw(5), on_sale=["pancake_house"]).state
    real = Position.of(view)

    def worth(**changes):
        cards = [card._replace(**changes) if card.id == "pancake_house" else card for card in cards_of(view)]
        card_id = changes.get("id", "pancake_house")
        market = Market(tuple(cards), (*view.market, card_id), real.estates[0].market.prices, 2, 4)
        estates = tuple(Estate(market, each.counts, each.built) for each in real.estates)
        found = glance(real._replace(estates=estates), again=False)
        return found[card_id] - found[None]

    assert worth(id="waffle_house") == worth()
    assert worth(cost=1, pays=4) > worth(cost=4, pays=4) > worth(cost=4, pays=2)


def test_the_judge_sees_a_head_start_before_the_deal_and_after_it():
    match, rng = new_match(GAME, options={"market": "dealt"}, head_start=[1], head_start_sizes=[3]), Random(1)
    before = chances(match.state, Budget(), rng)
    match.play(GAME.rules.chance(match.state, rng))
    assert before[1] > 0.6
    assert chances(match.state, Budget(), rng) == pytest.approx(before, abs=0.1)


def test_a_plan_skips_what_is_too_dear_unless_it_saves_for_it():
    position = Position.of(State((NEW, NEW)))
    assert follow(read_plan("reed_bed arcade corner_shop:2"), position) == "corner_shop"
    assert follow(read_plan("reed_bed arcade! corner_shop:2"), position) is None


@pytest.mark.parametrize("line_up", [("hard", "medium"), ("medium", "easy"), ("hard", "carpenters")])
def test_the_shipped_players_are_in_order(line_up):
    results = list(play_games(Lineup(GAME.id, line_up, effort=1), games=30, jobs=1))
    assert tally(line_up, results).players[0].rate >= 0.6
