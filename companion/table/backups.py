"""Backups of a running table, and putting one back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from companion.core.ports import BOX
from companion.core.text import Text, msg
from companion.table.consent import Request
from companion.table.table import Table

_TOPIC = "backup"
_ANSWER_SECONDS = 0.2  # for the answer to leave, before every connection is closed


def give_to_phone(table: Table, then: Callable[[bytes | Text], object]) -> None:
    """Calls back with a backup file, or with why not. One that would show a hand needs a yes on the box."""
    make = partial(table.saver.make_backup, then)
    if not table.saver.holds_secrets(table.games):
        make()
        return
    request = Request(
        _TOPIC,
        msg("Give a phone a backup?"),
        msg("It holds the secret cards of a game that is not finished."),
        msg("Yes, give it"),
        msg("No"),
        {BOX},
        make,
        "backup",
        refused=partial(then, msg("The backup holds secret cards, and nobody at the box agreed.")),
    )
    if table.requests.put(request):
        table.atmosphere.announce(msg("The box is asked about a backup."))
        table.atmosphere.sound("turn")
    else:
        then(msg("The table is still being asked. Try again in a moment."))


def restore(table: Table, backup_file: bytes, then: Callable[[Path | Text], object]) -> None:
    """Calls back with where the earlier saves are kept, and then opens the table anew; or with why nothing changed."""

    def done(outcome: Path | Text) -> None:
        then(outcome)
        if isinstance(outcome, Path):
            table.services.scheduler.later(_ANSWER_SECONDS, table.machine.reopen)

    table.saver.restore(backup_file, done)


def restore_from_phone(table: Table, backup_file: bytes, then: Callable[[Text | None], object]) -> None:
    """Calls back with why nothing changed, or with None."""
    restore(table, backup_file, lambda outcome: then(outcome if isinstance(outcome, Text) else None))
