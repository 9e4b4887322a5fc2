"""Keeps each display up to date. One that has stalled misses frames, and delays nobody."""

import asyncio
from typing import TYPE_CHECKING

from companion.controller import Controller
from companion.core.ports import BOX
from companion.core.wire import Frame
from companion.language import encoder

if TYPE_CHECKING:
    from companion.devices.oled.painter import Output, Painter

_OLED_LEAD_SECONDS = 0.005  # for the OLED's thread, which needs the interpreter to send its picture


class Watcher:
    """A move goes to the TV before the OLED, as all eyes are there. A cursor's step goes to the OLED first."""

    def __init__(self, controller: Controller, writer: asyncio.StreamWriter, with_oled: bool) -> None:
        self._controller = controller
        self._writer = writer
        self._oled: bytes | None = None
        self._sent: Frame | None = None
        self._changed = asyncio.Event()
        self._changed.set()
        self._unsubscribes = controller.subscribe(self._send, first=True), controller.subscribe(self._changed.set)
        self._painter = self._follow_oled() if with_oled else None
        self._sending = asyncio.create_task(self._keep_up())

    @property
    def shows_oled(self) -> bool:
        return self._painter is not None

    def close(self) -> None:
        self._sending.cancel()
        for unsubscribe in self._unsubscribes:
            unsubscribe()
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
            await asyncio.sleep(_OLED_LEAD_SECONDS)
            try:
                await self._writer.drain()
            except ConnectionError:
                return
            self._changed.clear()
            self._send()

    def _send(self) -> None:
        transport = self._writer.transport
        if transport.is_closing() or transport.get_write_buffer_size() > transport.get_write_buffer_limits()[1]:
            return
        frame = Frame(self._controller.tv(), self._oled)
        if frame != self._sent:
            self._sent = frame
            self._writer.write(encoder(frame.screen.preferences.language).encode(frame) + b"\n")
