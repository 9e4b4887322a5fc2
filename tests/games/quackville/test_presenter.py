from itertools import groupby

import pytest
from msgspec.structs import replace

from companion.games.quackville import GAME
from companion.games.quackville.rules.cards import CLASSIC, CLASSIC_MARKET, LANDMARKS
from companion.games.quackville.rules.odds import card_odds, takings
from companion.games.quackville.rules.payout import gains
from companion.games.quackville.rules.pool import LANDMARK_POOL, POOL
from companion.paths import picture_file
from tests.games.quackville.towns import log, market_day, market_with, play, throw, town
from tests.support.playing import NAMES, new_match, random_play

PRESENTER = GAME.presenter


def prompt(match):
    return PRESENTER.prompt(match.state, match.state.turn, NAMES)


def test_the_lighthouse_starts_on_keep_shows_the_pay_and_only_roll_again_throws():
    asked = prompt(play([town(5, "lighthouse", bread_stall=1), town(snack_hut=3)], *throw(3)))
    keep, again = asked.choices
    assert (asked.cursor, keep.action, keep.roll, again.roll) == (0, "keep", "", "throws")
    assert str(keep.detail) == "You lose 2 coins."
    assert [(paid["payer"], paid["payee"], paid["paid"]) for paid in keep.preview["payments"]] == [
        (0, 1, 3),
        (None, 0, 1),
    ]


def test_buying_starts_on_saving_takes_one_push_and_keeps_the_dice_order():
    asked = prompt(play([town(30), town()], *throw(5)))
    assert str(asked.choices[asked.cursor].label) == "Save my coins"
    assert all(choice.action and not (choice.staged or choice.roll or choice.reason) for choice in asked.choices)
    groups = [group for group, _ in groupby(choice.group for choice in asked.choices)]
    assert groups == ["save", "one die", "two dice", "landmarks"]


@pytest.mark.parametrize(
    ("coins", "forced", "line"), [(0, "pass", "Ann cannot buy anything."), (1, None, "Ann saves up.")]
)
def test_the_table_passes_only_when_nothing_can_be_bought(coins, forced, line):
    match = play([town(coins), town()], *throw(5))
    assert PRESENTER.forced(match.state, 0) == forced
    match.play("pass")
    assert log(match)[-1] == line


def test_the_market_says_why_a_card_cannot_be_bought():
    view = play([town(6, big_splash=1), town(dairy=6)], *throw(5)).state
    market = {choice.key: choice for choice in PRESENTER.browse(view, 0, NAMES).choices}
    reasons = [str(market[f"buy {card}"].reason) for card in ("dairy", "big_splash", "arcade")]
    assert reasons == ["It is sold out.", "You have it already.", "You need 4 more coins."]
    assert {choice.action for choice in market.values()} - {None} == set(GAME.rules.legal(view, 0)) - {"pass"}
    assert sum(key.startswith("buy ") for key in market) == 18
    for onlooker in (1, None):
        assert not PRESENTER.browse(view, onlooker, NAMES).actions()


@pytest.mark.parametrize(
    ("towns", "card", "chance", "per_round"),
    [
        ([town(0, "boat_dock", duck_farm=3), town()], "dairy", 1 / 6, 1.5),
        ([town(duck_farm=3), town()], "dairy", 1 / 6, 0),
        ([town(), town(), town()], "reed_bed", 1 / 6, 0.5),
        ([town(), town(0, "boat_dock", quarry=1)], "reed_bed", 1 / 6, 1 / 6),
        ([town(0, "arcade"), town()], "bread_stall", 1 / 3, 2 / 3),
        ([town(), town(), town(0, "boat_dock", quarry=1)], "diner", 7 / 36, 14 / 36),
        ([town()] * 4, "big_splash", 1 / 6, 1),
    ],
)
def test_a_cards_chance_and_expected_coins(towns, card, chance, per_round):
    odds = card_odds(play(towns).state, 0, CLASSIC[card])
    assert (odds.chance, odds.per_round) == pytest.approx((chance, per_round))


DAIRY = town(0, "boat_dock", duck_farm=3, dairy=1)


@pytest.mark.parametrize(
    ("mine", "before", "action", "line"),
    [
        (town(5, "boat_dock", duck_farm=3), throw(5), "buy dairy", "Dairy: 9 coins on 7, about 1.5 a round."),
        (DAIRY, throw(7), "buy duck_farm", "Duck Farm: your Dairy will pay 3 coins more."),
        (DAIRY, throw(7), "pass", "Save up: the Arcade needs 1 more coin."),
        (DAIRY, (), "roll 2", "Two dice: about 1.6 coins a throw, not 0.5."),
        (DAIRY, (), "roll 1", "One die: about 0.5 coins a throw."),
        (
            town(0, "lighthouse", corner_shop=2),
            throw(4),
            "keep",
            "Keep it. You get 6 coins. A new throw brings about 1.",
        ),
        (town(22, "boat_dock", "arcade", "fun_fair"), throw(4), "buy lighthouse", "The Lighthouse wins you the game!"),
    ],
)
def test_a_hints_figures_are_true(mine, before, action, line):
    assert str(PRESENTER.reason(play([mine, town()], *before).state, 0, action, NAMES)) == line


