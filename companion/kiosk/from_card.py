"""Run by the keeper in the version that it has unpacked from the card: does what `./install` would do next."""

import re
import sys
from contextlib import suppress
from pathlib import Path

from companion.core.errors import Mistake
from companion.kiosk import apt, brought, naming, plan
from companion.kiosk.keeper import card, note, tv, versions
from companion.kiosk.keeper.host import Trouble
from companion.kiosk.system import System
from companion.paths import shipped

QUIET_SECONDS = 45  # Wi-Fi and the clock take a while after a start
UPGRADE_PATIENCE_SECONDS = 180
_RETRY_SECONDS = 10
_NO_INTERNET = (
    "The table needs the internet this once, and keeps trying to reach it.\n"
    "Plug a network cable into the Pi, or move it closer to your router.\n"
    "If the Wi-Fi's name or password was mistyped in Raspberry Pi Imager, write the card again."
)
_NO_INTERNET_TO_UPGRADE = "This update needs the internet. The table will try again at its next start."


def install(system: System, place: str) -> int:
    """Returns the exit status. The keeper explains a failure that has left no note."""
    try:
        wishes = _prepare(system, place)
    except Trouble as trouble:
        note.write(system, str(trouble), trouble.details)
        return 1
    plan.carry_out(system, list(plan.installing(system, wishes)))
    return 0


def _prepare(system: System, place: str) -> plan.Wishes:
    """Raises Trouble, whose words say what to do."""
    is_first = versions.running(system) is None
    try:
        wishes = _wishes(system, place, is_first)
    except Mistake as mistake:
        words = str(mistake).replace(f"{system.path(system.boot_folder)}/", "")
        raise Trouble(f"{words} Put the card in your computer, mend or delete that file, and start again.") from None
    if wanted := apt.missing(system, plan.PACKAGES):
        _fetch(system, wanted, is_first)
    card.show_step(system, 3, "starting the table." + (" The Pi then restarts once." if is_first else ""))
    if is_first:
        with suppress(Trouble):  # Imager's settings are to be complete before that restart
            system.call("timeout", "300", "cloud-init", "status", "--wait")
    return wishes


def _wishes(system: System, place: str, is_first: bool) -> plan.Wishes:
    boot = system.path(system.boot_folder)
    settings = (brought.settings(boot) if is_first else None) or shipped("config.yaml")
    config, _ = plan.config_in_force(system, settings)
    owner = re.search(r"(?m)^([^:\n]+):[^:\n]*:1000:", system.read("/etc/passwd") or "")
    return plan.Wishes(
        naming.host_name(system, None),
        owner[1] if owner else None,
        settings,
        config,
        place=place,
        is_from_card=True,
        backup=brought.backup(boot) if is_first else None,
    )


def _fetch(system: System, wanted: list[str], is_first: bool) -> None:
    fetching = "fetching fonts and drivers from the internet."
    card.show_step(system, 2, fetching)
    for mend in (apt.MEND, ("apt-get", "distclean")):  # a pulled plug can leave apt's lists empty, but trusted
        with suppress(Trouble):
            system.call(*mend)
    started = system.now()
    while True:
        try:
            system.call("apt-get", "update", "--error-on=any")
            note.clear(system)
            card.show_step(system, 2, fetching)
            system.call(*apt.install_command(wanted), "--fix-broken")
            return
        except Trouble as trouble:
            if not re.search("Failed to fetch|not valid yet|Not live until|Could not get lock", trouble.details):
                words = f"Fonts and drivers could not be installed. {note.TRY_AGAIN}"
                raise Trouble(words, trouble.details) from None
            if not is_first and system.now() - started > UPGRADE_PATIENCE_SECONDS:
                raise Trouble(_NO_INTERNET_TO_UPGRADE, trouble.details) from None
            if is_first and system.now() - started > QUIET_SECONDS and not note.words(system):
                tv.say(system, "Waiting for the internet", _NO_INTERNET)
                note.write(system, _NO_INTERNET, trouble.details)
        system.wait(_RETRY_SECONDS)


if __name__ == "__main__":
    sys.exit(install(System(Path("/")), sys.prefix))
