"""From the shelf to the hall of fame."""

import pytest

from companion.rehearsal.rig import Rig
from tests.games.score_pad.evening import dial, finish, gather, name_a_game, sheet, write
from tests.support.table import ANN, cursor_key, open_menu, title


@pytest.fixture
def rig():
    rig = Rig()
    gather(rig, "Ann", "Ben")
    return rig


def play(rig, name, *scores):
    name_a_game(rig, name)
    rig.choose("start")
    dial(rig, *scores)
    finish(rig)


def labels(rig):
    return [str(choice.label) for choice in rig.screen().asking.prompt.choices]


def test_a_game_that_was_played_before_comes_back_with_its_settings(rig):
    name_a_game(rig, "6 nimmt!")
    rig.choose("wins", "dice", "3", "target", "type")
    write(rig, "0-66")
    assert str(rig.screen().asking.note) == "Choose a number from 1 to 999999."
    write(rig, "66")
    rig.choose("start")
    dial(rig, 70, 3)
    finish(rig)
    assert title(rig) == "Ben wins!"
    options = rig.match.options
    rig.choose("again")
    assert (str(rig.tv().play.title), rig.match.options) == ("6 nimmt!", options)
    open_menu(rig, "leave", "yes")
    play(rig, "Uno", 1, 2)
    rig.choose("lobby", "start", "score_pad")
    assert labels(rig) == ["Name a game", "No name", "Uno", "6 nimmt!", "Back"]
    rig.press("right", "push", "push")
    assert rig.match.options == options | {"wins": "lowest", "target": 66, "dice": 3}


def test_only_the_people_who_are_ticked_play(rig):
    gather(rig, "Cy")
    rig.choose("add_bot", "start", "score_pad", "nameless", "who", "face Ann", "back", "start")
    assert (rig.game.names, str(rig.tv().play.title)) == (["Ben", "Cy"], "Score pad")


def test_the_set_up_can_be_mended_in_the_middle_of_a_game(rig):
    name_a_game(rig, "Herts")
    rig.choose("dice", "2", "start")
    rig.press("roll")
    dial(rig, 26, 0)
    open_menu(rig, "set_up", "wins", "sides", "20", "name")
    write(rig, "Hearts")
    rig.choose("start")
    assert sheet(rig.tv())[0] == ["26", "0"]
    finish(rig)
    [result] = rig.table.honours.ledger.results
    assert (result.title, result.options["sides"], title(rig)) == ("Hearts", 20, "Ben wins!")


def test_plays_count_under_the_games_name_however_it_is_spelled(rig):
    for name, scores in (("Liar’s {Poker}", (2, 1)), ("liar's  {POKER}", (5, 1)), ("Uno", (1, 2))):
        play(rig, name, *scores)
        rig.choose("lobby")
    open_menu(rig, "history", "finished")
    assert [label.split(",")[0] for label in labels(rig)] == ["Uno", "Liar’s {Poker}", "Liar’s {Poker}", "Back"]
    rig.choose("back", "fame")
    panel = rig.tv().asking.panel
    assert (str(panel.heading), [str(rank.figure) for rank in panel.ranks]) == ("Liar’s {Poker}", ["2 wins", "0 wins"])
    rig.choose("back", "people", "person Ann")
    assert list(map(str, rig.tv().asking.panel.lines)) == ["Liar’s {Poker}: won 2 of 2", "Uno: won 0 of 1"]


def test_a_persons_page_has_room_for_their_latest_games(rig):
    for name in "IHGFEDCBA":
        rig.start("score_pad", ["Ann", "Ben"], title=name, actions=["score 0 1 1", "finish"])
    open_menu(rig, "history", "people", "person Ann")
    lines = list(map(str, rig.tv().asking.panel.lines))
    assert lines == [*(f"{name}: won 1 of 1" for name in "ABCDEFG"), "And 2 more games"]


def test_a_cup_can_be_all_of_games_in_cardboard(rig):
    rig.choose("start", "cup", "pick", "pick score_pad", "pick score_pad", "start")
    for name in ("Uno", "Skat"):
        rig.choose("name")
        write(rig, name)
        rig.choose("start")
        dial(rig, *(9 if seat == "Ann" else 1 for seat in rig.game.names))
        finish(rig)
        rig.choose(*["next"] * (name == "Uno"))
    podium = rig.tv().asking.panel
    assert (str(podium.heading), [str(each.note) for each in podium.players]) == (
        "Ann wins the cup!",
        ["6 points", "4 points"],
    )


def test_nothing_of_the_computers_is_offered(rig):
    rig.choose("start")
    assert next(each for each in rig.screen().asking.prompt.choices if each.key == "score_pad").group != "covers"
    rig.choose("back")
    rig.join(ANN, "Ann")
    name_a_game(rig, "Uno")
    assert cursor_key(rig) == "start"
    rig.choose("start")
    open_menu(rig)
    assert ("hint" in rig.keys(), rig.screen(ANN).hint) == (False, None)
    rig.choose("seats", "seat 1")
    assert "bot" not in rig.keys()
    rig.press("menu")
    dial(rig, 1, 2)
    finish(rig)
    assert [str(award.text) for award in rig.tv().asking.panel.awards] == [
        "Best round: 1 point",
        "Best round: 2 points",
    ]
    rig.choose("look_back")
    assert rig.keys() == ["pictures", "steps", "back"]
