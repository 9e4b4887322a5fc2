"""Power cuts and worn-out memory cards, acted out on real files."""

import re
import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest
from msgspec.structs import replace

from companion.core.errors import Mistake
from companion.core.match import Match
from companion.core.record import Record
from companion.games import GAMES
from companion.honours.ledger import Fame
from companion.storage import Journal, NewerJournal
from companion.storage.database import PAGE_BYTES
from companion.storage.saves import match_of, save_of
from tests.storage.saves import delete, fame, folder_content, ids, introduce, made_up, write

GAME_COUNT = 30
ALL_GAMES = range(1, GAME_COUNT + 1)


@pytest.fixture(scope="module")
def both_files(tmp_path_factory):
    """A journal with many finished games, and its rolling backup."""
    data = tmp_path_factory.mktemp("history")
    with closing(Journal(data)) as journal:
        introduce(journal)
        for id in range(1, GAME_COUNT + 1):
            write(journal, finished(id), 0, current=True)
    return folder_content(data)


@pytest.fixture(scope="module")
def history(both_files):
    return both_files["journal.db"]


@pytest.fixture(scope="module")
def pulled_plug(tmp_path_factory):
    """The files of an engine that was cut off, and how long its log was after each of its moves."""
    data = tmp_path_factory.mktemp("plug")
    synced = []
    with closing(Journal(data)) as journal:
        for moves in range(1, 9):
            write(journal, made_up(1, moves), moves - 1, current=True)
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
            write(journal, made_up(1, moves + 1), moves)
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
def test_a_log_that_sqlite_drops_loses_nothing_that_the_copy_has(tmp_path, at):
    with closing(Journal(tmp_path / "played")) as journal:
        for id in (1, 2):
            write(journal, made_up(id))
    with closing(Journal(tmp_path / "played")) as journal:
        write(journal, made_up(1, 8), 3)
        delete(journal, 2)
        journal.back_up()
        files = {path.name: path.read_bytes() for path in (tmp_path / "played").iterdir() if "shm" not in path.name}
    log = files["journal.db-wal"]
    with closing(
        Journal(lay_out(tmp_path / "data", files | {"journal.db-wal": log[:at] + b"torn" + log[at + 4 :]}))
    ) as journal:
        assert (ids(journal.summaries()), journal.read(1)) == ([1], made_up(1, 8))
        assert "moves may be missing" in str(journal.notices[0])


@pytest.mark.parametrize(
    ("spoilt", "actions", "doubtful"),
    [([b"pass"], None, False), ([b'"round"'], "pass", False), ([b"pass", b'"round"'], "buy duck_farm", True)],
    ids=["action", "snapshot", "both"],
)
def test_a_move_that_was_taken_back_never_returns_unsaid(tmp_path, spoilt, actions, doubtful):
    match = Match(GAMES["quackville"], Record(game="quackville", seats=["Ann", "Ben"], actions=["roll 1", "dice 5"]))
    with closing(Journal(tmp_path / "played")) as journal:
        match.play("buy duck_farm")
        write(journal, save_of(match, 1))
        journal.back_up()
        copy = (tmp_path / "played/backup.db").read_bytes()
        match.take_back(1)
        match.play("pass")
        write(journal, save_of(match, 1), 2)
    damaged = (tmp_path / "played/journal.db").read_bytes()
    for found in spoilt:
        damaged = damaged.replace(found, found.upper())
    with closing(Journal(lay_out(tmp_path / "data", {"journal.db": damaged, "backup.db": copy}))) as journal:
        save = journal.read(1)
        assert save.record.actions[2:] == ([actions] if actions else [])
        assert ("may be missing" in str(journal.notices[0])) == doubtful
        mended = match_of(save, GAMES)
        assert (mended.state == match.state) != doubtful
        assert Match(match.game, mended.replayable()).state.players == mended.state.players


