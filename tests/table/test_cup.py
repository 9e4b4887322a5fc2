"""A cup carries itself: ready-made, from game to game, to its trophy, on every screen."""

import pytest

from companion.core.ports import BOX
from companion.games import GAMES
from companion.honours.cup import ready_cup
from companion.rehearsal.rig import Rig
from tests.support.table import ANN, cursor_key, seat_animals, title


def test_the_standings_and_the_trophy_show_by_themselves_over_a_restart(tmp_path):
    rig = Rig(tmp_path, pace="brisk")
    seat_animals(rig, "frog", "owl")
    rig.choose("start", "cup", "pick", "pick hick_hack")
    assert not rig.screen().asking.prompt.path("start")[0].enabled
    rig.choose("pick hick_hack_boxed", "start")
    rig.join(ANN, "Ann")
    rig.play()
    assert (title(rig), cursor_key(rig), "again" in rig.keys()) == (
        str(rig.match.verdict(rig.game.names)),
        "next",
        False,
    )
    rig.clock.advance(4)
    assert {title(rig), title(rig, ANN)} == {"The cup after 1 of 2 games"} and rig.tv().asking.panel.earlier == (2, 2)
    rig.controller.run(lambda: rig.table.seating.leave(rig.person("Ann")))
    rig.close()
    rig = Rig(tmp_path, pace="brisk")
    rig.controller.connect(ANN)
    assert (title(rig), cursor_key(rig)) == ("The cup after 1 of 2 games", "next")
    rig.press("push")
    assert (rig.match.game.id, str(rig.screen(ANN).news)) == ("hick_hack_boxed", "Family cup: game 2 of 2")
    rig.play()
    rig.clock.advance(4)
    for podium in (rig.tv().asking.panel, rig.screen(ANN).asking.panel):
        points = [int(str(player.note).split()[0]) for player in podium.players]
        assert podium.trophy and "the cup!" in str(podium.heading) and sum(points) in (10, 11, 12)
        assert all(points[seat] == max(points) for seat in podium.winners)
    rig.press("push")
    assert (rig.table.game, rig.table.honours.open_cup) == (None, None)
    rig.close()


def test_in_the_lobby_the_next_game_leads_and_a_guest_sees_the_cup(rig):
    seat_animals(rig, "frog")
    rig.join(ANN, "Ann")
    rig.controller.run(lambda: rig.table.honours.begin_cup(["hick_hack", "quackville"]))
    rig.start("feed_the_ducks", ["Frog", "Ann"])
    rig.controller.run(rig.table.slot.leave)
    assert (cursor_key(rig, BOX), "cup" in rig.keys(ANN), "next" in rig.keys(ANN)) == ("next", True, False)


@pytest.mark.parametrize("time", [20, 45])
def test_a_ready_cup_fits_the_time_and_suits_a_child_and_five_people(rig, time):
    seat_animals(rig, "frog", "owl", "cat", "bear", "mouse")
    rig.choose("child", "start", "cup", f"ready {time}")
    games = [GAMES[id] for id in rig.table.honours.open_cup.games]
    assert rig.match.game == games[0] and len(games) > 1
    assert all(5 in game.seats and game.age <= 6 for game in games)
    assert time / 2 < sum(game.minutes(5, rig.table.next_game.options(game)) for game in games) <= time


def test_a_ready_cup_is_shortest_first_and_there_is_none_for_too_little_time():
    minutes = {"long": 30, "middle": 12, "short": 5, "tiny": 3}
    assert (ready_cup(minutes, 20), ready_cup(minutes, 7)) == (("tiny", "short", "middle"), ())
