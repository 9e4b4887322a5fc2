"""Power cuts and worn-out memory cards, acted out on real files."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from companion.core.errors import Mistake
from companion.games import GAMES
from companion.table.journal import Journal, NewerJournal
from companion.table.journal.database import PAGE_BYTES
from companion.table.saves import Fame, match_of
from tests.journal.saves import folder_content, made_up

GAME_COUNT = 60


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    """The bytes of a journal with many finished games."""
    data = tmp_path_factory.mktemp("history")
    with closing(Journal(data)) as journal:
        for id in range(1, GAME_COUNT + 1):
            journal.write(finished(id), 0, current=True)
    return (data / "journal.db").read_bytes()


@pytest.fixture(scope="module")
def pulled_plug(tmp_path_factory):
    """The files of an engine that was cut off, and how long its log was after each of its moves."""
    data = tmp_path_factory.mktemp("plug")
    synced = []
    with closing(Journal(data)) as journal:
        for moves in range(1, 9):
            journal.write(made_up(1, moves), moves - 1, current=True)
            synced.append((data / "journal.db-wal").stat().st_size)
        return {path.name: path.read_bytes() for path in data.iterdir()}, synced


def finished(id):
    return made_up(id, 30, winners=(id % 2,))


def lay_out(folder, files):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return folder


def readable_games(journal):
    saves = []
    for id in range(1, GAME_COUNT + 1):
        try:
            saves.append(journal.read(id))
        except Mistake:
            continue
    return saves


@pytest.mark.parametrize("tail", ["cut", "zeros", "noise"])
def test_a_log_that_ends_anywhere_keeps_every_move_synced_before(pulled_plug, tmp_path, tail):
    files, synced = pulled_plug
    log, rng = files["journal.db-wal"], Random(1)
    edges = {end + step for end in synced[:-1] for step in (-1, 0, 24)}
    for end in sorted(edges | {synced[0], *rng.sample(range(synced[0], len(log)), 20)}):
        lost = len(log) - end
        torn = log[:end] + {"cut": b"", "zeros": bytes(lost), "noise": rng.randbytes(lost)}[tail]
        moves = sum(torn[:length] == log[:length] for length in synced)
        data = lay_out(tmp_path / "data", {**files, "journal.db-wal": torn})
        with closing(Journal(data)) as journal:
            assert journal.notices == []
            assert [game.moves for game in journal.summaries()] == ([moves] if moves else [])
            assert moves == 0 or journal.read(1) == made_up(1, moves)
            journal.write(made_up(1, moves + 1), moves)
            assert journal.problems() == []


@pytest.mark.parametrize("index", [b"", b"abc", bytes(32768), Random(1).randbytes(32768)], ids=len)
@pytest.mark.parametrize("log_bytes", [0, 32, 100, 4096, 32 + 24 + PAGE_BYTES, None])
def test_the_log_s_index_is_never_synced_so_it_may_hold_anything(pulled_plug, tmp_path, index, log_bytes):
    files = pulled_plug[0]
    torn = {"journal.db-shm": index, "journal.db-wal": files["journal.db-wal"][:log_bytes]}
    data = lay_out(tmp_path / "data", files | torn)
    for read_only in (True, False):
        with closing(Journal(data, read_only)) as journal:
            assert [game.moves for game in journal.summaries()] == ([8] if log_bytes is None else [])
            assert journal.notices == []


@pytest.mark.parametrize("at", range(0, 32, 4))
def test_a_log_with_a_bad_header_is_set_aside_and_the_table_says_so(pulled_plug, tmp_path, at):
    log = pulled_plug[0]["journal.db-wal"]
    log = log[:at] + b"torn" + log[at + 4 :]
    data = lay_out(tmp_path / "data", pulled_plug[0] | {"journal.db-wal": log})
    with closing(Journal(data)) as journal:
        assert "were damaged" in str(journal.notices[0])
    assert (data / "journal.damaged-1.db-wal").read_bytes() == log


@pytest.mark.parametrize("left", [("journal.db", "journal.db-wal"), ("journal.db", "journal.db-wal", "journal.db-shm")])
def test_a_reader_sees_the_log_of_a_killed_engine_and_changes_nothing(pulled_plug, tmp_path, left):
    files = {name: pulled_plug[0][name] for name in left}
    data = lay_out(tmp_path / "data", files)
    with closing(Journal(data, read_only=True)) as journal:
        assert journal.read(1) == made_up(1, 8)
    assert {path.name: path.read_bytes() for path in data.iterdir()} == files


@pytest.mark.parametrize("spoilt", [16, 100, PAGE_BYTES])
def test_a_ruined_first_page_loses_nothing_and_the_old_file_is_kept(history, tmp_path, spoilt):
    damaged = b"\xff" * spoilt + history[spoilt:]
    data = lay_out(tmp_path / "data", {"journal.db": damaged})
    with closing(Journal(data)) as journal:
        assert [str(notice) for notice in journal.notices] == [
            "The saved games were damaged. 60 games were rescued, and the damaged file is kept as journal.damaged-1.db."
        ]
        assert readable_games(journal) == [finished(id) for id in range(1, GAME_COUNT + 1)]
        assert journal.fame()[0] == Fame("Ann", "quackville", 60, 30, 1, 1)
        assert journal.recall("current", int) == GAME_COUNT
    assert folder_content(data).keys() == {"journal.db", "journal.damaged-1.db"}
    assert (data / "journal.damaged-1.db").read_bytes() == damaged


def test_moves_that_are_only_in_the_log_outlive_the_database(pulled_plug, tmp_path):
    data = lay_out(tmp_path / "data", {**pulled_plug[0], "journal.db": b""})
    with closing(Journal(data)) as journal:
        assert journal.read(1) == made_up(1, 8)
    assert (data / "journal.damaged-1.db-wal").read_bytes() == pulled_plug[0]["journal.db-wal"]


def test_any_one_ruined_page_leaves_a_table_that_saves(history, tmp_path):
    rng, opened = Random(2), []
    for at in range(0, len(history), PAGE_BYTES):
        damaged = history[:at] + rng.randbytes(PAGE_BYTES) + history[at + PAGE_BYTES :]
        with closing(Journal(lay_out(tmp_path / "data", {"journal.db": damaged}))) as journal:
            journal.summaries(None, 99), journal.summaries(True, 99), journal.fame()
            saves = readable_games(journal)
            assert all(
                save.record.actions == finished(save.id).record.actions[: len(save.record.actions)] for save in saves
            )
            opened.append(len(saves))
            new = finished(journal.next_id())
            journal.write(new, 0, current=True)
            assert journal.read(new.id) == new
    assert min(opened) >= GAME_COUNT - PAGE_BYTES // 150  # no more are lost than fit on a page


@pytest.mark.parametrize("content", [b"not a database at all" * 50, b"S", bytes(8192)], ids=["text", "short", "zeros"])
def test_rubbish_is_set_aside_each_time_under_a_new_name(tmp_path, content):
    for number in (1, 2):
        (tmp_path / "journal.db").write_bytes(content)
        with closing(Journal(tmp_path)) as journal:
            journal.write(made_up(1), 0)
            assert f"journal.damaged-{number}.db" in str(journal.notices[0])
        assert (tmp_path / f"journal.damaged-{number}.db").read_bytes() == content


def test_a_file_cut_short_gives_up_its_earlier_games(history, tmp_path):
    with closing(Journal(lay_out(tmp_path / "data", {"journal.db": history[: -PAGE_BYTES - 100]}))) as journal:
        assert journal.read(1) == finished(1)
        assert len(journal.notices) == 1


def test_large_snapshots_are_rescued_and_deleted_games_stay_deleted(tmp_path):
    saves = [replace(made_up(id, 400), snapshot=Random(id).randbytes(id * 997)) for id in range(1, 21)]
    with closing(Journal(tmp_path)) as journal:
        for save in saves:
            journal.write(save, 0)
        for save in saves[5:15]:
            journal.delete(save.id)
    with (tmp_path / "journal.db").open("r+b") as file:
        file.write(bytes(2 * PAGE_BYTES))
    with closing(Journal(tmp_path)) as journal:
        assert readable_games(journal) == saves[:5] + saves[15:]


def test_flipped_bytes_never_stop_the_table(history, tmp_path):
    for seed in range(6):
        rng, damaged = Random(seed), bytearray(history)
        for at in rng.sample(range(100, len(history)), 60):
            damaged[at] = rng.randrange(256)
        with closing(Journal(lay_out(tmp_path / "data", {"journal.db": damaged}))) as journal:
            journal.summaries(), journal.fame(), readable_games(journal)
            new = finished(journal.next_id())
            journal.write(new, 0, current=True)
            assert journal.read(new.id) == new


def test_one_garbled_game_does_not_hide_the_others(history, tmp_path):
    data = lay_out(tmp_path / "data", {"journal.db": history})
    with closing(sqlite3.connect(data / "journal.db")) as database, database:
        database.execute("UPDATE games SET sitters = CAST(x'ff5b' AS TEXT) WHERE id = 60")
    with closing(Journal(data)) as journal:
        assert [game.id for game in journal.summaries(None, 2)] == [59, 58]
        with pytest.raises(Mistake, match="damaged"):
            journal.read(60)


def test_a_reader_reports_damage_and_repairs_nothing(history, tmp_path):
    files = {"journal.db": bytes(100) + history[100:]}
    data = lay_out(tmp_path / "data", files)
    with pytest.raises(Mistake, match="is damaged"):
        Journal(data, read_only=True)
    assert folder_content(data) == files


@pytest.mark.parametrize("read_only", [False, True])
@pytest.mark.parametrize("killed", [False, True])
def test_a_journal_from_a_newer_version_is_left_untouched(history, tmp_path, read_only, killed):
    newer = lay_out(tmp_path / "newer", {"journal.db": history})
    with closing(sqlite3.connect(newer / "journal.db")) as database:
        database.execute("PRAGMA user_version = 2")
        data = shutil.copytree(newer, tmp_path / "killed") if killed else newer
    before = folder_content(data)
    with pytest.raises(NewerJournal, match="newer version"):
        Journal(data, read_only)
    assert folder_content(data) == before


def test_a_journal_in_format_1_still_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / "journal.db")) as database:
        database.executescript((Path(__file__).parents[1] / "storage/format-1.sql").read_text(encoding="utf-8"))
    with closing(Journal(tmp_path)) as journal:
        saves = [journal.read(game.id) for game in journal.summaries()]
        assert [(save.record.game, match_of(save, GAMES).waiting) for save in saves] == [
            ("hick_hack", (1, 2)),
            ("feed_the_ducks", (1,)),
            ("quackville", (1,)),
            ("quackville", ()),
        ]
        assert journal.fame() == [Fame("Ann", "quackville", 1, 1, 1, 1), Fame("Zoë", "quackville", 1, 0, 0, 0)]
        assert (journal.recall("current", int), journal.next_id(), journal.notices) == (4, 5, [])
