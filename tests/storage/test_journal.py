import subprocess
import sys
from contextlib import closing

import pytest
from msgspec.structs import replace

from companion.core.errors import Mistake
from companion.core.preferences import Preferences
from companion.core.record import Handover
from companion.honours.ledger import Fame
from companion.storage import Journal
from companion.storage.lock import hold_data_folder
from companion.storage.people import PROFILES, Profile
from tests.storage.saves import delete, fame, ids, introduce, made_up, remember, write


@pytest.fixture
def journal(tmp_path):
    with closing(Journal(tmp_path)) as journal:
        introduce(journal)
        yield journal


def test_a_save_comes_back_whole_after_a_restart(tmp_path):
    folder = tmp_path / "odd ?#% name" / "data"
    save = made_up(1, seats=("Zoë", "x'); DROP TABLE games", "bot:hard"))
    record = replace(save.record, options={"landmarks": 2}, start={"turn": 1}, ended="early", last_round=True)
    save = replace(save, record=replace(record, played_by=[Handover(2, 0, "7"), Handover(3, 0, None, "phone")]))
    with closing(Journal(folder)) as journal:
        write(journal, save, 0, current=True)
    with closing(Journal(folder)) as journal:
        assert (journal.read(1), journal.recall("current", int), journal.notices) == (save, 1, [])


def test_actions_beyond_the_stored_ones_are_replaced(journal):
    write(journal, made_up(1, 5), 0)
    undone = made_up(1, 2)
    undone.record.actions.append("something else")
    write(journal, undone, 2)
    assert journal.read(1) == undone


def test_actions_that_the_caller_wrongly_thinks_stored_are_written(journal):
    write(journal, made_up(1, 5), 4)
    assert journal.read(1) == made_up(1, 5)


@pytest.mark.parametrize("id", [0, 7, -1, 10**30])
def test_an_unknown_id_is_a_mistake(journal, id):
    with pytest.raises(Mistake, match="no saved game"):
        journal.read(id)


def test_ids_are_never_used_twice(tmp_path):
    with closing(Journal(tmp_path)) as journal:
        assert [journal.next_id(), journal.next_id()] == [1, 2]
        write(journal, made_up(2), 0, current=True)
        delete(journal, 2)
    with closing(Journal(tmp_path)) as journal:
        assert journal.next_id() == 3


def test_summaries_come_newest_first_in_pages(journal):
    for id in range(1, 8):
        write(journal, made_up(id, winners=(0,) if id % 2 else None), 0)
    assert ids(journal.summaries(None, 3)) == [7, 6, 5]
    assert ids(journal.summaries(True, 2, before=7)) == [5, 3]
    assert ids(journal.summaries(False, 9)) == [6, 4, 2]


def test_fame_counts_people_and_never_bots(journal):
    for id, winners in enumerate([(0,), (0,), (1,), (0, 1), ()], 1):
        write(journal, made_up(id, winners=winners, seats=("Ann", "bot:easy")), 0)
    assert fame(journal) == [Fame(1, "Ann", "quackville", played=5, wins=3, streak=0, best_streak=2)]


def test_fame_goes_by_today_s_name_and_leaves_out_whoever_has_no_profile(journal):
    write(journal, made_up(1, winners=(0,)), 0)
    remember(journal, PROFILES, [Profile(1, "Annie", "owl", "#000000")])
    assert fame(journal) == [Fame(1, "Annie", "quackville", 1, 1, 1, 1)]


def test_a_game_that_came_finished_twice_counts_once_and_one_played_twice_counts_twice(journal):
    won = made_up(1, winners=(0,))

    def played():
        return [line.played for line in fame(journal) if line.name == "Ann"]

    for id in (1, 2):
        write(journal, replace(won, id=id, imported=True))
    assert played() == [1]
    delete(journal, 1)
    assert played() == [1]
    for id in (3, 4):
        write(journal, replace(won, id=id))
    assert played() == [2]


def test_what_is_remembered_comes_back_only_in_its_own_shape(journal):
    remember(journal, "preferences", Preferences(volume=1))
    assert journal.recall("preferences", Preferences) == Preferences(volume=1)
    assert journal.recall("preferences", list[int]) is None


def test_a_move_costs_the_same_in_a_long_game_among_many():
    def steps(games, moves):
        with closing(Journal(None)) as journal:
            for id in range(1, games + 1):
                write(journal, made_up(id, moves if id == games else 3, winners=None if id == games else (0,)), 0)
            counted = []
            journal._file._writer.set_progress_handler(lambda: counted.append(1), 1)
            write(journal, made_up(games, moves + 1), moves, current=True)
            journal.summaries(True, 5), journal.summaries(False, 5), journal.next_id()
            return len(counted)

    assert steps(500, 5000) == steps(10, 50)


def test_a_second_engine_is_refused_until_the_first_has_gone(tmp_path):
    data = tmp_path / "new"
    with hold_data_folder(data):
        child = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE, close_fds=False)
        with pytest.raises(Mistake, match="already running"), hold_data_folder(data):
            pass
    with hold_data_folder(data):
        child.communicate(b"\n")


def test_the_lock_is_taken_again_on_a_folder_that_was_removed(tmp_path):
    data = tmp_path / "data"
    with hold_data_folder(data) as lock:
        data.rmdir()
        lock.renew()
        with pytest.raises(Mistake, match="already running"), hold_data_folder(data):
            pass
