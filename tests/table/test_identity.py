"""Nobody is forgotten, swapped or doubled unasked, and every result is its own player's."""

from functools import partial

import pytest

from companion.core.errors import Refused
from companion.core.seats import name_key, tidy_name
from companion.files.records import parse_record, record_as_yaml
from companion.rehearsal.rig import Rig
from companion.table import people
from tests.support.table import ANN, BEN, CY, company, open_menu, quackville, title, town, win_quackville

NEARLY = town(30, ["boat_dock", "arcade", "fun_fair"])
SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def wins(rig):
    return {line.name: (line.wins, line.played) for line in rig.table.honours.ledger.fame(rig.table.people.profiles)}


def to_the_lobby(rig, *leaving):
    rig.controller.run(rig.table.slot.leave)
    for name in leaving:
        rig.controller.run(partial(rig.table.seating.leave, rig.person(name)))


def imported(rig, text):
    rig.controller.attempt(lambda: rig.table.starter.import_record(parse_record(text).record, lambda outcome: None))


def test_the_sixty_first_person_erases_nobody_and_the_latest_come_first(rig):
    for number in range(31):
        win_quackville(rig, (f"A{number}", f"B{number}"))
    to_the_lobby(rig)
    rig.choose("add_person", "animal owl")
    assert (len(wins(rig)), rig.keys()[:4]) == (62, ["face Owl", "child", "face A30", "face B30"])


def test_past_the_limit_the_newcomer_is_refused_and_an_import_changes_nothing(rig, monkeypatch):
    monkeypatch.setattr(people, "MOST_PEOPLE", 3)
    win_quackville(rig)
    with pytest.raises(Refused, match="no room for more"):
        imported(rig, "game: quackville\nseats: [Cy, Di]")
    assert rig.table.people.names == ["Ann", "Ben"]


@pytest.mark.parametrize("is_ben", [True, False])
def test_a_correction_to_a_known_name_is_a_question(rig, is_ben):
    win_quackville(rig, ("Ben", "Ann"))
    to_the_lobby(rig, "Ben")
    rig.join(BEN, "Bne")
    quackville(rig, NEARLY, town(), seats=("Bne", "Ann"), actions=["roll 1", "dice 5"])
    rig.answer(BEN, "buy lighthouse")
    rig.controller.join(BEN, "Ben")
    assert title(rig, BEN) == "Are you the Ben we know?"
    rig.answer(BEN, "yes" if is_ben else "no")
    assert wins(rig) == {"Ann": (0, 2)} | ({"Ben": (2, 2)} if is_ben else {"Ben": (1, 1), "Bne": (1, 1)})
    assert company(rig) == rig.game.names == [rig.screen(BEN).owner.name, "Ann"] == ["Ben" if is_ben else "Bne", "Ann"]


def test_a_new_phone_that_names_someone_absent_is_asked_and_a_face_needs_no_question(rig):
    win_quackville(rig, ("Dora", "Ann"))
    to_the_lobby(rig, "Dora")
    rig.join(CY, "dora")
    assert (title(rig, CY), rig.screen(CY).owner) == ("Are you the Dora we know?", None)
    rig.answer(CY, "no")
    faces = rig.screen(CY).welcome.faces
    assert [face.player.name for face in faces] == ["Ann", "Dora"]
    rig.controller.join_as(CY, faces[1].person)
    assert company(rig) == ["Ann", "Dora"]


def test_a_phone_knows_its_person_under_a_new_name_and_in_an_older_backup(tmp_path):
    rig, backups = Rig(tmp_path), []
    rig.join(ANN, "Ann")
    rig.controller.run(partial(rig.table.saver.make_backup, backups.append))
    rig.controller.run(partial(rig.table.naming.rename, "box", rig.person("Ann"), "Mum"))
    to_the_lobby(rig, "Mum")
    assert rig.screen(ANN).welcome.name == "Mum"
    rig.controller.restore(backups[0], lambda outcome: None)
    rig.close()
    rig = Rig(tmp_path)
    rig.controller.connect(ANN)
    rig.controller.join(ANN, rig.screen(ANN).welcome.name)
    assert (rig.screen(ANN).owner.name, rig.table.people.names) == ("Ann", ["Ann"])


@pytest.mark.parametrize("far", [False, True])
def test_a_host_whose_seat_went_to_the_box_runs_the_table_from_a_new_phone_in_the_room(rig, far):
    quackville(rig)
    rig.join(ANN, "Ann")
    rig.controller.grant_host(ANN)
    rig.controller.disconnect(ANN)
    rig.choose("box")
    rig.controller.connect(CY, far)
    rig.controller.join(CY, "Ann")
    assert (rig.screen(CY).seat, rig.table.owners.is_host(CY)) == (0, not far)


