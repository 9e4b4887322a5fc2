"""One HDMI socket's CEC line, through cec-ctl. A failure is only silence."""

import asyncio
import logging
import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

log = logging.getLogger(__name__)

ADAPTERS = Path("/dev/cec0"), Path("/dev/cec1")  # their driver may load after the table has started


class Adapter:
    def __init__(self, device: Path) -> None:
        self._device = device

    async def ask(self, *arguments: str) -> str:
        if not os.access(self._device, os.W_OK):
            return ""
        try:
            process = await self._start(*arguments)
        except OSError as error:
            log.warning("the TV's remote: %s", error)
            return ""
        return (await process.communicate())[0].decode(errors="replace")

    async def address(self) -> str | None:
        """Which of the TV's inputs this is. None with no TV, and with one that hides its inputs in standby."""
        found = re.search(r"Physical Address\s*: (\S+)", await self.ask())
        return found[1] if found and found[1] != "f.f.f.f" else None

    async def listen(self, hear: Callable[[str, str], None]) -> None:
        """Gives `hear` each message's name with each of its lines: the first names it, and the others hold a value."""
        process = await self._start("--skip-info", "--wait-for-msgs")
        assert process.stdout
        try:
            message = ""
            async for raw in process.stdout:
                line = raw.decode(errors="replace")
                if not line[:1].isspace():
                    found = re.search(r"Received from .*: (\w+) \(0x", line)
                    message = found[1] if found else ""
                hear(message, line)
        finally:
            with suppress(ProcessLookupError):
                process.kill()

    async def _start(self, *arguments: str) -> asyncio.subprocess.Process:
        command, nothing = ["cec-ctl", "--device", str(self._device), *arguments], asyncio.subprocess.DEVNULL
        return await asyncio.create_subprocess_exec(
            *command, stdin=nothing, stdout=asyncio.subprocess.PIPE, stderr=nothing
        )
