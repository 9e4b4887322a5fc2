"""Backups to take away, and restoring them."""

import gzip
from contextlib import closing
from random import Random

import pytest

from companion.core.errors import Mistake
from companion.games import GAMES
from companion.rehearsal.clock import VirtualClock
from companion.storage import Autosaver, CannotSave, Journal, at_once, backup_file
from companion.storage.backup_file import BadBackup, as_backup, check
from companion.storage.people import PROFILES, Profile, personal_key
from companion.storage.saves import save_of
from tests.storage.saves import PROFILE_LIST, delete, fame, ids, introduce, made_up, remember, write
from tests.support.disk import full_disk
from tests.support.playing import new_match, random_play

SAVES = [made_up(1, winners=(0,)), made_up(2, winners=(1,)), made_up(3, 40)]


@pytest.fixture(scope="module")
def backup():
    with closing(Journal(None)) as journal:
        introduce(journal)
        for save in [SAVES[1], SAVES[0], made_up(9), SAVES[2]]:
            write(journal, save, current=True)
        delete(journal, 9)
        remember(journal, "preferences", {"volume": 1})
        remember(journal, personal_key(1, "puzzles"), ["a"])
        remember(journal, "web", {"token": "SECRET"})
        remember(journal, "devices", {"owners": {"phone:SECRET": 1}})
        return journal.as_backup_file()


@pytest.fixture
def other(tmp_path):
    """Another table, where Ben has the id that is Ann's in the backup."""
    with closing(Journal(tmp_path)) as journal:
        write(journal, made_up(5), current=True)
        remember(
            journal,
            PROFILES,
            [Profile(1, "ben", "owl", "#000000", uid="a"), Profile(2, "Dee", "owl", "#000000", uid="b")],
        )
        remember(journal, "web", {"token": "own"})
        remember(journal, "lobby", {"game": "hick_hack"})
        remember(journal, "devices", {"owners": {"phone:ben": 1, "phone:dee": 2}, "hosts": ["phone:ben"]})
        journal.back_up()
        yield journal


def edited(backup, old, new):
    assert old in gzip.decompress(backup)
    return gzip.compress(gzip.decompress(backup).replace(old, new, 1))


def restored(journal, backup, data):
    """The journal as it is opened next."""
    journal.restore(backup)
    journal.close()
    return closing(Journal(data))


def test_a_restore_brings_games_people_and_settings_and_can_be_undone(backup, other, tmp_path):
    assert check(backup) == (3, 3)
    with restored(other, backup, tmp_path) as new:
        assert [new.read(id) for id in reversed(ids(new.summaries()))] == SAVES
        assert [(line.name, line.wins) for line in fame(new)] == [("Ann", 1), ("Ben", 1)]
        remembered = [new.recall(key, object) for key in ("current", "preferences", "person:1:puzzles", "lobby")]
        assert remembered == [3, {"volume": 1}, ["a"], None]
        assert (new.next_id(), new.problems(), new.notices) == (10, [], [])
        kept_as = new.before_restore
        assert kept_as.name == "journal.before-restore-1.db"
        assert as_backup(kept_as) == as_backup(kept_as.read_bytes())
        with restored(new, as_backup(kept_as), tmp_path) as again:
            assert (ids(again.summaries()), again.read(5)) == ([5], made_up(5))


def test_tokens_stay_with_their_table_and_a_phone_with_its_owner(backup, other, tmp_path):
    assert b"SECRET" not in gzip.decompress(backup)
    with restored(other, backup, tmp_path) as new:
        assert new.recall("web", dict) == {"token": "own"}
        assert new.recall("devices", dict) == {"owners": {"phone:ben": 2}, "hosts": ["phone:ben"]}


def test_one_that_a_browser_has_unpacked_is_read_unless_it_is_cut(backup):
    plain = gzip.decompress(backup)
    assert check(plain) == check(plain.replace(b"\n", b"\r\n")) == (3, 3)
    with pytest.raises(BadBackup, match="cut short"):
        check(b"".join(plain.splitlines(keepends=True)[:-2]))


