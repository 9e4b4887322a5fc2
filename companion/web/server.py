"""Listens for phones, and keeps the table's invitations true. aiohttp is loaded only when the first phone calls."""

from __future__ import annotations

import asyncio
import errno
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from msgspec.structs import replace

from companion.config.model import Phones
from companion.core.errors import Mistake
from companion.core.game import Games
from companion.core.panels import Invitation
from companion.core.ports import TablePort
from companion.core.text import Text, msg
from companion.web.keys import Keys
from companion.web.network import NetworkWatch, home_address
from companion.web.origins import bracketed, is_loopback

if TYPE_CHECKING:
    from companion.web.files import Files
    from companion.web.guests import Guests
    from companion.web.site import Site

PART = "phones"
RETRY_SECONDS = 10
_NO_NETWORK = msg("Phones cannot join: there is no network.")

log = logging.getLogger(__name__)


async def open_web(config: Phones | None, table: TablePort, games: Games, port: int | None = None) -> WebServer:
    """Never fails or waits: a busy port or a missing network is reported to the table. `port` overrides the config."""
    if port is not None:
        config = replace(config or Phones(), port=port)
    return WebServer(config, table, games)


class WebServer:
    def __init__(self, config: Phones | None, table: TablePort, games: Games) -> None:
        self.port: int | None = None  # None while it is not listening
        self._config = config or Phones()
        self._table = table
        self._games = games
        self._loop = asyncio.get_running_loop()
        self._keys = Keys(table)
        self._address: str | None = None
        self._trouble: Text = msg("Phones are switched off. Add a “phones” section to config.yaml.")
        self._published: object = None
        self._site: Site | None = None
        self._serving: asyncio.Task[None] | None = None
        self._cleanups: list[Callable[[], object]] = []
        self._retry: asyncio.TimerHandle | None = None
        if config:
            if config.address is None:
                self._cleanups.append(NetworkWatch(self._publish).close)
            self._listen()

    @property
    def phones(self) -> Guests | None:
        """None until the first one has called."""
        return self._site.phones if self._site else None

    def invitation(self, host: bool = False, far: bool = False) -> Invitation:
        if self.port is None:
            raise Mistake(self._trouble)
        key = self._keys.key("host" if host else "far" if far else "home")
        if far and not self._config.public_url:
            raise Mistake(
                "The table has no public address yet. Set up a tunnel as docs/phones.md shows, "
                "and put its address in config.yaml as phones: public_url."
            )
        if far:
            return Invitation(f"{self._config.public_url}/#{key}")
        if self._address is None:
            raise Mistake(_NO_NETWORK)
        address = bracketed(self._address) + ("" if self.port == 80 else f":{self.port}")
        return Invitation(f"http://{address}/#{key}", *(() if host else (address, self._keys.code)))

    def renew(self) -> None:
        """Every link, the code and every token stop working. Players and hosts who are connected get new tokens."""
        staying = self.phones.staying() if self.phones else []
        leaving = [device for device in self._keys.members if device not in staying]
        self._keys.renew(staying)
        if self.phones:
            self.phones.renewed()
        for device in leaving:
            self._table.forget(device)
        self._publish()

    async def close(self) -> None:
        if self._retry:
            self._retry.cancel()
        if self._serving:
            self._serving.cancel()
            with suppress(asyncio.CancelledError):
                await self._serving
        while self._cleanups:
            self._cleanups.pop()()
        if self._site:
            await self._site.close()
        self._site = self.port = None

    def _listen(self) -> None:
        try:
            listener = _bind(self._config)
        except (OSError, OverflowError) as error:
            port = self._config.port
            if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
                self._trouble = msg("Phones cannot join: another program is using port {port}.", port=port)
            else:
                self._trouble = msg("Phones cannot join: port {port} cannot be opened.", port=port)
            self._retry = self._loop.call_later(RETRY_SECONDS, self._listen)
        else:
            self.port = listener.getsockname()[1]
            self._cleanups.append(listener.close)
            self._serving = self._loop.create_task(self._serve(listener))
        self._publish()

    async def _serve(self, listener: socket.socket) -> None:
        called = asyncio.Event()
        self._loop.add_reader(listener, called.set)
        try:
            await called.wait()
        finally:
            self._loop.remove_reader(listener)
        try:
            files = await asyncio.to_thread(_load_site, self._games)
        except Exception:
            log.exception("the phones' page could not be loaded")
            self._trouble, self.port = msg("Phones cannot join: the installation is damaged."), None
            listener.close()
            self._publish()
            return
        from companion.web.site import Site

        self._site = Site(self._config, self._table, self._keys, files)
        self._cleanups.append((await self._loop.create_server(self._site, sock=listener)).close)

    def _publish(self) -> None:
        self._address = self._config.address or home_address()
        home = self.invitation() if self.port and self._address else None
        far = self.invitation(far=True) if self.port and self._config.public_url else None
        offline = None if self._address or far else _NO_NETWORK
        fault = offline if self.port else self._trouble
        if (home, far, fault) != self._published:
            self._published = (home, far, fault)
            self._table.invite(home, far, self.renew)
            self._table.report(PART, fault)


def _bind(config: Phones) -> socket.socket:
    """On every interface, unless the table's own address is a loopback one."""
    if config.address and is_loopback(config.address):
        family = socket.AF_INET6 if ":" in config.address else socket.AF_INET
        return socket.create_server((config.address, config.port), family=family)
    if socket.has_dualstack_ipv6():
        return socket.create_server(("", config.port), family=socket.AF_INET6, dualstack_ipv6=True)
    return socket.create_server(("", config.port))


def _load_site(games: Games) -> Files:
    """Seconds of work on a small Pi, so it is done beside the loop."""
    from companion.web.files import Files

    import_module("companion.web.site")
    return Files(games)