def test_a_deleted_game_stays_deleted_though_the_plug_is_pulled_at_once(both_files, tmp_path):
    with closing(Journal(lay_out(tmp_path / "played", both_files))) as journal:
        delete(journal, 7)
        copy = (tmp_path / "played/backup.db").read_bytes()
    with closing(Journal(lay_out(tmp_path / "data", {"journal.db": b"rubbish", "backup.db": copy}))) as journal:
        assert set(ALL_GAMES) - set(ids(journal.summaries())) == {7}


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
            "The saved games were damaged. 30 games were rescued, and the damaged file is kept as journal.damaged-1.db."
        ]
        assert readable_games(journal) == [finished(id) for id in range(1, GAME_COUNT + 1)]
        assert fame(journal)[0] == Fame(1, "Ann", "quackville", 30, 15, 1, 1)
        assert journal.recall("current", int) == GAME_COUNT
    assert folder_content(data).keys() == {"journal.db", "journal.damaged-1.db"}
    assert (data / "journal.damaged-1.db").read_bytes() == damaged


def test_moves_that_are_only_in_the_log_outlive_the_database(pulled_plug, tmp_path):
    data = lay_out(tmp_path / "data", {**pulled_plug[0], "journal.db": b""})
    with closing(Journal(data)) as journal:
        assert journal.read(1) == made_up(1, 8)
    assert (data / "journal.damaged-1.db-wal").read_bytes() == pulled_plug[0]["journal.db-wal"]


def assert_nothing_lost(data):
    with closing(Journal(data)) as journal:
        assert ids(journal.summaries(None, 99)) == list(reversed(ALL_GAMES))
        assert readable_games(journal) == [finished(id) for id in ALL_GAMES]
        assert fame(journal)[0] == Fame(1, "Ann", "quackville", 30, 15, 1, 1)
        assert journal.recall("current", int) == GAME_COUNT
        new = finished(journal.next_id())
        write(journal, new, 0, current=True)
        assert (journal.read(new.id), new.id > GAME_COUNT) == (new, True)
        return journal.notices


def test_any_one_ruined_page_loses_nothing_that_the_backup_has(both_files, history, tmp_path):
    rng = Random(2)
    for at in range(0, len(history), PAGE_BYTES):
        damaged = history[:at] + rng.randbytes(PAGE_BYTES) + history[at + PAGE_BYTES :]
        assert_nothing_lost(lay_out(tmp_path / "data", both_files | {"journal.db": damaged}))


def test_every_flipped_digit_is_noticed_and_mended(both_files, history, tmp_path):
    digits = [found.end() - 1 for found in re.finditer(rb'(?:moves":|move \d+ |"person":|"id":|current)\d', history)]
    noticed = 0
    for at in Random(3).sample(digits, 12):
        damaged = history[:at] + bytes([history[at] ^ 8]) + history[at + 1 :]
        data = lay_out(tmp_path / "data", both_files | {"journal.db": damaged})
        with closing(Journal(data, read_only=True)) as reader:
            problems = reader.problems()
        assert bool(assert_nothing_lost(data)) == bool(problems)
        noticed += bool(problems)
    assert noticed == 12


@pytest.mark.parametrize("content", [None, b"", b"rubbish" * 1000], ids=["missing", "empty", "rubbish"])
def test_a_journal_that_is_wholly_gone_comes_back_from_the_backup(both_files, tmp_path, content):
    files = {"backup.db": both_files["backup.db"]} | ({} if content is None else {"journal.db": content})
    [notice] = assert_nothing_lost(lay_out(tmp_path / "data", files))
    assert "30 games were" in str(notice)


@pytest.mark.parametrize("spoilt", [slice(0, 100), slice(PAGE_BYTES, None)], ids=["header", "pages"])
def test_a_ruined_backup_is_made_again(both_files, tmp_path, spoilt):
    backup = bytearray(both_files["backup.db"])
    backup[spoilt] = bytes(len(backup[spoilt]))
    data = lay_out(tmp_path / "data", both_files | {"backup.db": backup})
    with closing(Journal(data)) as journal:
        journal.back_up()
    (data / "journal.db").unlink()
    assert_nothing_lost(data)


