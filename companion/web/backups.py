"""POST /backup and POST /restore, for a host's phone in the room."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from aiohttp import web

from companion.core.ports import TablePort
from companion.core.text import Text, msg
from companion.language import word
from companion.storage.backup_file import MAX_BACKUP_BYTES, MAX_BACKUP_MB

T = TypeVar("T")

PATHS = ("/backup", "/restore")
_UPLOAD_SECONDS = 120


class Backups:
    def __init__(self, table: TablePort) -> None:
        self._table = table
        self._busy = False  # one at a time, as each may hold megabytes

    async def respond(self, request: web.BaseRequest, device: str | None, language: str) -> web.Response:
        """`device` is None unless the caller is an admitted phone in the room."""

        def refusal(status: int, why: Text) -> web.Response:
            return web.Response(status=status, text=word(why, language))

        if device is None or not self._table.may_back_up(device):
            return refusal(403, msg("Only a host’s phone in the room can do that."))
        if self._busy:
            return refusal(429, msg("The table is still being asked. Try again in a moment."))
        if (request.content_length or 0) > MAX_BACKUP_BYTES:
            return refusal(413, msg("A backup can be at most {limit} MB.", limit=MAX_BACKUP_MB))
        self._busy = True
        try:
            back_up = partial(self._table.back_up, device)
            outcome = await (_called_back(back_up) if request.path == "/backup" else self._restore(request))
        except (TimeoutError, asyncio.IncompleteReadError, ConnectionError):
            outcome = msg("The file did not arrive whole, so nothing was changed.")
        finally:
            self._busy = False
        if isinstance(outcome, Text):
            return refusal(409, outcome)
        return web.Response(
            body=outcome if isinstance(outcome, bytes) else None, content_type="application/octet-stream"
        )

    async def _restore(self, request: web.BaseRequest) -> Path | Text:
        async with asyncio.timeout(_UPLOAD_SECONDS):
            content = await request.content.readexactly(request.content_length or 0)
        return await _called_back(partial(self._table.restore, content))


async def _called_back(begin: Callable[[Callable[[T], object]], None]) -> T:
    answers: asyncio.Queue[T] = asyncio.Queue()
    begin(answers.put_nowait)
    return await answers.get()
