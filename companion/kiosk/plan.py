"""What installing and removing change."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from companion.config.load import load_config
from companion.config.model import Config
from companion.core.errors import Mistake
from companion.files.encoding import decode
from companion.fonts.files import DEBIAN_PACKAGES as FONT_PACKAGES
from companion.kiosk import apt, boot, brought, naming, planting, program, voice
from companion.kiosk.keeper import trial, versions
from companion.kiosk.keeper.host import UNITS
from companion.kiosk.keeper.versions import COMMAND, HOME
from companion.kiosk.system import BACKUP, Change, System
from companion.paths import shipped

VIDEO_PACKAGES = (
    "libdrm2", "libgbm1", "libegl1", "libegl-mesa0", "libgles2", "libgl1", "libgl1-mesa-dri", "libudev1",
)  # fmt: skip
PACKAGES = (
    *VIDEO_PACKAGES, *FONT_PACKAGES, "python3-venv", "avahi-daemon", "polkitd", "alsa-utils", "espeak-ng",
    "v4l-utils",  # cec-ctl, for the TV's remote
    "dnsmasq-base",  # NetworkManager hands out the hotspot's addresses with it
)  # fmt: skip
CONFIG = "/etc/companion/config.yaml"
WIFI_AWAKE = "/etc/NetworkManager/conf.d/companion.conf"

_USERS = "/etc/sysusers.d/companion.conf"
_OWNER = "/etc/sysusers.d/companion-owner.conf"
_FOLDERS = "/etc/tmpfiles.d/companion.conf"
_COPIES = {
    **{f"/etc/systemd/system/{unit}": (f"systemd/{unit}", "a service") for unit in UNITS},
    f"{HOME}/back-off": ("systemd/back-off", "slows down repeated restarts"),
    _USERS: ("systemd/sysusers.conf", "the unprivileged user companion"),
    _FOLDERS: ("systemd/tmpfiles.conf", "its folders"),
    "/etc/modules-load.d/companion.conf": ("systemd/modules.conf", "drivers that the services need"),
    WIFI_AWAKE: ("systemd/wifi-awake.conf", "no Wi-Fi power saving"),
    "/etc/systemd/journald.conf.d/companion.conf": ("systemd/journald.conf", "all system logs in memory, 16 MB"),
    "/etc/polkit-1/rules.d/50-companion.rules": ("systemd/polkit.rules", "it may switch off and set up Wi-Fi"),
    "/etc/udev/rules.d/99-companion-pad.rules": ("firmware/99-companion-pad.rules", "access to pads"),
}


class Wishes(NamedTuple):
    name: str
    owner: str | None  # the login that may use the table
    settings: Path  # copied, unless the system has settings already
    config: Config  # the settings that will be in force
    with_voice: bool = False
    place: str | None = None  # of the version, if it is built already
    is_from_card: bool = False  # then nobody is there to see whether a first install works, so that is tried too
    backup: Path | None = None


def config_in_force(system: System, settings: Path) -> tuple[Config, Mistake | None]:
    """A mistake stops a first install. It does not stop an upgrade, as the installed table starts despite it."""
    if system.read(CONFIG) is None:
        return load_config(settings), None
    try:
        return load_config(system.path(CONFIG)), None
    except Mistake as mistake:
        return Config(), mistake


def installing(system: System, wishes: Wishes) -> Iterator[Change]:
    """What needs the network comes first, so that a failure there leaves the table as it was."""
    old, place = trial.old_place(system), wishes.place or program.free_place(system)
    yield from apt.installing(system, PACKAGES)
    yield from () if wishes.place else program.building(system, place)
    yield from voice.installing(system) if wishes.with_voice else ()
    yield from _boot_files(system, wishes.config)
    yield from naming.renaming(system, wishes.name)
    if place != old and (old or wishes.is_from_card):
        yield from _switching(system, wishes, old, place)
    else:
        yield from _services(system, wishes)
        yield from system.run("sync")
        yield from system.link(COMMAND, f"{place}/bin/companion", "the command")
        yield from system.link(versions.USUAL_PLACE, place, "the table's own pip")
        yield from planting.installing(system)
        yield from system.systemctl("daemon-reload")
        yield from system.systemctl("try-restart", *UNITS)


def carry_out(system: System, changes: list[Change]) -> None:
    try:
        for change in changes:
            if change.make:
                change.make()
    finally:
        end_trial(system)


def end_trial(system: System) -> None:
    """Leaves a running table if a switch was broken off. With no systemd, the next start does that."""
    if system.live and system.has_systemd and trial.is_open(system):
        system.call("systemctl", "start", trial.UNIT)


def removing(system: System) -> Iterator[Change]:
    """The settings, the saves, the user that owns them and the apt packages stay."""
    if system.read(f"/etc/systemd/system/{UNITS[0]}"):
        yield from system.systemctl("stop", *UNITS)
    yield from planting.removing(system)
    for name in (*(f"{planting.WANTED}/{unit}" for unit in UNITS), COMMAND, _OWNER, *_COPIES, HOME):
        yield from system.delete(name)
    yield from voice.removing(system)
    folder = system.boot_folder
    config, cmdline = f"{folder}/config.txt", f"{folder}/cmdline.txt"
    if (text := system.read(config)) is not None:
        original = system.read(config + BACKUP)
        untouched = original is not None and text in (boot.with_buses(original, spi) for spi in (False, True))
        yield from system.write(config, original if original and untouched else boot.without_buses(text), "as it was")
    if (text := system.read(cmdline)) and (original := system.read(cmdline + BACKUP)):
        yield from system.write(cmdline, boot.without_steady_console(text, original), "as it was")
    yield from naming.restoring(system)
    for name in (config, cmdline):
        yield from system.delete(name + BACKUP)
    yield from system.systemctl("daemon-reload")


def _switching(system: System, wishes: Wishes, old: str | None, place: str) -> Iterator[Change]:
    """A keeper that is there judges the new version, and gives way to that version's own only if it has passed."""
    is_planted = planting.is_planted(system)
    yield from program.keeping_games(system, old, place) if old else ()
    yield from () if is_planted else planting.installing(system)
    files = [*_COPIES, *(() if os.path.lexists(system.path(CONFIG)) else (CONFIG,))]
    if not trial.is_open(system):
        yield Change("Note the system's files, for the way back", partial(trial.begin, system, files))
        yield from system.systemctl("stop", *UNITS) if old else ()
        yield Change("Copy the saves, for the way back", partial(trial.copy_saves, system))
    yield from _services(system, wishes)
    if wishes.backup:
        yield Change(f"Restore {wishes.backup}", partial(brought.restore, system, place, wishes.backup))
    yield Change(f"Switch {COMMAND} to {place}", partial(versions.switch_to, system, place))
    yield from system.systemctl("daemon-reload")
    yield from system.systemctl("start", trial.UNIT)
    if is_planted and (renewals := list(planting.installing(system))):
        yield Change("Renew the keeper, if the new version stays", partial(_if_running, system, place, renewals))


