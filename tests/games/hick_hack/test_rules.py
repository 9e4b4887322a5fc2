from collections import Counter
from itertools import chain
from pathlib import Path

import pytest

from companion.core.errors import Refused
from companion.games.hick_hack import GAME
from companion.games.hick_hack.rules.pieces import TOKENS
from tests.support.playing import check_case, new_match, random_play, read_cases

HAND = "red_fox red_fox red_chicken blue_fox blue_chicken green_fox"


def one_round(cards, food, round=6, options=None, **start):
    """These cards are played at a red trough that holds `food`."""
    spares = [[f"{colour}_chicken"] * (6 - round) for colour in ("yellow", "green", "blue", "purple", "black")]
    hands = [[f"red_{card}", *spare] for card, spare in zip(cards, spares, strict=False)]
    start = {"round": round, "hands": hands, "troughs": {"red": food}, **start}
    actions = [f"play {seat} red_{card}" for seat, card in enumerate(cards)]
    return new_match(GAME, len(cards), start=start, actions=actions, options=options or {})


@pytest.mark.parametrize("case", read_cases(Path(__file__).with_name("cases.jsonl")))
def test_case(case):
    check_case(GAME, case)


@pytest.mark.parametrize(
    ("cards", "eaten", "left", "sentence"),
    [
        ("fox chicken", ((3, 2, 1), ()), (), "Ann’s fox takes 3 tokens and Ben’s chicken is chased off."),
        ("fox fox", ((), ()), (3, 2, 1), "the foxes of Ann and Ben brawl."),
        ("chicken chicken", ((2,), (3, 1)), (), "Ann’s chicken eats 1 token and Ben’s chicken eats 2 tokens."),
    ],
)
def test_a_trough_is_settled_with_one_sentence(cards, eaten, left, sentence):
    match = one_round(cards.split(), [1, 2, 3])
    assert (match.state.eaten, match.state.troughs[0]) == (eaten, left)
    assert str(match.log()[-2]) == f"At the red trough, {sentence}"


@pytest.mark.parametrize(
    ("round", "eaten", "first"),
    [
        (6, [[1, 1], [3], [1, 2]], 1),
        (6, [[2], [1], [3]], 1),
        (6, [[], [], []], 2),
        (5, [[], [], []], 1),
        (4, [[], [], []], 0),
        (5, [[], [1], []], 2),
    ],
)
def test_the_hungriest_chicken_goes_first(round, eaten, first):
    match = one_round(["chicken"] * 3, [3], round, eaten=eaten)
    assert [seat for seat in range(3) if len(match.state.eaten[seat]) > len(eaten[seat])] == [first]


@pytest.mark.parametrize(
    ("eaten", "score", "winners"),
    [
        ([[1, 1], [3]], "tokens", (0,)),
        ([[1, 1], [3]], "grains", (1,)),
        ([[1], [2]], "tokens", (1,)),
        ([[1, 1], [2]], "grains", (0,)),
        ([[2], [2]], "tokens", (0, 1)),
    ],
)
def test_who_wins(eaten, score, winners):
    assert one_round(["fox", "fox"], [], eaten=eaten, options={"score": score}).winners == winners


def test_the_old_pile_is_drawn_before_the_reshuffled_discards():
    match = one_round(["fox", "chicken"], [3], 5, pile=[2], discard=[1, 1])
    for wrong in ("feed 1 2 1 3", "feed 2 1 1", "feed 2 1 1 1", "feed 2 1 1 3 1"):
        with pytest.raises(Refused):
            match.play(wrong)
    match.play("feed 2 3 1 1")
    assert match.state.troughs == ((2,), (3,), (1,), (1,), (), ())
    assert match.state.pile == match.state.discard == ()


def test_with_no_tokens_left_there_is_no_feed():
    match = one_round(["fox", "fox"], [3], 5, pile=[], discard=[])
    assert (match.waiting, match.state.round) == ((0, 1), 6)


def test_a_choice_stays_in_the_hand_and_can_be_replaced_until_the_last_seat_chooses():
    start = {"round": 5, "hands": [["red_fox", "blue_fox"], ["red_fox", "green_fox"]]}
    match = new_match(GAME, start=start, actions=["play 1 red_fox", "Play 1 Green Fox"])
    assert (match.waiting, match.legal()) == ((0,), ["play 0 red_fox", "play 0 blue_fox"])
    assert GAME.rules.position(match.state)["hands"] == start["hands"]
    assert match.play("play 0 red_fox").irreversible
    assert match.state.hands == (("blue_fox",), ("red_fox",))


@pytest.mark.parametrize(
    "actions", [[f"deal 1 {HAND}"], ["deal 0 red_fox"], [f"deal 0 {HAND}", f"deal 1 {HAND}"], ["feed 1 1 1 1 1 1"]]
)
def test_a_wrong_deal_is_refused(actions):
    with pytest.raises(Refused) as refusal:
        new_match(GAME, actions=actions)
    assert refusal.value.at == len(actions) - 1


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"hands": [["red_fox"]]}, "each of the 2 seats"),
        ({"hands": [["red_fix"], ["red_fox"]]}, "did you mean red_fox"),
        ({"hands": [[], []]}, "already won"),
        ({"round": 5}, "seat 0 has 1"),
        ({"round": -1}, "from 1 to 6"),
        ({"round": 5, "hands": [["red_fox"] * 2] * 2}, "has 2 of red_fox"),
        ({"troughs": {"pink": [1]}}, "no 'pink' trough"),
        ({"troughs": {"red": [3] * 3}, "eaten": [[3], [3]]}, "4 tokens worth 3"),
        ({"eaten": [[4], []], "pile": []}, "not 4"),
        ({"piles": []}, "unknown field"),
    ],
)
def test_a_bad_start_is_refused_with_the_reason(change, reason):
    with pytest.raises(Refused, match=reason):
        new_match(GAME, start={"round": 6, "hands": [["red_fox"], ["red_fox"]], **change})


@pytest.mark.parametrize("seats", GAME.seats)
def test_no_token_is_lost_and_each_round_can_be_a_start(seats):
    for match in random_play(new_match(GAME, seats, head_start=[0]), seed=seats):
        state = match.state
        assert Counter(chain(*state.troughs, state.pile, state.discard)) == TOKENS
        if len(match.waiting_seats) == seats:
            position = GAME.rules.position(state)
            assert GAME.rules.position(new_match(GAME, seats, start=position).state) == position
    assert len(match.state.played) == 6


@pytest.mark.parametrize(
    ("cards", "food"), [("chicken chicken chicken", [1, 2]), ("chicken chicken fox fox", [1])], ids=["peck", "brawl"]
)
def test_a_chicken_that_gets_nothing_is_not_left_out(cards, food):
    seats = len(cards.split())
    sentence = str(one_round(cards.split(), food, eaten=[[3], *[[]] * (seats - 1)]).log()[-2])
    assert "Ben’s chicken eats 1 token" in sentence
    assert "Ann’s chicken gets nothing" in sentence
