"""Installing from the card's boot partition."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from companion.cli import main
from companion.kiosk import plan, planting
from companion.kiosk.keeper import release, tv
from companion.kiosk.keeper.host import DATA
from tests.kiosk.pretend_pi import files_of

WHEEL = "companion-0.2.0-py3-none-any.whl"


def backup(folder, name):
    (folder / "game.yaml").write_text(f"game: quackville\nseats: [{name}, Ben]\n")
    data, file = str(folder / name), folder / f"{name}.backup"
    assert main(["import", str(folder / "game.yaml"), "--data", data]) == 0
    assert main(["backup", str(file), "--data", data]) == 0
    return file


def first_players(pi, capsys):
    capsys.readouterr()
    assert main(["history", "--json", "--data", str(pi.path(DATA))]) == 0
    return [game["names"][0] for game in json.loads(capsys.readouterr().out)["games"]]


def test_the_first_start_installs_says_each_step_and_restarts_once(pi, shown):
    files_of("0.2.0", pi.boot)
    imagers = {"user-data": b"#cloud-config\nhostname: raspberrypi\n", "meta-data": b"instance-id: 1\n"}
    for name, content in imagers.items():
        (pi.boot / name).write_bytes(content)
    pi.put("/etc/cloud/cloud.cfg", "")
    pi.switch_on()
    assert (pi.number, pi.is_running, pi.note, pi.calls[-1]) == ("0.2.0", True, None, "systemctl reboot")
    steps = dict.fromkeys(page.split(":")[1] for page in shown if page.startswith("Setting up"))
    assert list(steps) == [" Step 1 of 3", " Step 2 of 3", " Step 3 of 3"]
    assert pi.read("/etc/sysusers.d/companion-owner.conf") == "m pat companion\n"
    assert {name: (pi.boot / name).read_bytes() for name in imagers} == imagers
    pi.switch_on()
    assert pi.calls == []


def test_the_checksums_are_those_of_sha256sum(tmp_path):
    inner = files_of("0.2.0", tmp_path)
    said = subprocess.check_output(["sha256sum", "--check", "--strict", "companion-0.2.0.sha256"], cwd=inner, text=True)
    assert said.count(": OK") == 3


@pytest.mark.parametrize("where", ["", "card", "card/companion-0.2.0 2", "Downloads/card (1)/companion-0.2.0"])
def test_files_are_found_however_they_were_copied(tmp_path, where):
    boot = tmp_path / "boot"
    files_of("0.1.9", boot)
    files_of("0.9.0", boot / ".Trashes")
    files_of("0.9.0", boot / "$RECYCLE.BIN")
    shutil.copytree(files_of("0.2.0", tmp_path / "new"), boot / where, dirs_exist_ok=True)
    listing = boot / where / "companion-0.2.0.sha256"
    listing.write_text(listing.read_text(), encoding="utf-8-sig", newline="\r\n")
    for name in (WHEEL, listing.name, "companion-0.9.0"):
        (boot / where / f"._{name}").write_bytes(b"\0\5\26\7")
    assert release.newest(boot) == "0.2.0"
    assert release.whole(boot, "0.2.0").wheels[-1] == boot / where / WHEEL


def test_numbers_are_compared_as_numbers(tmp_path):
    for number in ("0.9.0", "0.10.0"):
        files_of(number, tmp_path)
    assert release.newest(tmp_path) == "0.10.0"


@pytest.mark.parametrize(
    ("name", "kept", "flaw"),
    [
        (WHEEL, 5, "is damaged"),
        ("segno-1.6-py3-none-any.whl", None, "is missing"),
        ("companion-0.2.0.sha256", None, "is missing"),
        ("companion-0.2.0.sha256", 200, "is cut short"),
        ("companion-0.2.0.sha256", 0, "is cut short"),
    ],
)
def test_a_cut_copy_is_named_on_the_tv_and_the_card_and_a_whole_one_goes_on(pi, shown, name, kept, flaw):
    file = files_of("0.2.0", pi.boot) / name
    file.unlink() if kept is None else os.truncate(file, kept)
    pi.switch_on()
    assert pi.number is None
    assert all(f"{name} {flaw}. Copy them to the card again" in words for words in (pi.note, shown[-1]))
    files_of("0.2.0", pi.boot / "again")
    pi.switch_on()
    assert (pi.number, pi.note) == ("0.2.0", None)


def test_vendor_data_alone_asks_for_the_rest(pi, shown):
    pi.switch_on()
    assert "not on the card" in shown[-1]


def test_with_no_internet_it_says_what_to_do_and_waits(pi, shown):
    files_of("0.2.0", pi.boot)
    pi.online_at = 3600
    pi.switch_on()
    assert len([page for page in shown if "network cable" in page]) == 1
    assert (pi.number, pi.note) == ("0.2.0", None)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("engine", "did not start"),
        ("installer", "could not be set up"),
        ("ERROR: x.whl is not a supported wheel on this platform.", "(64-bit), Trixie"),
        ("ERROR: [Errno 28] No space left on device", "no room"),
    ],
)
def test_a_failed_first_try_leaves_a_note_and_the_next_start_tries_again(pi, shown, fault, words):
    files_of("0.2.0", pi.boot)
    pi.faults["0.2.0"] = fault
    pi.switch_on()
    assert pi.number is None
    assert words in pi.note
    assert words in shown[-1]
    assert "systemctl reboot" not in pi.calls
    pi.faults.clear()
    pi.switch_on()
    assert (pi.number, pi.note) == ("0.2.0", None)


def test_a_config_and_a_backup_are_taken_up_by_the_first_install_only(pi, tmp_path, capsys):
    inner = files_of("0.2.0", pi.boot)
    (inner / "Config.yaml.txt").write_text("knob2: none\r\n", encoding="utf-16")
    shutil.copy(backup(tmp_path, "Ann"), pi.boot / "family.backup")
    for other in ("._family.backup", "config.txt.backup"):
        (pi.boot / other).write_text("not a backup")
    pi.switch_on()
    assert (pi.read(plan.CONFIG), first_players(pi, capsys)) == ("knob2: none\r\n", ["Ann"])
    (inner / "Config.yaml.txt").write_text("rol: 5\n")
    shutil.copy(backup(tmp_path, "Cy"), pi.boot / "family.backup")
    files_of("0.3.0", pi.boot)
    pi.switch_on()
    assert (pi.number, pi.read(plan.CONFIG), first_players(pi, capsys)) == ("0.3.0", "knob2: none\r\n", ["Ann"])


def test_a_config_that_was_mended_after_a_failed_try_is_the_one_that_is_taken(pi):
    files_of("0.2.0", pi.boot)
    pi.faults["0.2.0"] = "engine"
    pi.switch_on()
    pi.faults.clear()
    (pi.boot / "config.yaml").write_text("knob2: none\n")
    pi.switch_on()
    assert pi.read(plan.CONFIG) == "knob2: none\n"


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"config.yaml": "\nrol: 5\n"}, "config.yaml, line 2: "),
        ({"a.backup": "words"}, "a.backup: This file is not a backup"),
        ({"a.backup": "one", "b.backup": "two"}, "The card has a.backup and b.backup"),
    ],
)
def test_a_bad_config_or_backup_stops_the_first_install(pi, files, words):
    files_of("0.2.0", pi.boot)
    for name, text in files.items():
        (pi.boot / name).write_text(text)
    pi.switch_on()
    assert pi.number is None
    assert pi.note.startswith(words)


def test_vendor_data_plants_the_keeper_once_and_a_cut_one_does_nothing(pi, tmp_path):
    for program in ("systemctl", "sync"):
        (tmp_path / program).write_text('#!/bin/sh\necho "$@"\n')
        (tmp_path / program).chmod(0o755)
    pi.path("/var/lib/cloud").mkdir(parents=True)

    def hook(text):
        environment = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
        return subprocess.run(["sh", "-c", text, "sh", pi.root], env=environment, capture_output=True, text=True).stdout

    assert hook(planting.vendor_data()[:-200]) == ""
    assert not pi.path("/opt").exists()
    assert "start --no-block companion-card.service" in hook(planting.vendor_data())
    assert list(planting.installing(pi)) == []
    plan.carry_out(pi, list(plan.removing(pi)))
    assert hook(planting.vendor_data()) == ""
    assert not pi.path(planting.PROGRAM).exists()


def test_the_keeper_needs_only_python_itself(tmp_path):
    (tmp_path / "keeper.pyz").write_bytes(planting.program())
    script = "import runpy; print(*runpy.run_path('keeper.pyz')['JOBS'])"
    assert subprocess.check_output([sys.executable, "-IS", "-c", script], cwd=tmp_path) == b"card trial\n"


def test_the_tv_keeps_its_words_on_the_screen_and_takes_no_orders_from_a_file_name():
    page = tv.page("Title", "word " * 900 + "\033[2J", os.terminal_size((40, 12)))
    assert "\033[12;3H" in page
    assert "\033[13;" not in page
    assert "a?[1mb" in tv.page("Title", "a\033[1mb", os.terminal_size((80, 25)))
