"""Failing disks, failing games, and switching off."""

import dataclasses
import shutil

import pytest

from companion.core.errors import Mistake, Refused
from companion.core.record import Record
from companion.games import GAMES
from companion.rehearsal.rig import Rig
from companion.table.machine import Machine
from tests.support.disk import full_disk
from tests.support.table import at_the_market, cursor_key, open_menu, quackville, title


def test_every_action_is_in_the_journal_before_any_screen_hears_of_it(tmp_path):
    rig, checked = Rig(tmp_path, pace="brisk"), []
    quackville(rig, seats=["Ann", "bot:easy"])
    rig.controller.subscribe(lambda: checked.append(rig.journal.read(1).record.actions == rig.match.actions))
    rig.play(moves=30)
    assert len(checked) > 30
    assert all(checked)


def test_an_import_that_is_refused_changes_nothing(rig):
    at_the_market(rig)
    before = rig.screen()
    with pytest.raises(Refused):
        rig.start("quackville", ["Cy", "Di"], actions=["buy dairy"])
    assert rig.screen() == before
    assert [profile.name for profile in rig.table.people.profiles] == ["Ann", "Ben"]


def test_an_unsaved_throw_is_not_shown_until_the_family_plays_on_and_is_saved_later(tmp_path):
    rig = Rig(tmp_path)
    quackville(rig)
    with full_disk():
        rig.press("roll")
        thrown = list(rig.match.actions)
        assert (title(rig), rig.tv().play.log) == ("The table cannot save", ())
        rig.choose("retry", "play_on")
        assert [str(fault) for fault in rig.tv().faults] == ["The game is not being saved."]
        rig.choose("pass")
    rig.clock.advance(16)
    assert rig.tv().faults == ()
    rig.close()
    assert Rig(tmp_path).match.actions == [*thrown, "pass"]


@pytest.mark.parametrize("method", ["prompt", "tell", "standing", "sketch"])
def test_an_error_in_a_game_returns_to_the_lobby_with_the_save_kept(tmp_path, method):
    presenter = type(GAMES["quackville"].presenter)()
    games = {"quackville": dataclasses.replace(GAMES["quackville"], presenter=presenter)}
    rig = Rig(tmp_path, games=games, forgiving=True)
    quackville(rig)
    rig.screen()
    setattr(presenter, method, lambda *_: 1 / 0)
    rig.press("roll")
    assert title(rig) == "Back to the lobby"
    rig.choose("ok")
    assert "start" in rig.keys()
    rig.close()
    rig = Rig(tmp_path)
    rig.choose("unfinished", "game 1", "resume")
    assert len(rig.match.actions) == 2


def test_a_save_opens_from_its_snapshot_after_a_rules_fix(tmp_path):
    class Stricter(type(GAMES["quackville"].rules)):
        def apply(self, state, action):
            if action == "dice 5":
                raise Refused("not any more")
            return super().apply(state, action)

    rig = Rig(tmp_path)
    at_the_market(rig)
    rig.close()
    rig = Rig(tmp_path, games={"quackville": dataclasses.replace(GAMES["quackville"], rules=Stricter())})
    rig.choose("buy woodlot")
    assert rig.journal.read(1).record.actions == ["roll 1", "dice 5", "buy woodlot"]


def test_an_idle_table_writes_nothing(tmp_path):
    rig = Rig(tmp_path, pace="relaxed")
    at_the_market(rig)
    rig.clock.advance(120)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    rig.clock.advance(24 * 3600)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_switching_off_asks_first_and_says_when_to_unplug():
    orders = []
    rig = Rig(machine=Machine(power=orders.append))
    open_menu(rig, "power")
    assert cursor_key(rig) == "back"
    rig.choose("off")
    assert "Unplug" in str(rig.tv().asking.panel.body)
    rig.press("menu", "back", "push")
    assert (rig.keys(), orders) == ([], [])
    rig.clock.advance(10)
    assert orders == ["off"]


def test_a_refused_switch_off_is_explained():
    def refuse(action):
        raise Mistake("Access denied")

    rig = Rig(machine=Machine(power=refuse))
    open_menu(rig, "power", "restart")
    rig.clock.advance(10)
    assert str(rig.tv().asking.panel.body) == "Access denied"


def test_an_import_that_loses_power_before_its_deal_is_dealt_after_the_restart(tmp_path):
    rig = Rig(tmp_path / "before")
    rig.sync_seconds = lambda: 1.0
    record = Record(game="hick_hack", seats=["Ann", "Ben"])
    rig.controller.attempt(lambda: rig.table.starter.import_record(record, lambda outcome: None))
    rig.clock.advance(1.5)
    assert rig.journal.read(1).record.actions == [] and not rig.tv().play.log
    shutil.copytree(tmp_path / "before", tmp_path / "after")
    restarted = Rig(tmp_path / "after")
    assert restarted.wait_for_prompt().purpose == "cover"
    assert restarted.journal.read(1).record.actions == restarted.match.actions != []
    rig.close()
    restarted.close()
