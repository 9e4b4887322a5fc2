"""Quackville's own controls, through the real table."""

import re
from contextlib import closing
from pathlib import Path

import pytest
import yaml

from companion.core.seats import CHARACTERS
from companion.games.quackville import GAME
from companion.games.quackville.rules.cards import COLOURS, LANDMARKS
from companion.games.quackville.rules.pool import POOL, landmark_prices
from companion.rehearsal.rig import Rig
from tests.games.quackville.towns import log, purses, throw, town
from tests.support.playing import new_match


@pytest.fixture
def rig():
    rig = Rig()
    yield rig
    rig.close()


def start(rig, mine, *actions):
    rig.start(GAME.id, ["Ann", "Ben"], start={"players": [mine, town(3)]}, actions=list(actions))


def pointed(rig):
    return rig.screen().asking.choice.key


def test_knob_2_jumps_between_the_markets_parts_and_one_push_buys(rig):
    start(rig, town(7), *throw(5))
    visited = []
    for _ in range(3):
        rig.press("right2")
        visited.append(pointed(rig))
    assert visited == ["buy reed_bed", "buy dairy", "buy boat_dock"]
    rig.press("push")
    assert (rig.match.actions[-1], purses(rig.match)) == ("buy boat_dock", [3, 3])


def test_roll_neither_buys_nor_keeps(rig):
    start(rig, town(7, "lighthouse"), *throw(5))
    assert not rig.screen().roll_lit
    rig.press("roll")
    assert len(rig.match.actions) == 2
    rig.press("right")
    assert rig.screen().roll_lit
    rig.press("roll", "right", "roll")
    assert [action.split()[0] for action in rig.match.actions[2:]] == ["reroll", "dice"]


def test_two_dice_are_remembered_for_the_player_who_chose_them(rig):
    rig.start(GAME.id, ["Ann", "Ben"], start={"players": [town(5, "boat_dock")] * 2})
    rig.press("right", "roll", "push")
    assert pointed(rig) == "roll 1"
    rig.press("roll", "push")
    assert pointed(rig) == "roll 2"


def test_an_empty_purse_passes_by_itself(rig):
    start(rig, town(0))
    rig.press("roll")
    assert (log(rig.match)[-1], rig.match.waiting) == ("Ann cannot buy anything.", (1,))


def test_browsing_opens_on_the_same_card_and_can_buy_it(rig):
    start(rig, town(2), *throw(5))
    rig.point_at("buy corner_shop")
    rig.press("push2")
    assert pointed(rig) == "buy corner_shop"
    assert rig.screen().asking.prompt.path("buy lighthouse")
    rig.press("push")
    assert rig.match.actions[-1] == "buy corner_shop"


def test_the_lesson_leaves_eight_seconds_for_each_thing_it_says_in_about_three_minutes():
    lesson = GAME.lesson
    match = new_match(GAME, start=lesson.start, options=lesson.options, actions=[step.action for step in lesson.steps])
    mine = [step for step, move in zip(lesson.steps, match.moves, strict=True) if move.seat == 0 or step.say]
    shown = sum(GAME.presenter.tell(event, view, ["Ann", "Ben"]).seconds for event, view in match.history())
    assert shown + sum(8 if step.say else 3 for step in mine) < 200
    assert "Ann earns: 1 Dairy × 6 Duck Farms × 3 = 18 coins." in log(match)
    assert "Ann pays Ben: 1 Snack Hut × 1 = 1 coin." in log(match)


def test_the_lesson_speaks_of_each_colour_and_landmark_beside_such_a_card_and_names_no_device_or_rival():
    view = new_match(GAME).state
    lines = {step.action[4:]: str(step.say) for step in GAME.lesson.steps if step.action.startswith("buy ")}
    assert all(str(view.card(card).name) in line for card, line in lines.items())
    assert {card for card in view.market if card in LANDMARKS} <= lines.keys()
    said = [str(step.say) for step in GAME.lesson.steps if step.say]
    for colour in COLOURS:
        (line,) = (line for line in said if colour in line)
        assert [view.card(card).colour for card in lines if lines[card] == line] == [colour]
    for line in (*said, *(str(page.body) for page in GAME.how_to_play)):
        assert not re.search(r"ROLL|(?i:press|push|knob|tap|button)|" + "|".join(CHARACTERS), line)


def test_a_market_day_with_our_own_dice_a_head_start_and_an_undo(rig):
    rig.prefer(real_dice=True)
    rig.start(GAME.id, ["Ann", "Ben"], options={"market": "dealt"}, head_start=[0])
    assert rig.match.actions[0].startswith("market ")
    rig.choose("roll 2")
    rig.play(moves=3)
    assert re.fullmatch(r"dice \d \d", rig.match.actions[2])
    before = rig.match.state
    rig.choose(rig.keys()[1])
    assert rig.match.actions[-1].startswith("buy ")
    rig.press("back")
    rig.choose("yes")
    assert rig.match.state == before


def test_the_record_in_the_manual_is_a_win():
    page = (Path(__file__).parents[3] / "docs/games/quackville.md").read_text()
    record = yaml.safe_load(re.search(r"```yaml\n(.*?)```", page, re.S)[1])
    assert new_match(GAME, **{key: record[key] for key in ("options", "start", "actions")}).winners == (0,)


def test_the_manual_has_market_days_numbers():
    page = (Path(__file__).parents[3] / "docs/games/quackville.md").read_text()
    for card in POOL.values():
        assert re.search(
            rf"{card.name}{' ★' * card.star} \((\d+–\d+, )?{card.colour}, {card.cost}, \D*{card.pays}\b", page
        )
    assert "cost {}, {} and {} in".format(*landmark_prices(2, 4)[1:]) in page


def test_market_day_leads_once_everyone_here_has_finished_a_classic_game(rig):
    def markets_on_the_shelf():
        rig.choose("start")
        return [str(choice.value or choice.label) for choice in rig.screen().asking.prompt.choices[:2]]

    rig.start(GAME.id, ["Ann", "Ben"], options={"landmarks": 2})
    rig.play()
    rig.choose("lobby")
    assert markets_on_the_shelf() == ["Market Day", "Classic"]
    rig.press("back")
    rig.join("phone:1", "Cy")
    assert markets_on_the_shelf() == ["Classic", "Market Day"]


def test_the_deal_introduces_only_cards_that_someone_has_not_met_and_a_push_skips_it():
    def deal(*seats):
        rig.start(GAME.id, seats, options={"market": "dealt"})
        names = {str(rig.match.state.card(card).name) for card in rig.match.state.market}
        said = set()
        while not rig.screen().asking:
            said.add(str(rig.screen().headline).partition(".")[0])
            rig.clock.advance(0.5)
        return names, names & said

    with closing(Rig(pace="relaxed")) as rig:
        met, introduced = deal("Ann", "Ben")
        assert introduced == met
        rig.play()
        dealt, introduced = deal("Ann", "Ben")
        assert introduced == dealt - met != dealt
        rig.start(GAME.id, ["Ann", "Cy"], options={"market": "dealt"})
        rig.clock.advance(2)
        assert rig.screen().can_skip
        rig.press("push")
        rig.clock.advance(3)
        assert rig.keys() == ["roll 1", "roll 2"]