@pytest.mark.parametrize("market", ["classic", "dealt"])
def test_every_choice_has_a_short_hint_and_a_sketch_that_leaves_room_for_words(market):
    for match in random_play(new_match(GAME, 3, options={"market": market}), seed=8, cap=250):
        for choice in prompt(match).choices if match.waiting_seats else ():
            assert 10 < len(str(PRESENTER.reason(match.state, match.state.turn, choice.action, NAMES))) <= 105
            assert PRESENTER.sketch(match.state, choice, None).width <= 48


def test_the_charts_of_a_game():
    turns = [*throw(4), "buy boat_dock", *throw(1), "pass", *throw(7), "pass", *throw(4), "pass"]
    match = play([town(1, corner_shop=1), town(reed_bed=2)], *turns)
    race, dice, earners = PRESENTER.charts(list(match.history()), NAMES[:2])
    assert [series.values for series in race.series] == [(1, 4, 4), (0, 2, 2)]
    thrown, expected = dice.series
    assert thrown.values == (1, 0, 0, 2, 0, 0, 1, 0, 0, 0, 0, 0)
    assert (expected.values[0], expected.values[3], expected.values[6]) == (0.5, 0.58, 0.17)
    assert str(earners.caption) == "The Corner Shop earned Ann 3 coins."
    assert PRESENTER.charts([], NAMES[:2]) == ()


def test_pages_fit_and_every_picture_exists():
    assert all(len(str(page.body)) <= 220 and 1 <= len(page.pictures) <= 4 for page in GAME.how_to_play)
    pictures = {picture for page in GAME.how_to_play for picture in page.pictures}
    for picture in pictures | {f"quackville/{card}" for card in (*POOL, *LANDMARKS)}:
        assert picture_file(picture, {GAME.id: GAME}).stem == picture.rpartition("/")[2]


def test_an_average_turn_takes_under_eight_seconds_to_watch():
    *_, match = random_play(new_match(GAME, 4), seed=9, cap=400)
    seconds = sum(PRESENTER.tell(event, view, NAMES).seconds for event, view in match.history())
    assert seconds / sum(action.startswith("roll") for action in match.actions) < 8


def test_the_last_landmark_but_one_is_an_event():
    match = play([town(30, "boat_dock", "arcade"), town()], *throw(5), "buy fun_fair")
    assert log(match)[-2:] == ["Ann builds the Fun Fair!", "Ann has one landmark to go!"]


@pytest.mark.parametrize("card", [*POOL, *LANDMARK_POOL])
def test_every_card_has_its_words_its_rebus_and_its_sketch(card):
    view = market_day([town(30, reed_bed=1), town()], *throw(5), on_sale=[card]).state
    (choice,) = PRESENTER.browse(view, 0, NAMES).path(f"buy {card}")
    hint = str(PRESENTER.reason(view, 0, choice.action, NAMES))
    assert all(str(choice.label) in str(text) for text in (choice.spoken, hint))
    assert str(choice.preview["rule"]) in str(choice.spoken) and len(str(choice.preview["rule"])) <= 90
    assert f"costs {choice.preview['cost']}" in str(choice.detail).lower() and ". ·" not in str(choice.detail)
    drawn = [value for row in choice.preview["rebus"] for kind, value in row if kind == "picture"]
    assert all(picture_file(name, {GAME.id: GAME}).stem == name.rpartition("/")[2] for name in drawn)
    assert PRESENTER.sketch(view, choice, None).shapes[0].picture == choice.picture


@pytest.mark.parametrize("card", POOL.values(), ids=POOL)
def test_what_a_card_says_that_it_will_add_is_what_it_adds(card):
    cards = dict.fromkeys(card.per, 2)
    towns = [town(0, "arcade", "windmill", **cards), town(50, "bank"), town(60)]
    view = market_day(towns, on_sale=[card.id]).state
    roller = replace(view, turn=int(card.colour == "red"))
    bought = roller.with_town(0, view.town.with_card(card.id))
    assert takings(view, 0, card) == gains(bought, card.rolls[0])[0] - gains(roller, card.rolls[0])[0]


def test_the_deal_introduces_each_card_and_then_opens_the_market():
    market = market_with("beehive", "flower_bed", "bank")
    match = new_match(GAME, options={"market": "dealt"}, actions=[f"market {' '.join(market)}"])
    *cards, opening = (PRESENTER.tell(event, view, NAMES) for event, view in match.history())
    assert [each.introduces for each in (*cards, opening)] == [*market, ""]
    assert str(cards[3].caption).startswith("Beehive. You roll 4? You get ")
    assert [line.partition(":")[0] for line in log(match)] == ["Today’s market"]


def test_a_classic_card_needs_no_introduction_only_if_it_is_unchanged():
    assert {"reed_bed", "lighthouse"} <= set(GAME.basics) <= set(CLASSIC_MARKET)
    assert all((card in GAME.basics) == (POOL[card] == CLASSIC[card]) for card in CLASSIC)
