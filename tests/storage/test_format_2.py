"""A journal and a backup as commit a7e4afd wrote them open whole."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from companion.games import GAMES
from companion.rehearsal.rig import Rig
from companion.storage import Journal
from companion.storage.backup_file import as_backup, check
from companion.storage.saves import Cup, match_of
from tests.storage.saves import fame, folder_content, ids

BACKUP = Path(__file__).with_name("format-2.backup.jsonl").read_bytes()


def format_2(path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(Path(__file__).with_name("format-2.sql").read_text(encoding="utf-8"))
    return path.read_bytes()


def assert_whole(data):
    with closing(Rig(data)) as rig:
        saver, honours = rig.table.saver, rig.table.honours
        saves = [saver.read(id) for id in ids(saver.summaries())]
        assert [match_of(save, GAMES).is_whole for save in saves] == [True] * 5
        assert len({save.record.id for save in saves}) == 5
        assert [(line.name, line.wins, line.streak) for line in fame(saver)][:2] == [("Ann", 1, 0), ("Ben", 1, 1)]
        assert (rig.game.id, rig.game.names, rig.table.settings.now.volume) == (5, ["Ann", "Ben"], 1)
        assert (saver.read(4).record.played_by[0].bot, honours.puzzles.count(1)) == ("7", 1)
        # Ben finished the abandoned game 1 after Ann had won the cup.
        assert [honours.ledger.career(person).cups for person in (1, 2)] == [0, 1]
        assert honours.open_cup == saves[0].cup == Cup(3, ("quackville", "hick_hack"))
        assert saves[0].secrets.looked
        return [str(notice.body) for notice in rig.table.noticeboard.notices]


def test_a_journal_opens_whole_and_is_copied_aside_once(tmp_path):
    old = format_2(tmp_path / "journal.db")
    with closing(Journal(tmp_path, read_only=True)) as reader:
        assert ids(reader.summaries()) == [5, 4, 3, 2, 1]
    assert folder_content(tmp_path) == {"journal.db": old}
    assert assert_whole(tmp_path) == assert_whole(tmp_path) == []
    assert [path.read_bytes() for path in tmp_path.glob("journal.format*")] == [old]


def test_a_damaged_one_is_mended_from_its_rolling_copy(tmp_path):
    (tmp_path / "journal.db").write_bytes(
        format_2(tmp_path / "backup.db").replace(b"buy lighthouse", b"buy lighthouze")
    )
    assert "5 games were rescued" in assert_whole(tmp_path)[0]


@pytest.mark.parametrize("kind", ["backup", "odd feat", "set aside"])
def test_a_backup_restores_whole(tmp_path, kind):
    content = {
        "backup": gzip.compress(BACKUP),
        "odd feat": BACKUP.replace(b'["saver"]', b"[7]"),
        "set aside": format_2(tmp_path / "old"),
    }[kind]
    assert check(as_backup(content)) == (5, 3)
    with closing(Journal(tmp_path / "data")) as journal:
        journal.restore(as_backup(content))
    assert assert_whole(tmp_path / "data") == []
