"""The box, the pads, the TV's remote and the Wi-Fi. The box is opened again when the guided test changes it."""

import asyncio
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Thread

from companion.config.store import changed, store_settings
from companion.controller import Controller
from companion.core.ports import abilities_of
from companion.devices.box import Box, open_box
from companion.devices.cec import ADAPTERS
from companion.devices.pads.hub import open_pads
from companion.devices.remote import Remote
from companion.web.network import home_address
from companion.wifi.nmcli import NetworkManager
from companion.wifi.radio import Radio, Surroundings

_LETTING_GO_SECONDS = 0.1  # lgpio frees a watched pin on a thread of its own


class WiredDevices:
    def __init__(self, controller: Controller, config_file: Path, kiosk: bool) -> None:
        self._controller = controller
        self._machine = controller.table.machine
        self._config_file = config_file
        self._loop = asyncio.get_running_loop()
        self._box = self._open_box()
        self._opening: asyncio.TimerHandle | None = None
        self._pads = open_pads(self._machine.config.pads, controller, self._loop)
        atmosphere = controller.table.atmosphere
        adapters = ADAPTERS if kiosk and shutil.which("cec-ctl") else []
        self._remotes = [Remote(adapter, controller, lambda: atmosphere.wakings) for adapter in adapters]
        self._machine.reconfigure = self._reconfigure
        self._machine.knob_rest = lambda knob: self._box.knob_rest(knob)

    def close(self) -> None:
        if self._opening:
            self._opening.cancel()
        for remote in self._remotes:
            remote.close()
        self._pads.close()
        self._box.close(keep_picture=self._controller.table.power.farewell is not None)

    def _reconfigure(self, settings: Mapping[str, object], store: bool) -> None:
        if store:
            store_settings(self._config_file, settings)
        config = changed(self._machine.config, settings)
        if config != self._machine.config:
            self._machine.config = config
            self._loop.call_soon(self._reopen)

    def _reopen(self) -> None:
        self._box.close()
        if self._opening:
            self._opening.cancel()
        self._opening = self._loop.call_later(_LETTING_GO_SECONDS, self._open_again)

    def _open_again(self) -> None:
        self._box = self._open_box()

    def _open_box(self) -> Box:
        return open_box(self._machine.config, self._controller, self._loop, self._loop.call_soon_threadsafe)


def open_radio(controller: Controller, loop: asyncio.AbstractEventLoop) -> Radio:
    def run_off_loop(job: Callable[[], None], done: Callable[[], object]) -> None:
        def run() -> None:
            job()
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(done)

        Thread(target=run, name="wifi", daemon=True).start()  # joining can take a minute, and must not delay a stop

    def has_phones() -> bool:
        return any(abilities_of(device).shows_board for device in controller.table.owners.connected)

    around = Surroundings(lambda: home_address() is not None, has_phones, controller.run)
    return Radio(NetworkManager(), loop, run_off_loop, around)
