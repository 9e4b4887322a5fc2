"""A new version is on trial until it has reached the lobby. If it does not, all is put back as it was.

While the trial's folder is there, where the command's link leads says how far it has come, so any start can go on:

- To the old version: its saves are in place, and only the system's files are to be put back.
- To the new one: it is to be judged.
- To nothing: no version can start, while the saves are put back.
"""

import json
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from companion.kiosk.keeper import lobby, note, versions
from companion.kiosk.keeper.host import DATA, Host, Trouble

UNIT = "companion-trial.service"
FOLDER = f"{versions.HOME}/trial"
FAILED = f"{versions.HOME}/failed-trial"  # its `saves-since` has what the failed version made of the saves
_RECORD = f"{FOLDER}/before.json"


def is_open(host: Host) -> bool:
    return host.path(_RECORD).is_file()


def old_place(host: Host) -> str | None:
    """The version that would come back."""
    place: str | None = json.loads(host.path(_RECORD).read_text())["place"] if is_open(host) else versions.running(host)
    return place


def begin(host: Host, files: Iterable[str]) -> None:
    """Notes the running version, and the system's files that are about to change."""
    record = {"place": versions.running(host), "files": {name: host.read(name) for name in files}}
    host.erase(FOLDER)
    host.path(FOLDER).mkdir(mode=0o700, parents=True)
    host.put(_RECORD, json.dumps(record))


def copy_saves(host: Host) -> None:
    """The table must be stopped. A new version may change the saves so that the old one cannot open them."""
    host.path(DATA).mkdir(parents=True, exist_ok=True)
    draft = host.path(f"{FOLDER}/draft")
    host.call("cp", "--archive", f"{host.path(DATA)}/.", draft)
    host.call("sync")
    draft.rename(draft.with_name("saves"))


def settle(host: Host) -> None:
    """Ends an open trial, from wherever it was broken off."""
    if not is_open(host):
        return
    old, new = old_place(host), versions.running(host)
    if new and new != old:
        try:
            lobby.reach(host)
        except Trouble as trouble:
            _report(host, old, new, trouble)
        else:
            host.erase(_RECORD)
            host.call("sync")
            host.erase(FOLDER)
            host.erase(FAILED)
            note.clear(host)
            versions.tidy(host)
            return
    _go_back(host, old)


def _report(host: Host, old: str | None, new: str, trouble: Trouble) -> None:
    failed, details = f"Version {versions.number(host, new)} did not start.", f"{trouble}\n{trouble.details}"
    if old:
        words = f"{failed} The table goes on with version {versions.number(host, old)}, and your games are kept."
        note.write(host, words, details, refused=PurePosixPath(new).name)
    else:
        note.write(host, f"{failed} {note.TRY_AGAIN}", details)


def _go_back(host: Host, old: str | None) -> None:
    record = json.loads(host.path(_RECORD).read_text())
    is_switched = old is None or versions.running(host) != old
    if is_switched:
        host.erase(versions.COMMAND)
    lobby.stop(host)
    if is_switched:
        host.call("sync")
        _put_saves_back(host)
    for place in versions.others(host, old):
        versions.discard(host, place)
    for name, text in record["files"].items():
        if text is None:
            host.erase(name)
        elif host.read(name) != text:
            host.put(name, text)
    if old:
        versions.switch_to(host, old)
    host.erase(FAILED)
    host.call("sync")
    host.path(FOLDER).rename(host.path(FAILED))
    host.call("systemctl", "daemon-reload")
    if old:
        lobby.start(host)


def _put_saves_back(host: Host) -> None:
    """By moving, which needs no room on a disk that may be full."""
    saves, returning = host.path(f"{FOLDER}/saves"), host.path(f"{FOLDER}/returning")
    if saves.is_dir():
        _move_all(host, host.path(DATA), host.path(f"{FOLDER}/saves-since"))
        saves.rename(returning)
        host.call("sync")
    _move_all(host, returning, host.path(DATA))


def _move_all(host: Host, source: Path, target: Path) -> None:
    target.mkdir(exist_ok=True)
    for path in sorted(source.glob("*")):
        host.call("mv", path, target)
    host.call("sync")
