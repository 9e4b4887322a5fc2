import os
import re
import shlex
import socket
import subprocess
from pathlib import Path

import pytest

from companion.cli import companion
from companion.engine import systemd
from companion.kiosk import planting
from companion.kiosk.keeper import trial
from companion.kiosk.keeper.host import UNITS
from companion.paths import shipped
from companion.rehearsal.clock import VirtualClock

every_unit = pytest.mark.parametrize("unit", [shipped("systemd") / unit for unit in UNITS], ids=UNITS)


def analyze(*arguments):
    return subprocess.run(["systemd-analyze", *arguments], capture_output=True, text=True, check=False)


@every_unit
def test_systemd_verifies_the_unit_and_would_notice_a_misspelt_key(unit, tmp_path):
    verified = analyze("verify", "--recursive-errors=no", unit)
    assert verified.returncode == 0, verified.stderr
    (tmp_path / unit.name).write_text(unit.read_text().replace("RestartSec", "RestartSek"))
    assert analyze("verify", "--recursive-errors=no", tmp_path / unit.name).returncode != 0


def test_systemd_verifies_the_keepers_units_and_they_name_its_files():
    units = [shipped("systemd") / unit for unit in (planting.CARD_UNIT, trial.UNIT)]
    verified = analyze("verify", "--recursive-errors=no", *units)
    assert verified.returncode == 0, verified.stderr
    assert all(f" {planting.PROGRAM} " in unit.read_text() for unit in units)
    assert f"ConditionPathExists={trial.FOLDER}/" in units[1].read_text()


@every_unit
def test_the_unit_is_hardened(unit):
    assert analyze("security", "--offline=true", "--threshold=25", unit).returncode == 0


@every_unit
def test_the_unit_runs_a_real_command_for_ever_and_waits_for_no_network(unit):
    text = unit.read_text()
    name, *arguments = re.search(r"ExecStart=/usr/bin/env companion (.*)", text)[1].split()
    assert companion.get_command(None, name).make_context(name, arguments).params["kiosk"]
    assert {"Restart=always", "StartLimitIntervalSec=0"} <= set(text.splitlines())
    assert "network" not in re.sub("#.*", "", text)


def test_quick_restarts_wait_longer_and_longer_and_a_steady_run_forgives(tmp_path):
    (tmp_path / "sleep").write_text('#!/bin/sh\necho "$1"\n')
    (tmp_path / "sleep").chmod(0o755)

    def wait():
        environment = {"PATH": str(tmp_path), "RUNTIME_DIRECTORY": str(tmp_path)}
        return int(subprocess.check_output(["/bin/sh", shipped("systemd/back-off")], env=environment))

    assert [wait() for _ in range(8)] == [0, 1, 3, 7, 15, 31, 31, 31]
    uptime = int(float(Path("/proc/uptime").read_text().split()[0]))
    (tmp_path / "starts").write_text(f"5 {uptime - 121}\n")
    assert wait() == 0


def test_the_watchdog_is_fed_three_times_in_its_period(monkeypatch):
    name, clock = f"companion-test-{os.getpid()}", VirtualClock()
    monkeypatch.setenv("NOTIFY_SOCKET", f"@{name}")
    monkeypatch.setenv("WATCHDOG_USEC", "30000000")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind(f"\0{name}")
        systemd.feed_watchdog(clock)
        clock.advance(29)
        systemd.notify("END")
        assert [manager.recv(99) for _ in range(4)] == [b"WATCHDOG=1"] * 3 + [b"END"]


@every_unit
def test_each_allowed_class_of_devices_has_its_driver_loaded_before_the_unit(unit):
    drivers = {"alsa": "snd", "drm": "drm", "i2c": "i2c-dev", "spi": "spidev", "ttyACM": "cdc_acm", "cec": "cec"}
    classes = set(re.findall(r"DeviceAllow=char-(\w+)", unit.read_text())) - {"input", "gpiochip"}  # built in
    assert {drivers[name] for name in classes} <= set(shipped("systemd/modules.conf").read_text().splitlines())
    assert re.search(r"(?m)^After=.*systemd-modules-load\.service", unit.read_text())


def test_the_display_owns_the_console_and_still_logs_to_the_journal():
    lines = set(shipped("systemd/companion-display.service").read_text().splitlines())
    assert {"TTYPath=/dev/tty1", "StandardInput=tty", "DeviceAllow=/dev/tty1 rw", "StandardOutput=journal"} <= lines


@pytest.mark.parametrize(("status", "asked"), [("75", "--no-block start getty@tty1.service\n"), ("1", ""), ("0", "")])
def test_only_the_key_for_a_login_gives_one(tmp_path, status, asked):
    (tmp_path / "systemctl").write_text('#!/bin/sh\necho "$@"\n')
    (tmp_path / "systemctl").chmod(0o755)
    unit = shipped("systemd/companion-display.service").read_text()
    command = shlex.split(re.search(r"ExecStopPost=\+(.*)", unit)[1].replace("$$", "$"))
    assert subprocess.check_output(command, env={"PATH": str(tmp_path), "EXIT_STATUS": status}, text=True) == asked
    assert "RestartPreventExitStatus=75" in unit
