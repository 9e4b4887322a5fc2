"""Upgrades, by the card and by `companion install`, and the way back."""

import os
import shutil
from itertools import count

import pytest

from companion.cli import install, main
from companion.config.model import Config
from companion.kiosk import plan, planting
from companion.kiosk.keeper import note, trial, versions
from companion.kiosk.keeper.host import DATA
from companion.paths import shipped
from tests.kiosk.pretend_pi import ENGINE_UNIT, SAVES, PowerCut, PretendPi, files_of, with_release_0_1

FAULTS = "engine", "hangs", "display", "status", "history", "snapshot"


@pytest.fixture
def old(pi):
    return with_release_0_1(pi)


@pytest.fixture
def run_install(old, monkeypatch, tmp_path):
    monkeypatch.setattr(install, "System", lambda root: old)
    monkeypatch.setattr(install.signal, "signal", lambda number, handler: None)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.chdir(tmp_path)
    return lambda *flags: main(["install", "--yes", *flags])


def state(pi):
    places = list(versions.others(pi))
    saves = {path.name: path.read_text() for path in pi.path(DATA).iterdir()}
    return pi.number, pi.is_running, saves, pi.read(ENGINE_UNIT) == "the old unit", len(places), trial.is_open(pi)


AS_BEFORE = "0.1.0", True, {"saves.txt": "0.1.0 three games", "more.txt": "more"}, True, 1, False
UPGRADED = "0.2.0", True, {"saves.txt": "0.2.0 three games", "more.txt": "more"}, False, 1, False


def test_install_upgrades_the_release_in_place_and_builds_while_it_runs(old, run_install, capsys):
    assert run_install() == 0
    assert state(old) == UPGRADED
    assert "is running" in capsys.readouterr().out
    steps = [word for call in old.calls for word in ("pip install", "systemctl stop", "cp ") if word in call]
    assert steps == ["pip install", "systemctl stop", "cp "]
    assert os.readlink(old.path(versions.USUAL_PLACE)) == versions.running(old)
    assert run_install() == 0
    assert state(old) == UPGRADED


@pytest.mark.parametrize("fault", FAULTS)
def test_a_version_that_does_not_reach_the_lobby_gives_way_to_the_old_one(old, run_install, capsys, fault):
    old.faults["0.2.0"] = fault
    assert run_install() == 1
    assert state(old) == AS_BEFORE
    assert "goes on with version 0.1.0" in capsys.readouterr().err
    assert old.read(f"{trial.FAILED}/saves-since/saves.txt") == "0.2.0 three games"


def test_with_no_tv_the_display_is_not_blamed(old, run_install):
    old.faults["0.2.0"] = "display"
    old.erase("/sys/class/drm")
    assert run_install() == 0


def test_a_full_disk_at_the_switch_leaves_the_old_table_running(old, run_install, monkeypatch):
    def fail(*paths):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(shutil, "copytree", fail)
    assert run_install() == 1
    assert state(old) == AS_BEFORE


def test_two_installs_do_not_run_at_once(old, run_install, capsys):
    with old.alone():
        assert run_install() == 1
    assert "under way" in capsys.readouterr().err


def test_with_no_systemd_the_trial_waits_for_the_next_start(old, run_install):
    old.erase("/run/systemd")
    assert run_install() == run_install() == 0
    old.faults["0.2.0"] = "engine"
    old.switch_on()
    assert state(old) == AS_BEFORE


def test_added_games_come_along_with_what_they_need(old, run_install):
    site = "lib/python3.13/site-packages"
    for name, needs in (("last_crumb", "Requires-Dist: Dice.Kit>=1\n"), ("dice_kit", ""), ("unused", "")):
        info = f"{versions.USUAL_PLACE}/{site}/{name}-1.0.dist-info"
        old.put(f"{info}/METADATA", f"Name: {name}\n{needs}")
        old.put(f"{info}/RECORD", f"{name}/__init__.py,,\n")
        old.put(f"{info}/entry_points.txt", "[companion.games]\ncrumb = last_crumb:GAME\n" if needs else "")
        old.put(f"{versions.USUAL_PLACE}/{site}/{name}/__init__.py", "")
    assert run_install() == 0
    modules = old.path(f"{versions.running(old)}/{site}").glob("*/__init__.py")
    assert {module.parent.name for module in modules} == {"last_crumb", "dice_kit"}