def test_a_backup_holds_what_could_not_be_saved(tmp_path):
    heard = []
    with closing(Autosaver(Journal(tmp_path), VirtualClock(), at_once, lambda: None)) as saver:
        saver.write(SAVES[0])
        saver.commit()
        with full_disk():
            saver.remember(PROFILES, PROFILE_LIST)
            saver.write(SAVES[1])
            saver.make_backup(heard.append)
            assert saver.failure
    assert check(heard[0]) == (2, 3)


def test_every_cut_and_every_flipped_bit_is_refused_or_harmless(backup):
    rng = Random(1)
    for at in range(0, len(backup), 3):
        with pytest.raises(BadBackup):
            check(backup[:at])
        flipped = backup[:at] + bytes([backup[at] ^ 1 << rng.randrange(8)]) + backup[at + 1 :]
        try:
            check(flipped)
        except BadBackup:
            continue
        assert gzip.decompress(flipped) == gzip.decompress(backup)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda backup: b"game: quackville", "not a backup"),
        (lambda backup: gzip.compress(b"[" * 100_000), "not a backup"),
        (lambda backup: b"PK\x03\x04" + backup, "Unpack it"),
        (lambda backup: backup[:-1], "cut short"),
        (lambda backup: edited(backup, b'"format":3', b'"format":4'), "newer version"),
        (lambda backup: edited(backup, b'{"person":2,"place":2}', b"{},{}"), "damaged"),
        (lambda backup: edited(backup, b'"animal":"frog"', b'"animal":7'), "damaged"),
        (lambda backup: backup + bytes(backup_file.MAX_BACKUP_BYTES), "at most 32 MB"),
    ],
)
def test_a_bad_file_changes_nothing(backup, other, tmp_path, spoil, reason):
    before = sorted(tmp_path.iterdir())
    with pytest.raises(Mistake, match=reason):
        other.restore(spoil(backup))
    assert (ids(other.summaries()), sorted(tmp_path.iterdir())) == ([5], before)


def test_a_file_that_unpacks_past_the_limit_is_refused(backup, monkeypatch):
    monkeypatch.setattr(backup_file, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(BadBackup, match="at most"):
        check(backup)


def test_a_restore_on_a_full_disk_changes_nothing(backup, other):
    with full_disk(), pytest.raises(CannotSave):
        other.restore(backup)
    assert ids(other.summaries()) == [5]


def test_a_running_table_saves_before_a_backup_and_nothing_after_a_restore(backup, tmp_path):
    heard = []
    with closing(Autosaver(Journal(tmp_path), VirtualClock(), at_once, lambda: None)) as saver:
        saver.write(made_up(7))
        saver.make_backup(heard.append)
        saver.restore(b"", heard.append)
        saver.restore(backup, heard.append)
        saver.restore(backup, heard.append)
        saver.write(made_up(3, 1))
        saver.commit()
    assert (check(heard[0]).games, "not a backup" in str(heard[1]), heard[2].name) == (
        1,
        True,
        "journal.before-restore-1.db",
    )
    assert "Another backup" in str(heard[3])
    with closing(Journal(tmp_path)) as journal:
        assert journal.read(3) == SAVES[2]


@pytest.mark.parametrize(("game", "secret"), [("quackville", False), ("feed_the_ducks", False), ("hick_hack", True)])
def test_only_an_unfinished_game_with_hands_makes_a_backup_secret(game, secret):
    with closing(Autosaver(Journal(None), VirtualClock(), at_once, lambda: None)) as saver:
        *_, match = random_play(new_match(GAMES[game], 3), seed=1, cap=5)
        saver.write(save_of(match, 1))
        assert (saver.holds_secrets(GAMES), saver.holds_secrets({})) == (secret, True)
        match.end("draw")
        saver.write(save_of(match, 1))
        assert not saver.holds_secrets(GAMES)
