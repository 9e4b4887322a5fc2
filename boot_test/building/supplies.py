"""What the guest gets in place of the internet: packages, wheels, and the project with its releases."""

import shutil
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from boot_test.building.debian import Archive
from boot_test.host import empty_folder, fingerprint, is_made, making, run
from boot_test.target import GUEST_FILES, PROJECT, Target
from companion.kiosk.card_folder import fitting
from companion.kiosk.plan import PACKAGES

RELEASED = "1d01399", "a7e4afd"
SYSTEM_PACKAGES = (
    "systemd-sysv", "udev", "dbus", "kmod", "login", "libpam-systemd", "sudo", "procps", "iproute2", "python3-venv",
    "network-manager", "wpasupplicant", "wireless-regdb", "iw",
    "busybox", "python3-evdev",  # for the test's own router, phone and gamepad
)  # fmt: skip
BLANK_PACKAGES = (
    "cloud-init",
    "netplan.io",
    "dosfstools",
    "kbd",
    "console-setup-linux",
    "python3-pil",  # which must not stand in for ours
)
_INSTALLING = "install", "scripts/venv.sh", "pyproject.toml", "constraints.txt", "README.md", "LICENSE"
_SHIPPED = "companion", "systemd", "firmware", "config.yaml"


def gather_supplies(target: Target) -> None:
    supplies = target.supplies
    shutil.copytree(GUEST_FILES, empty_folder(supplies / "guest"), dirs_exist_ok=True)
    (supplies / "system-packages").write_text("\n".join(SYSTEM_PACKAGES))
    (supplies / "blank-packages").write_text("\n".join(BLANK_PACKAGES))
    _copy_project(empty_folder(supplies / "project"))
    for commit in RELEASED:
        _copy_released(commit, supplies / commit)
    _fetch_wheels(target)
    _fetch_packages(target)


def _copy_project(folder: Path) -> None:
    """As it lies in the clone, committed or not."""
    names = *_INSTALLING, *_SHIPPED
    for name in run("git", "ls-files", "-z", "-co", "--exclude-standard", *names, cwd=PROJECT).split("\0"):
        if (PROJECT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PROJECT / name, folder / name)


def _copy_released(commit: str, folder: Path) -> None:
    if not is_made(folder, commit):
        with making(folder, commit, f"Taking commit {commit} from git"), TemporaryDirectory() as scratch:
            run("git", "archive", "--output", f"{scratch}/released.tar", commit, cwd=PROJECT)
            run("tar", "-xf", f"{scratch}/released.tar", "-C", empty_folder(folder))


def _fetch_wheels(target: Target) -> None:
    folder, wanted = target.supplies / "wheels", {"hatchling", "editables"}
    for version in ("project", *RELEASED):
        wanted.update(
            tomllib.loads((target.supplies / version / "pyproject.toml").read_text())["project"]["dependencies"]
        )
    pins = PROJECT / "constraints.txt"
    if not is_made(folder, recipe := fingerprint(*sorted(wanted), pins)):
        with making(folder, recipe, f"Fetching wheels for {target.cpu} and Python {target.python}"):
            options = "--dest", folder, "--constraint", pins, *fitting(target.python, target.cpu)
            run(sys.executable, "-m", "pip", "download", *options, *wanted)


def _fetch_packages(target: Target) -> None:
    folder, wanted = target.supplies / "debs", (*SYSTEM_PACKAGES, *BLANK_PACKAGES, *PACKAGES)
    if not is_made(folder, recipe := fingerprint(*wanted)):
        with making(folder, recipe, f"Fetching Debian {target.suite}'s packages for {target.name}"):
            Archive(target.suite, target.name).fetch(wanted, folder)
            _package_lgpio(target, folder)
            (folder / "Packages").write_text(run("apt-ftparchive", "packages", ".", cwd=folder))


def _package_lgpio(target: Target, folder: Path) -> None:
    """Raspberry Pi OS has python3-lgpio, which Debian lacks. This one holds the same library, from its wheel."""
    name, python = target.lgpio
    with TemporaryDirectory() as scratch, TemporaryDirectory() as wheels:
        Path(scratch).chmod(0o755)
        run(sys.executable, "-m", "pip", "download", "--no-deps", "--dest", wheels, *fitting(python, target.cpu), name)
        packages = Path(scratch, "usr/lib/python3/dist-packages")
        shutil.unpack_archive(next(Path(wheels).iterdir()), packages, "zip")
        next(packages.glob("_lgpio.*.so")).rename(packages / "_lgpio.so")
        (empty_folder(Path(scratch, "DEBIAN")) / "control").write_text(
            f"Package: python3-lgpio\nVersion: 0.2.2\nArchitecture: {target.name}\n"
            "Maintainer: test-kiosk\nDescription: lgpio, from its wheel\n"
        )
        run("dpkg-deb", "--build", scratch, folder / "python3-lgpio.deb")