def _if_running(system: System, place: str, changes: list[Change]) -> None:
    if versions.running(system) == place:
        carry_out(system, changes)


def _boot_files(system: System, config: Config) -> Iterator[Change]:
    folder, spi = system.boot_folder, config.oled is not None and config.oled.interface == "spi"
    buses = "I2C at 400 kHz" + (", and SPI" if spi else "")
    yield from system.edit(f"{folder}/config.txt", partial(boot.with_buses, spi=spi), buses)
    if system.read(f"{folder}/cmdline.txt"):
        yield from system.edit(f"{folder}/cmdline.txt", boot.with_steady_console, "no console blanking")


def _services(system: System, wishes: Wishes) -> Iterator[Change]:
    for target, (source, why) in _COPIES.items():
        yield from system.write(target, shipped(source).read_text(), why)
    if owner := wishes.owner:
        members = {*(system.read(_OWNER) or "").splitlines(), f"m {owner} companion"}
        yield from system.write(_OWNER, "".join(f"{line}\n" for line in sorted(members)), f"{owner} may use the table")
    if not os.path.lexists(system.path(CONFIG)):
        yield from system.write(CONFIG, decode(wishes.settings.read_bytes()), f"the settings, from {wishes.settings}")
    yield from system.run("systemd-sysusers")
    yield from system.run("systemd-tmpfiles", "--create", _FOLDERS)
    for unit in UNITS:
        yield from system.link(f"{planting.WANTED}/{unit}", f"/etc/systemd/system/{unit}", "start at boot")
