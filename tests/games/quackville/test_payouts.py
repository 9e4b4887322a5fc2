from itertools import product

import pytest

from companion.games.quackville.rules.cards import CLASSIC, CLASSIC_MARKET, LANDMARKS
from tests.games.quackville.towns import log, play, purses, throw, town

# Written out again from the rules, so that a slip in the cards' data shows. The town also has the cards in TEAM.
# card: (cost, totals, coins on the owner's roll, coins on a rival's roll, helped by the Arcade)
TABLE = {
    "reed_bed": (1, {1}, 1, 1, False),
    "duck_farm": (1, {2}, 1, 1, False),
    "bread_stall": (1, {2, 3}, 1, 0, True),
    "snack_hut": (2, {3}, 0, 1, True),
    "corner_shop": (2, {4}, 3, 0, True),
    "woodlot": (3, {5}, 1, 1, False),
    "big_splash": (6, {6}, 4, 0, False),
    "toll_bridge": (7, {6}, 5, 0, False),
    "dairy": (5, {7}, 3 * 1, 0, False),
    "carpenter": (3, {8}, 3 * (2 + 3), 0, False),
    "quarry": (6, {9}, 5, 5, False),
    "diner": (3, {9, 10}, 0, 2, True),
    "orchard": (3, {10}, 3, 3, False),
    "fruit_market": (2, {11, 12}, 2 * (5 + 4), 0, False),
}
TEAM = {"duck_farm": 1, "woodlot": 2, "quarry": 3, "orchard": 4, "reed_bed": 5}


def test_prices():
    assert {card.id: card.cost for card in CLASSIC.values()} == {card: row[0] for card, row in TABLE.items()}
    prices = {"boat_dock": 4, "arcade": 10, "fun_fair": 16, "lighthouse": 22}
    assert {card: LANDMARKS[card].cost for card in CLASSIC_MARKET if card in LANDMARKS} == prices


@pytest.mark.parametrize("card", TABLE)
def test_what_one_more_card_earns_on_every_total_for_either_roller(card):
    _, totals, own, rival, helped = TABLE[card]
    for total, roller, arcade in product(range(1, 13), (0, 1), ([], ["arcade"])):
        without, with_card = (
            purses(
                play(
                    [town(50, "boat_dock", *arcade, **cards), *[town(50, "boat_dock")] * 2], *throw(total), turn=roller
                )
            )
            for cards in (TEAM, {**TEAM, card: TEAM.get(card, 0) + 1})
        )
        expected = (rival if roller else own) * (total in totals)
        assert with_card[0] - without[0] == expected + bool(expected and helped and arcade), (total, roller, arcade)


def test_the_arcade_adds_a_coin_for_each_copy_and_only_for_its_owner():
    assert purses(play([town(0, "arcade", corner_shop=3), town()], *throw(4))) == [12, 0]
    assert purses(play([town(9, "arcade"), town(snack_hut=2)], *throw(3))) == [7, 2]


@pytest.mark.parametrize("seats", range(2, 6))
def test_red_is_paid_in_full_to_the_right_until_the_purse_is_empty(seats):
    for roller, coins in product(range(seats), range(10)):
        towns = [town(coins if seat == roller else 0, snack_hut=1) for seat in range(seats)]
        towns = [{**each, "landmarks": ["arcade"]} for each in towns]
        after = purses(play(towns, *throw(3), turn=roller))
        to_the_right = [after[(roller - step) % seats] for step in range(1, seats)]
        assert to_the_right == [max(0, min(2, coins - 2 * place)) for place in range(seats - 1)]
        assert sum(after) == coins


@pytest.mark.parametrize(
    ("total", "income", "red", "earned", "due"),
    [
        (3, "bread_stall", "snack_hut", 1, "1 coin"),
        (9, "quarry", "diner", 5, "2 coins"),
        (10, "orchard", "diner", 3, "2 coins"),
    ],
)
def test_a_red_due_lapses_before_the_rollers_income_and_the_log_says_so(total, income, red, earned, due):
    match = play([town(0, "boat_dock", **{income: 1}), town(**{red: 1})], *throw(total))
    assert purses(match) == [earned, 0]
    assert log(match)[1] == f"Ann owes Ben: 1 {CLASSIC[red].name} × {due[0]} = {due}, but has none."


@pytest.mark.parametrize(
    ("towns", "total", "line"),
    [
        ([town(1, "boat_dock"), town(diner=1)], 9, "Ann owes Ben: 1 Diner × 2 = 2 coins, but can pay only 1."),
        ([town(5, "boat_dock"), town(diner=2)], 9, "Ann pays Ben: 2 Diners × 2 = 4 coins."),
        ([town(9, "boat_dock"), town(0, "arcade", diner=2)], 9, "Ann pays Ben: 2 Diners × 2 + 2 (Arcade) = 6 coins."),
        ([town(2), town(snack_hut=3)], 3, "Ann owes Ben: 3 Snack Huts × 1 = 3 coins, but can pay only 2."),
        ([town(big_splash=1), town(1)], 6, "Ben owes Ann: 1 Big Splash × 2 = 2 coins, but can pay only 1."),
        ([town(toll_bridge=1), town(3)], 6, "Ben owes Ann: 1 Toll Bridge × 5 = 5 coins, but can pay only 3."),
        ([town(), town(reed_bed=2)], 1, "Ben earns: 2 Reed Beds × 1 = 2 coins."),
        (
            [town(0, "boat_dock", fruit_market=2, reed_bed=1, orchard=3), town()],
            11,
            "Ann earns: 2 Fruit Markets × (1 Reed Bed + 3 Orchards) × 2 = 16 coins.",
        ),
        ([town(0, "boat_dock", dairy=1), town(duck_farm=2)], 7, "Nobody earns anything."),
    ],
)
def test_the_log_names_what_was_really_paid(towns, total, line):
    assert log(play(towns, *throw(total)))[1:] == [line]


@pytest.mark.parametrize(
    ("roller", "before", "after"),
    [
        (0, [20, 3, 9, 9], [25, 3, 4, 9]),
        (2, [9, 9, 20, 9], [9, 9, 25, 4]),
        (3, [6, 6, 6, 0], [1, 6, 6, 5]),
        (1, [0, 7, 0, 0], [0, 7, 0, 0]),
    ],
)
def test_the_toll_bridge_takes_from_the_first_richest_rival(roller, before, after):
    assert purses(play([town(coins, toll_bridge=1) for coins in before], *throw(6), turn=roller)) == after


def test_the_big_splash_comes_before_the_toll_bridge():
    match = play([town(big_splash=1, toll_bridge=1), town(1), town(6)], *throw(6))
    paid = [(event.data["card"], event.data["paid"]) for event, _ in match.history() if event.kind == "pay"]
    assert paid == [("big_splash", 1), ("big_splash", 2), ("toll_bridge", 4)]
