"""`companion install`, against a scratch root."""

import os
import shlex
import subprocess

import pytest

from companion.cli import main
from companion.kiosk import plan

STOCK = {
    "boot/firmware/config.txt": b"#dtparam=i2c_arm=on\ndtoverlay=vc4-kms-v3d\n# caf\xe9\r\n[cm5]\ndtoverlay=dwc2",
    "boot/firmware/cmdline.txt": b"console=tty1 root=PARTUUID=1-02 consoleblank=600 rootwait",
    "etc/hostname": b"raspberrypi\n",
    "etc/hosts": b"127.0.0.1\tlocalhost\n127.0.1.1\traspberrypi\n",
}


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("SUDO_USER", "pat")
    monkeypatch.chdir(tmp_path)
    for name, content in STOCK.items():
        (tmp_path / "root" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "root" / name).write_bytes(content)
    return tmp_path / "root"


def install(root, *flags):
    return main(["install", "--root", str(root), *flags])


def contents(root):
    return {
        str(path.relative_to(root)): os.readlink(path) if path.is_symlink() else path.read_bytes()
        for path in root.rglob("*")
        if path.is_symlink() or path.is_file()
    }


def test_a_dry_run_says_what_would_change_and_changes_nothing(root, capsys):
    assert install(root, "--dry-run") == 0
    said = capsys.readouterr().out
    for words in ("libgbm1", "python3-lgpio", "--system-site-packages", "400 kHz", "tabletop.local", "engine.service"):
        assert words in said
    assert contents(root) == STOCK


