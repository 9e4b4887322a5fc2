"""From a card that Imager has written to a table, and on through two upgrades, with the power cut in each."""

import shutil
import sys
from pathlib import Path

from boot_test.bench import Bench
from boot_test.building.releases import BROKEN, NEXT, VERSION, card_files
from boot_test.host import run
from boot_test.machine import LONG_SECONDS, Machine, wait_for
from boot_test.partition import IMAGERS_FILES, Partition
from boot_test.table import Table, expect
from companion.kiosk.keeper import note, trial, tv, versions

_GAME = "game: quackville\nseats: [Ann, Zoë]\nactions: [roll 1, dice 2]\n"


def card(bench: Bench) -> str:
    """The card installs, upgrades, and has a broken upgrade rolled back, with the power cut in each. On Trixie."""
    files = {number: card_files(bench.card_target, number) for number in (VERSION, NEXT, BROKEN)}
    table, partition = bench.blank_card()
    actions = _install(table, partition, files[VERSION])
    actions = _upgrade(table, partition, files[NEXT], actions)
    _roll_back(table, partition, files[BROKEN], actions)
    bench.close()
    return f"installed {VERSION} with a backup and a config, upgraded to {NEXT}, came back from {BROKEN}; 7 power cuts"


def _install(table: Table, partition: Partition, files: Path) -> list[str]:
    machine = table.machine
    partition.copy(*_as_people_copy(files, machine.scratch / "copied").iterdir(), _backup(machine.scratch))
    partition.write("config.yaml", "\ufeffphones:\r\n  port: 8700\r\n")
    machine.switch_on()
    machine.wait_until("pip at work", f"ls {versions.VERSIONS}/*/lib/*/site-packages/pip")
    _photograph(table, "card-unpacking", "Setting up your table")
    _cut(machine, "while unpacking")
    _photograph(table, "card-no-internet", "Waiting for the internet")
    machine.wait_until("the note", f"test -s /boot/firmware/{note.NAME} && sync")
    expect("needs the internet" in (partition.read(note.NAME) or ""), "The note does not say what is wrong.")
    machine.shell("ln -s /supplies/debs /internet && sync")
    machine.wait_until("dpkg at work", "grep -q 'unpacked libgbm1' /var/log/dpkg.log")
    _cut(machine, "while dpkg unpacks")
    wait_for("the restart that ends the install", lambda: not machine.is_on, LONG_SECONDS)
    expect(partition.read(note.NAME) is None, f"A note is left: {partition.read(note.NAME)}")
    machine.switch_on()
    actions = _play_on(table, VERSION, ["roll 1", "dice 2"])
    table.photograph("card-installed")
    expect(":8700/" in wait_for("an invitation", lambda: table.status()["invite"]), "The card's config is not used.")
    machine.shell("test -e /root/imager-is-done; id pat | grep companion; hostname | grep -x tabletop")
    pillow = machine.shell(f"{versions.USUAL_PLACE}/bin/python -c 'import PIL; print(PIL.__file__)'")
    expect(pillow.startswith(versions.HOME), f"The system's Pillow stands in: {pillow}")
    expect(all(partition.read(name) == text for name, text in IMAGERS_FILES.items()), "Imager's files have changed.")
    return actions


def _upgrade(table: Table, partition: Partition, files: Path, actions: list[str]) -> list[str]:
    """With no internet, the whole folder copied, and the first install's files, backup and config still there."""
    machine = table.machine
    machine.shell("rm /internet && sync")
    machine.pull_plug()
    partition.copy(files)
    partition.write("config.yaml", "phones:\n  port: 8800\n")
    machine.switch_on()
    machine.wait_until("pip at work", f"ls {versions.VERSIONS}/{NEXT}-*/lib/*/site-packages/pip")
    _photograph(table, "card-updating", "Updating your table")
    expect(_version(machine) == VERSION, "It has switched too early.")
    _cut(machine, "while the upgrade unpacks")
    machine.wait_until("the switch", f"readlink {versions.COMMAND} | grep -F /{NEXT}- && sync")
    _cut(machine, "during the trial")
    machine.wait_until("the verdict", f"test ! -e {trial.FOLDER} && test $(ls {versions.VERSIONS} | wc -l) = 1")
    machine.shell("grep -q 8700 /etc/companion/config.yaml")
    return _play_on(table, NEXT, actions)


def _roll_back(table: Table, partition: Partition, files: Path, actions: list[str]) -> None:
    machine = table.machine
    machine.pull_plug()
    partition.copy(*(files / f"companion-{BROKEN}").iterdir())
    machine.switch_on()
    machine.wait_until("the broken version's crash", "journalctl -u companion-engine | grep -q 'on purpose' && sync")
    _cut(machine, "after the broken version has changed the saves")
    machine.wait_until("the way back", f"while test -L {versions.COMMAND}; do sleep 0.1; done")
    _cut(machine, "on the way back")
    machine.wait_until("the old version", f"test ! -e {trial.FOLDER}")
    said = machine.shell(f"cat /boot/firmware/{note.NAME}")
    expect(f"goes on with version {NEXT}" in said and "on purpose" in said, f"The note says: {said}")
    machine.shell("! grep broken /etc/systemd/system/companion-engine.service")
    actions = _play_on(table, NEXT, actions)
    _cut(machine, "after all that")
    table.prompt()
    machine.wait_until("the keeper's end", "! systemctl is-active companion-card")
    expect(machine.shell(f"ls {versions.VERSIONS}").count("\n") == 0, "The broken version was unpacked again.")
    expect(table.actions() == actions, f"The game has changed: {table.actions()}")
    table.wait_for_board()
    table.photograph("card-rolled-back")


def _play_on(table: Table, number: str, actions: list[str]) -> list[str]:
    """Makes one move on the box, and returns the game so far."""
    expect((found := _version(table.machine)) == number, f"Version {found} runs, not {number}.")
    table.prompt()
    expect(table.actions() == actions, f"The game was {actions}, and is {table.actions()}.")
    table.wait_for_board()
    table.move()
    print(f"  {number} runs, and has played {table.actions()[len(actions) :]}", flush=True)
    return table.actions()


def _as_people_copy(files: Path, folder: Path) -> Path:
    """With both Windows' line endings and macOS's `._` files."""
    shutil.copytree(files, folder)
    for path in list(folder.rglob("*")):
        path.with_name(f"._{path.name}").write_bytes(b"\0\5\26\7" + bytes(4092))
        if path.name == "vendor-data" or path.suffix == ".sha256":
            path.write_text(path.read_text(), newline="\r\n")
    return folder


def _backup(scratch: Path) -> Path:
    (scratch / "game.yaml").write_text(_GAME)
    for command, file in (("import", "game.yaml"), ("backup", "family.backup")):
        run(sys.executable, "-m", "companion", command, scratch / file, "--data", scratch / "data")
    return scratch / "family.backup"


def _photograph(table: Table, name: str, words: str) -> None:
    in_front = f"grep -qx tty{tv.CONSOLE} /sys/class/tty/tty0/active"
    table.machine.wait_until(f"“{words}” on the TV", f"{in_front} && grep -q '{words}' /dev/vcs")
    table.photograph(name)


def _cut(machine: Machine, when: str) -> None:
    machine.pull_plug()
    print(f"  The power is cut {when}", flush=True)
    machine.switch_on()


def _version(machine: Machine) -> str:
    return machine.shell("companion --version").split()[-1]
