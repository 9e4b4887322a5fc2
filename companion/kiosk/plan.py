"""What installing and removing change."""

import json
import os
from collections.abc import Iterator
from functools import partial
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlparse

from companion.config.model import Config
from companion.core.errors import Mistake
from companion.files.encoding import decode
from companion.fonts.files import DEBIAN_PACKAGES as FONT_PACKAGES
from companion.kiosk import boot, naming, voice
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
UNITS = ("companion-engine.service", "companion-display.service")
HOME = "/opt/companion"
CONFIG = "/etc/companion/config.yaml"
WIFI_AWAKE = "/etc/NetworkManager/conf.d/companion.conf"

_COMMAND = "/usr/local/bin/companion"
_USERS = "/etc/sysusers.d/companion.conf"
_OWNER = "/etc/sysusers.d/companion-owner.conf"
_FOLDERS = "/etc/tmpfiles.d/companion.conf"
_WANTED = "/etc/systemd/system/multi-user.target.wants"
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
    with_voice: bool


def installing(system: System, wishes: Wishes) -> Iterator[Change]:
    """What needs the network comes first, so that a failure there leaves the system as it was."""
    name, owner, settings, config, with_voice = wishes
    yield from _program(system)
    yield from voice.installing(system) if with_voice else ()
    for target, (source, why) in _COPIES.items():
        yield from system.write(target, shipped(source).read_text(), why)
    if owner:
        members = {*(system.read(_OWNER) or "").splitlines(), f"m {owner} companion"}
        yield from system.write(_OWNER, "".join(f"{line}\n" for line in sorted(members)), f"{owner} may use the table")
    if not os.path.lexists(system.path(CONFIG)):
        yield from system.write(CONFIG, decode(settings.read_bytes()), f"the settings, from {settings}")
    yield from system.run("systemd-sysusers")
    yield from system.run("systemd-tmpfiles", "--create", _FOLDERS)
    folder, spi = system.boot_folder, config.oled is not None and config.oled.interface == "spi"
    buses = "I2C at 400 kHz" + (", and SPI" if spi else "")
    yield from system.edit(f"{folder}/config.txt", partial(boot.with_buses, spi=spi), buses)
    if system.read(f"{folder}/cmdline.txt"):
        yield from system.edit(f"{folder}/cmdline.txt", boot.with_steady_console, "no console blanking")
    yield from naming.renaming(system, name)
    yield from system.link(_COMMAND, f"{HOME}/venv/bin/companion", "the command")
    for unit in UNITS:
        yield from system.link(f"{_WANTED}/{unit}", f"/etc/systemd/system/{unit}", "start at boot")
    yield from system.systemctl("daemon-reload")
    yield from system.systemctl("try-restart", *UNITS)


def removing(system: System) -> Iterator[Change]:
    """The settings, the saves, the user that owns them and the apt packages stay."""
    if system.read(f"/etc/systemd/system/{UNITS[0]}"):
        yield from system.systemctl("stop", *UNITS)
    for name in (*(f"{_WANTED}/{unit}" for unit in UNITS), _COMMAND, _OWNER, *_COPIES, HOME):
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


def _program(system: System) -> Iterator[Change]:
    is_pi_os = system.path("/etc/rpi-issue").exists() or not system.live
    yield from system.run("apt-get", "update")
    pins = ("python3-lgpio",) if is_pi_os else ()  # only Raspberry Pi OS has it
    yield from system.run("apt-get", "install", "-y", "--no-install-recommends", *PACKAGES, *pins)
    yield from system.run("/usr/bin/python3", "-m", "venv", "--system-site-packages", f"{HOME}/venv")
    yield from system.run(f"{HOME}/venv/bin/python", "-m", "pip", "install", "--quiet", "--upgrade", _source(system))


def _source(system: System) -> str:
    """The clone, wheel or git address that this program came from. Never its name, which a stranger may own."""
    clone = shipped("config.yaml").parent
    if (clone / "pyproject.toml").is_file():
        return str(clone)
    origin = json.loads(distribution("companion").read_text("direct_url.json") or "{}")
    if "vcs_info" in origin:
        return f"git+{origin['url']}@{origin['vcs_info']['commit_id']}"
    if "url" in origin:
        address = urlparse(origin["url"])
        return unquote(address.path) if address.scheme == "file" else str(origin["url"])
    if system.live:
        raise Mistake("This copy does not know where it came from. Run ./install in a clone of the project.")
    return "<a clone of the project>"
