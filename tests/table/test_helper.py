"""A small child is set up with one push, decides for herself, and is never blamed."""

from random import Random

import pytest

from companion.core.ports import BOX
from companion.games import GAMES
from companion.games.feed_the_ducks.puzzles import PUZZLES
from companion.table.helping import UNDECIDED
from tests.support.table import ANN, at_the_market, cursor_key, title, win_quackville

WITH_RIVALS = [game.id for game in GAMES.values() if game.ladder]


def pushes(rig, monkeypatch):
    counted, press = [], rig.controller.press
    monkeypatch.setattr(rig.controller, "press", lambda key: (counted.append(key), press(key)))
    return lambda: counted.count("push")


def next_decision(rig, rng):
    """Plays on until Ann has more than one thing to choose from. Returns that, or None at the end."""
    while (asking := rig.wait_for_prompt()) and not rig.match.over:
        if asking.purpose == "turn" and len(asking.prompt.choices) > 1:
            return asking
        rig.choose(rig.wanted_key(rng))
    return None


@pytest.mark.parametrize(("child", "most"), [((), 6), (("child",), 7)])
def test_four_new_people_start_within_a_few_pushes(rig, monkeypatch, child, most):
    count = pushes(rig, monkeypatch)
    rig.choose("animal frog", "animal otter")
    assert cursor_key(rig) == "face Otter", "the picture of a child does not get under the finger"
    rig.choose(*child, "animal rabbit", "animal owl", "start", "quackville")
    otter = rig.table.people.named("Otter")
    assert (count(), otter.helper, otter.open_hand) == (most, bool(child), bool(child))
    assert rig.match.record.head_start == [1] * len(child)


@pytest.mark.parametrize("game", WITH_RIVALS)
def test_pushing_alone_makes_no_move_and_the_offers_are_few(rig, game):
    rig.change_person("Ann", helper=True)
    rig.start(game, ["Ann", "bot:2"])
    rng = Random(0)
    for _ in range(3):
        asking = next_decision(rig, rng)
        assert asking.choice == UNDECIDED and len(asking.prompt.choices) <= 5
        rig.press("push", "roll", "push")
        assert (rig.screen().asking.ticket, rig.screen().asking.choice) == (asking.ticket, UNDECIDED)
        moves = len(rig.match.actions)
        while len(rig.match.actions) == moves:
            rig.choose(rig.wanted_key(rng))
        rig.clock.advance(1)


def test_the_order_of_the_offers_changes_and_a_phone_is_advised_of_none(rig):
    rig.change_person("Ann", helper=True)
    orders = set()
    for _ in range(12):
        at_the_market(rig)
        orders.add(tuple(rig.keys()))
    assert len({order[1] for order in orders}) > 1 and len(set(map(frozenset, orders))) == 1
    rig.join(ANN, "Ann")
    assert UNDECIDED.key not in rig.keys(ANN) and not rig.screen(ANN).asking.hinted


def test_the_second_step_shows_everything_and_warns_even_with_hints_off(rig):
    puzzle = PUZZLES[0]
    rig.prefer(hints=False, confirm=False)
    rig.change_person("Ann", helper=True, warns_only=True)
    rig.start("feed_the_ducks", ["Ann", "Ben"], start=dict(puzzle.start))
    assert set(rig.keys()) == set(rig.match.legal())
    rig.choose(next(key for key in rig.keys() if key != puzzle.solution))
    assert "win" in title(rig) and not rig.match.actions


def test_the_table_suggests_the_second_step_when_she_is_ready(rig):
    rig.change_person("Ann", helper=True)
    for _ in range(6):
        assert "ready Ann" not in rig.keys(BOX)
        win_quackville(rig)
    rig.choose("ready Ann", "yes")
    assert rig.table.people.named("Ann").warns_only


@pytest.mark.parametrize("game", ["quackville", "hick_hack", "feed_the_ducks"])
def test_her_review_leads_with_her_best_moment_and_blames_her_for_nothing(rig, game):
    rig.change_person("Ann", helper=True)
    rig.start(game, ["Ann", "bot:7"], options={"landmarks": 2} if game == "quackville" else {})
    rng = Random(1)
    while asking := next_decision(rig, rng):
        first = next(choice for choice in asking.prompt.choices if choice.action or choice.opens)
        rig.choose(first.key)
        rig.clock.advance(1)
    rig.change_person("Ann", helper=False)
    rig.choose("look_back", "turning")
    rig.clock.advance(1)
    first, *others = rig.table.history.review.points
    assert first.best_of == 0 and first.after[0] > first.before[0]
    assert not any(point.seat == 0 and (point.better or point.after[0] < point.before[0]) for point in others)
    rig.choose("next")
    assert str(rig.tv().asking.note).startswith("Ann’s best moment!")
