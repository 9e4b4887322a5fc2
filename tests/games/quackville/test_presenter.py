from itertools import groupby

import pytest

from companion.games.quackville import GAME
from companion.games.quackville.rules.cards import BUILDINGS, CARDS
from companion.games.quackville.rules.odds import card_odds
from companion.paths import picture_file
from tests.games.quackville.towns import log, play, throw, town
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
    odds = card_odds(play(towns).state, 0, BUILDINGS[card])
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


def test_every_choice_has_a_short_hint_and_a_sketch_that_leaves_room_for_words():
    for match in random_play(new_match(GAME, 3), seed=8, cap=400):
        for choice in prompt(match).choices if match.waiting_seats else ():
            assert 10 < len(str(PRESENTER.reason(match.state, match.state.turn, choice.action, NAMES))) <= 90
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
    for picture in pictures | {f"quackville/{card}" for card in CARDS}:
        assert picture_file(picture, {GAME.id: GAME}).stem == picture.rpartition("/")[2]


def test_an_average_turn_takes_under_eight_seconds_to_watch():
    *_, match = random_play(new_match(GAME, 4), seed=9, cap=400)
    seconds = sum(PRESENTER.tell(event, view, NAMES).seconds for event, view in match.history())
    assert seconds / sum(action.startswith("roll") for action in match.actions) < 8


def test_a_helper_offers_three_cards_that_earn_and_the_piggy_bank_with_the_market_one_step_away():
    match = play([town(3), town()], *throw(5))
    asked = PRESENTER.simple_prompt(match.state, 0, NAMES)
    save, *cards, market = asked.choices
    assert (save.picture, len(cards), asked.cursor, asked.simple) == ("piggy_bank", 3, 1, True)
    assert all(card_odds(match.state, 0, BUILDINGS[card.preview["card"]]).per_round and card.spoken for card in cards)
    assert set(market.opens.actions()) == set(match.legal())


def test_the_last_landmark_but_one_is_an_event():
    match = play([town(30, "boat_dock", "arcade"), town()], *throw(5), "buy fun_fair")
    assert log(match)[-2:] == ["Ann builds the Fun Fair!", "Ann has one landmark to go!"]


def test_the_pay_day_award_is_the_largest_gain_of_one_throw():
    match = play([town(0, "boat_dock", duck_farm=3, dairy=2), town()], *throw(7), "pass")
    awards = [str(award.text) for award in PRESENTER.awards(list(match.history()), NAMES[:2]) if award.seat == 0]
    assert any(text.startswith("Biggest pay-day: 18 coins") for text in awards), awards
