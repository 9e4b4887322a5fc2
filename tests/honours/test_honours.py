"""Ratings, stickers and cups follow the saved games, also when those are deleted or undone."""

import math
from contextlib import closing
from dataclasses import replace as changed
from itertools import permutations
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.core.game import Feat
from companion.core.presenter import Award
from companion.core.text import plain
from companion.games import GAMES, TABLE_GAMES
from companion.honours.awards import awards_for
from companion.honours.honours import Honours
from companion.honours.ratings import ratings
from companion.rehearsal.clock import VirtualClock
from companion.storage import Autosaver, Journal, at_once
from companion.storage.people import Profile
from companion.storage.results import Result
from companion.storage.saves import Placing
from tests.storage.saves import made_up
from tests.support.playing import new_match, random_play

ANN, BEN = Profile(1, "Ann", "frog", ""), Profile(2, "Ben", "owl", "")
QUACKVILLE = changed(
    GAMES["quackville"], head_starts=(plain("a"),) * 3, feats=(Feat("rich", plain("Rich"), plain(""), "coin"),)
)


class Family:
    def __init__(self, data=None):
        self.saver = Autosaver(Journal(data), VirtualClock(), at_once, lambda: None)
        self.honours = Honours(self.saver, {"quackville": QUACKVILLE}, dict)

    def play(self, seats, winner, game="quackville", **first_seat):
        id = self.saver.next_id()
        save = made_up(id, winners=() if winner is None else (winner,), seats=seats, game=game)
        self.write(
            replace(
                save,
                placings=(replace(save.placings[0], **first_seat), *save.placings[1:]),
                cup=self.honours.cup_for(game),
            )
        )
        return id

    def write(self, save):
        self.saver.write(save)
        self.saver.commit()

    def delete(self, id):
        self.saver.delete(id)
        self.saver.commit()

    def level(self, *people):
        return int(self.honours.even_level(QUACKVILLE, people))

    def stickers(self, person):
        return [sticker.id for sticker in self.honours.stickers(person)]

    def cup(self):
        standings = self.honours.ledger.standings(self.honours.open_cup)
        return [
            (entrant.sitter.name, entrant.points, entrant.place) for entrant in standings.entrants
        ], standings.to_play

    def close(self):
        self.saver.close()


@pytest.fixture
def family():
    with closing(Family()) as family:
        yield family


def test_the_even_level_starts_low_and_follows_wins_and_losses_in_that_game_only(family):
    assert family.level(ANN) == family.level(None) == family.level() == 2
    for _ in range(6):
        family.play(("Ann", f"bot:{family.level(ANN)}"), 0)
        family.play(("Ben", f"bot:{family.level(BEN)}"), 1)
        family.play(("Ben", "bot:10"), 0, game="hick_hack")
    assert (family.level(ANN), family.level(BEN)) == (10, 1)
    assert 1 < family.level(ANN, BEN) < 10


@pytest.mark.parametrize("true_strength", [1.5, 4, 8])
def test_someone_of_any_strength_wins_about_half_from_the_sixth_game_on(true_strength):
    rng, wins = Random(1), []
    for _ in range(8):
        with closing(Family()) as family:
            for number in range(20):
                level = family.level(ANN)
                won = rng.random() < 1 / (1 + math.exp(0.7 * (level - true_strength)))
                family.play(("Ann", f"bot:{level}"), int(not won))
                wins += [won] * (number >= 5)
    assert 0.4 <= sum(wins) / len(wins) <= 0.6


def test_deleting_leaves_the_ratings_as_if_by_the_games_that_remain(family):
    def now():
        return family.honours.ratings("quackville", [1, 2])

    family.play(("Ann", "Ben"), 0)
    before = now()
    family.delete(family.play(("Ann", "Ben"), 1))
    assert now() == before


@settings(max_examples=150, derandomize=True, database=None)
@given(st.lists(st.lists(st.integers(1, 5), min_size=5, max_size=5), min_size=1, max_size=4))
@example([[1, 1, 3, 4, 5]] * 2)
def test_a_better_place_never_rates_lower(games):
    def seats(places):
        return tuple(Placing(person, place=place) for person, place in enumerate(places, 1))

    rated = ratings(Result(0, "", seats(places), "") for places in games)
    for first, second in permutations(range(5), 2):
        if all(places[first] <= places[second] for places in games):
            assert rated[first + 1].strength >= rated[second + 1].strength - 1e-9


