"""Who is here, then which game, then play."""

from companion.core.controls import Letter
from companion.core.ports import BOX
from companion.games import TABLE_GAMES
from companion.rehearsal.rig import Rig
from tests.support.table import ANN, company, cursor_key, open_menu, seat_animals, title, win_quackville


def test_the_first_screen_has_animals_and_seats_nobody(rig):
    assert (title(rig), company(rig), cursor_key(rig)) == ("Who’s here?", [], "animal frog")
    rig.choose("start")
    assert str(rig.screen().asking.choice.reason) == "First pick who is playing."


def test_four_new_people_start_in_six_pushes_and_the_same_table_in_two(tmp_path):
    rig = Rig(tmp_path)
    rig.choose("animal frog", "animal owl", "animal cat", "animal bear", "start", "hick_hack")
    assert rig.match.record.seats == ["Frog", "Owl", "Cat", "Bear"]
    open_menu(rig, "leave", "yes")
    rig.close()
    rig = Rig(tmp_path)
    rig.press("push", "push")
    assert (rig.match.game.id, rig.match.record.seats) == ("hick_hack", ["Frog", "Owl", "Cat", "Bear"])


def test_every_game_is_on_show_with_its_cover(rig):
    seat_animals(rig, "frog")
    rig.choose("start")
    covers = {choice.key: choice.picture for choice in rig.screen().asking.prompt.choices if choice.group == "covers"}
    assert covers == {game: f"{game}/cover" for game in TABLE_GAMES} | {"quackville edition 1": "quackville/cover"}


def test_on_later_evenings_faces_are_ticked(rig):
    win_quackville(rig)
    rig.choose("lobby", "face Ben", "add_person", "animal owl")
    ticked = {choice.key: choice.ticked for choice in rig.screen().asking.prompt.choices if "face" in choice.key}
    assert ticked == {"face Ann": True, "face Ben": False, "face Owl": True}


def test_someone_alone_gets_a_computer_player_to_suit_them(rig):
    rig.choose("animal frog", "start", "quackville")
    assert [sitter.even for sitter in rig.game.sitters] == [False, True]
    assert rig.match.record.seats[1] in ("bot:1", "bot:2", "bot:easy")


def test_a_host_on_a_phone_waits_for_nobody_on_the_box(rig):
    rig.join(ANN, "Ann")
    rig.controller.grant_host(ANN)
    assert rig.answer(ANN, "start") and rig.answer(ANN, "quackville")
    assert [sitter.name for sitter in rig.game.sitters if not sitter.bot] == ["Ann"]
    assert rig.keys(ANN) == ["roll 1"]


def test_a_name_is_spelled_with_the_knob_and_offered_again_after_a_restart(tmp_path):
    rig = Rig(tmp_path)
    rig.choose("animal owl", "seats", "seat Owl", "rename", "spell")
    rig.choose("letter Z", "letter O", "letter X", "rub", "more", "letter Ë", "done")
    assert company(rig) == ["Zoë"]
    rig.choose("leave")
    rig.close()
    rig = Rig(tmp_path)
    assert rig.screen().asking.prompt.path("face Zoë")[0].picture == "owl"


def test_the_likely_letters_come_first(rig):
    rig.choose("animal owl", "seats", "seat Owl", "rename", "spell", "likely A", "likely N", "likely N", "likely A")
    rig.press("left", "push")
    assert company(rig) == ["Anna"]


def test_a_name_can_be_typed_and_one_that_is_taken_is_a_question(rig):
    rig.choose("animal frog", "animal owl", "seats", "seat Owl", "rename", "spell")
    for letter in "fROG":
        rig.controller.signal(BOX, Letter(letter))
    rig.press("push")
    assert str(rig.tv().headline) == "Are you the Frog we know?"
    rig.press("push")
    assert company(rig) == ["Frog", "Owl"]


def test_seats_go_in_the_order_in_which_people_sit(rig):
    rig.choose("animal frog", "animal owl", "seats", "seat Owl", "move", "0", "back", "start", "quackville")
    assert rig.match.record.seats == ["Owl", "Frog"]


