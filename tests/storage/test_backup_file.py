"""Backups to take away, and restoring them."""

import gzip
from contextlib import closing
from random import Random

import pytest

from companion.core.errors import Mistake
from companion.games import GAMES
from companion.rehearsal.clock import VirtualClock
from companion.storage import Autosaver, CannotSave, Journal, at_once, backup_file
from companion.storage.backup_file import BadBackup, check
from companion.storage.people import PROFILES, Profile, personal_key
from companion.storage.saves import save_of
from tests.storage.saves import introduce, made_up
from tests.support.disk import full_disk
from tests.support.playing import new_match, random_play

SAVES = [made_up(1, winners=(0,)), made_up(2, winners=(1,)), made_up(3, 40)]


@pytest.fixture(scope="module")
def backup():
    with closing(Journal(None)) as journal:
        introduce(journal)
        for save in [SAVES[1], SAVES[0], made_up(9), SAVES[2]]:
            journal.write(save, current=True)
        journal.delete(9)
        journal.remember("preferences", {"volume": 1})
        journal.remember(personal_key(1, "puzzles"), ["a"])
        journal.remember("web", {"token": "SECRET"})
        journal.remember("devices", {"owners": {"phone:SECRET": 1}})
        return journal.as_backup_file()


@pytest.fixture
def other(tmp_path):
    """Another table, where Ben has the id that is Ann's in the backup."""
    with closing(Journal(tmp_path)) as journal:
        journal.write(made_up(5), current=True)
        journal.remember(PROFILES, [Profile(1, "ben", "owl", "#000000"), Profile(2, "Dee", "owl", "#000000")])
        journal.remember("web", {"token": "own"})
        journal.remember("lobby", {"game": "hick_hack"})
        journal.remember("devices", {"owners": {"phone:ben": 1, "phone:dee": 2}, "hosts": ["phone:ben"]})
        journal.back_up()
        yield journal


def edited(backup, old, new):
    assert old in gzip.decompress(backup)
    return gzip.compress(gzip.decompress(backup).replace(old, new, 1))


def test_a_restore_brings_games_people_and_settings_and_keeps_the_earlier_ones_aside(backup, other, tmp_path):
    assert check(backup) == (3, 3)
    kept_as = other.restore(backup)
    assert [other.read(game.id) for game in reversed(other.summaries())] == SAVES
    assert [(fame.name, fame.streak) for fame in other.fame()] == [("Ann", 1), ("Ben", 0)]
    assert [other.recall(key, object) for key in ("current", "preferences", "person:1:puzzles", "lobby")] == [
        3, {"volume": 1}, ["a"], None,
    ]  # fmt: skip
    assert (other.next_id(), other.problems()) == (10, [])
    (tmp_path / "earlier").mkdir()
    kept_as.rename(tmp_path / "earlier/journal.db")
    with closing(Journal(tmp_path / "earlier")) as earlier:
        assert earlier.read(5) == made_up(5)


def test_tokens_stay_with_their_table_and_a_phone_with_its_owner(backup, other):
    assert b"SECRET" not in gzip.decompress(backup)
    other.restore(backup)
    assert other.recall("web", dict) == {"token": "own"}
    assert other.recall("devices", dict) == {"owners": {"phone:ben": 2}, "hosts": ["phone:ben"]}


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
        (lambda backup: backup[:-1], "cut short"),
        (lambda backup: edited(backup, b'"format":2', b'"format":3'), "newer version"),
        (lambda backup: edited(backup, b'"winners":[0]', b'"winners":[7]'), "damaged"),
        (lambda backup: edited(backup, b'"animal":"frog"', b'"animal":7'), "damaged"),
        (lambda backup: backup + bytes(backup_file.MAX_BACKUP_BYTES), "at most 32 MB"),
    ],
)
def test_a_bad_file_changes_nothing(backup, other, tmp_path, spoil, reason):
    before = sorted(tmp_path.iterdir())
    with pytest.raises(Mistake, match=reason):
        other.restore(spoil(backup))
    assert ([game.id for game in other.summaries()], sorted(tmp_path.iterdir())) == ([5], before)


def test_a_file_that_unpacks_past_the_limit_is_refused(backup, monkeypatch):
    monkeypatch.setattr(backup_file, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(BadBackup, match="at most"):
        check(backup)


def test_a_restore_on_a_full_disk_changes_nothing(backup, other):
    with full_disk(), pytest.raises(CannotSave):
        other.restore(backup)
    assert [game.id for game in other.summaries()] == [5]


def test_a_running_table_saves_before_a_backup_and_nothing_after_a_restore(backup, tmp_path):
    heard = []
    with closing(Autosaver(Journal(tmp_path), VirtualClock(), at_once, lambda: None)) as saver:
        saver.write(made_up(7))
        saver.make_backup(heard.append)
        saver.restore(b"", heard.append)
        saver.restore(backup, heard.append)
        saver.write(made_up(3, 1))
        saver.commit()
    assert (check(heard[0]).games, "not a backup" in str(heard[1]), heard[2].name) == (
        1,
        True,
        "journal.before-restore-1.db",
    )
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
