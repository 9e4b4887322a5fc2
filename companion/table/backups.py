"""Backups of a running table, and putting one back."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from companion.core.game import Games
from companion.core.ports import BOX
from companion.core.text import Text, msg
from companion.storage import Autosaver
from companion.table.atmosphere import Atmosphere
from companion.table.consent import Request, Requests
from companion.table.machine import Machine
from companion.table.timing import Scheduler

_ANSWER_SECONDS = 0.2  # for the answer to leave, before every connection is closed


@dataclass
class Backups:
    saver: Autosaver
    games: Games
    requests: Requests
    atmosphere: Atmosphere
    machine: Machine
    scheduler: Scheduler

    @property
    def can_undo_restore(self) -> bool:
        return self.saver.before_restore is not None

    def give_to_phone(self, device: str, then: Callable[[bytes | Text], object]) -> None:
        """Calls back with a backup file, or with why not. One that would show a hand needs a yes on the box."""
        make = partial(self.saver.make_backup, then)
        if not self.saver.holds_secrets(self.games):
            make()
            return
        request = Request(
            "backup",
            msg("Give a phone a backup?"),
            msg("It holds the secret cards of a game that is not finished."),
            msg("Yes, give it"),
            msg("No"),
            {BOX},
            make,
            "backup",
            refused=partial(then, msg("The backup holds secret cards, and nobody at the box agreed.")),
            waiting=(device, msg("The backup holds secret cards, so someone must say yes on the box.")),
        )
        if not self.requests.put(request):
            then(msg("The table is still being asked. Try again in a moment."))

    def restore(self, source: Path | bytes, then: Callable[[Path | Text], object]) -> None:
        """Calls back with where the earlier saves are kept, and opens the table anew; or with why nothing changed."""

        def done(outcome: Path | Text) -> None:
            then(outcome)
            if isinstance(outcome, Path):
                self.scheduler.later(_ANSWER_SECONDS, self.machine.reopen)

        self.saver.restore(source, done)

    def undo_restore(self, device: str) -> None:
        """Restores what the latest restore has set aside."""

        def say(outcome: Path | Text) -> None:
            if isinstance(outcome, Text):
                self.scheduler.run(partial(self.atmosphere.announce, outcome, device))

        if kept := self.saver.before_restore:
            self.atmosphere.announce(msg("One moment…"), device)
            self.restore(kept, say)