def test_a_head_start_is_suggested_after_a_few_games_and_withdrawn_when_it_is_no_longer_needed(family):
    def suggested(ben):
        return family.honours.suggested_head_starts(QUACKVILLE, [ANN, ben])

    for number in range(4):
        assert (suggested(BEN) == {}) == (number < 3)
        family.play(("Ben", "Ann"), 1)
    helped = replace(BEN, head_start=3)
    assert (suggested(BEN), suggested(helped)) == ({2: 3}, {})
    assert family.honours.suggested_head_starts(changed(QUACKVILLE, head_starts=(plain("a"),)), [ANN, BEN]) == {2: 1}
    for _ in range(12):
        family.play(("Ben", "Ann"), 0, head_start=3)
    assert suggested(helped)[2] < 3


def test_a_sticker_is_earned_only_while_its_game_counts(family):
    family.play(("Ann", "bot:3"), 1)
    id = family.play(("Ann", "bot:hard", "bot:4"), 0, feats=("rich",))
    wearing = replace(ANN, sticker="quackville/rich")
    new = [sticker.id for sticker in family.honours.stickers_from(1, id)]
    assert new == ["star", "wizard_hat", "crown", "quackville/rich"]
    assert (family.honours.ledger.career(1).beaten, family.honours.worn(wearing)) == ({4, 10}, "coin")
    family.delete(id)
    assert (family.stickers(1), family.honours.ledger.career(1).beaten) == (["party_hat"], set())


def test_a_game_that_the_computer_played_for_her_earns_her_nothing(family):
    family.honours.begin_cup(["quackville"])
    family.play(("Ann", "Ben"), 0, person=None, level="9")
    assert (family.stickers(1), family.level(ANN), family.cup()[0]) == ([], 2, [("Ben", 2, 1), ("Ann", 0, 2)])


def test_a_cup_adds_up_its_own_games_through_a_restart_and_a_deletion(tmp_path):
    with closing(Family(tmp_path)) as family:
        family.play(("Ann", "Ben"), 1)
        family.honours.begin_cup(["quackville", "hick_hack"])
        first = family.play(("Ann", "Ben"), 0)
        family.play(("Ann", "Ben"), 1, game="feed_the_ducks")
    with closing(Family(tmp_path)) as family:
        assert family.cup() == ([("Ann", 3, 1), ("Ben", 2, 2)], ("hick_hack",))
        last = family.play(("Cy", "Ben", "Ann"), None, game="hick_hack")
        assert family.cup() == ([("Ann", 5, 1), ("Ben", 4, 2), ("Cy", 2, 3)], ())
        assert "rosette" in [sticker.id for sticker in family.honours.stickers_from(1, last)]
        family.delete(last)
        assert (family.cup()[1], "rosette" in family.stickers(1)) == (("hick_hack",), False)
        family.play(("Ann", "Ben"), 0, game="hick_hack")
        family.honours.put_cup_away()
        family.play(("Ann", "Ben"), 0)
        assert (family.honours.open_cup, "rosette" in family.stickers(1)) == (None, True)
        family.delete(first)
        assert "rosette" not in family.stickers(1)


def test_puzzles_are_counted_once_for_each_person(family):
    for puzzle in "abcdea":
        family.honours.puzzles.note(1, "ducks", puzzle)
    assert (family.honours.puzzles.count(1), family.stickers(1), family.stickers(2)) == (5, ["butterfly"], [])


@pytest.mark.parametrize("game", TABLE_GAMES.values(), ids=TABLE_GAMES.keys())
def test_everyone_gets_an_award_even_from_a_game_that_ends_at_once(game):
    for cap in (0, 150):
        match = new_match(game, game.seats[-1])
        *_, match = match, *random_play(match, seed=2, cap=cap)
        if not match.over:
            match.end("draw")
        assert len([str(badge.text) for badge in awards_for(match)]) == game.seats[-1]


def test_two_seats_get_different_kinds_where_they_can(monkeypatch):
    offers = [(0, "rich", 0.9), (0, "lucky", 0.1), (1, "rich", 0.5)]
    match = new_match(GAMES["quackville"], 3)
    match.end("draw")
    awards = tuple(Award(seat, kind, plain(kind), "", merit) for seat, kind, merit in offers)
    monkeypatch.setattr(match.game.presenter, "awards", lambda history, names: awards)
    assert [str(badge.text) for badge in awards_for(match)] == ["lucky", "rich", "In it to the end"]
