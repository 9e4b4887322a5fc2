"""A disk that is full or cannot be written to, and readers beside a running engine."""

import os
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from companion.storage import CannotSave, Journal
from companion.storage.lock import hold_data_folder
from tests.storage.saves import delete, fame, folder_content, made_up, remember, write
from tests.support.disk import full_disk

NOBODY = 65534

ENGINE = """
import sys
from pathlib import Path
from companion.storage import Journal
from tests.storage.saves import made_up, write
journal = Journal(Path(sys.argv[1]))
for line in sys.stdin:
    write(journal, made_up(1, int(line)), 0, current=True)
    print(flush=True)
"""


@pytest.fixture
def data():
    """Unlike pytest's own folders, one that another user can reach."""
    with TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)


@contextmanager
def permissions(folder, for_files):
    """Root ignores permissions, so it acts as nobody meanwhile."""
    modes = {path: path.stat().st_mode for path in (folder, *folder.iterdir())}
    for path in modes:
        path.chmod(0o555 if path.is_dir() else for_files)
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        for path, mode in modes.items():
            path.chmod(mode)


def read_only_disk(folder):
    return permissions(folder, 0o444)


DISKS = pytest.mark.parametrize("failing", [lambda data: full_disk(), read_only_disk], ids=["full", "read-only"])


def test_a_disk_that_fills_in_play_changes_nothing_and_is_caught_up_with(data):
    with closing(Journal(data)) as journal:
        write(journal, made_up(1, 2), 0, current=True)
        with full_disk():
            for change in (lambda: write(journal, made_up(1, 3), 2), lambda: delete(journal, 1)):
                with pytest.raises(CannotSave, match="cannot save"):
                    change()
            assert journal.read(1) == made_up(1, 2)
        write(journal, made_up(1, 9), 2)
        with closing(Journal(data, read_only=True)) as reader:
            assert reader.read(1) == made_up(1, 9)


def test_a_database_that_cannot_grow_is_called_full(data):
    with closing(Journal(data)) as journal:
        journal._file._writer.execute("PRAGMA max_page_count = 1")
        with pytest.raises(CannotSave, match="is full"):
            write(journal, made_up(1, 2000), 0, current=True)
        assert (journal.summaries(), journal.recall("current", int)) == ([], None)


@DISKS
@pytest.mark.parametrize("old_games", [0, 1])
def test_a_table_starts_on_a_failing_disk_and_saves_once_it_works(data, failing, old_games):
    if old_games:
        with closing(Journal(data)) as journal:
            write(journal, made_up(1), 0)
    with failing(data), hold_data_folder(data):
        journal = Journal(data)
        assert len(journal.summaries()) == old_games
        new = made_up(journal.next_id(), 5)
        with pytest.raises(CannotSave):
            write(journal, new, 0)
    write(journal, new, 0)
    journal.close()
    with closing(Journal(data)) as journal:
        assert [game.moves for game in journal.summaries()] == [5] + [3] * old_games
        assert journal.notices == []


@DISKS
def test_damage_on_a_failing_disk_is_mended_later_and_no_old_game_is_replaced(data, failing):
    with closing(Journal(data)) as journal:
        write(journal, made_up(1), 0)
        remember(journal, "volume", 4)
    with (data / "journal.db").open("r+b") as file:
        file.write(bytes(100))
    with failing(data):
        journal = Journal(data)
        assert "cannot save" in str(journal.notices[0])
        new = made_up(journal.next_id(), 5)
    write(journal, new, 0)
    assert (journal.read(1), journal.read(new.id), journal.recall("volume", int)) == (made_up(1), new, 4)
    journal.close()


def test_a_data_folder_that_cannot_be_made_does_not_stop_the_table(data):
    with read_only_disk(data), hold_data_folder(data / "new"), closing(Journal(data / "new")) as journal:
        assert "cannot be written to" in str(journal.notices[0])


def test_a_reader_makes_no_folder_and_no_file(data):
    with closing(Journal(data / "none", read_only=True)) as journal:
        assert (journal.summaries(), fame(journal), list(data.iterdir())) == ([], [], [])
    Journal(data).close()
    before = folder_content(data)
    with closing(Journal(data, read_only=True)) as journal:
        with pytest.raises(CannotSave):
            remember(journal, "volume", 1)
        assert folder_content(data) == before


def test_a_user_who_may_only_read_follows_a_running_engine_and_a_killed_one(data):
    def as_reader():
        with read_only_disk(data), closing(Journal(data, read_only=True)) as journal:
            return journal.read(1)

    root = Path(__file__).parents[2]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "umask": 0o022}
    with subprocess.Popen([sys.executable, "-c", ENGINE, data], cwd=root, **pipes) as engine:
        for moves in (1, 2):
            print(moves, file=engine.stdin, flush=True)
            engine.stdout.readline()
            assert as_reader() == made_up(1, moves)
        engine.kill()
    assert as_reader() == made_up(1, 2)


@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o2770, 0o660), (0o755, 0o600)])
def test_the_journal_is_shared_with_a_group_that_may_write_its_folder_and_with_nobody_else(
    tmp_path, folder_mode, file_mode
):
    tmp_path.chmod(folder_mode)
    journal = Journal(tmp_path)
    remember(journal, "anything", 1)
    assert {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {file_mode}
    journal.close()
