"""Phones on the real WebSocket, each tapping at random whenever it is asked."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from random import Random

from aiohttp import ClientSession, ClientWebSocketResponse

from companion import link
from companion.core import wire
from companion.core.panels import Invitation

_TAP_SECONDS = 0.1


@asynccontextmanager
async def phones(data: Path, names: Sequence[str | None]) -> AsyncIterator[None]:
    """One with no name only watches."""
    address, key = link.ask(data, wire.Invite(), Invitation).link.split("#")
    async with AsyncExitStack() as stack:
        session = await stack.enter_async_context(ClientSession())
        for name in names:
            async with session.get(address) as page:
                await page.read()
            socket = await stack.enter_async_context(session.ws_connect(f"{address}socket", origin=address[:-1]))
            await socket.send_json({"type": "hello", "key": key})
            await socket.receive_json()
            if name:
                await socket.send_json({"type": "join", "name": name})
            playing = asyncio.create_task(_play(socket))
            stack.callback(playing.cancel)
        yield


async def _play(socket: ClientWebSocketResponse) -> None:
    rng = Random(1)
    async for message in socket:
        asking = message.json().get("asking")
        if asking and asking["purpose"] == "turn":
            await asyncio.sleep(_TAP_SECONDS)
            keys = [
                choice["key"] for choice in asking["prompt"]["choices"] if "action" in choice and "reason" not in choice
            ]
            if keys:
                await socket.send_json({"type": "answer", "ticket": asking["ticket"], "key": rng.choice(keys)})
