"""Gives a kiosk's table its Wi-Fi."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

from companion.controller import Controller
from companion.core.ports import abilities_of
from companion.web.network import home_address
from companion.wifi.nmcli import NetworkManager
from companion.wifi.radio import Radio, Surroundings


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
