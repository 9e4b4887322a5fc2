"""The TV's remote, and waking the TV, by HDMI-CEC. Its failure disturbs nothing."""

import asyncio
import re
from collections.abc import Callable, Coroutine
from contextlib import suppress
from pathlib import Path

from companion.core.controls import Button, Press, arrow
from companion.core.ports import BOX, TablePort
from companion.devices.cec import Adapter

_RETRY_SECONDS = 15
_LOOK_SECONDS, _MOST_LOOKS = 2, 20  # at a TV that is waking up
_HELD_SECONDS = 0.55  # a TV repeats a key that is held within this time, and some never say that it was let go
_ARROWS = {0x01: "up", 0x02: "down", 0x03: "left", 0x04: "right"}
_BUTTONS: dict[int, Button] = {
    0x00: "push", 0x2B: "push", 0x0D: "back", 0x44: "roll", 0x35: "push2",
    **dict.fromkeys((0x09, 0x0A, 0x0B, 0x71, 0x72, 0x73, 0x74), "menu"),  # its menu keys, and the four colours
}  # fmt: skip
_INPUT_CHOSEN = ("SET_STREAM_PATH", "ROUTING_CHANGE", "ROUTING_INFORMATION")
_ANSWERS = {
    "GIVE_DEVICE_POWER_STATUS": ("--to", "0", "--report-power-status", "pwr-state=on"),
    "MENU_REQUEST": ("--to", "0", "--menu-status", "menu-state=activated"),
}


class Remote:
    """One HDMI socket. `wakings` counts how often someone has woken the table."""

    def __init__(self, adapter: Path, table: TablePort, wakings: Callable[[], int]) -> None:
        self._adapter = Adapter(adapter)
        self._table = table
        self._wakings = wakings
        self._seen_wakings = wakings()
        self._loop = asyncio.get_running_loop()
        self._held: tuple[int, float] | None = None
        self._shown: str | None = None  # the input that the TV shows, as far as the table has heard
        self._listening: asyncio.Task[None] | None = None
        self._errands: set[asyncio.Task[object]] = set()
        self._unsubscribe = table.subscribe(self._follow)
        self._follow()

    def close(self) -> None:
        self._unsubscribe()
        for task in filter(None, (self._listening, *self._errands)):
            task.cancel()

    def _follow(self) -> None:
        wanted = self._table.screen(BOX).preferences.tv_remote
        woken, self._seen_wakings = self._wakings() != self._seen_wakings, self._wakings()
        if wanted and not self._listening:
            self._listening = self._loop.create_task(self._keep_listening())
        elif self._listening and not wanted:
            self._listening.cancel()
            self._listening = None
            self._send_off(self._adapter.ask("--clear"))
        if wanted and woken:
            self._send_off(self._take_the_tv())

    def _send_off(self, errand: Coroutine[None, None, object]) -> None:
        self._errands.add(task := self._loop.create_task(errand))
        task.add_done_callback(self._errands.discard)

    async def _take_the_tv(self) -> None:
        """Some TVs look unplugged in standby, yet obey. They tell the table its input only once they are awake."""
        await self._adapter.ask("--to", "0", "--image-view-on")
        for _ in range(_MOST_LOOKS):
            if address := await self._adapter.address():
                self._shown = address
                await self._adapter.ask("--active-source", f"phys-addr={address}")
                return
            await asyncio.sleep(_LOOK_SECONDS)

    async def _speak_up_if_shown(self) -> None:
        """The TV passes its keys on only to the source that says it is the active one."""
        address = await self._adapter.address()
        if address and address == self._shown:
            await self._adapter.ask("--active-source", f"phys-addr={address}")

    async def _keep_listening(self) -> None:
        while True:
            # Else the kernel would also pass the keys on as a keyboard's, and each would count twice.
            if await self._adapter.ask("--playback", "--osd-name", "Tabletop", "--no-rc-passthrough"):
                with suppress(OSError, ValueError):
                    await self._adapter.listen(self._hear)
            await asyncio.sleep(_RETRY_SECONDS)

    def _hear(self, message: str, line: str) -> None:
        address = re.match(r"\s+(?:new-)?phys-addr: (\S+)", line)
        if message == "USER_CONTROL_PRESSED" and (key := re.search(r"ui-cmd: .*\(0x(\w+)\)", line)):
            self._press(int(key[1], 16))
        elif message == "USER_CONTROL_RELEASED":
            self._held = None
        elif message == "ACTIVE_SOURCE" and address:
            self._shown = address[1]
        elif message in _INPUT_CHOSEN and address:
            self._shown = address[1]
            self._send_off(self._speak_up_if_shown())
        elif message == "REQUEST_ACTIVE_SOURCE" and message in line:
            self._send_off(self._speak_up_if_shown())
        elif message in _ANSWERS and message in line:
            self._send_off(self._adapter.ask(*_ANSWERS[message]))

    def _press(self, key: int) -> None:
        now, asking = self._loop.time(), self._table.screen(BOX).asking
        repeated = self._held is not None and self._held[0] == key and now - self._held[1] < _HELD_SECONDS
        self._held = key, now
        if key in _ARROWS:
            self._table.signal(BOX, arrow(_ARROWS[key], asking.layout if asking else ""), now)
        elif key in _BUTTONS and not repeated:
            for down in (True, False):
                self._table.signal(BOX, Press(_BUTTONS[key], down), now)
