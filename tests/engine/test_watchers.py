"""A display's feed, on a real socket."""

import asyncio
import socket
from contextlib import asynccontextmanager, closing

from companion.engine.watchers import Watcher
from companion.rehearsal.rig import Rig


@asynccontextmanager
async def watched(rig):
    ours, tv = socket.socketpair()
    tv.setblocking(False)
    _, writer = await asyncio.open_unix_connection(sock=ours)
    with tv, closing(Watcher(rig.controller, writer, with_oled=False)):
        yield tv, writer.transport
        writer.transport.abort()


def test_little_is_kept_for_a_display_that_has_stopped_reading():
    rig = Rig()

    async def press_on():
        async with watched(rig) as (_, transport):
            for _ in range(1000):
                rig.press("menu")
                await asyncio.sleep(0)
            return transport.get_write_buffer_size()

    assert 0 < asyncio.run(press_on()) < 100_000
