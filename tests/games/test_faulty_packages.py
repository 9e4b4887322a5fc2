"""A game from another package harms only itself, whatever its code does."""

import dataclasses
import os
from functools import partial

import pytest

from companion.core.presenter import Presenter
from companion.games import GAMES
from companion.guard import Calls, checked, guarded
from companion.language import encoder
from companion.rehearsal.rig import Rig
from companion.storage.backup_file import check
from tests.support.last_crumb import GAME, CrumbPresenter, CrumbRules
from tests.support.table import open_menu, win_quackville

OPTIONAL = [name for name in vars(Presenter) if name[0] != "_" and name not in Presenter.__abstractmethods__]
JUNK = {"raises": lambda *_: 1 / 0, "a number": lambda *_: 42, "odd pairs": lambda *_: ((0, 7), object())}


def faulty(part, method, fault):
    base = {"presenter": CrumbPresenter, "rules": CrumbRules}[part]
    game = guarded(dataclasses.replace(GAME, **{part: type("Faulty", (base,), {method: fault})()}))
    return Rig(games={**GAMES, game.id: game}, forgiving=True)


def backed_up(rig):
    heard = []
    rig.controller.run(partial(rig.table.backups.give_to_phone, "phone:1", heard.append))
    if not heard:
        rig.choose("yes")
    return check(heard[0]).games


@pytest.mark.parametrize(
    "field",
    [{"order": None}, {"title": "Crumb"}, {"seats": [2, 3]}, {"feats": (7,)}, {"options": None}, {"minutes": 5}],
)
def test_a_wrong_field_is_named(field):
    with pytest.raises(TypeError, match=f"`{next(iter(field))}`"):
        checked(dataclasses.replace(GAME, **field))


@pytest.mark.parametrize("fault", JUNK.values(), ids=JUNK)
def test_a_game_is_played_to_its_end_without_the_optional_parts_that_fail(fault):
    presenter = type("Faulty", (CrumbPresenter,), dict.fromkeys(OPTIONAL, fault))()
    game = guarded(dataclasses.replace(GAME, presenter=presenter, minutes=lambda *_: "soon"))
    rig = Rig(games={game.id: game})
    rig.choose("animal frog", "start", game.id)
    rig.play()
    assert rig.match.over and encoder("en").encode(rig.tv()) and backed_up(rig) == 1


@pytest.mark.parametrize("fault", JUNK.values(), ids=JUNK)
@pytest.mark.parametrize(("part", "method"), [("rules", "restore"), ("presenter", "prompt"), ("presenter", "tell")])
def test_its_save_hides_no_other_and_can_be_deleted(part, method, fault):
    rig = faulty(part, method, fault)
    rig.start("last_crumb", ["Ann", "Ben"], actions=["peck 1"] * (method != "tell"))
    rig.press("push")
    rig.controller.run(rig.table.noticeboard.notices.clear)
    win_quackville(rig)
    assert backed_up(rig) == 2
    open_menu(rig, "history", "unfinished", "game 1", "delete", "yes")
    assert (backed_up(rig), rig.table.noticeboard.notices) == (1, [])


def test_a_game_that_never_came_back_from_two_calls_is_named_until_its_package_changes(tmp_path, monkeypatch):
    games = {GAME.id: guarded(GAME)}

    def start_and_hang():
        calls = Calls()
        found = calls.watch(tmp_path, games)
        left = calls.run(GAME.id, (tmp_path / "hangs").read_bytes)
        (tmp_path / "hangs").write_bytes(left)  # as the watchdog leaves it
        return [game.id for game in found]

    assert [start_and_hang() for _ in range(3)] == [[], [], [GAME.id]]
    monkeypatch.setattr("companion.guard._changed_at", lambda game: os.getpid())
    assert start_and_hang() == []
