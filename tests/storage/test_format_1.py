"""A journal as the first release wrote it opens whole."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from companion.core.record import Handover
from companion.core.seats import Sitter
from companion.games import GAMES
from companion.honours.ledger import Fame
from companion.storage import Journal
from companion.storage.database import PAGE_BYTES
from companion.storage.people import Profile
from companion.storage.saves import match_of
from tests.storage.saves import fame, folder_content, remember
from tests.support.disk import full_disk

FAME = [Fame(1, "Ann", "quackville", 1, 1, 1, 1), Fame(2, "Zoë", "quackville", 1, 0, 0, 0)]


def format_1(data, *changes, **memory):
    with closing(sqlite3.connect(data / "journal.db")) as database, database:
        database.executescript(Path(__file__).with_name("format-1.sql").read_text(encoding="utf-8"))
        database.executemany("INSERT INTO memory VALUES (?, ?)", [(key, json.dumps(memory[key])) for key in memory])
        for change in changes:
            database.execute(change)
    return (data / "journal.db").read_bytes()


def profile(name, **more):
    return {"name": name, "animal": "owl", "colour": "#3f8fd2", **more}


def assert_whole(journal):
    saves = [journal.read(game.save.id) for game in journal.summaries()]
    assert [(save.record.game, match_of(save, GAMES).waiting) for save in saves] == [
        ("hick_hack", (1, 2)),
        ("feed_the_ducks", (1,)),
        ("quackville", (1,)),
        ("quackville", ()),
    ]
    assert all(len(match_of(save, GAMES).moves) == len(save.record.actions) for save in saves), "history was lost"
    assert (fame(journal), journal.recall("current", int), journal.next_id()) == (FAME, 4, 5)


def test_it_opens_whole_and_is_copied_aside_once(tmp_path):
    old = format_1(tmp_path)
    for _ in range(2):
        with closing(Journal(tmp_path)) as journal:
            assert_whole(journal)
            assert (journal.notices, journal.problems()) == ([], [])
    assert folder_content(tmp_path).keys() == {"journal.db", "journal.format-1.db"}
    assert (tmp_path / "journal.format-1.db").read_bytes() == old


def test_a_reader_and_a_full_disk_leave_it_as_it_is(tmp_path):
    old = format_1(tmp_path)
    with closing(Journal(tmp_path, read_only=True)) as journal:
        assert_whole(journal)
    with full_disk():
        journal = Journal(tmp_path)
    assert folder_content(tmp_path) == {"journal.db": old}
    assert_whole(journal)
    remember(journal, "volume", 1)
    journal.close()
    assert (tmp_path / "journal.format-1.db").read_bytes() == old


def test_one_with_a_ruined_first_page_is_rescued(tmp_path):
    (tmp_path / "journal.db").write_bytes(bytes(PAGE_BYTES) + released_layout(tmp_path)[PAGE_BYTES:])
    with closing(Journal(tmp_path)) as journal:
        assert_whole(journal)
        assert "4 games were rescued" in str(journal.notices[0])


def released_layout(data):
    """The dump makes its tables in another order than the release did, which puts them on other pages."""
    format_1(data)
    with closing(sqlite3.connect(data / "ordered.db")) as database, database:
        database.execute("ATTACH ? AS dump", (str(data / "journal.db"),))
        made = dict(database.execute("SELECT name, sql FROM dump.sqlite_master"))
        order = ["games", "games_by_finished", "actions", "results", "results_by_game", "results_by_person"]
        for name in [*order, "fame", "memory"]:
            database.execute(made[name])
            if "_by_" not in name:
                database.execute(f"INSERT INTO main.{name} SELECT * FROM dump.{name}")
    return (data / "ordered.db").read_bytes()


def test_people_get_ids_wherever_they_were_named(tmp_path):
    format_1(
        tmp_path,
        """UPDATE games SET last_round = 1, sitters = '[{"name":"Ann","bot":"easy"},{"name":"Gizmo","bot":"hard"}]'
           WHERE id = 2""",
        profiles=[profile("ZOË", head_start=True, habits={"dice": "2"}), profile("Ben")],
        company=[{"name": "Ben"}, {"name": "Robo", "bot": "easy"}, {"name": "Zoë"}],
        devices={"owners": {"phone:a": "zoë"}, "hosts": ["phone:a"]},
        preferences={"volume": 1},
    )
    with closing(Journal(tmp_path)) as journal:
        zoe, ben, ann = journal.recall("profiles", list[Profile])
        assert (zoe.id, zoe.name, zoe.head_start, zoe.habits, ben.id, ann.id) == (1, "ZOË", 1, {"dice": "2"}, 2, 3)
        assert journal.recall("company", list[Sitter]) == [
            Sitter("Ben", None, 2),
            Sitter("Robo", "easy"),
            Sitter("ZOË", None, 1),
        ]
        assert journal.recall("devices", dict) == {"owners": {"phone:a": 1}, "hosts": ["phone:a"]}
        assert (journal.recall("next_person", int), journal.recall("preferences", dict)) == (4, {"volume": 1})
        assert [placing.person for placing in journal.read(1).placings] == [3, 1]
        covered = journal.read(2)
        assert covered.sitters == (Sitter("Ann", "easy", 3), Sitter("Gizmo", "hard"))
        assert (covered.record.played_by, covered.record.names) == ([Handover(3, 0, "easy")], ["Ann", "Gizmo"])
        assert covered.record.last_round


def test_someone_who_was_deleted_stays_out_of_the_hall_of_fame(tmp_path):
    format_1(tmp_path, "DELETE FROM results WHERE name = 'Zoë'")
    with closing(Journal(tmp_path)) as journal:
        assert fame(journal) == FAME[:1]


@pytest.mark.parametrize(
    ("first", "second", "now"),
    [("D'Arcy", "D’Arcy", ["D'Arcy", "D’Arcy 2"]), ("\u3164", "\u3164\u3164", ["Player", "Player 2"])],
)
def test_names_that_are_now_alike_or_not_allowed_stay_two_people(tmp_path, first, second, now):
    def renamed(column):
        return f"""replace(replace({column}, 'Ann', '{first.replace("'", "''")}'), 'Zoë', '{second}')"""

    changes = f"UPDATE games SET header = {renamed('header')}, sitters = {renamed('sitters')}"
    format_1(tmp_path, changes, f"UPDATE results SET name = {renamed('name')}")
    with closing(Journal(tmp_path)) as journal:
        assert [line.name for line in fame(journal)] == now
        assert [sitter.name for sitter in match_of(journal.read(3), GAMES).sitters] == now
