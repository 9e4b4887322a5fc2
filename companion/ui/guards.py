"""Tells a press that is meant from a finger that just keeps going. It goes by the times at which presses happened."""

from collections import defaultdict

from companion.core.controls import Button
from companion.table.timing import Alarm, Scheduler
from companion.ui.station import Station

QUIET_SECONDS = 0.8  # of all buttons, before the controls pass to another person
RHYTHM_SECONDS = 1.6  # of that button, before a new question takes an answer that was not aimed
_LONG_AGO = float("-inf")


class Guards:
    def __init__(self, station: Station, scheduler: Scheduler) -> None:
        self._station = station
        self._now = scheduler.now
        self._pressed_at: dict[Button, float] = defaultdict(lambda: _LONG_AGO)
        self._person: str | None = None
        self._aimed_ticket = ""
        self._relight = Alarm(scheduler), Alarm(scheduler)  # so that ROLL lights when it would act again

    @property
    def has_aimed(self) -> bool:
        return self._aimed_ticket == self._station.ticket

    def allow(self, button: Button, at: float) -> bool:
        station, page = self._station, self._station.page
        if at < station.shown_at:
            return False
        if page is None or not page.guarded:
            return True
        if page.person != self._person and self.quiet_for(at) < QUIET_SECONDS - 1e-6:
            return False
        harmless = all(choice.roll == "throws" for choice in page.prompt.choices)
        return harmless or self.has_aimed or at - self._pressed_at.get(button, _LONG_AGO) >= RHYTHM_SECONDS - 1e-6

    def quiet_for(self, at: float) -> float:
        return at - max(self._pressed_at.values(), default=_LONG_AGO)

    def note_press(self, button: Button, at: float) -> None:
        self._pressed_at[button] = at
        for alarm, seconds in zip(self._relight, (QUIET_SECONDS, RHYTHM_SECONDS), strict=True):
            alarm.set(at + seconds - self._now())

    def note_aim(self, at: float) -> None:
        """The cursor was moved, so the next press is a choice."""
        if at >= self._station.shown_at:
            self._aimed_ticket = self._station.ticket

    def note_answer(self) -> None:
        """The person whom the page asks has the controls now."""
        page = self._station.page
        self._person = page.person or self._person if page else None
