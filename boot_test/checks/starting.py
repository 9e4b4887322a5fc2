"""The table as it is after switching on."""

import base64
import io
import re
import time

from PIL import Image, ImageChops, ImageStat

from boot_test.bench import Bench
from boot_test.machine import MEGABYTES, Machine, wait_for
from boot_test.table import Table, expect

_THUMBNAIL = 160, 90
_UNTIL_SCROLLING_RESTS, _IDLE_SECONDS = 45, 30
# lgpio alone, watching a pin that the box does not use.
_BARE_LGPIO = """import lgpio, time
chip = lgpio.gpiochip_open({chip})
lgpio.gpio_claim_alert(chip, 20, lgpio.BOTH_EDGES)
open("/tmp/watching", "w")
time.sleep(600)"""


def lobby(bench: Bench) -> str:
    """A new table's first question is on the TV and the OLED, with the GPIO chip at neither 0 nor 4."""
    table = bench.switch_on()
    machine, seen = table.machine, []

    def look() -> bool:
        screen = machine.screen()
        seen.append((time.monotonic() - machine.switched_on_at, screen.resize(_THUMBNAIL)))
        return screen.getcolors(64) is None and len(seen) > 10 and all(old == seen[-1][1] for _, old in seen[-10:])

    wait_for("a picture that stands still", look)
    status = table.status()
    expect(status["game"] is None and status["prompt"], f"This is not the lobby: {status}")
    expect(all(device["ok"] for device in status["devices"]), f"A part has a fault: {status['devices']}")
    expect((chip := machine.call("box.chip")) not in ("gpiochip0", "gpiochip4"), f"The header is on {chip}.")
    tv, oled = snapshot(machine)
    wait_for("the lobby on the TV", lambda: look() and alike(seen[-1][1], tv), 120)
    wait_for("the lobby on the OLED", lambda: alike(machine.oled(), oled), 60)
    seconds = min(moment for moment, screen in seen if alike(screen, tv))
    table.choose("English")
    table.photograph("lobby")
    return f"{seconds:.0f} s from power to the lobby, on {chip}; {memory(table)}"


def snapshot(machine: Machine) -> list[Image.Image]:
    """What the TV and the OLED should show, by `companion snapshot`."""
    machine.shell("companion snapshot /tmp/snapshot --size 1280x720")
    files = [base64.b64decode(machine.shell(f"base64 /tmp/snapshot/{name}.png")) for name in ("tv", "oled")]
    return [Image.open(io.BytesIO(file)) for file in files]


def alike(seen: Image.Image, wanted: Image.Image) -> bool:
    difference = ImageChops.difference(seen.convert("L"), wanted.convert("L").resize(seen.size))
    return ImageStat.Stat(difference).mean[0] < 4


def memory(table: Table) -> str:
    """Our share is proportional (PSS), so that what the processes share counts once."""
    sizes = {name: int(size) for name, size in re.findall(r"(\w+): +(\d+)", table.machine.shell("cat /proc/meminfo"))}

    def share(unit: str) -> int:
        rollups = f"sed 's|.*|/proc/&/smaps_rollup|' /sys/fs/cgroup/system.slice/{unit}.service/cgroup.procs"
        return sum(map(int, re.findall(r"(?m)^Pss: +(\d+)", table.machine.shell(f"cat $({rollups}) || true")))) // 1024

    return (
        f"of {MEGABYTES} MB, the engine has {share('companion-engine')}, the display {share('companion-display')}, "
        f"this test's agent {share('boot-test-agent')}, and {sizes['MemAvailable'] // 1024} are available"
    )


def idle(bench: Bench) -> str:
    """Measures the CPU at rest with real lgpio, beside lgpio alone."""
    machine = bench.table().machine
    bare = _BARE_LGPIO.format(chip=machine.call("box.chip").removeprefix("gpiochip"))
    machine.shell(f"systemd-run --unit bare-lgpio --working-directory /tmp python3 -c '{bare}'")
    wait_for("lgpio", lambda: machine.shell("ls /tmp").count("watching"), 60)
    units = "companion-engine", "companion-display", "bare-lgpio"
    reading = f"cut -d' ' -f1 /proc/uptime; systemctl show --value -p CPUUsageNSec {' '.join(units)}"
    before, after = (
        [float(word) for word in machine.shell(f"sleep {seconds}; {reading}").split()]
        for seconds in (_UNTIL_SCROLLING_RESTS, _IDLE_SECONDS)
    )
    machine.shell("systemctl stop bare-lgpio")
    seconds, *used = (end - start for start, end in zip(before, after, strict=True))
    shares = ", ".join(f"{unit} {nanos / seconds / 1e7:.1f}%" for unit, nanos in zip(units, used, strict=True))
    return f"of an emulated core: {shares}"


def doctor(bench: Bench) -> str:
    """`companion doctor` finds no fault, names the TV's sound card, and blames a missing group."""
    machine = bench.table().machine
    said = machine.shell("runuser -u pat -- companion doctor")
    (bench.pictures / "doctor.txt").write_text(said)
    expect("LGPIOFactory" in said and "0x3C" in said and "vc4hdmi0" in said, said)
    said = machine.shell("runuser -u pat -g pat -G companion -- companion doctor || true")
    expect("usermod -aG gpio" in said and "python3-lgpio" not in said, said)
    return "no fault for the owner; without the group gpio, it names the group"
