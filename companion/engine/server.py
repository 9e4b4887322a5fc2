"""The Unix socket: displays, and the commands that need a running table. Whoever can open it is trusted."""

import asyncio
import select
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import msgspec

from companion.controller import Controller
from companion.core import wire
from companion.core.errors import Mistake
from companion.core.ports import BOX
from companion.engine.commands import Commands
from companion.engine.listener import Listener
from companion.engine.watchers import Watcher
from companion.language import encoder
from companion.link import is_trusted

_REQUESTS = msgspec.json.Decoder(wire.Request)


@dataclass(eq=False)
class _Client:
    writer: asyncio.StreamWriter
    watcher: Watcher | None = None
    gamepads: set[str] = field(default_factory=set)

    @property
    def has_hung_up(self) -> bool:
        poll = select.poll()
        poll.register(self.writer.get_extra_info("socket"), select.POLLHUP)
        return bool(poll.poll(0))


class Server:
    """A display may watch at once. Everything else waits for `ready`, so that no command finds half a table."""

    def __init__(self, controller: Controller, data: Path, commands: Commands) -> None:
        self._controller = controller
        self._data = data
        self._commands = commands
        self._servers: list[asyncio.Server] = []
        self._clients: set[_Client] = set()
        self.ready = asyncio.Event()

    async def listen(self, listener: Listener) -> None:
        serve, socket = partial(self._serve, listener.is_spare), listener.socket.dup()
        self._servers.append(await asyncio.start_unix_server(serve, sock=socket, limit=wire.MAX_LINE_BYTES))

    def close(self) -> None:
        for server in self._servers:
            server.close()
        for client in self._clients:
            client.writer.transport.abort()

    async def _serve(self, is_spare: bool, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if is_spare and not is_trusted(writer.get_extra_info("socket"), self._data):
            writer.close()
            return
        self._clients.add(client := _Client(writer))
        try:
            while line := await reader.readline():
                if reply := await self._reply(line, client):
                    writer.write(encoder(self._controller.table.settings.now.language).encode(reply) + b"\n")
                    await writer.drain()
        except (ConnectionError, ValueError, asyncio.CancelledError):
            pass  # it has gone, it sent a line past the limit, or the engine is stopping
        finally:
            self._let_go(client)

    async def _reply(self, line: bytes, client: _Client) -> wire.Reply | None:
        try:
            request = _REQUESTS.decode(line)
            if isinstance(request, wire.Watch):
                client.watcher = client.watcher or Watcher(self._controller, client.writer, request.box)
                self._controller.run(self._count_displays)
                return None
            await self.ready.wait()
            if isinstance(request, wire.Plug):
                self._plug(client, request)
            elif isinstance(request, wire.Control):
                if request.device in (BOX, *client.gamepads):
                    self._controller.signal(request.device, request.signal, request.at)
            elif not client.has_hung_up:  # else it was told that nothing happened
                return wire.Reply(await self._commands.answer(request))
        except (Mistake, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            return wire.Reply(error=str(error))
        return None

    def _plug(self, client: _Client, plug: wire.Plug) -> None:
        if not plug.device.startswith("gamepad:"):
            raise Mistake("Only a gamepad can be plugged in here.")
        if plug.present:
            client.gamepads.add(plug.device)
            self._controller.connect(plug.device)
        elif plug.device in client.gamepads:
            client.gamepads.remove(plug.device)
            self._controller.disconnect(plug.device)

    def _let_go(self, client: _Client) -> None:
        self._clients.remove(client)
        client.writer.close()
        for gamepad in client.gamepads:
            self._controller.disconnect(gamepad)
        if client.watcher:
            client.watcher.close()
            self._controller.stations.knobs(BOX).stop()  # it may have gone with a key down
            self._controller.run(self._count_displays)

    def _count_displays(self) -> None:
        watchers = [client.watcher for client in self._clients if client.watcher]
        self._controller.table.machine.count_displays(len(watchers), any(watcher.shows_oled for watcher in watchers))