def test_a_game_that_brings_back_someone_forgotten_says_so_and_gives_the_seat_to_no_namesake(rig):
    quackville(rig)
    to_the_lobby(rig, "Ben")
    rig.controller.run(partial(rig.table.seating.forget, rig.person("Ben")))
    namesake = rig.person("Ben")
    rig.choose("unfinished", "game 1", "resume")
    assert "had forgotten Ben 2" in str(rig.screen().asking.panel.body)
    assert rig.game.seat_of(namesake) is None


def test_a_host_merges_two_people_with_all_that_is_theirs(rig):
    win_quackville(rig, ("Oma", "Ann"))
    win_quackville(rig, ("Grandma", "Oma"))
    rig.table.honours.puzzles.note(rig.person("Oma"), "feed_the_ducks", "a")
    to_the_lobby(rig)
    open_menu(rig, "history", "people", "person Oma", "merge", "person Grandma", "yes")
    assert (wins(rig), company(rig)) == ({"Grandma": (2, 2), "Ann": (0, 1)}, ["Grandma"])
    assert rig.table.honours.puzzles.count(rig.person("Grandma")) == 1


@pytest.mark.parametrize("name", [f"Isla {SCOTLAND}", "\u200fשרה", "👨‍👩‍👧‍👦" * 6, "می\u200cخواهم", "1️⃣", "小明"])
def test_names_in_any_script_are_accepted(name):
    assert tidy_name(name) == name.removeprefix("\u200f")


@pytest.mark.parametrize(
    ("first", "second", "alike"),
    [
        ("Mia \u2764", "mia \u2764\ufe0f", True),
        ("Zoe\u0308", "ZOË", True),
        ("\u041cia", "Mia", True),
        ("An\u00adn", "Ann", True),
        ("Вова", "Boba", False),
        (SCOTLAND, SCOTLAND[0], False),
    ],
)
def test_spellings_that_look_the_same_are_one_name(first, second, alike):
    assert (name_key(tidy_name(first)) == name_key(tidy_name(second))) == alike


def test_a_game_counts_once_through_export_renaming_and_import(rig):
    win_quackville(rig)
    text = record_as_yaml(rig.game.durable.record)
    rig.controller.run(partial(rig.table.naming.rename, "box", rig.person("Ann"), "Mum"))
    for again in (text, text.replace("Ann", "Mum")):
        imported(rig, again)
    assert wins(rig) == {"Mum": (1, 1), "Ben": (0, 1)}


def test_a_win_that_the_computer_played_for_her_is_not_hers_at_another_table(rig):
    quackville(rig, NEARLY, town())
    rig.controller.run(partial(rig.table.seating.give_seat, rig.game, 0, "7"))
    rig.wait_for_prompt()
    assert (rig.match.winners, rig.match.record.seats) == ((0,), ["Ann", "Ben"])
    imported(elsewhere := Rig(), record_as_yaml(rig.match.record))
    assert wins(elsewhere) == wins(rig) == {"Ben": (0, 1)}


def test_an_abandoned_game_cannot_take_the_cup_from_its_winner(rig):
    def play(*seats):
        quackville(rig, NEARLY, town(), seats=seats)

    rig.controller.run(partial(rig.table.honours.begin_cup, ["quackville"]))
    play("Ben", "Ann")
    play("Ann", "Ben")
    rig.choose("roll 1", "buy lighthouse")
    rig.controller.run(partial(rig.table.starter.resume, 1))
    rig.choose("roll 1", "buy lighthouse")
    assert [rig.table.honours.ledger.career(rig.person(name)).cups for name in ("Ann", "Ben")] == [1, 0]


def test_equals_share_a_place_in_the_hall_of_fame_and_charts_have_their_own_players(rig):
    win_quackville(rig, ("Ann", "Cy"))
    win_quackville(rig, ("Ben", "Cy"))
    open_menu(rig, "history", "fame")
    assert [rank.place for rank in rig.screen().asking.panel.ranks] == [1, 1, 0]
    rig.choose("back", "finished", "game 1", "pictures")
    assert [player.name for player in rig.screen().asking.panel.players] == ["Ann", "Cy"]


def test_a_sticker_is_taken_off_with_the_game_that_earned_it(rig):
    win_quackville(rig)
    rig.change_person("Ann", sticker="star")
    assert rig.tv().play.players[0].sticker == "sticker_star"
    rig.controller.run(partial(rig.table.history.delete, 1))
    assert rig.table.people.named("Ann").sticker == ""
