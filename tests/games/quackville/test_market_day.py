"""Market Day's own rules. Prices and pays are read from the pool, as balancing moves them."""

import json
from collections import Counter
from random import Random

import msgspec
import pytest

from companion.core.errors import Refused
from companion.core.spelling import MAX_ACTION_LENGTH
from companion.games.quackville import GAME
from companion.games.quackville.rules.deal import checked_market, deal
from companion.games.quackville.rules.pool import (
    DEALT_LANDMARKS,
    LANDMARK_POOL,
    POOL,
    PURSES,
    STALLS,
    candidates,
    landmark_prices,
)
from tests.games.quackville.towns import log, market_day, market_with, play, purses, throw, town
from tests.support.playing import new_match

DEALT = {"market": "dealt"}
MARKET = market_with()
PAYS = {card.id: card.pays for card in (*POOL.values(), *DEALT_LANDMARKS.values())}


def test_deals_are_legal_varied_and_bring_along_what_a_card_counts():
    rng = Random(1)
    deals = [checked_market(deal(rng)) for _ in range(1000)]
    assert list(Counter(deals).values()).count(1) >= 985
    seen = Counter(card for market in deals for card in market)
    assert min(seen[card] for card in (*POOL, *LANDMARK_POOL)) >= 150
    assert all(set(POOL[card].per) <= set(market) for market in deals for card in market[:11])


def test_the_longest_deal_fits_in_an_action():
    longest = [max((card.id for card in candidates(number)), key=len) for number in STALLS]
    assert len(" ".join(["market", *longest, *sorted(LANDMARK_POOL, key=len)[-4:]])) <= MAX_ACTION_LENGTH


def test_a_game_begins_with_the_deal_the_boat_dock_and_more_coins_for_later_seats():
    match = new_match(GAME, 5, options=DEALT, head_start=[1])
    assert (match.waiting, GAME.rules.position(match.state)["market"]) == ("chance", [])
    market = market_with("frog_choir", "snack_hut", "ice_cream_van")
    match.play(f"Market {' '.join(market)}".replace("ice_cream_van", "Ice-cream Van"))
    position = GAME.rules.position(match.state)
    assert (position["market"], match.legal()) == (market, ["roll 1", "roll 2"])
    assert position["players"][0] == town(3, "boat_dock", reed_bed=1, bread_stall=1)
    assert purses(match) == [coins + 5 * (seat == 1) for seat, coins in enumerate(PURSES)]
    assert sorted(PURSES) == list(PURSES) and PURSES[0] < PURSES[1]


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ([], "not 0 cards"),
        (MARKET[:-1], "11 buildings in dice order, then 4 landmarks, not 14"),
        ([*MARKET, "bank"], "not 16"),
        (["fery", *MARKET[1:]], "did you mean ferry"),
        ([MARKET[1], MARKET[0], *MARKET[2:]], "Card 1 of the market cannot be duck_farm; use one of reed_bed, "),
        ([*MARKET[:-1], "ferry"], "Card 15 of the market cannot be ferry"),
        ([*MARKET[:-1], "arcade"], "arcade twice"),
        ([*MARKET[:-1], "boat_dock"], "everyone starts with it"),
    ],
)
def test_a_bad_market_is_refused_with_its_cause(cards, cause):
    with pytest.raises(Refused, match=cause):
        new_match(GAME, options=DEALT, actions=[" ".join(["market", *cards])])
    if cards:
        with pytest.raises(Refused, match=cause):
            new_match(GAME, options=DEALT, start={"players": [town()] * 2, "market": cards})


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"options": DEALT, "actions": ["roll 1"]}, "begins with “market”"),
        ({"actions": [f"market {' '.join(MARKET)}"]}, "only with the option market: dealt"),
        ({"options": DEALT, "actions": [f"market {' '.join(MARKET)}"] * 2}, "only once"),
        ({"start": {"players": [town()] * 2, "market": MARKET}}, "needs the option market: dealt"),
        ({"options": DEALT, "start": {"players": [town(ferry=1)] * 2, "market": MARKET}}, "not in its market"),
        ({"options": DEALT, "start": {"players": [town(reed_bed=2)] * 2}}, "more of reed_bed than exist"),
    ],
)
def test_a_market_in_the_wrong_place_is_refused(fields, cause):
    with pytest.raises(Refused, match=cause):
        new_match(GAME, **fields)


def test_only_what_was_dealt_is_on_sale_and_starting_cards_pay_all_the_same():
    match = market_day([town(50, reed_bed=1), town()], *throw(1), on_sale=["frog_choir"])
    assert purses(match) == [51, 0]
    assert match.legal() == ["pass", *(f"buy {card}" for card in market_with("frog_choir"))]
    with pytest.raises(Refused, match="not in this market"):
        match.play("buy reed_bed")


