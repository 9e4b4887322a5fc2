"""What a child is offered, and when she is warned."""

import pytest

from companion.games.quackville import GAME
from companion.games.quackville.rules.cards import LANDMARKS
from companion.games.quackville.rules.odds import income
from companion.games.quackville.rules.pool import POOL, landmark_prices
from tests.games.quackville.towns import market_day, play, throw, town
from tests.support.playing import NAMES, new_match, random_play

PRESENTER = GAME.presenter
NEARLY = ("boat_dock", "arcade", "lighthouse")


def offers(match):
    asked = PRESENTER.simple_prompt(match.state, match.state.turn, NAMES)
    return {choice.action: choice for choice in asked.choices if choice.action}


def warned(match):
    return {action for action in match.legal() if PRESENTER.blunder(match.state, match.state.turn, action, NAMES)}


def kind(view, action):
    card = action.removeprefix("buy ")
    return (
        "landmark" if card in LANDMARKS else card if card == "pass" else view.card(card).colour.replace("purple", "red")
    )


@pytest.mark.parametrize(("market", "seats"), [("classic", 2), ("dealt", 2), ("dealt", 4)])
def test_offers_differ_in_kind_say_what_they_do_and_leave_everything_one_step_away(market, seats):
    for match in random_play(new_match(GAME, seats, options={"market": market}), seed=seats, cap=220):
        view = match.state
        if not match.waiting_seats or len(match.legal()) == 1:
            continue
        asked, few = PRESENTER.simple_prompt(view, view.turn, NAMES), offers(match)
        assert asked.simple and 1 <= len(few) <= 3
        assert set(asked.actions()) == set(match.legal())
        assert all(choice.picture and choice.detail and choice.spoken for choice in few.values())
        assert not any(PRESENTER.blunder(view, view.turn, action, NAMES) for action in few)
        if view.phase == "buy":
            assert len({kind(view, action) for action in few}) == len(few)
            assert asked.choices[asked.cursor].action is None
            for card in (action[4:] for action in few if action[4:] in POOL):
                assert income(view.with_town(view.turn, view.town.with_card(card)), view.turn) > income(view, view.turn)


def test_a_win_is_the_only_offer_and_anything_else_is_warned_of():
    match = play([town(16, *NEARLY), town()], *throw(5), "keep")
    assert list(offers(match)) == ["buy fun_fair"]
    assert warned(match) == set(match.legal()) - {"buy fun_fair"}


@pytest.mark.parametrize(
    ("total", "picture", "sign"),
    [
        (4, "coin", ("coins", 3)),
        (5, "quackville/no_coin", ("picture", "quackville/no_coin")),
        (3, "quackville/lost_coin", ("text", "−1")),
    ],
)
def test_keep_shows_what_keeping_does(total, picture, sign):
    match = play([town(5, "lighthouse", corner_shop=1), town(snack_hut=1)], *throw(total))
    keep = PRESENTER.prompt(match.state, 0, NAMES).choices[0]
    assert keep.picture == picture
    assert sign in keep.preview["rebus"][1]


def test_the_dice_and_the_clock_tower_show_the_cards_and_coins_that_they_bring():
    match = market_day([town(0, "clock_tower", reed_bed=2, watermill=1), town()])
    shown = {action: [name for _, name in choice.preview["rebus"][1][1:]] for action, choice in offers(match).items()}
    assert shown == {"roll 1": ["quackville/watermill", "quackville/reed_bed"], "roll 2": ["quackville/watermill"]}
    for action in throw(6):
        match.play(action)
    keep, add = PRESENTER.prompt(match.state, 0, NAMES).choices
    assert (str(keep.spoken), add.picture) == ("Keep the 6. You get nothing.", "coin")
    assert str(add.spoken) == f"Make it 7. You get {POOL['watermill'].pays} coins."


@pytest.mark.parametrize(
    ("match", "actions"),
    [
        (play([town(5), town(duck_farm=6)], *throw(5)), {"buy dairy"}),
        (play([town(5), town(duck_farm=5)], *throw(5)), set()),
        (market_day([town(5), town()], *throw(5), on_sale=["lemonade_stand"]), {"buy dairy"}),
        (market_day([town(5), town()], *throw(5), on_sale=["lemonade_stand", "museum"]), set()),
        (play([town(15, *NEARLY, reed_bed=1), town()], *throw(1)), {"reroll"}),
        (play([town(0, "lighthouse", corner_shop=2), town()], *throw(4)), {"reroll"}),
        (play([town(0, "lighthouse", woodlot=4), town(woodlot=2, reed_bed=1)], *throw(1)), set()),
        (play([town(0, "lighthouse", woodlot=1, corner_shop=2), town()], *throw(5)), set()),
        (market_day([town(0, "clock_tower", corner_shop=2), town()], *throw(3)), {"keep"}),
        (market_day([town(0, "clock_tower", woodlot=3), town(woodlot=3), town()], *throw(4)), {"keep"}),
        (market_day([town(0, "clock_tower", watermill=1), town(watermill=5)], *throw(6)), set()),
        (
            market_day([town(landmark_prices(2, 4)[3] - 1, "clock_tower", "bank", woodlot=1), town()], *throw(5)),
            {"add 1"},
        ),
        (play([town(0, "boat_dock", dairy=2, woodlot=0, carpenter=2, quarry=3), town()]), {"roll 1"}),
        (play([town(0, "boat_dock", carpenter=2, quarry=3, reed_bed=1), town()]), set()),
    ],
)
def test_only_a_plainly_bad_move_is_warned_of(match, actions):
    assert warned(match) == actions
