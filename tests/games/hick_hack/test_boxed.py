from collections import Counter
from itertools import chain
from pathlib import Path
from random import Random

import pytest

from companion.bots.arena import Lineup, play_games
from companion.core.match import Match
from companion.display.picture import Camera
from companion.games import GAMES
from companion.games.hick_hack.boxed import GAME
from companion.games.hick_hack.boxed.rules.pieces import BAG, DECK
from companion.rehearsal.rig import Rig
from tests.support.box import MockBox
from tests.support.playing import NAMES, check_case, new_match, random_play, read_cases

FILLING = ["blue_bird_3", "green_bird_3", "yellow_bird_3", "black_bird_3"]


@pytest.mark.parametrize("case", read_cases(Path(__file__).with_name("boxed_cases.jsonl")))
def test_case(case):
    check_case(GAME, case)


@pytest.mark.parametrize("seats", GAME.seats)
def test_no_card_or_cube_is_ever_lost_or_doubled(seats):
    for match in random_play(new_match(GAME, seats), seed=seats):
        state = match.state
        assert state.face_up() + Counter(chain(*state.hands)) <= DECK
        assert Counter(chain(*state.yards, *state.corn)) <= BAG
    assert (match.over, state.round, sum(state.bag().values())) == (True, 13, 0)


@pytest.mark.parametrize("seats", [["Ann", "bot:3"], ["Ann", "Ben", "bot:5", "Cy", "bot:9", "bot:1"]])
def test_a_whole_game_through_the_pins_with_every_picture_in_order(seats):
    rig, rng, camera = Rig(), Random(1), Camera(GAMES, (480, 270))
    rig.start(GAME.id, seats)
    with MockBox(rig) as box:
        while rig.wait_for_prompt() and not rig.match.over:
            assert camera.take(rig.tv()).flaws == []
            box.choose(rig.wanted_key(rng))
    assert Match(GAME, rig.match.record).winners == rig.match.winners != ()


def test_two_cards_are_two_pushes_and_the_second_is_of_another_colour():
    rig = Rig()
    rig.start(GAME.id, ["Ann", "Ben"])
    rig.choose("look 0")
    first = rig.screen().asking.choice.preview["card"]
    rig.press("push")
    seconds = [choice.preview["card"] for choice in rig.screen().asking.prompt.choices if choice.action]
    assert seconds and all(card.partition("_")[0] != first.partition("_")[0] for card in seconds)
    rig.press("push")
    assert first in rig.match.state.choices[0] and len(rig.match.state.choices[0]) == 2


def quarrel(rig):
    """The birds of Ann and Ben meet over two cubes."""
    cards = ["red_bird_3", "red_bird_5", "purple_bird_4", "purple_fox_4"]
    hands = [[card, spare] for card, spare in zip(cards, FILLING, strict=True)]
    plays = [f"play {seat} {card}" for seat, card in enumerate(cards)]
    rig.start(GAME.id, NAMES[:4], start={"round": 13, "hands": hands, "yards": {"red": [1, 3]}}, actions=plays)


def test_a_duel_needs_no_push_beyond_the_one_that_asks_for_it():
    rig = Rig()
    quarrel(rig)
    rig.choose("fight")
    assert rig.match.actions[5].startswith("duel ")


def test_real_dice_are_entered_by_each_duellist():
    rig = Rig()
    rig.prefer(real_dice=True, confirm=False)
    quarrel(rig)
    rig.choose("fight", "6", "1")
    assert (rig.match.actions[-1], rig.match.state.corn[0]) == ("duel 6 1", (1, 3))


def test_every_hint_has_a_short_reason():
    for match in random_play(new_match(GAME, 3), seed=4):
        for seat in match.waiting_seats:
            for action in match.rules.legal(match.state, seat)[:3]:
                assert (
                    10
                    < len(str(GAME.presenter.reason(match.view(seat), seat, action, NAMES)))
                    <= 80 * len(action.split()[2:] or [action])
                )


def test_hard_takes_far_more_than_its_share_from_those_who_go_for_the_richest_yard():
    lineup = Lineup(GAME.id, ("hard", "richest", "richest", "richest"), effort=300)
    assert sum(result.winners == (0,) for result in play_games(lineup, 24, 1)) >= 9
