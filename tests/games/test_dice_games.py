"""What holds in Pig, Shut the Box and Yatzy alike."""

import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random

import pytest

from companion.bots import decide, load_baselines
from companion.bots.players import load_judge
from companion.core.errors import Refused
from companion.core.tableau_parts import thrown
from companion.core.thinking import ALL_LEVELS, Budget
from companion.devices.oled.sketches import picture as oled_picture
from companion.games import GAMES
from companion.paths import picture_file
from companion.rehearsal.rig import Rig
from tests.support.playing import NAMES, check_case, new_match, random_play, read_cases

IDS = ("pig", "shut_the_box", "yatzy")
CASES = [case for id in IDS for case in read_cases(Path(__file__).parent / id / "cases.jsonl")]
each_game = pytest.mark.parametrize("game", [GAMES[id] for id in IDS], ids=IDS)


@cache
def finished(id):
    *_, match = random_play(new_match(GAMES[id], 3), seed=2, cap=3000)
    return match


def decisions(game):
    return [move.before for move in finished(game.id).moves if move.seat is not None][:60]


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    check_case(GAMES[case["record"]["game"]], case)


@each_game
def test_every_position_is_a_start_with_the_same_moves(game):
    for state in decisions(game):
        match = new_match(game, 3, start=game.rules.position(state))
        assert game.rules.position(match.state) == game.rules.position(state)
        assert match.legal() == game.rules.legal(state, state.turn)


@each_game
@pytest.mark.parametrize("dice", ["dice", "dice 0", "dice 7 7", "dice 1 2 3 4", "dice 1 2 3 4 7", "die 3", "roll"])
def test_wrong_dice_are_refused_with_an_example(game, dice):
    with pytest.raises(Refused, match="due"):
        new_match(game, actions=["roll", dice])


@each_game
def test_nothing_gives_a_throw_away_while_it_tumbles(game):
    for move in (move for move in finished(game.id).moves if move.seat is None):
        event, state = move.steps[0]
        telling = game.presenter.tell(event, state, NAMES)
        before, after = (game.presenter.tableau(each, NAMES[:3]) for each in (move.before, state))
        assert telling.text is None and str(telling.caption).endswith("is rolling…")
        assert len(thrown(before, after)) == len(event.data["faces"])
        assert (after[0].title, after[1:], state.points) == (before[0].title, before[1:], move.before.points)


@each_game
def test_the_oled_alone_tells_every_choice_from_the_others(game):
    rig = Rig()
    for state in [state for state in decisions(game) if len(game.rules.legal(state, state.turn)) > 1][:3]:
        rig.start(game.id, NAMES[:3], start=game.rules.position(state))
        pictures = set()
        for key in rig.keys():
            rig.point_at(key)
            pictures.add(oled_picture(rig.screen().sketch, GAMES).tobytes())
        assert len(pictures) == len(rig.keys()) > 1
    rig.close()


@each_game
def test_a_helper_offers_up_to_three_moves_that_differ_and_the_rest_one_step_away(game):
    for state in (state for state in decisions(game) if state.phase == "choose"):
        prompt = game.presenter.simple_prompt(state, state.turn, NAMES)
        offers = [choice for choice in prompt.choices if choice.action]
        rest = [deeper.action for choice in prompt.choices if choice.opens for deeper in choice.opens.choices]
        assert sorted([offer.action for offer in offers] + rest) == sorted(game.rules.legal(state, state.turn))
        assert 1 <= len({offer.picture for offer in offers}) == len(offers) <= 3
        assert not any(game.presenter.blunder(state, state.turn, offer.action, NAMES) for offer in offers)


@each_game
def test_every_move_has_a_preview_a_reason_and_a_drawing(game):
    pictures = {feat.picture for feat in game.feats} | {each for page in game.how_to_play for each in page.pictures}
    pictures |= {award.picture for award in game.presenter.awards(list(finished(game.id).history()), NAMES)}
    for state in decisions(game):
        prompt = game.presenter.prompt(state, state.turn, NAMES)
        for action in prompt.actions():
            choice = prompt.path(action)[-1]
            pictures.add(choice.picture)
            assert choice.preview and str(game.presenter.reason(state, state.turn, action, NAMES))
            assert (choice.roll == "throws") == (game.rules.apply(state, action).state.phase == "dice")
    assert [picture for picture in pictures if picture_file(picture, GAMES).stem == "logo"] == []


@each_game
def test_every_level_and_baseline_moves_legally_and_the_judge_shares_out_one_win(game):
    rng, judge = Random(1), load_judge(game, 3)
    for state in decisions(game)[::3]:
        moves = {decide(game, state, state.turn, level, Budget(effort=1), rng) for level in ALL_LEVELS}
        moves |= {bot(state, state.turn, "hard", Budget(), rng) for bot in load_baselines(game).values()}
        assert moves <= set(game.rules.legal(state, state.turn))
    for move in finished(game.id).moves[::-20]:
        chances = judge(move.before, Budget(), rng)
        assert sum(chances) == pytest.approx(1) and min(chances) >= 0


@each_game
def test_the_table_can_stop_only_when_all_have_played_alike(game):
    match = finished(game.id)
    stops = [move.before for move in match.moves if game.rules.leaders(move.before)]
    assert stops and match.moves[0].before not in stops
    assert all(state.phase == "roll" for state in stops)
    assert [state.turn for state in stops] == ([1, 2] if game.id == "shut_the_box" else [0] * len(stops))


@each_game
def test_everyone_gets_an_award_and_a_line_in_the_race_however_early_it_ends(game):
    history = list(finished(game.id).history())
    assert {award.seat for award in game.presenter.awards(history, NAMES)} == {0, 1, 2}
    race, dice = game.presenter.charts(history, NAMES)
    assert tuple(series.values[-1] for series in race.series) == finished(game.id).state.points
    assert sum(dice.series[0].values) == sum(len(a.split()) - 1 for a in finished(game.id).actions if "dice" in a)
    for short in ([], history[:1]):
        assert game.presenter.awards(short, NAMES) == game.presenter.feats(short, ()) == ()


@each_game
def test_it_is_played_to_its_end_on_the_box_with_a_helper_and_real_dice(game):
    rig = Rig()
    rig.change_person("Ann", helper=True)
    rig.prefer(real_dice=True)
    rig.start(game.id, ["Ann", "Ben", "bot:hard"], start=game.rules.position(finished(game.id).moves[-30].before))
    rig.play()
    assert rig.match.winners and len(rig.game.awards) == 3
    rig.close()


def test_no_table_is_read_until_a_computer_player_of_that_game_thinks():
    script = """
import sys
sys.addaudithook(lambda event, given: event == "open" and str(given[0]).endswith((".f32", ".u16")) and print(given[0]))
from companion.bots import load_bot
from companion.core.thinking import Budget
from companion.games import GAMES
from tests.support.playing import NAMES, new_match
bots = {id: load_bot(game) for id, game in GAMES.items()}
for id, dice in ("pig", "dice 4"), ("yatzy", "dice 1 2 3 3 6"):
    view, presenter = new_match(GAMES[id], actions=["roll", dice]).state, GAMES[id].presenter
    [presenter.blunder(view, 0, action, NAMES) for action in presenter.simple_prompt(view, 0, NAMES).actions()]
print("thinking")
bots["yatzy"](view, 0, "hard", Budget(), None)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2], text=True)
    assert [Path(line).name for line in printed.splitlines()] == ["thinking", "future.u16"]
