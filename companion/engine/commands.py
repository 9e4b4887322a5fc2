"""What the commands that need a running table get from it."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from companion.controller import Controller
from companion.core import wire
from companion.core.controls import KEYS
from companion.core.errors import Mistake
from companion.core.panels import Invitation
from companion.core.ports import BOX
from companion.core.record import Record
from companion.core.screen import Asking
from companion.core.spelling import suggest
from companion.core.text import Text
from companion.table.running_game import RunningGame
from companion.table.table import Table
from companion.ui.pages import checkup

T = TypeVar("T")


class Commands:
    def __init__(self, controller: Controller, data: Path, invite: Callable[[wire.Invite], Invitation]) -> None:
        self._controller = controller
        self._data = data
        self._invite = invite

    async def answer(self, request: wire.Request) -> Any:
        """The reply's value. Raises Mistake."""
        controller, table = self._controller, self._controller.table
        match request:
            case wire.PressKeys(keys):
                await self._press(keys)
            case wire.GetStatus():
                return status(controller)
            case wire.GetFrame():
                from companion.devices.oled.render import render  # the TV's first frame does not wait for Pillow

                return wire.Frame(controller.tv(), render(controller.screen(BOX), games=controller.games).tobytes())
            case wire.Import(record):
                return await self._outcome(partial(table.starter.import_record, record))
            case wire.Export():
                await saved(controller)
                return self._saved_record()
            case wire.Restore(file_name):
                return (await self._outcome(partial(table.backups.restore, self._data / Path(file_name).name))).name
            case wire.Backup():
                return await self._outcome(table.saver.make_backup)
            case wire.Invite():
                return self._invite(request)
            case wire.CheckControls():
                controller.run(
                    partial(checkup.begin, table.machine, table.services.scheduler, controller.stations[BOX])
                )
        return None

    async def _press(self, keys: list[str]) -> None:
        for key in keys:
            if key not in KEYS:
                raise Mistake(f"There is no key {key[:40]!r}; {suggest(key, KEYS)}")
        await saved(self._controller)
        for key in keys:
            self._controller.press(key)
            await saved(self._controller)

    def _saved_record(self) -> Record:
        game = self._controller.table.game
        if game is None or game.practice or game.durable is None:
            raise Mistake("No game is on the table. `companion history` lists the saved ones.")
        return game.durable.record if game.match.is_whole else game.match.replayable()

    async def _outcome(self, begin: Callable[[Callable[[T | Text], None]], None]) -> T:
        """Waits for a task that calls back with its result, or with the reason why there is none."""
        outcomes: asyncio.Queue[T | Text] = asyncio.Queue()
        self._controller.attempt(partial(begin, outcomes.put_nowait))
        if isinstance(outcome := await outcomes.get(), Text):
            raise Mistake(outcome)
        return outcome


async def saved(controller: Controller) -> None:
    """Waits until all so far is durable and shown, with the moves that follow by themselves, or saving has failed."""
    saving = controller.table.commits
    while saving.awaited or (controller.table.saver.has_unsaved and not controller.table.saver.failure):
        outcomes: asyncio.Queue[Text | None] = asyncio.Queue()
        controller.run(partial(saving.when_saved, outcomes.put_nowait))
        await outcomes.get()


def status(controller: Controller) -> dict[str, Any]:
    """It tells only of what has been saved."""
    screen, table = controller.screen(BOX), controller.table
    return {
        "prompt": _prompt(screen.asking) if screen.asking else None,
        "game": _game(table.game) if table.game else None,
        "invite": table.noticeboard.invitation.link if table.noticeboard.invitation else None,
        "devices": _devices(table),
        "headline": screen.headline,
    }


def _prompt(asking: Asking) -> dict[str, Any]:
    choices = [
        {"label": choice.label, "action": choice.action, "enabled": choice.enabled, "key": choice.key}
        for choice in asking.prompt.choices
    ]
    return {"title": asking.prompt.title, "cursor": asking.cursor, "choices": choices}


def _game(game: RunningGame) -> dict[str, Any] | None:
    if game.durable is None:
        return None
    return {
        "id": game.id,
        "game": game.game.id,
        "seats": [sitter.seat for sitter in game.sitters],
        "waiting": game.durable.waiting,
        "winners": game.durable.winners,
        "moves": len(game.durable.record.actions),
    }


def _devices(table: Table) -> list[dict[str, Any]]:
    parts = [{"name": part, "ok": fault is None, "fault": fault} for part, fault in table.noticeboard.parts.items()]
    held = [
        {"name": device.partition(":")[0], "ok": True, "fault": None, "player": owner.name if owner else None}
        for device in sorted(table.owners.connected)
        for owner in [table.people.get(table.owners.owner(device))]
    ]
    return [*parts, *held]
