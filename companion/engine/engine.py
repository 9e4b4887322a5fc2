"""Starts the parts, runs until it is told to stop, and closes them."""

import asyncio
import logging
import shutil
import signal
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import AsyncExitStack, closing, suppress
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from pathlib import Path

from companion.bots.worker import WorkerThinker
from companion.config.model import Config
from companion.controller import Controller
from companion.core import wire
from companion.core.loading import loading
from companion.core.panels import Invitation
from companion.core.preferences import Pace
from companion.core.record import Record
from companion.core.text import Text, msg
from companion.devices.board import has_pins, is_pi
from companion.engine import systemd
from companion.engine.commands import Commands, saved
from companion.engine.display_process import keep_display
from companion.engine.listener import Listener
from companion.engine.server import Server
from companion.games import BROKEN, GAMES
from companion.guard import CALLS
from companion.storage import Journal, NewerJournal
from companion.table.machine import Machine
from companion.web.server import open_web

log = logging.getLogger(__name__)

_LOOK_SECONDS = 1  # how soon a removed data folder, socket or journal is noticed


@dataclass(frozen=True)
class Launch:
    data: Path
    config: Config
    config_file: Path  # where the guided test stores what it finds
    config_mistake: Text | None = None
    record: Record | None = None
    seed: int | None = None
    pace: Pace | None = None
    port: int | None = None
    headless: bool = False
    kiosk: bool = False
    language: str | None = None


async def run_engine(launch: Launch, listener: Listener) -> None:
    await _Engine(launch, listener).run()


class _Engine:
    """After a restore it closes the table, with all that is connected to it, and opens a new one."""

    def __init__(self, launch: Launch, listener: Listener) -> None:
        self._launch = launch
        self._listener = listener
        self._loop = asyncio.get_running_loop()
        self._close_table = asyncio.Event()
        self._stopping = False
        self._hanging = CALLS.watch(launch.data, GAMES)
        self._games = {id: game for id, game in GAMES.items() if game not in self._hanging}
        self._machine = Machine(
            launch.config, has_pins(), power=systemd.power if launch.kiosk else None, reopen=self._close_table.set
        )

    async def run(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            self._loop.add_signal_handler(number, self._stop)
        systemd.feed_watchdog(self._loop)
        async with AsyncExitStack() as beside:
            await self._run_table(ready=partial(self._announce, beside))
            while not self._stopping:
                self._close_table.clear()
                self._launch = replace(self._launch, record=None)
                await self._run_table(ready=_say_restored)

    async def _run_table(self, ready: Callable[[Controller], None]) -> None:
        launch = self._launch
        async with AsyncExitStack() as parts:
            controller = await self._open_table(parts)
            web = await open_web(launch.config.phones, controller, self._games, launch.port)
            parts.push_async_callback(web.close)

            def invite(request: wire.Invite) -> Invitation:
                if request.renew:
                    web.renew()
                return web.invitation(host=request.host, far=request.far)

            server = parts.enter_context(
                closing(Server(controller, launch.data, Commands(controller, launch.data, invite)))
            )
            self._listener.renew()
            await server.listen(self._listener)
            with loading():
                await self._open_devices(controller, parts)
            if launch.record:
                await saved(controller)
            server.ready.set()
            ready(controller)
            while not await self._is_closing():
                if self._listener.renew():
                    await server.listen(self._listener)
                controller.table.saver.put_back_if_removed()
            if self._stopping:
                systemd.notify("STOPPING=1")
            parts.callback(controller.table.slot.put_on, None)

    async def _open_table(self, parts: AsyncExitStack) -> Controller:
        launch = self._launch
        # One thread saves, and the other makes backups.
        off_loop = partial(self._run_off_loop, parts.enter_context(ThreadPoolExecutor(2, "saving")))
        thinker = parts.enter_context(closing(WorkerThinker(self._loop)))
        journal = await asyncio.to_thread(_open_journal, launch)  # which may sync, while the watchdog wants feeding
        controller = Controller(
            self._games,
            journal,
            self._loop,
            off_loop,
            thinker,
            self._machine,
            seed=launch.seed,
            pace=launch.pace,
            language=launch.language,
        )
        parts.push_async_callback(asyncio.to_thread, controller.table.saver.close)
        parts.callback(controller.stop)
        table = controller.table
        controller.attempt(
            partial(table.starter.start_record, launch.record) if launch.record else table.starter.reopen
        )
        if launch.config_mistake:
            controller.report("config", launch.config_mistake)
        for name, cause in BROKEN:
            controller.report(f"game {name}", msg("The game {name} is left out: {cause}", name=name, cause=cause[:120]))
        for game in self._hanging:
            why = msg("{game} stopped the table twice, so it is put aside until it is updated.", game=game.title)
            controller.report(f"game {game.id}", why)
        return controller

    async def _open_devices(self, controller: Controller, parts: AsyncExitStack) -> None:
        """They are slow to load, so a thread does that while the TV gets its first frame."""
        wiring = await asyncio.to_thread(import_module, "companion.engine.wiring")
        parts.enter_context(closing(wiring.WiredDevices(controller, self._launch.config_file, self._launch.kiosk)))
        if self._launch.kiosk and self._launch.config.phones and shutil.which("nmcli"):
            self._machine.radio = parts.enter_context(closing(wiring.open_radio(controller, self._loop)))
            controller.run()

    def _run_off_loop(self, threads: Executor, job: Callable[[], None], done: Callable[[], object]) -> None:
        def run() -> None:
            job()
            self._loop.call_soon_threadsafe(done)

        threads.submit(run)

    async def _is_closing(self) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._close_table.wait(), _LOOK_SECONDS)
        return self._close_table.is_set()

    def _announce(self, beside: AsyncExitStack, controller: Controller) -> None:
        systemd.notify("READY=1")
        log.info("The table is running. Ctrl+C stops it, and the game is kept.")
        if not self._launch.headless:
            display = asyncio.create_task(self._show())
            beside.push_async_callback(asyncio.wait, [display])
            beside.callback(display.cancel)

    async def _show(self) -> None:
        if await keep_display(self._launch.data, self._launch.config_file, kiosk=is_pi()):
            self._stop()

    def _stop(self) -> None:
        self._stopping = True
        self._close_table.set()


def _say_restored(controller: Controller) -> None:
    log.info("The saves were restored.")
    controller.run(partial(controller.table.atmosphere.announce, msg("The backup is restored.")))


def _open_journal(launch: Launch) -> Journal:
    """A kiosk has no terminal to complain to, so it starts anyway and says so on its screens."""
    try:
        return Journal(launch.data)
    except NewerJournal as newer:
        if not launch.kiosk:
            raise
        journal = Journal(None)
        journal.notices.append(msg("{reason} Until then, games are not saved.", reason=newer.text))
        return journal
