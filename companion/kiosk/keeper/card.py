"""At each start: installs the release on the card, if it is newer than the table's."""

import traceback
from contextlib import suppress

from companion.kiosk.keeper import lobby, note, release, trial, tv, versions
from companion.kiosk.keeper.host import UNITS, Host, Trouble

READING_SECONDS = 30
_UNPACKED = "unpacked"
_WRONG_SYSTEM = "These files are for Raspberry Pi OS Lite (64-bit), Trixie. This card has another system."


def show_step(host: Host, step: int, doing: str) -> None:
    words = f"Step {step} of 3: {doing}\n\nThis takes some minutes.\nThe lobby then appears by itself."
    tv.say(host, "Updating your table" if trial.old_place(host) else "Setting up your table", words)


def take_up(host: Host) -> None:
    with host.alone():
        old, number = versions.running(host), release.newest(host.path(host.boot_folder))
        if trial.is_open(host) or (old and not _is_newer(number, versions.number(host, old))):
            return
        try:
            found = release.whole(host.path(host.boot_folder), number)
            if old and note.refuses(host, found.name):
                return
            _install(host, found, is_upgrade=bool(old))
        except Trouble as trouble:
            note.write(host, str(trouble), trouble.details)
        except Exception:  # whatever it is, the TV must come back
            note.write(host, f"Version {number} could not be set up. {note.TRY_AGAIN}", traceback.format_exc())
        if versions.running(host) == old:
            _show_failure(host, old)
        elif not old:
            host.call("systemctl", "reboot")  # for the changes to config.txt


def _is_newer(number: str | None, than: str | None) -> bool:
    return bool(number and than and versions.order(number) > versions.order(than))


def _install(host: Host, found: release.Release, is_upgrade: bool) -> None:
    note.clear(host)
    lobby.stop(host, UNITS[1:])
    show_step(host, 1, "unpacking the games.")
    place = f"{versions.VERSIONS}/{found.name}"
    limit = ("timeout", "1h") if is_upgrade else ()  # a first install waits for the internet however long
    try:
        _unpack(host, found, place)
        host.call(*limit, f"{place}/bin/python", "-u", "-m", "companion.kiosk.from_card")
    except Trouble as trouble:
        if not note.words(host):
            _explain(host, trouble, found.number, found.name if is_upgrade else None)
    if trial.is_open(host):
        host.call("systemctl", "start", trial.UNIT)
    if not trial.is_open(host):
        versions.tidy(host)


def _unpack(host: Host, found: release.Release, place: str) -> None:
    """With the card's own pip, as the system's may have to come from the internet."""
    if host.path(f"{place}/{_UNPACKED}").exists():
        return
    versions.tidy(host)
    host.call("/usr/bin/python3", "-m", "venv", "--without-pip", "--system-site-packages", place)
    pip = next(wheel for wheel in found.wheels if wheel.name.startswith("pip-"))
    only_these = "--no-index", "--no-cache-dir", "--ignore-installed"
    host.call(f"{place}/bin/python", pip / "pip", "install", "--quiet", *only_these, *found.wheels)
    host.call("sync")
    host.put(f"{place}/{_UNPACKED}", "")


def _explain(host: Host, trouble: Trouble, number: str, refused: str | None) -> None:
    if "No space left on device" in trouble.details:
        note.write(host, f"The card has no room for version {number}. It needs 1 GB free.", trouble.details)
    elif "not a supported wheel" in trouble.details:
        note.write(host, _WRONG_SYSTEM, trouble.details, refused)
    else:
        words = f"Version {number} could not be set up." + ("" if refused else f" {note.TRY_AGAIN}")
        note.write(host, words, f"{trouble}\n{trouble.details}", refused)


def _show_failure(host: Host, old: str | None) -> None:
    words = f"{note.words(host) or note.TRY_AGAIN}\n\nThe file {note.NAME} on the card says the same, and may say more."
    with suppress(Trouble):
        lobby.stop(host, UNITS[1:])
    tv.say(host, "The table was not updated" if old else "The table is not ready yet", words)
    if old:
        host.wait(READING_SECONDS)
        lobby.start(host)