def test_a_computer_player_gets_a_level_and_that_levels_character(rig):
    rig.choose("animal frog", "add_bot", "seats", "seat Computer", "level", "bot 4", "back", "back")
    rig.choose("start", "quackville")
    assert (rig.match.record.seats[1], rig.tv().play.players[1].picture) == ("bot:4", "robot_4")


def test_play_again_takes_one_push_and_rotates_the_starter(rig):
    win_quackville(rig, ["Ann", "Ben", "bot:hard"])
    assert title(rig) == "Ann wins!"
    rig.press("push")
    assert rig.match.record.seats == ["Ben", "bot:hard", "Ann"]
    assert rig.match.actions == []


def test_people_stay_at_the_table_between_games(rig):
    win_quackville(rig)
    rig.choose("lobby", "start", "hick_hack")
    assert (rig.match.game.id, rig.match.record.seats) == ("hick_hack", ["Ann", "Ben"])


def test_computer_players_make_room_and_then_the_table_asks_who_watches(rig):
    seat_animals(rig, "frog", "otter", "owl", "cat", "bear")
    rig.choose("add_bot", "start", "feed_the_ducks")
    assert title(rig) == "Who watches this time?"
    rig.choose("watch Otter")
    assert rig.game.names == ["Frog", "Owl", "Cat", "Bear"]
    assert (len(company(rig)), str(rig.tv().news)) == (6, "Watching this time: Otter")


def test_options_and_head_starts_reach_the_record(rig):
    rig.choose("animal frog", "seats", "seat Frog", "head_start", "1", "back", "back")
    rig.choose("start", "options", "option quackville landmarks", "back", "quackville")
    assert rig.match.record.options == {"landmarks": 3, "market": "classic"}
    assert rig.match.record.head_start == [0]
    assert rig.match.state.players[0].coins > rig.match.state.players[1].coins


def test_an_option_for_three_players_is_dropped_when_one_leaves(rig):
    seat_animals(rig, "frog", "owl", "cat")
    rig.choose("start", "options", "option feed_the_ducks goal", "back", "back", "face Cat", "start", "options")
    assert "option feed_the_ducks goal" not in rig.keys()
    rig.choose("back", "feed_the_ducks")
    assert "goal" not in rig.match.record.options


def test_a_cover_says_how_long_the_game_takes(rig):
    def minutes():
        return int(str(rig.screen().asking.prompt.path("quackville")[0].detail).split()[-2])

    rig.choose("animal frog", "start")
    four = minutes()
    rig.choose("options", "option quackville landmarks", "option quackville landmarks", "back")
    assert 0 < minutes() < four


def test_every_setting_says_what_it_does_and_a_scale_marks_its_value(rig):
    open_menu(rig, "settings")
    assert all(choice.detail and choice.value for choice in rig.screen().asking.prompt.choices if choice.key != "back")
    rig.choose("pace")
    assert [choice.key for choice in rig.screen().asking.prompt.choices if choice.ticked] == ["instant"]


def test_a_profile_has_an_animal_and_a_colour_and_can_be_forgotten(rig):
    win_quackville(rig)
    rig.choose("lobby", "seats", "seat Ben", "animal", "bear", "colour")
    assert all(choice.colour == choice.key for choice in rig.screen().asking.prompt.choices)
    rig.choose("#8657b8")
    player = rig.screen().asking.panel.players[1]
    assert (player.picture, player.colour) == ("bear", "#8657b8")
    rig.choose("leave", "back")
    open_menu(rig, "history", "people", "person Ben", "delete")
    assert cursor_key(rig) == "back"
    rig.choose("yes")
    assert rig.keys() == ["person Ann", "back"]


def test_two_people_with_one_colour_are_told_apart(rig):
    rig.choose("animal frog", "animal otter", "add_bot", "seats", "seat Otter", "colour", "#f58a2e")
    assert len({player.colour for player in rig.screen().asking.panel.players}) == 3
