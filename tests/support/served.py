"""The real table and web server on loopback, with their loop on a thread of its own."""

import asyncio
import inspect
import threading

from msgspec.structs import replace

from companion.config.model import Phones
from companion.rehearsal.rig import Rig
from companion.web.server import open_web

LOOPBACK = Phones(port=0, address="127.0.0.1")
PATIENCE_SECONDS = 60


class Served:
    def __init__(self, data=None, config=LOOPBACK, **options):
        """`data` and `options` are those of Rig."""
        self._make_rig = lambda: Rig(data, **options)
        self._config = config
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.rig = self.web = None
        self.do(lambda _: self._open())

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def do(self, task):
        """Calls `task(rig)` on the table's loop, and returns its result."""

        async def run():
            result = task(self.rig)
            return await result if inspect.isawaitable(result) else result

        return asyncio.run_coroutine_threadsafe(run(), self._loop).result(PATIENCE_SECONDS)

    def until(self, holds):
        """Waits for the change of the table after which `holds(rig)`."""

        async def wait(rig):
            changed = asyncio.Event()
            unsubscribe = rig.controller.subscribe(changed.set)
            while not holds(rig):
                await changed.wait()
                changed.clear()
            unsubscribe()

        self.do(wait)

    def start(self, game, seats, **fields):
        self.do(lambda rig: rig.start(game, seats, **fields))

    def advance(self, seconds):
        self.do(lambda rig: rig.clock.advance(seconds))

    def invitation(self, **kind):
        return self.do(lambda _: self.web.invitation(**kind))

    def actions(self):
        """The record so far."""
        return self.do(lambda rig: list(rig.match.actions))

    def restart(self):
        """A new engine, on the same data and port."""
        self._config = replace(self._config, port=self.web.port or 0)
        self.do(lambda _: self._shut())
        self.do(lambda _: self._open())

    def close(self):
        self.do(lambda _: self._shut())
        self.do(lambda _: self._loop.shutdown_default_executor())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _open(self):
        self.rig = self._make_rig()
        self.web = await open_web(self._config, self.rig.controller, self.rig.table.games)

    async def _shut(self):
        await self.web.close()
        self.rig.close()
