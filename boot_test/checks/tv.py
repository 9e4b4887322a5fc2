"""The display's picture, sound and keyboard."""

from boot_test.bench import Bench
from boot_test.checks.starting import memory
from boot_test.machine import SOUND_CARDS, wait_for
from boot_test.table import Table, expect


def sound(bench: Bench) -> str:
    """Sound reaches only the card of the socket that has the TV, also after the cable has moved."""
    table = bench.table()
    for socket in (0, 1):
        _plug_tv_into(table, socket)
        _hear_only(table, f"vc4hdmi{socket}")
    table.photograph("second-socket")
    _plug_tv_into(table, 0)
    return "on vc4hdmi0, then on vc4hdmi1, and never on Headphones"


def _plug_tv_into(table: Table, socket: int) -> None:
    machine = table.machine
    if socket != machine.socket:
        for state, number in (("off", machine.socket), ("on", socket)):
            machine.shell(f"echo {state} >/sys/class/drm/card0-HDMI-A-{number + 1}/status")
            machine.shell("udevadm trigger --action change /sys/class/drm/card0; sleep 5")
        machine.socket = socket
        table.wait_for_board()


def _hear_only(table: Table, card: str) -> None:
    machine = table.machine
    table.set_up()
    wait_for(f"{card} to be opened", lambda: "RUNNING" in machine.shell(f"cat /proc/asound/{card}/*p/sub0/status"), 120)
    before = {name: len(machine.sound(name)) for name in SOUND_CARDS}
    machine.call("companion", "press", "roll")

    def heard() -> list[str]:
        return [name for name in SOUND_CARDS if any(machine.sound(name)[before[name] :])]

    wait_for("a sound", heard, 120)
    table.prompt()
    expect(heard() == [card], f"With the TV on {card}, sound went to {heard()}.")


def keys(bench: Bench) -> str:
    """Keys work the table and reach no console. Ctrl+Alt+F2 gives a login, and stopping is no failure."""
    table = bench.table()
    machine = table.machine
    table.set_up("roll 1", "dice 2")
    console, cursor = _console(table), table.prompt()["cursor"]
    machine.type_keys("z", "x", "z", "alt-f2", "ctrl-alt-delete", "right")
    wait_for("the cursor to follow the arrow key", lambda: table.prompt()["cursor"] != cursor, 120)
    expect(_console(table) == console, f"Keys reached the console:\n{_console(table)}")

    machine.type_keys("ctrl-alt-f2")
    wait_for("a login prompt", lambda: "login:" in _console(table), 120)
    machine.type_keys("p", "a", "t")
    wait_for("the login to take keys", lambda: "login: pat" in _console(table), 60)
    table.photograph("login")

    machine.shell("systemctl start companion-display")
    table.wait_for_board()
    machine.shell("systemctl stop companion-display")
    expect((result := table.unit("display", "Result")) == "success", f"Stopping the display ended in: {result}")
    machine.shell("systemctl start companion-display")
    return "no key reached a console; Ctrl+Alt+F2 gave a login"


def _console(table: Table) -> str:
    """Which console is in front, and its text."""
    return " ".join(table.machine.shell("cat /sys/class/tty/tty0/active /dev/vcs").split())


def ultra_hd(bench: Bench) -> str:
    """A 4K TV is driven at 1080p."""
    table = bench.switch_on(tv=(3840, 2160))
    table.set_up("roll 1", "dice 2")
    table.wait_for_board()
    expect((size := table.machine.screen().size) == (1920, 1080), f"The TV is driven at {size}.")
    said = f"driven at 1920×1080; in a game, {memory(table)}"
    table.photograph("4k")
    bench.close()
    return said