@pytest.mark.parametrize("goal", [2, 3, 4])
def test_landmarks_cost_by_their_order_and_the_boat_dock_counts_as_built(goal):
    match, spent = market_day([town(99), town()], landmarks=goal), []
    for card in ("windmill", "fun_fair", "arcade")[: goal - 1]:
        before = purses(match)[0]
        for action in (*throw(5), f"buy {card}"):
            match.play(action)
        spent.append(before - purses(match)[0])
        for action in () if match.over else (*throw(5), "pass"):
            match.play(action)
    assert (tuple(spent), match.winners) == (landmark_prices(2, goal)[1:], (0,))


@pytest.mark.parametrize(
    ("mine", "total", "earned", "reason"),
    [
        (town(frog_choir=3), 1, 9 * PAYS["frog_choir"], "3 Frog Choirs × 3 Frog Choirs × "),
        (town(0, "bank", lemonade_stand=3), 2, 6 * PAYS["lemonade_stand"], "3 Lemonade Stands × 2 landmarks × "),
        (town(0, "arcade", lemonade_stand=1), 2, 2 * PAYS["lemonade_stand"] + PAYS["arcade"], " (Arcade)"),
        (town(beehive=2, flower_bed=3), 4, 6 * PAYS["beehive"], "2 Beehives × 3 Flower Beds × "),
        (town(museum=2, ferry=4, orchard=1), 8, 6 * PAYS["museum"], "2 Museums × 3 kinds of building × "),
        (town(0, "windmill", watermill=2), 7, 2 * (PAYS["watermill"] + PAYS["windmill"]), " (Windmill)"),
        (town(0, "windmill", toy_shop=2), 8, 2 * PAYS["toy_shop"], "2 Toy Shops × "),
        (town(3, wishing_well=1), 6, PAYS["wishing_well"] - 3, " − 3 in the purse"),
        (town(0, "town_hall"), 6, PAYS["town_hall"], "Town Hall: Ann earns nothing"),
        (town(0, "town_hall", big_splash=1), 6, PAYS["town_hall"], "Town Hall: Ann earns nothing"),
        (town(0, "town_hall", reed_bed=1), 1, 1, "1 Reed Bed × 1"),
        (town(30, wishing_well=1), 6, 0, "Nobody earns anything"),
    ],
)
def test_what_a_throw_earns_and_the_sum_in_the_log(mine, total, earned, reason):
    match = market_day([mine, town()], *throw(total))
    assert purses(match) == [mine["coins"] + earned, 0]
    assert reason in log(match)[-1]


def test_the_van_counts_the_rollers_landmarks():
    match = market_day([town(20, "bank", "windmill"), town(ice_cream_van=2)], *throw(5))
    assert purses(match)[1] == 2 * 3 * PAYS["ice_cream_van"]


def test_each_picnic_treats_everyone_else_from_the_bank():
    match = market_day([town(picnic=2), town(picnic=1), town()], *throw(4))
    assert purses(match) == [2 * PAYS["picnic"], 2, 2]
    assert log(match)[-1] == "Ann treats Cy: 2 Picnics × 1 = 2 coins."


def test_the_well_fills_the_purse_after_the_other_cards_have_paid():
    assert purses(market_day([town(wishing_well=1, boat_hire=1), town()], *throw(6))) == [PAYS["wishing_well"], 0]


def test_the_bank_pays_for_every_pass_and_for_no_purchase():
    assert purses(market_day([town(0, "bank"), town()], *throw(5), "pass")) == [PAYS["bank"], 0]
    assert purses(market_day([town(1, "bank"), town()], *throw(5), "buy reed_bed")) == [0, 0]


def test_the_clock_tower_adds_to_the_last_throw_of_one_die():
    match = market_day([town(0, "clock_tower", "lighthouse", watermill=1), town()], *throw(2))
    assert match.legal() == ["keep", "reroll", "add 1"]
    for action in ("reroll", "dice 6"):
        match.play(action)
    assert match.legal() == ["keep", "add 1"]
    match.play("add 1")
    assert (purses(match)[0], log(match)[-2]) == (PAYS["watermill"], "Ann uses the Clock Tower: 6 + 1 = 7.")
    assert market_day([town(0, "clock_tower"), town()], "roll 2", "dice 1 2").legal() == ["pass"]
    with pytest.raises(Refused, match="keep / reroll"):
        play([town(0, "lighthouse"), town()], *throw(2), "add 1")


def test_a_snapshot_from_before_market_day_is_todays_state_and_the_classic_position_has_no_market():
    match = new_match(GAME, actions=["roll 1", "dice 1"])
    towns = [town(4, reed_bed=1, bread_stall=1)] * 2
    old = {"players": towns, "turn": 0, "phase": "buy", "goal": 4, "dice": [1], "dice_count": 1, "rerolled": False}
    snapshot = json.dumps({**old, "extra_turn": False, "starter": 0, "round": 1}).encode()
    assert GAME.rules.restore(1, snapshot) == match.state
    assert msgspec.to_builtins(GAME.rules.position(match.state)) == {"turn": 0, "players": towns}
