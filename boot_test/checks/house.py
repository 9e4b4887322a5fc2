"""Wi-Fi, a gamepad, the TV's remote and a backup, each against the real system service."""

import re
import time

from boot_test.bench import Bench
from boot_test.machine import wait_for
from boot_test.table import BACK, MENU, Table, expect

_NETWORK, _PASSWORD = "Pond: 2.4", "quack\\ quack 7 "
_KEY_NAMES = {" ": "spc", "\\": "backslash"}


def wifi(bench: Bench) -> str:
    """A network is joined from the menu, a wrong password keeps it, and with no network a phone joins the hotspot."""
    table = bench.table()
    machine = table.machine
    machine.call("house.start_router", _NETWORK, _PASSWORD)
    wait_for("the router", lambda: _NETWORK in machine.shell("nmcli -e no -g SSID device wifi list"), 120)
    table.set_up()
    table.press(MENU)
    table.choose("Wi-Fi")
    _enter_password(table, _PASSWORD)
    _wait_for_title(table, f"Wi-Fi: {_NETWORK}")
    table.photograph("wifi")
    expect("Power save: off" in machine.shell("iw wlan0 get power_save"), "Power saving is on.")
    expect("psk=" in machine.shell("cat /etc/NetworkManager/system-connections/*Pond*"), "The password was not kept.")

    _enter_password(table, "notthisone")
    wait_for("the refusal", lambda: table.labels() == ["OK"], 240)
    table.photograph("wifi-refused")
    expect("not accepted" in machine.call("panel"), f"It said: {machine.call('panel')}")
    expect("192.168.77." in machine.shell("ip -4 addr show wlan0"), "The old network was not taken up again.")
    table.choose("OK")
    table.press(BACK)
    table.press(BACK)

    hotspot = _hotspot(table)
    kept = machine.shell("(journalctl -q; cat /var/lib/companion/*.db*) | tr -cd '[:print:]'")
    expect(
        not any(secret in kept for secret in (_PASSWORD, "notthisone", hotspot)), "A password is in a log or a save."
    )
    bench.close()
    return "joined; a wrong password kept the old network; a second radio joined the hotspot and got the page"


def _enter_password(table: Table, password: str) -> None:
    wait_for("the list of networks", lambda: _NETWORK in table.labels(), 120)
    table.choose(_NETWORK)
    time.sleep(5)  # until the TV shows the keys, and so takes letters as letters
    table.machine.type_keys(*(_KEY_NAMES.get(letter, letter) for letter in password))
    time.sleep(2)
    table.machine.type_keys("ret")


def _wait_for_title(table: Table, title: str) -> None:
    wait_for(f"“{title}”", lambda: table.prompt()["title"] == title, 240)


def _hotspot(table: Table) -> str:
    """Returns its password."""
    machine = table.machine
    machine.shell("systemctl stop router; nmcli device disconnect $(cd /sys/class/net && echo e*)")
    wait_for("the hotspot", lambda: "10.42.0.1" in (table.status()["invite"] or ""), 300)
    table.press(MENU)
    link = wait_for("its code", lambda: re.search(r"WIFI:T:WPA;S:(.*?);P:(.*?);;", machine.call("panel")), 60)
    time.sleep(5)
    table.photograph("hotspot")
    machine.call("house.join_as_phone", link[1], link[2])
    fetch = "import urllib.request as web; print(web.urlopen('http://10.42.0.1:8642/').read())"
    page = machine.shell(f'ip netns exec phone python3 -c "{fetch}"')
    expect("Tabletop Companion" in page, f"The phone got: {page[:200]}")
    return link[2]


def gamepad(bench: Bench) -> str:
    """An arcade encoder that is plugged in during a game buys a card, twice over."""
    table = bench.table()
    for _ in range(2):
        table.set_up("roll 1", "dice 2")
        table.machine.call("house.plug_in_gamepad")

        def moved() -> bool:
            table.machine.call("house.work_gamepad", "right")
            time.sleep(3)
            return bool(table.prompt()["cursor"])

        wait_for("the cursor to follow the stick", moved, 120)
        table.machine.call("house.work_gamepad", "first button")
        wait_for("the purchase", lambda: len(table.actions()) == 3, 60)
        table.machine.call("house.unplug_gamepad")
    return f"plugged in twice, and played “{table.actions()[-1]}”"


def remote(bench: Bench) -> str:
    """The first touch turns the TV on and to the table's input, and the remote's arrows and OK buy a card."""
    table = bench.table()
    machine = table.machine
    machine.call("house.connect_tv")
    machine.shell("systemctl restart companion-engine")
    table.status()
    wait_for("the table on the CEC bus", lambda: "0x0010" in machine.shell("cec-ctl -d1"), 120)
    table.set_up("roll 1", "dice 2")
    machine.call("companion", "press", "left", "right")
    for message in ("IMAGE_VIEW_ON", "ACTIVE_SOURCE"):
        wait_for(message, lambda message=message: message in machine.shell("cat /tmp/tv.log"), 120)  # type: ignore[misc]
    machine.call("house.press_on_remote", "right")
    wait_for("the cursor to follow the arrow", lambda: table.prompt()["cursor"], 60)
    expect(table.prompt()["cursor"] == 1, "One press of the arrow was more than one step.")
    machine.call("house.press_on_remote", "select")
    wait_for("the purchase", lambda: len(table.actions()) == 3, 60)
    bench.close()
    return "woke the TV, took its input, and bought a card"


def backup(bench: Bench) -> str:
    """The owner's login makes a backup, and restores it into the running table."""
    table = bench.table()
    table.set_up("roll 1", "dice 2")
    table.machine.shell("runuser -u pat -- companion backup /home/pat/table.backup")
    table.buy()
    table.machine.shell("runuser -u pat -- companion restore --yes /home/pat/table.backup")
    wait_for("the restored game", lambda: table.status()["game"]["moves"] == 2, 120)
    table.buy()
    return "restored, and played on"


def exposure(bench: Bench) -> str:
    """Both units have an exposure of 2.5 or less."""
    machine, scores = bench.table().machine, {}
    for unit in ("engine", "display"):
        found = re.search(r"exposure level .*: (\d\.\d)", machine.shell(f"systemd-analyze security companion-{unit}"))
        scores[unit] = float(found[1]) if found else 10
    expect(max(scores.values()) <= 2.5, f"{scores}")
    return ", ".join(f"{unit} {score}" for unit, score in scores.items())
