"""Keeps each display up to date. One that has stalled misses frames, and delays nobody."""

import asyncio
from typing import TYPE_CHECKING

from companion.controller import Controller
from companion.core.ports import BOX
from companion.core.wire import Frame
from companion.language import encoder

if TYPE_CHECKING:
    from companion.devices.oled.painter import Output, Painter


class Watcher:
    def __init__(self, controller: Controller, writer: asyncio.StreamWriter, with_oled: bool) -> None:
        self._controller = controller
        self._writer = writer
        self._oled: bytes | None = None
        self._sent: Frame | None = None
        self._changed = asyncio.Event()
        self._changed.set()
        self._unsubscribe = controller.subscribe(self._changed.set)
        self._painter = self._follow_oled() if with_oled else None
        self._sending = asyncio.create_task(self._keep_up())

    @property
    def shows_oled(self) -> bool:
        return self._painter is not None

    def close(self) -> None:
        self._sending.cancel()
        self._unsubscribe()
        if self._painter:
            self._painter.close()

    def _follow_oled(self) -> "Painter":
        from companion.devices.oled.painter import Painter  # the TV's first frame does not wait for Pillow

        return Painter(self._controller, BOX, asyncio.get_running_loop(), self._keep_oled)

    def _keep_oled(self, output: "Output") -> None:
        self._oled = output.bitmap
        self._changed.set()

    async def _keep_up(self) -> None:
        while True:
            await self._changed.wait()
            self._changed.clear()
            self._send()
            try:
                await self._writer.drain()
            except ConnectionError:
                return

    def _send(self) -> None:
        frame = Frame(self._controller.tv(), self._oled)
        if frame != self._sent:
            self._sent = frame
            self._writer.write(encoder(frame.screen.preferences.language).encode(frame) + b"\n")
