"""What clients get when they connect while the engine is still loading."""

import asyncio
import json
import subprocess
import sys
from contextlib import closing

from companion import link
from companion.config.model import Config, Phones
from companion.core import wire
from companion.engine.engine import Launch, run_engine
from companion.engine.listener import Listener


def test_a_display_and_a_command_that_came_early_are_served(tmp_path):
    launch = Launch(tmp_path, Config(pads=None, phones=Phones(port=0, address="127.0.0.1")), tmp_path, headless=True)

    async def run_until_answered():
        engine = asyncio.create_task(run_engine(launch, listener))
        command.setblocking(False)
        reply = await asyncio.wait_for(asyncio.get_running_loop().sock_recv(command, 1 << 20), 60)
        engine.cancel()
        await asyncio.wait([engine])
        return json.loads(reply)

    with closing(Listener(tmp_path)) as listener, link.connect(tmp_path) as display, link.connect(tmp_path) as command:
        link.send(display, wire.Watch())
        link.send(command, wire.GetStatus())
        reply = asyncio.run(run_until_answered())
        assert json.loads(display.makefile("rb").readline())["screen"]["headline"] == "Language"
    assert reply["value"]["invite"].startswith("http://127.0.0.1:")
    assert not (tmp_path / link.SOCKET_NAME).exists()


def test_the_tv_does_not_wait_for_the_libraries_of_devices_and_phones():
    script = "import sys, companion.cli.run, companion.engine.engine; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], check=True, capture_output=True, text=True).stdout.split()
    assert {"PIL", "gpiozero", "luma", "serial", "aiohttp", "segno"} & set(loaded) == set()
