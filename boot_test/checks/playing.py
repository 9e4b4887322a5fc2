"""Quackville on the box, a phone and a pad."""

import shutil
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from boot_test.bench import Bench
from boot_test.checks.starting import alike, snapshot
from boot_test.host import Failure
from boot_test.machine import PATIENCE_SECONDS, wait_for
from boot_test.table import PIEZO, PUSH, ROLL, ROLL_LED, Table, expect


def play(bench: Bench) -> str:
    """A game is started, rolled and bought in by GPIO edges alone. The LED lights, and the piezo pulses."""
    table = bench.table()
    if table.status()["game"]:
        table = bench.switch_on()
    machine = table.machine
    machine.call("box.record_outputs")
    _start_quackville(table)
    table.turn_to(lambda choice: choice["action"] == "roll 1")
    wait_for("ROLL's LED", lambda: machine.call("box.is_high", ROLL_LED), 60)
    table.photograph("roll")
    table.press(ROLL)
    wait_for("the market", lambda: any((it["action"] or "").startswith("buy ") for it in table.prompt()["choices"]))
    upper = 0, 0, 128, 44  # the line beneath scrolls
    wanted = snapshot(machine)[1].crop(upper)
    wait_for("the market on the OLED", lambda: alike(machine.oled().crop(upper), wanted), 60)
    table.photograph("market")
    bought = table.buy()
    expect(bought in table.actions(), f"“{bought}” is not in the record: {table.actions()}")
    expect((pulses := machine.call("box.pulses", PIEZO)) > 20, f"The piezo's line pulsed {pulses} times.")
    wait_for("the piezo's line to rest low", lambda: not machine.call("box.is_high", PIEZO), 60)
    return f"{', '.join(table.actions())}; {pulses} pulses on the piezo"


def _start_quackville(table: Table) -> None:
    """Takes the most direct way that each page offers, and else adds one more player."""
    tried: list[str] = []
    while table.status()["game"] is None:
        expect(len(tried) < 12, f"No game has started after: {tried}")
        labels = table.labels()
        onward = [label for label in labels if label in ("Quackville", "Play", "Start")]
        tried.append(onward[0] if onward else next(label for label in labels if label not in tried))
        table.turn_to(lambda choice: choice["label"] == tried[-1])
        table.press(PUSH)


def phone(bench: Bench) -> str:
    """A phone's page joins over its socket, and moves."""
    table = bench.table()
    table.set_up("roll 1", "dice 2", first="Cy")  # not Ann, as the seat goes on waiting for this phone
    invite = urlsplit(wait_for("an invitation", lambda: table.status()["invite"]))
    if not (browser := shutil.which("chromium") or shutil.which("chromium-browser")):
        raise Failure("This check needs Chromium. Run: sudo apt install chromium")
    with sync_playwright() as playwright:
        quiet = ["--disable-gpu", "--disable-background-networking"]
        page = playwright.chromium.launch(executable_path=browser, args=quiet).new_page()
        page.set_viewport_size({"width": 390, "height": 664})
        page.set_default_timeout(PATIENCE_SECONDS * 200)
        page.goto(invite._replace(netloc=f"127.0.0.1:{table.machine.phone_port}").geturl())
        page.get_by_label("Name").fill("Cy")
        page.get_by_role("button", name="Join", exact=True).click()
        card = page.locator('[data-action="buy duck_farm"]').first
        card.wait_for()
        page.screenshot(path=bench.pictures / "phone.png")
        card.click()
        wait_for("the phone's move", lambda: "buy duck_farm" in table.actions(), 60)
        table.photograph("phone")
    return f"joined at {invite.netloc} and bought a Duck Farm"


def pad(bench: Bench) -> str:
    """A USB device with a Pico's id is found and welcomed."""
    table = bench.table()
    table.machine.call("pad.plug_in")
    wait_for("the welcome", lambda: "$welcome 0badcafe" in table.machine.call("pad.greet"), 120)
    port = table.machine.shell("udevadm info /dev/ttyACM0")
    expect("ID_MM_DEVICE_IGNORE=1" in port, f"Our udev rule did not take:\n{port}")
    table.machine.call("pad.unplug")
    return "welcomed on /dev/ttyACM0"
