"""The HTTP side: the page's files, the WebSocket at /socket, and backups."""

import asyncio
import gzip
import logging
import socket
from contextlib import suppress
from typing import Any

from aiohttp import WSMsgType, web
from aiohttp.http import HttpProcessingError

from companion.config.model import Phones
from companion.core.ports import BOX, TablePort
from companion.language import LANGUAGES
from companion.web import backups, limits, too_old
from companion.web.connection import PhoneConnection
from companion.web.door import Door, TurnedAway
from companion.web.feed import as_message, encode
from companion.web.files import Files
from companion.web.guests import Guests
from companion.web.keys import Keys, device_of
from companion.web.messages import Goodbye, Hello, Message, read_message
from companion.web.origins import Caller, identify

_POLICY = (
    "default-src 'none'; script-src 'self' '{import_map}'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_PARTS_POLICY = "default-src 'none'"  # for the page's many small files, which load nothing themselves
_KEEP_ALIVE_SECONDS = 15
_CLOSING_SECONDS = 1

log = logging.getLogger(__name__)
# A malformed request is the caller's fault, and its bytes are not to reach the log.
log.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))


class Site(web.Server):  # type: ignore[type-arg,unused-ignore]
    def __init__(self, config: Phones, table: TablePort, keys: Keys, files: Files) -> None:
        super().__init__(self._respond, access_log=None, logger=log, keepalive_timeout=_KEEP_ALIVE_SECONDS)
        self.phones = Guests(table, keys, files)
        self._config = config
        self._table = table
        self._keys = keys
        self._backups = backups.Backups(table)
        self._files = files
        self._now = asyncio.get_running_loop().time
        self._door = Door(keys, self._now)
        self._transports: dict[object, asyncio.Transport] = {}  # the oldest first
        self._headers = {
            "Content-Security-Policy": _POLICY.format(import_map=files.import_map_hash),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cross-Origin-Resource-Policy": "same-origin",
            "Server": "companion",
        }

    def connection_made(self, handler: Any, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        self._transports[handler] = transport
        if len(self._transports) > limits.CONNECTIONS:
            admitted = {connection.transport for connection in self.phones.connections}
            oldest = next(other for other, its in self._transports.items() if its not in admitted)
            self._transports.pop(oldest).abort()

    def connection_lost(self, handler: Any, exc: BaseException | None = None) -> None:
        super().connection_lost(handler, exc)
        self._transports.pop(handler, None)

    async def close(self) -> None:
        self.phones.close()
        for transport in list(self._transports.values()):
            transport.abort()
        await self.shutdown(_CLOSING_SECONDS)

    async def _respond(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.method == "POST" and request.path in backups.PATHS:
            return await self._carry_backup(request)
        if request.method not in ("GET", "HEAD"):
            return web.Response(status=405, text="Only GET is served.", headers={**self._headers, "Allow": "GET, HEAD"})
        if request.path == "/socket":
            return await self._converse(request)
        if request.path == too_old.PATH:
            page = too_old.page(
                request.headers.get("Accept-Language", ""), self._table.screen(BOX).preferences.language
            )
            return web.Response(text=page, content_type="text/html", headers=self._headers)
        file = self._files.find(request.path)
        if file is None:
            return web.Response(status=404, text="There is no such page.", headers=self._headers)
        headers = {**self._headers, "ETag": file.etag, "Cache-Control": file.caching, "Vary": "Accept-Encoding"}
        if request.path != "/":
            headers["Content-Security-Policy"] = _PARTS_POLICY
        if request.headers.get("If-None-Match") == file.etag:
            return web.Response(status=304, headers=headers)
        headers["Content-Type"] = file.content_type
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=file.packed, headers={**headers, "Content-Encoding": "gzip"})
        return web.Response(body=gzip.decompress(file.packed), headers=headers)

    async def _carry_backup(self, request: web.BaseRequest) -> web.Response:
        caller, token = (
            identify(request.headers, request.remote or "", self._config),
            request.headers.get("Authorization"),
        )
        admitted = caller and caller.in_room and token and token.isascii() and self._keys.is_token(token)
        language = request.headers.get("Accept-Language", "")
        response = await self._backups.respond(
            request, device_of(token) if token and admitted else None, language if language in LANGUAGES else "en"
        )
        response.headers.update({**self._headers, "Cache-Control": "no-store"})
        response.force_close()  # or a refused upload would still be read to its end
        return response

    async def _converse(self, request: web.BaseRequest) -> web.StreamResponse:
        caller, transport = identify(request.headers, request.remote or "", self._config), request.transport
        if caller is None or transport is None:
            return web.Response(status=403, text="Only the table's own page may connect.", headers=self._headers)
        # Without this the kernel would keep megabytes of old screens for a phone that has stalled.
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, limits.QUEUE_BYTES)
        transport.set_write_buffer_limits(limits.QUEUE_BYTES)
        websocket = web.WebSocketResponse(
            timeout=_CLOSING_SECONDS,
            autoping=False,
            heartbeat=limits.HEARTBEAT_SECONDS,
            compress=False,
            max_msg_size=limits.MESSAGE_BYTES,
            writer_limit=limits.QUEUE_BYTES,
        )
        with suppress(ConnectionError, TimeoutError):
            await websocket.prepare(request)
            hello = await websocket.receive(limits.HELLO_SECONDS)
            message = read_message(hello.data) if hello.type is WSMsgType.TEXT else None
            if isinstance(message, Hello):
                await self._greet(websocket, transport, message, caller)
        with suppress(ConnectionError):
            await websocket.close(code=Goodbye.BROKE_A_RULE, drain=False)
        if transport.get_write_buffer_size():
            transport.abort()  # closing would wait for ever to deliver the rest
        return websocket

    async def _greet(
        self, websocket: web.WebSocketResponse, transport: asyncio.Transport, hello: Hello, caller: Caller
    ) -> None:
        try:
            token, host = self._door.admit(hello, caller)
            connection = PhoneConnection(websocket, transport, token, hello.language, far=not caller.in_room)
            self.phones.add(connection, host, hello.confirm)
        except TurnedAway as refusal:
            language = hello.language if hello.language in LANGUAGES else self._table.screen(BOX).preferences.language
            parts = encode({"refused": {"reason": refusal.text, "takes_code": caller.in_room}}, language)
            await websocket.send_frame(as_message(parts | self.phones.wording(language)), WSMsgType.TEXT)
            await websocket.close(code=refusal.goodbye)
            return
        sender = asyncio.create_task(connection.keep_up(self.phones.current))
        try:
            await self._listen(websocket, connection)
        finally:
            sender.cancel()
            self.phones.remove(connection)

    async def _listen(self, websocket: web.WebSocketResponse, connection: PhoneConnection) -> None:
        """Returns when the phone has gone, or has sent too much or nonsense."""
        rate = limits.Limiter(limits.MESSAGES, self._now)
        async for frame in websocket:
            message: Message | None = read_message(frame.data) if frame.type is WSMsgType.TEXT else None
            if not rate.take():
                return
            if message:
                self.phones.hear(connection, message)
                await asyncio.sleep(0)  # a burst is already buffered, and would keep the knobs waiting
            elif frame.type is WSMsgType.PING:
                await websocket.pong(frame.data)
            elif frame.type is not WSMsgType.PONG:
                return
