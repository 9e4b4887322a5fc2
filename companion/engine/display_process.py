"""The display that `companion run` starts beside the engine."""

import asyncio
import logging
import sys
from pathlib import Path

NO_SCREEN = 3  # the display's exit status
_RESTART_SECONDS = (0.5, 1, 2, 4, 8)
_STEADY_SECONDS = 30

log = logging.getLogger(__name__)


async def keep_display(data: Path, config_file: Path, kiosk: bool) -> bool:
    """Starts it again when it dies. Returns True when someone closes its window, False when there can be none."""
    loop, failures = asyncio.get_running_loop(), 0
    command = [sys.executable, "-m", "companion", "display", "--data", str(data), "--with-parent"]
    command += ["--config", str(config_file)] if config_file.exists() else []
    while True:
        started = loop.time()
        process = await asyncio.create_subprocess_exec(
            *command, "--kiosk" if kiosk else "--box", stdin=asyncio.subprocess.PIPE, start_new_session=True
        )
        try:
            status = await process.wait()
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        if status == 0:
            return True
        failures = failures + 1 if loop.time() - started < _STEADY_SECONDS else 1
        if status == NO_SCREEN or failures > len(_RESTART_SECONDS):
            cause = "There is no screen" if status == NO_SCREEN else "The display keeps failing"
            log.warning("%s, so the engine runs alone. Play on the box, or on a phone: see `companion invite`.", cause)
            return False
        await asyncio.sleep(_RESTART_SECONDS[failures - 1])