def test_the_card_upgrades_with_no_internet_and_no_restart(old, shown):
    files_of("0.2.0", old.boot)
    old.online_at = 10**9
    old.switch_on()
    assert state(old) == UPGRADED
    assert "systemctl reboot" not in old.calls
    assert shown[0].startswith("Updating your table")


def test_an_upgrade_that_needs_the_internet_gives_the_tv_back_and_tries_at_the_next_start(old):
    files_of("0.2.0", old.boot)
    old.erase("/var/lib/dpkg/status")
    old.online_at = 3600
    old.switch_on()
    assert state(old) == AS_BEFORE
    assert "needs the internet" in old.note
    assert old.calls[-1].startswith("systemctl start")
    old.online_at = 0
    old.switch_on()
    assert state(old) == UPGRADED


@pytest.mark.parametrize("number", ["0.0.9", "0.1.0"])
def test_files_that_are_not_newer_are_left_alone(old, number):
    files_of(number, old.boot)
    old.switch_on()
    assert (state(old), old.note) == (AS_BEFORE, None)


@pytest.mark.parametrize("fault", ["engine", "installer"])
@pytest.mark.parametrize("mend", ["delete the note", "copy another build"])
def test_a_broken_release_is_not_tried_at_every_start(old, shown, fault, mend):
    files_of("0.2.0", old.boot)
    old.faults["0.2.0"] = fault
    plan.carry_out(old, list(planting.installing(old)))
    old.put(planting.PROGRAM, "the keeper that works")
    old.switch_on()
    assert (state(old), old.read(planting.PROGRAM)) == (AS_BEFORE, "the keeper that works")
    assert shown[-1].startswith("The table was not updated")
    old.faults.clear()
    old.switch_on()
    assert (state(old), old.calls) == (AS_BEFORE, [])
    (old.boot / note.NAME).unlink() if mend == "delete the note" else files_of("0.2.0", old.boot, "mended")
    old.switch_on()
    assert (state(old), old.note, old.path(planting.PROGRAM).read_bytes()) == (UPGRADED, None, planting.program())


def by_terminal(pi):
    wishes = plan.Wishes("tabletop", None, shipped("config.yaml"), Config())
    plan.carry_out(pi, list(plan.installing(pi, wishes)))


def power_cuts(tmp_path, monkeypatch, prepare, work):
    """Yields a Pi for each moment at which `work` has changed a name on the disk, with the power cut just after."""
    left = float("inf")

    def guarded(change):
        def unless_cut(*arguments, **options):
            nonlocal left
            if left < 0:
                raise PowerCut
            change(*arguments, **options)
            left -= 1

        return unless_cut

    for name in ("rename", "replace", "unlink", "rmdir", "symlink"):
        monkeypatch.setattr(os, name, guarded(getattr(os, name)))
    monkeypatch.setattr(planting, "program", lambda: b"the keeper")
    for moment in count():
        prepare(pi := PretendPi(tmp_path / str(moment)))
        try:
            left = moment
            work(pi)
            assert moment > 20
            return
        except PowerCut:
            left = float("inf")
        yield pi


@pytest.mark.parametrize("faults", [{}, {"0.2.0": "engine"}], ids=["good", "broken"])
@pytest.mark.parametrize("work", [PretendPi.switch_on, by_terminal], ids=["card", "terminal"])
def test_a_plug_pulled_at_any_step_of_an_upgrade_leaves_a_table_that_works(pi, tmp_path, monkeypatch, faults, work):
    def prepare(pi):
        with_release_0_1(pi).faults = faults
        if work is not by_terminal:
            files_of("0.2.0", pi.boot)

    ends = [AS_BEFORE] if faults else [UPGRADED, AS_BEFORE] if work is by_terminal else [UPGRADED]
    for cut in power_cuts(tmp_path, monkeypatch, prepare, work):
        cut.switch_on()
        assert state(cut)[:4] in [end[:4] for end in ends], cut.root
        assert not trial.is_open(cut)


def test_a_plug_pulled_at_any_step_of_the_first_install_goes_on_at_the_next_start(pi, tmp_path, monkeypatch):
    def prepare(pi):
        files_of("0.2.0", pi.boot)
        (pi.boot / "config.yaml").write_text("knob2: none\n")

    for cut in power_cuts(tmp_path, monkeypatch, prepare, PretendPi.switch_on):
        cut.switch_on()
        assert (cut.read(SAVES), cut.is_running, cut.read(plan.CONFIG)) == ("0.2.0 no games", True, "knob2: none\n")
