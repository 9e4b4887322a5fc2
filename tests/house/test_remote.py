"""The TV's remote, with a script in cec-ctl's place that says what the real one said on the kernel's simulation."""

import asyncio
import os
from pathlib import Path
from unittest.mock import AsyncMock, Mock, patch

import pytest

from companion.devices.remote import Remote
from companion.rehearsal.rig import Rig
from tests.support.table import at_the_market

CEC_CTL = """#!/bin/sh
cd "$(dirname "$0")"
case "$*" in
*--wait-for-msgs*) exec cat heard ;;
*--playback*) echo "Logical Address Mask : 0x0010" ;;
*--*--*) echo "$*" >sent ;;
*) [ -e standby ] && rm standby && address=f.f.f.f
   echo "	Physical Address           : ${address:-2.0.0.0}" ;;
esac
"""
PRESSED = "Received from TV to Playback Device 1 (0 to 4): USER_CONTROL_PRESSED (0x44):\n\tui-cmd: {}\n"
RELEASED = "Received from TV to Playback Device 1 (0 to 4): USER_CONTROL_RELEASED (0x45)\n"


def with_remote(tmp_path, monkeypatch, script):
    (tmp_path / "cec-ctl").write_text(CEC_CTL)
    (tmp_path / "cec-ctl").chmod(0o755)
    (tmp_path / "cec0").touch()
    for pipe in ("heard", "sent"):
        os.mkfifo(tmp_path / pipe)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")

    async def run():
        rig = Rig(clock=asyncio.get_running_loop())
        remote = Remote(tmp_path / "cec0", rig.controller, lambda: rig.table.atmosphere.wakings)
        try:
            await asyncio.wait_for(script(rig), 30)
        finally:
            remote.close()

    asyncio.run(run())


async def until(rig, holds):
    changed = asyncio.Event()
    rig.controller.subscribe(changed.set)
    while not holds():
        await changed.wait()
        changed.clear()


def test_arrows_and_ok_buy_a_card_and_a_held_ok_is_one_press(tmp_path, monkeypatch):
    async def script(rig):
        at_the_market(rig)
        keys = [PRESSED.format("right (0x04)"), RELEASED, *[PRESSED.format("select (0x00)")] * 3, RELEASED]
        await asyncio.to_thread((tmp_path / "heard").write_text, "".join([*keys, PRESSED.format("f1-blue (0x71)")]))
        await until(rig, lambda: "settings" in rig.keys())
        assert rig.match.actions[2:] == ["buy reed_bed"]
        for _ in range(2):
            await asyncio.to_thread((tmp_path / "sent").read_text)

    with_remote(tmp_path, monkeypatch, script)


@pytest.mark.parametrize("looks_unplugged", [False, True])
def test_the_first_touch_turns_the_tv_on_and_to_the_table_and_the_setting_lets_go_of_the_bus(
    tmp_path, monkeypatch, looks_unplugged
):
    monkeypatch.setattr("companion.devices.remote._LOOK_SECONDS", 0)
    if looks_unplugged:
        (tmp_path / "standby").touch()

    async def script(rig):
        at_the_market(rig)
        assert rig.table.atmosphere.wakings == 0, "starting a game is no touch"
        rig.press("right")
        sent = ""
        while "--active-source" not in sent:
            sent += await asyncio.to_thread((tmp_path / "sent").read_text)
        assert sent.index("--to 0 --image-view-on") < sent.index("--active-source phys-addr=2.0.0.0")
        rig.prefer(tv_remote=False)
        assert (await asyncio.to_thread((tmp_path / "sent").read_text)).endswith("--clear\n")

    with_remote(tmp_path, monkeypatch, script)


WHO_IS_SHOWN = "Received from TV to all (0 to 15): REQUEST_ACTIVE_SOURCE (0x85)\n"
SWITCHED = "Received from TV to all (0 to 15): ROUTING_CHANGE (0x80):\n\torig-phys-addr: {}\n\tnew-phys-addr: {}\n"
OTHER_SOURCE = "Received from Playback Device 2 to all (8 to 15): ACTIVE_SOURCE (0x82):\n\tphys-addr: 1.0.0.0\n"


def test_it_says_that_it_is_the_active_source_only_while_the_tv_shows_it():
    steps = [
        (WHO_IS_SHOWN, False),
        (SWITCHED.format("1.0.0.0", "2.0.0.0"), True),
        (WHO_IS_SHOWN, True),
        (SWITCHED.format("2.0.0.0", "1.0.0.0"), False),
        (WHO_IS_SHOWN, False),
        (SWITCHED.format("1.0.0.0", "2.0.0.0"), True),
        (OTHER_SOURCE, False),
        (WHO_IS_SHOWN, False),
    ]

    async def run():
        rig, bus, sent = Rig(clock=asyncio.get_running_loop()), asyncio.StreamReader(), []

        async def cec_ctl(_program, _option, _device, *arguments, **_pipes):
            sent.append(" ".join(arguments))
            return Mock(stdout=bus, communicate=AsyncMock(return_value=(b"Physical Address : 2.0.0.0", b"")))

        with patch("asyncio.create_subprocess_exec", cec_ctl):
            remote = Remote(Path(os.devnull), rig.controller, lambda: 0)
            for heard, answers in steps:
                sent.clear()
                bus.feed_data(heard.encode())
                for _ in range(5):
                    await asyncio.sleep(0)
                assert ("--active-source phys-addr=2.0.0.0" in sent) == answers, heard
            remote.close()

    asyncio.run(run())
