"""The one writer: what is saved together, when the table hears of it, and what can be read meanwhile."""

import shutil
from contextlib import closing
from threading import Event, Thread

import pytest

from companion.core.errors import Mistake
from companion.rehearsal.clock import VirtualClock
from companion.storage import Autosaver, Journal, at_once
from companion.storage.autosaver import BACKUP_SECONDS, CHECK_SECONDS, RETRY_SECONDS
from companion.storage.rows import write_game
from tests.storage.saves import PROFILE_LIST, fame, ids, introduce, made_up, write
from tests.support.disk import full_disk

STALL = 3


class Card:
    """An autosaver on a card that takes STALL seconds for each job."""

    def __init__(self, data):
        self.data, self.clock, self.jobs, self.heard = data, VirtualClock(), 0, []
        self.saver = Autosaver(Journal(data), self.clock, self.stall, lambda: None)

    def stall(self, job, done):
        self.jobs += 1
        self.clock.call_later(STALL, lambda: at_once(job, done))

    def commit(self, label):
        self.saver.commit(lambda error: self.heard.append((label, error and str(error))))

    def on_disk(self):
        with closing(Journal(self.data, read_only=True)) as journal:
            return {game.save.id: game.moves for game in journal.summaries()}, journal.recall("current", int)


@pytest.fixture
def card(tmp_path):
    card = Card(tmp_path / "data")
    card.clock.advance(CHECK_SECONDS + STALL)
    card.jobs = 0
    yield card
    card.saver.close()


def test_what_is_staged_is_read_back_at_once_and_saved_only_by_a_commit(card):
    card.saver.write(made_up(1))
    card.saver.remember("volume", 4)
    card.clock.advance(100)
    assert (card.saver.read(1), card.saver.recall("volume", int), card.saver.current) == (made_up(1), 4, 1)
    assert (ids(card.saver.summaries()), card.on_disk()) == ([1], ({}, None))
    card.commit("move")
    assert (card.saver.has_unsaved, card.heard) == (True, [])
    card.clock.advance(STALL)
    assert (card.saver.has_unsaved, card.heard, card.on_disk(), card.jobs) == (False, [("move", None)], ({1: 3}, 1), 1)


def test_commits_during_a_stall_become_one_and_an_undo_among_them_is_kept(card):
    for moves, stored in [(5, 0), (6, 5), (2, 2), (4, 2)]:
        save = made_up(1, moves)
        save.record.actions[2:] = [f"take {moves}"] * (moves - 2)
        card.saver.write(save, stored)
        card.commit(moves)
    expected = list(save.record.actions)
    card.clock.advance(STALL)
    assert card.heard == [(5, None)]
    card.clock.advance(STALL)
    assert [label for label, _ in card.heard] == [5, 6, 2, 4]
    assert card.saver.read(1).record.actions == expected


def test_a_commit_of_nothing_waits_only_for_what_came_before(card):
    card.commit("idle")
    card.saver.write(made_up(1))
    card.saver.commit()
    card.commit("after")
    assert card.heard == [("idle", None)]
    card.clock.advance(STALL)
    assert (card.heard[1:], card.jobs) == ([("after", None)], 1)


def test_a_full_card_is_reported_and_tried_again(card):
    card.saver.write(made_up(1))
    with full_disk():
        card.commit("move")
        card.clock.advance(STALL)
    assert "cannot save" in card.heard[0][1]
    assert card.saver.blocked
    card.saver.playing_on = True
    card.clock.advance(RETRY_SECONDS + STALL)
    assert (card.saver.failure, card.saver.playing_on, card.on_disk(), len(card.heard)) == (None, False, ({1: 3}, 1), 1)


def test_a_discarded_game_is_never_saved_later(card):
    card.saver.write(made_up(1))
    card.saver.commit()
    card.clock.advance(STALL)
    card.saver.write(made_up(2))
    with full_disk():
        card.saver.commit(lambda error: card.saver.discard(2))
        card.clock.advance(STALL)
    card.clock.advance(100)
    assert (card.saver.current, card.saver.failure, card.on_disk()) == (1, None, ({1: 3}, 1))


