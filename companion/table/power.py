"""Switching off and restarting, when asked to or after the chosen idle time."""

from functools import partial

from companion.core.errors import Mistake
from companion.core.panels import Reading
from companion.core.text import msg
from companion.table.atmosphere import Atmosphere
from companion.table.machine import Machine, PowerAction
from companion.table.noticeboard import Noticeboard
from companion.table.timing import Alarm, Scheduler

READING_SECONDS = 6  # the TV goes dark soon after the order is given
_LAST_WORDS: dict[PowerAction, Reading] = {
    "off": Reading(
        msg("Good night!"),
        msg("Unplug when the Pi’s green light has been dark for 10 seconds. To start again, plug it back in."),
        ("power",),
    ),
    "restart": Reading(msg("Back in a minute"), msg("The table is restarting. Leave it plugged in."), ("clock",)),
}


class Power:
    def __init__(self, machine: Machine, scheduler: Scheduler, atmosphere: Atmosphere, board: Noticeboard) -> None:
        self.farewell: Reading | None = None
        self.can_switch = machine.power is not None
        self._machine = machine
        self._scheduler = scheduler
        self._atmosphere = atmosphere
        self._noticeboard = board
        self._idle = Alarm(scheduler)
        self._idle_minutes = 0

    def switch(self, action: PowerAction) -> None:
        self.farewell = _LAST_WORDS[action]
        self._scheduler.later(READING_SECONDS, partial(self._give_the_order, action))

    def watch_idleness(self, minutes: int) -> None:
        """Switches off once nobody has played for so long; with 0, never."""
        if not (minutes and self._machine.power) or self.farewell:
            return
        left = minutes * 60 - self._atmosphere.idle_seconds
        if left <= 1e-6:
            self.switch("off")
        elif not self._idle.running or minutes != self._idle_minutes:
            self._idle_minutes = minutes
            self._idle.set(left)

    def _give_the_order(self, action: PowerAction) -> None:
        assert self._machine.power
        try:
            self._machine.power(action)
        except Mistake as mistake:
            self.farewell = None
            self._atmosphere.keep_awake()
            self._noticeboard.warn(msg("The table is still on"), mistake.text)