@pytest.mark.parametrize(
    ("sound", "spoilt"),
    [(b'"coins":15', b'"coins":95'), (b"dice 6", b"dice 2"), (b'"name":"Ben"', b'"name":"Bem"')],
    ids=["snapshot", "action", "header"],
)
def test_a_flipped_bit_in_the_game_in_progress_leaves_its_position_as_it_was(tmp_path, sound, spoilt):
    players = [{"coins": coins, "buildings": {}, "landmarks": []} for coins in (15, 3)]
    match = Match(GAMES["quackville"], Record(game="quackville", seats=["Ann", "Ben"], start={"players": players}))
    with closing(Journal(tmp_path / "played")) as journal:
        write(journal, save_of(match, 1), current=True)
        journal.back_up()
        backup = (tmp_path / "played/backup.db").read_bytes()
        for action in ("roll 1", "dice 6"):
            match.play(action)
        write(journal, save_of(match, 1))
    head, found, tail = (tmp_path / "played/journal.db").read_bytes().rpartition(sound)
    assert found
    data = lay_out(tmp_path / "data", {"journal.db": head + spoilt + tail, "backup.db": backup})
    with closing(Journal(data)) as journal:
        mended = match_of(journal.read(1), GAMES)
        assert (mended.state, mended.sitters, journal.problems()) == (match.state, match.sitters, [])
        assert "journal.damaged-1.db" in str(journal.notices[0])


def test_a_power_cut_while_a_new_journal_takes_over_leaves_it_whole(history, pulled_plug, tmp_path):
    assert (
        assert_nothing_lost(lay_out(tmp_path / "data", pulled_plug[0] | {"journal.damaged-1.db.next": history})) == []
    )


@pytest.mark.parametrize("content", [b"not a database at all" * 50, b"S", bytes(8192)], ids=["text", "short", "zeros"])
def test_rubbish_is_set_aside_each_time_under_a_new_name(tmp_path, content):
    for number in (1, 2):
        (tmp_path / "journal.db").write_bytes(content)
        with closing(Journal(tmp_path)) as journal:
            write(journal, made_up(1), 0)
            assert f"journal.damaged-{number}.db" in str(journal.notices[0])
        assert (tmp_path / f"journal.damaged-{number}.db").read_bytes() == content


def test_a_file_cut_short_gives_up_its_earlier_games(history, tmp_path):
    with closing(Journal(lay_out(tmp_path / "data", {"journal.db": history[: -PAGE_BYTES - 100]}))) as journal:
        assert journal.read(1) == finished(1)
        assert len(journal.notices) == 1


def test_large_snapshots_are_rescued_and_deleted_games_stay_deleted(tmp_path):
    saves = [replace(made_up(id, 400), snapshot=Random(id).randbytes(id * 499).hex()) for id in range(1, 21)]
    with closing(Journal(tmp_path)) as journal:
        for save in saves:
            write(journal, save, 0)
        for save in saves[5:15]:
            delete(journal, save.id)
    with (tmp_path / "journal.db").open("r+b") as file:
        file.write(bytes(2 * PAGE_BYTES))
    with closing(Journal(tmp_path)) as journal:
        assert readable_games(journal) == saves[:5] + saves[15:]


@pytest.mark.parametrize("with_backup", [False, True])
def test_flipped_bytes_never_stop_the_table(both_files, history, tmp_path, with_backup):
    for seed in range(6):
        rng, damaged = Random(seed), bytearray(history)
        for at in rng.sample(range(100, len(history)), 60):
            damaged[at] = rng.randrange(256)
        files = (both_files if with_backup else {}) | {"journal.db": damaged}
        with closing(Journal(lay_out(tmp_path / "data", files))) as journal:
            journal.summaries(), fame(journal), readable_games(journal)
            new = finished(journal.next_id())
            write(journal, new, 0, current=True)
            assert journal.read(new.id) == new


def test_one_garbled_game_with_no_backup_does_not_hide_the_others(history, tmp_path):
    data = lay_out(tmp_path / "data", {"journal.db": history})
    with closing(sqlite3.connect(data / "journal.db")) as database, database:
        database.execute("UPDATE games SET header = CAST(x'ff5b' AS TEXT) WHERE id = 30")
    with closing(Journal(data)) as journal:
        assert ids(journal.summaries(None, 2)) == [29, 28]
        assert "29 games were rescued" in str(journal.notices[0])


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
        database.execute("PRAGMA user_version = 4")
        data = shutil.copytree(newer, tmp_path / "killed") if killed else newer
    before = folder_content(data)
    with pytest.raises(NewerJournal, match="newer version"):
        Journal(data, read_only)
    assert folder_content(data) == before