def test_closing_saves_all_that_is_under_way(card):
    card.saver.write(made_up(1))
    card.saver.commit()
    card.saver.write(made_up(2, 7))
    card.saver.close()
    card.clock.advance(100)
    assert card.on_disk() == ({1: 3, 2: 7}, 2)


def test_a_deleted_game_is_gone_at_once_and_an_unsaved_result_counts_at_once(card):
    card.saver.remember("profiles", PROFILE_LIST)
    card.saver.write(made_up(1, winners=(0,)))
    card.saver.commit()
    card.clock.advance(STALL)
    card.saver.write(made_up(2, winners=(1,)))
    assert [line.played for line in fame(card.saver)] == [2, 2]
    card.saver.delete(1)
    assert (ids(card.saver.summaries()), [line.wins for line in fame(card.saver)]) == ([2], [1, 0])
    with pytest.raises(Mistake, match="no saved game 1"):
        card.saver.read(1)


@pytest.mark.parametrize("removed", ["", "journal.db", "journal.db-wal"], ids=["folder", "journal", "log"])
@pytest.mark.parametrize("moving", [True, False])
def test_a_journal_removed_under_the_table_is_written_again(card, removed, moving):
    card.saver.write(made_up(1))
    card.saver.write(made_up(2))
    card.saver.commit()
    card.clock.advance(STALL)
    (card.data / removed).unlink() if removed else shutil.rmtree(card.data)
    if moving:
        card.saver.write(made_up(2, 4), 3)
    card.saver.retry()
    card.clock.advance(STALL)
    assert card.on_disk() == ({1: 3, 2: 3 + moving}, 2)
    assert ["were removed" in str(notice) for notice in card.saver.notices] == [True]


def test_the_backup_follows_a_new_game_soon_and_its_moves_within_a_minute(card, tmp_path):
    def in_backup():
        shutil.rmtree(tmp_path / "copy", ignore_errors=True)
        shutil.copytree(card.data, tmp_path / "copy", ignore=shutil.ignore_patterns("journal.*"))
        with closing(Journal(tmp_path / "copy")) as journal:
            return [game.moves for game in journal.summaries()]

    for moves, wait in [(3, 1), (4, BACKUP_SECONDS)]:
        card.saver.write(made_up(1, moves))
        card.saver.commit()
        card.clock.advance(wait + 2 * STALL)
        assert in_backup() == [moves]


def test_damage_in_an_old_game_is_mended_soon_after_the_start(tmp_path):
    with closing(Journal(tmp_path)) as journal:
        write(journal, made_up(1))
    file = tmp_path / "journal.db"
    file.write_bytes(file.read_bytes().replace(b"move 1 2", b"move 1 3"))
    card = Card(tmp_path)
    with closing(card.saver):
        card.clock.advance(CHECK_SECONDS + STALL)
        assert ["were damaged" in str(notice) for notice in card.saver.notices] == [True]
        assert card.saver.read(1) == made_up(1)


def test_reading_does_not_wait_for_the_writer(tmp_path, monkeypatch):
    began, may_end, threads = Event(), Event(), []

    def stalling(*arguments):
        write_game(*arguments)
        began.set()
        assert may_end.wait(30)

    def on_a_thread(job, done):
        threads.append(Thread(target=job))
        threads[-1].start()

    journal = Journal(tmp_path)
    introduce(journal)
    write(journal, made_up(1, winners=(0,)))
    monkeypatch.setattr("companion.storage.journal.write_game", stalling)
    with closing(Autosaver(journal, VirtualClock(), on_a_thread, lambda: None)) as saver:
        saver.write(made_up(2))
        saver.commit()
        assert began.wait(30)
        assert (saver.read(1).id, len(saver.summaries()), len(fame(saver)), saver.next_id() > 1) == (1, 2, 2, True)
        assert threads[0].is_alive()
        may_end.set()
