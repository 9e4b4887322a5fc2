"""One socket to one tab of a phone. It has no queue of screens: when it can send, it sends the newest."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

from companion.web.feed import Parts, as_message
from companion.web.keys import device_of

log = logging.getLogger(__name__)


class PhoneConnection:
    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, token: str, language: str, far: bool
    ) -> None:
        self.transport = transport
        self.token = token
        self.device = device_of(token)
        self.language = language  # "" follows the table
        self.far = far
        self.heard = 0
        self.once: Parts = {}  # to be sent with the next update, changed or not
        self._socket = socket
        self._sent: Parts = {}
        self._stale = asyncio.Event()
        self._goodbye: int | None = None

    def wake(self) -> None:
        self._stale.set()

    def hang_up(self, goodbye: int) -> None:
        self._goodbye = goodbye
        if self.transport.get_write_buffer_size():
            self.transport.abort()  # it is not listening
        self.wake()

    async def keep_up(self, current: Callable[["PhoneConnection"], Parts]) -> None:
        with suppress(ConnectionError):
            try:
                while self._goodbye is None:
                    self._stale.clear()
                    await self._send(current(self))
                    await self._stale.wait()
            except ConnectionError:
                raise
            except Exception:
                log.exception("a phone's screen could not be sent")
            await self._socket.close(code=self._goodbye or WSCloseCode.INTERNAL_ERROR, drain=False)

    async def _send(self, parts: Parts) -> None:
        news = {name: value for name, value in parts.items() if self._sent.get(name) != value} | self.once
        self._sent, self.once = parts, {}
        if news:
            await self._socket.send_frame(as_message(news), WSMsgType.TEXT)