def test_a_scratch_root_runs_no_command_on_this_machine(root, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert install(root) == 0


def test_it_sets_up_the_boot_files_with_backups(root):
    install(root)
    files = contents(root)
    assert b"dwc2\n# Tabletop Companion: begin\n[all]\ndtparam=i2c_arm=on\n" in files["boot/firmware/config.txt"]
    assert b"baudrate=400000" in files["boot/firmware/config.txt"]
    assert files["boot/firmware/cmdline.txt"].count(b"\n") == 1
    assert b"rootwait consoleblank=0" in files["boot/firmware/cmdline.txt"]
    assert files["etc/hosts"].endswith(b"127.0.1.1\ttabletop\n")
    assert {name: files[f"{name}.before-companion"] for name in STOCK} == STOCK


def test_the_units_start_at_boot_and_the_pad_rule_is_there(root):
    install(root)
    files = contents(root)
    for unit in plan.UNITS:
        assert files[f"etc/systemd/system/multi-user.target.wants/{unit}"].lstrip("/") in files
    assert b"ID_MM_DEVICE_IGNORE" in files["etc/udev/rules.d/99-companion-pad.rules"]


def test_systemd_makes_the_user_and_every_group_that_the_units_name(root):
    (root / "etc/passwd").write_text("pat:x:1000:1000::/home/pat:/bin/sh\n")
    (root / "etc/group").write_text("pat:x:1000:\ndialout:x:20:\naudio:x:29:\nvideo:x:44:\n")
    install(root)
    said = subprocess.run(
        ["systemd-sysusers", "--dry-run", f"--root={root}"], capture_output=True, text=True, check=True
    )
    assert "Creating user 'companion'" in said.stderr
    units = "".join((root / "etc/systemd/system" / unit).read_text() for unit in plan.UNITS)
    groups = [line.partition("=")[2].split() for line in units.splitlines() if line.startswith("SupplementaryGroups")]
    for group in {group for line in groups for group in line} - {"dialout", "audio", "video"}:
        assert f"Creating group '{group}'" in said.stderr
    assert (root / "etc/sysusers.d/companion-owner.conf").read_text() == "m pat companion\n"


def test_running_it_again_keeps_the_config_the_saves_and_the_first_backups(root):
    install(root)
    (root / "etc/companion/config.yaml").write_text("knob2: none\n")
    (root / "var/lib/companion").mkdir(parents=True)
    (root / "var/lib/companion/journal.db").write_text("saves")
    before = contents(root)
    (root / "etc/systemd/system" / plan.UNITS[0]).write_text("an older unit")
    install(root)
    assert contents(root) == before


def test_remove_leaves_everything_as_it_was_but_the_config_and_the_saves(root):
    install(root)
    assert install(root, "--remove") == 0
    left = contents(root)
    assert left.pop("etc/companion/config.yaml")
    assert left == STOCK


def test_remove_keeps_what_the_owner_changed_since(root):
    install(root)
    with (root / "boot/firmware/config.txt").open("a") as config:
        config.write("dtparam=spi=on\n")
    cmdline = root / "boot/firmware/cmdline.txt"
    cmdline.write_text(cmdline.read_text().replace("rootwait", "rootwait quiet"))
    install(root, "--remove")
    assert (root / "boot/firmware/config.txt").read_bytes().endswith(b"dwc2\ndtparam=spi=on\n")
    assert cmdline.read_text().endswith("consoleblank=600 rootwait quiet\n")


def test_a_name_chosen_by_the_owner_stays(root, capsys):
    (root / "etc/hostname").write_text("kitchen\n")
    install(root)
    assert "kitchen.local" in capsys.readouterr().out
    assert (root / "etc/hosts").read_bytes() == STOCK["etc/hosts"]
    assert install(root, "--name", "two words") == 2


def test_a_broken_config_stops_the_install_before_anything_changes(root, tmp_path, capsys):
    (tmp_path / "config.yaml").write_text("rol: 5\n")
    assert install(root) == 1
    assert "line 1" in capsys.readouterr().err
    assert contents(root) == STOCK


def test_the_program_is_installed_by_its_path_and_at_the_pinned_versions(root, capsys):
    install(root, "--dry-run")
    [pip] = [line for line in capsys.readouterr().out.splitlines() if " pip install " in line]
    assert all(words in pip for words in ("PIP_CONSTRAINT=file:", "constraints.txt", "--ignore-installed"))
    assert os.path.isfile(shlex.split(pip.partition("  (left")[0])[-1] + "/pyproject.toml")


def test_wifi_power_saving_is_switched_off_without_a_restart_that_would_cut_ssh(root, capsys):
    (root / "run/systemd/system").mkdir(parents=True)
    install(root)
    assert "[connection]\nwifi.powersave=2\n" in (root / "etc/NetworkManager/conf.d/companion.conf").read_text()
    assert not [line for line in capsys.readouterr().out.splitlines() if "Run" in line and "NetworkManager" in line]


def test_it_warns_of_the_boot_files_by_the_installed_settings(root, capsys):
    (root / "boot/firmware/config.txt").write_text("dtoverlay=gpio-poweroff,gpiopin=26\n")
    assert install(root) == 0
    said = capsys.readouterr().out
    assert "GPIO26" in said
    assert "vc4-kms-v3d" in said
    (root / "etc/companion/config.yaml").write_text("menu: 20\n")
    install(root)
    assert "GPIO26" not in capsys.readouterr().out
    (root / "etc/companion/config.yaml").write_text("rol: 5\n")
    assert install(root) == 0
    assert "line 1" in capsys.readouterr().out


def test_an_spi_oled_gets_its_bus(root, tmp_path, capsys):
    (tmp_path / "config.yaml").write_text("oled: {chip: sh1106, interface: spi}\n")
    install(root)
    assert b"\ndtparam=spi=on\n" in (root / "boot/firmware/config.txt").read_bytes()
    install(root)
    assert "Warning" not in capsys.readouterr().out
    install(root, "--remove")
    assert (root / "boot/firmware/config.txt").read_bytes() == STOCK["boot/firmware/config.txt"]


def test_the_name_lasts_under_cloud_init_and_is_taken_back(root):
    cloud = {
        "etc/cloud/cloud.cfg": b"preserve_hostname: false\n",
        "etc/cloud/templates/hosts.debian.tmpl": b"127.0.1.1 {{fqdn}} {{hostname}}\n127.0.0.1 localhost\n",
        "boot/firmware/user-data": b"#cloud-config\r\nhostname: den\r\nmanage_etc_hosts: true\r\n",
    }
    for name, content in cloud.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    install(root, "--name", "kitchen")
    files = contents(root)
    assert files["etc/cloud/cloud.cfg.d/99-companion.cfg"] == b"preserve_hostname: true\n"
    assert files["etc/cloud/templates/hosts.debian.tmpl"].startswith(b"127.0.1.1\tkitchen\n")
    assert files["boot/firmware/user-data"] == cloud["boot/firmware/user-data"]
    (root / "boot/firmware/user-data.before-companion").write_bytes(written := files["boot/firmware/user-data"])
    (root / "boot/firmware/user-data").write_bytes(written.replace(b"den", b"kitchen"))  # as 0.1 did
    install(root, "--remove")
    left = contents(root)
    del left["etc/companion/config.yaml"]
    assert left == STOCK | cloud


def test_the_voice_comes_only_when_asked_and_where_there_is_memory(root, capsys):
    install(root, "--dry-run")
    assert "piper" not in capsys.readouterr().out
    (root / "proc").mkdir()
    (root / "proc/meminfo").write_text("MemTotal:        1890000 kB\n")
    assert install(root, "--voice", "--dry-run") == 0
    said = capsys.readouterr().out
    assert all(words in said for words in ("piper-tts", "en_US-ljspeech-medium", "GPL", "fonts-noto-cjk"))
    assert said.index("--force-redownload") < said.index("--output-file") < said.index("Run mv ")
    (root / "proc/meminfo").write_text("MemTotal:         930000 kB\n")
    assert install(root, "--voice") == 1
    assert "2 GB" in capsys.readouterr().err
    assert not (root / "etc/companion").exists()
