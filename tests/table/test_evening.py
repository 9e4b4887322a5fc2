"""Help, hints, settings and history, all from the knobs."""

import pytest

from companion.config.model import Config
from companion.games import GAMES, TABLE_GAMES
from companion.rehearsal.rig import Rig
from tests.support.table import at_the_market, cursor_key, open_menu, quackville, title, town, win_quackville


def test_the_menu_opens_on_back_to_the_game_and_keeps_the_cursor(rig):
    at_the_market(rig)
    rig.point_at("buy woodlot")
    rig.press("menu")
    assert str(rig.screen().asking.choice.label) == "Back to the game"
    rig.press("push")
    assert cursor_key(rig) == "buy woodlot"


@pytest.mark.parametrize("game", TABLE_GAMES.values(), ids=TABLE_GAMES)
def test_pushing_reads_how_to_play_from_first_page_to_last(rig, game):
    rig.start(game.id, ["Ann", "Ben"])
    open_menu(rig, "help")
    for page in game.how_to_play:
        assert rig.screen().asking.panel == page
        rig.press("push")
    assert title(rig) == "Menu"
    assert len(game.how_to_play) > 2


@pytest.mark.parametrize(
    ("config", "headings"),
    [
        (Config(), ["Knob 1", "Knob 2", "ROLL", "BACK", "MENU"]),
        (Config(knob2=None, back=None, menu=None), ["Knob 1", "ROLL", "Hold knob 1 down for the menu"]),
    ],
)
def test_the_controls_that_this_box_has_are_explained(rig, config, headings):
    rig.table.machine.config = config
    open_menu(rig, "help", "controls")
    for heading in headings:
        assert str(rig.screen().asking.panel.heading) == heading
        rig.press("push")
    assert title(rig) == "Learn to play"


@pytest.mark.parametrize("game", TABLE_GAMES)
def test_the_guided_game_takes_under_three_minutes_and_is_not_history(relaxed, game):
    relaxed.choose("animal frog", "start", "learn", game, "lesson")
    began = relaxed.clock.time()
    while (asking := relaxed.wait_for_prompt()).layout == "board":
        assert set(asking.prompt.actions()) == {GAMES[game].lesson.steps[len(relaxed.match.actions)].action}
        relaxed.clock.advance(3 + len(str(asking.note or "")) / 15)
        relaxed.choose(asking.hinted)
    assert relaxed.clock.time() - began < 180
    assert title(relaxed) == "Frog wins!"
    relaxed.press("push")
    assert relaxed.table.game is None
    assert relaxed.journal.summaries(None, 5) == []


def test_a_hint_moves_the_cursor_and_gives_a_reason_but_plays_nothing(rig):
    quackville(rig, town(30, ["boat_dock", "arcade", "fun_fair"]), town(), actions=["roll 1", "dice 5"])
    open_menu(rig, "hint")
    rig.clock.advance(1)
    assert cursor_key(rig) == "buy lighthouse"
    assert "Lighthouse" in str(rig.tv().asking.note)
    rig.press("left")
    assert cursor_key(rig) != "buy lighthouse"
    assert len(rig.match.actions) == 2


def test_the_table_can_switch_hints_off(rig):
    at_the_market(rig)
    open_menu(rig, "settings", "hints", "back")
    assert "hint" not in rig.keys()


def test_settings_are_remembered_but_a_pace_from_the_command_line_is_not(tmp_path):
    rig = Rig(tmp_path, pace="instant")
    open_menu(
        rig, "settings", "symbols", "large_text", "reduced_motion", "volume", "5", "margin", "8", "language", "de"
    )
    rig.close()
    kept = Rig(tmp_path, pace=None).table.settings.now
    assert (kept.symbols, kept.large_text, kept.reduced_motion) == (True, True, True)
    assert (kept.volume, kept.margin, kept.language, kept.pace) == (5, 8, "de", "relaxed")


def test_the_margin_follows_the_knob_and_back_restores_it(rig):
    open_menu(rig, "settings", "margin")
    rig.press("right", "right")
    assert rig.tv().preferences.margin == 7
    rig.press("back")
    assert rig.tv().preferences.margin == 5


def test_finishing_after_this_round_ranks_by_landmarks_then_coins(tmp_path):
    rig = Rig(tmp_path)
    quackville(rig, town(9), town(1, ["boat_dock"]), town(2, ["boat_dock"]), seats=["Ann", "Ben", "Cy"])
    open_menu(rig, "last_round")
    rig.close()
    rig = Rig(tmp_path)
    for _ in range(3):
        assert not rig.match.over
        rig.choose("roll 1", "pass")
    assert (title(rig), rig.match.record.ended) == ("Cy wins!", "early")


def test_several_games_are_put_aside_and_picked_up(rig):
    at_the_market(rig)
    open_menu(rig, "leave")
    assert cursor_key(rig) == "back"
    rig.choose("yes", "start", "hick_hack")
    open_menu(rig, "leave", "yes", "unfinished")
    assert rig.keys() == ["game 2", "game 1", "back"]
    rig.choose("game 1", "resume")
    assert (rig.match.actions, cursor_key(rig)) == (["roll 1", "dice 5"], "pass")


def test_the_hall_of_fame_follows_wins_and_deletions(rig):
    for _ in range(2):
        win_quackville(rig)

    def first_rank():
        open_menu(rig, "history", "fame")
        rank = rig.screen().asking.panel.ranks[0]
        rig.press("menu")
        return rank.player.name, str(rank.figure), str(rank.detail)

    assert first_rank() == ("Ann", "2 wins", "2 played, 2 in a row, best run 2")
    open_menu(rig, "history", "finished", "game 2", "delete", "yes")
    assert rig.table.game is None
    assert first_rank()[1] == "1 win"


def test_a_finished_game_has_pictures_and_can_be_stepped_through(rig):
    quackville(rig, seats=["Ann", "bot:easy"])
    rig.play()
    final, log = rig.match.view(None), rig.match.log()
    rig.choose("lobby")
    open_menu(rig, "history", "finished", "game 1", "pictures")
    for _ in range(3):
        assert rig.screen().asking.panel.series
        rig.press("push")
    rig.choose("steps")
    for line in log:
        rig.press("right")
        assert rig.tv().headline == line
    assert rig.tv().play.view == final
    rig.press("right", "push")
    assert "steps" in rig.keys()


def test_older_games_come_a_page_at_a_time(rig):
    for _ in range(15):
        quackville(rig)
    open_menu(rig, "history", "unfinished", "older")
    assert rig.keys() == ["game 2", "game 1", "back"]


def test_a_lesson_says_where_the_hand_points_and_takes_nothing_else(rig):
    open_menu(rig, "help", "quackville", "lesson")
    rig.press("roll")
    assert str(rig.screen().asking.choice.reason) == "The hand points to Duck Farm."
    rig.press("push")
    assert rig.match.actions == ["roll 1", "dice 1"]


@pytest.mark.parametrize("game", TABLE_GAMES)
def test_a_page_left_open_for_looking_around_makes_way_for_the_winner(game):
    rig = Rig(pace="brisk", seed=1)
    rig.start(game, ["bot:medium", "bot:easy"])
    rig.press("push2")
    assert rig.screen().asking.purpose == "browse"
    for _ in range(2000):
        rig.clock.advance(1)
    assert rig.match.over
    assert "lobby" in rig.keys()
