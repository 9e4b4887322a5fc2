"""A frozen engine, a pulled plug, switching off, and upgrades by `./install`."""

import json

from boot_test.bench import Bench
from boot_test.building.disks import released_disk
from boot_test.building.releases import BROKEN, VERSION, later_clone
from boot_test.building.supplies import RELEASED
from boot_test.machine import wait_for
from boot_test.table import MENU, PUSH, Table, expect


def frozen(bench: Bench) -> str:
    """The watchdog ends a frozen engine, and the new one has the game and the pins."""
    table = bench.table()
    table.set_up("roll 1", "dice 2")
    old = table.unit("engine", "MainPID")
    table.machine.shell(f"kill -STOP {old}")
    wait_for("a new engine", lambda: table.unit("engine", "MainPID") not in (old, "0"))
    expect("watchdog" in table.machine.shell("journalctl -u companion-engine").lower(), "It was not the watchdog.")
    bought = table.buy()
    expect(table.actions() == ["roll 1", "dice 2", bought], f"The game has changed: {table.actions()}")
    return "restarted by the watchdog, and played on"


def pulled_plug(bench: Bench) -> str:
    """After QEMU is killed, the table resumes with the move that it had just shown."""
    table = bench.table()
    table.set_up("roll 1", "dice 2")
    bought = table.buy()
    wait_for("the move to be shown", lambda: table.status()["game"]["moves"] == 3, 60)
    table.machine.pull_plug()
    table.machine.switch_on()
    table.prompt()
    expect(table.actions() == ["roll 1", "dice 2", bought], f"After “{bought}” it resumed with {table.actions()}.")
    table.wait_for_board()
    table.photograph("resumed")
    return f"resumed after “{bought}”"


def switch_off(bench: Bench) -> str:
    """Switch off, in the menu, powers the machine down."""
    table = bench.table()
    table.set_up()
    table.press(MENU)
    table.choose("Switch off")
    table.turn_to(lambda choice: choice["label"].startswith(("Switch off", "Yes")))
    table.machine.shell("sleep 2")
    table.machine.call("box.press", PUSH)
    expect_power_down(table)
    return "powered down"


def expect_power_down(table: Table) -> None:
    wait_for("the machine to stop", lambda: not table.machine.is_on)
    expect(
        "Power down" in (table.machine.scratch / "console.log").read_text(errors="replace"), "It did not power down."
    )


def upgrade(bench: Bench) -> str:
    """`./install` on the running first release keeps its saves and its config."""
    table = _switch_on_released(bench, RELEASED[0])
    _install(table, "project", f"Version {VERSION} is running")
    _play_on(table)
    table.photograph("upgraded")
    bench.close()
    return f"both games and the config of {RELEASED[0]} are kept, and the game goes on"


def roll_back(bench: Bench) -> str:
    """After `./install` of a broken version, the last release runs again with its saves, and can be upgraded."""
    later_clone(bench.target, BROKEN, bench.target.supplies / "broken")
    table = _switch_on_released(bench, RELEASED[-1])
    machine = table.machine
    _install(table, "broken", "goes on with version 0.1.0")
    machine.wait_until("the old table", "companion status | grep -q Zoë")
    machine.shell("companion history --json | cmp - /root/before/history.json")
    _install(table, "project", f"Version {VERSION} is running")
    _play_on(table)
    bench.close()
    return f"{RELEASED[-1]} came back with its saves, and was then upgraded"


def _switch_on_released(bench: Bench, commit: str) -> Table:
    bench.close()
    table = bench.switch_on(released_disk(bench.target, commit))
    wait_for("the old table", lambda: table.unit("engine", "ActiveState") == "active")
    return table


def _install(table: Table, version: str, last_words: str) -> None:
    machine, step = table.machine, "sh -e /supplies/guest/steps/install"
    script = f"VERSION={version} {step} >/tmp/log 2>&1; mv /tmp/log /tmp/said"
    machine.shell(f"rm -f /tmp/said; systemd-run sh -c '{script}'")
    machine.wait_until("./install", "test -e /tmp/said")
    expect(last_words in (said := machine.shell("cat /tmp/said")), f"./install said:\n{said[-3000:]}")


def _play_on(table: Table) -> None:
    machine = table.machine
    table.prompt()
    machine.shell("cmp /root/before/config.yaml /etc/companion/config.yaml")
    invite = wait_for("an invitation", lambda: table.status()["invite"])
    expect(":8700/" in invite, f"The config's port is not in {invite}.")
    before = json.loads(machine.shell("cat /root/before/history.json"))["games"]
    after = json.loads(machine.call("companion", "history", "--json"))["games"]
    kept = "id", "game", "names", "moves", "finished", "current"
    summaries = [[[game[key] for key in kept] for game in games] for games in (before, after)]
    expect(len(before) == 2 and summaries[0] == summaries[1], f"The saves were {before}, and are {after}.")
    bought = table.buy()
    expect(table.actions()[5:] == [bought], f"The game did not go on: {table.actions()}")
    table.wait_for_board()
