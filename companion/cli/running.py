"""Asks a running table to change its saves."""

from pathlib import Path
from typing import Any

from companion.core import wire
from companion.link import ask


def ask_and_wait(data: Path, request: wire.Request) -> Any:
    """Waits however slow the card is, as a change that was given up on could still be made.

    So it first asks something harmless, and a table that is frozen fails on that.
    """
    ask(data, wire.GetStatus())
    return ask(data, request, patience=None)
