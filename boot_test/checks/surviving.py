"""A frozen engine, a pulled plug, switching off, and an upgrade."""

import json

from boot_test.bench import Bench
from boot_test.building.disks import upgraded_disk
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
    """Installing over the released version keeps its saves and its config."""
    bench.close()
    table = bench.switch_on(upgraded_disk(bench.target))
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
    table.photograph("upgraded")
    bench.close()
    return f"both games and the config of {RELEASED} are kept, and the game goes on"
