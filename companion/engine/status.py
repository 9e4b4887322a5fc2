"""The answer to `companion status`. It tells only of what has been saved."""

from typing import Any

from companion.controller import Controller
from companion.core.ports import BOX
from companion.core.screen import Asking
from companion.table.running_game import RunningGame
from companion.table.table import Table


def status(controller: Controller) -> dict[str, Any]:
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
