"""Joins storage, the table and the ui: every input comes in here, and every screen goes out."""

import logging
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TypeVar

from companion.core.controls import KEYS, Contact, Press, Signal
from companion.core.errors import GameFault, Mistake, Refused
from companion.core.game import Games
from companion.core.panels import Invitation
from companion.core.ports import BOX, Clock, RunOffLoop, Thinker
from companion.core.preferences import Pace
from companion.core.screen import Screen
from companion.core.text import Text, msg
from companion.language import LANGUAGES
from companion.storage import Autosaver, Journal
from companion.table.machine import Machine
from companion.table.table import Table
from companion.table.timing import Alarm, Scheduler, Task
from companion.ui.router import Router

T = TypeVar("T")
log = logging.getLogger(__name__)

_KNOB_REST_SECONDS = 2  # after which what a turning knob has changed is saved
_FLICKER_SECONDS = 0.1  # a save that is done by then shows no screen of its own


class Controller:
    """It implements `TablePort`."""

    def __init__(
        self,
        games: Games,
        journal: Journal,
        clock: Clock,
        run_off_loop: RunOffLoop,
        thinker: Thinker,
        machine: Machine,
        *,
        seed: int | None = None,
        pace: Pace | None = None,
        language: str | None = None,
        ticket_prefix: str | None = None,
    ) -> None:
        self.games = games
        self._scheduler = Scheduler(clock, self.run)
        saver = Autosaver(journal, clock, run_off_loop, self.run)
        self.table = Table(games, saver, self._scheduler, thinker, machine, seed, pace, language)
        self.stations = Router(self.table, ticket_prefix)
        self._stopped = False
        self._tasks: deque[Task] = deque()
        self._listeners: list[Callable[[], None]] = []
        self._first_listeners: list[Callable[[], None]] = []
        self._knob_rest, self._look_again = Alarm(self._scheduler), Alarm(self._scheduler)

    def stop(self) -> None:
        """From now on it does nothing, so that another thread can close the saves."""
        self.table.slot.put_on(None)
        self.table.saver.stop_timers()
        self._stopped = True

    def close(self) -> None:
        self.stop()
        self.table.saver.close()

    def run(self, task: Task = lambda: None, device: str | None = None) -> None:
        """The one way in: does the task, lets the game go on, saves, and tells the screens.

        A Mistake is said on `device`, or on all. A task that arrives meanwhile waits for its turn.
        """
        self._tasks.append(partial(self._step, task, device))
        if len(self._tasks) > 1 or self._stopped:
            return
        was_awaited = self.table.commits.awaited
        try:
            while self._tasks:
                self._guarded(self._tasks[0])
                self._tasks.popleft()
        finally:
            self._tasks.clear()
        if self.table.commits.awaited and not was_awaited:
            self._look_again.set(_FLICKER_SECONDS)
        else:
            self._look_again.cancel()
            self._tell_listeners(self._first_listeners)

    def attempt(self, task: Task) -> None:
        """Like `run`, but a Refused goes to the caller."""
        refusals: list[Refused] = []

        def catching() -> None:
            try:
                task()
            except Refused as refusal:
                refusals.append(refusal)

        self.table.atmosphere.keep_awake()
        self.run(catching)
        if refusals:
            raise refusals[0]

    def contain(self, error: Exception) -> None:
        """An error in a game or a menu leads to the lobby, never to a restart. The save stays as it was."""
        log.error("back to the lobby after an error", exc_info=error)
        reason = error.text if isinstance(error, Mistake) else msg("Sorry, something went wrong.")
        self.table.noticeboard.warn(msg("Back to the lobby"), msg("{reason} Your saved games are kept.", reason=reason))
        self.table.slot.lessons.clear()
        self.table.slot.leave()
        for station in self.stations:
            station.reset()
        self._step(lambda: None, None)

    def signal(self, device: str, signal: Signal | Contact, at: float | None = None) -> None:
        if isinstance(signal, Contact):
            self._contact(device, signal, at)
            return
        knobs, atmosphere = self.stations.knobs(device), self.table.atmosphere
        now = self._scheduler.now()
        act = partial(knobs.signal, signal, now if at is None else min(at, now))
        letting_go = isinstance(signal, Press) and not signal.down
        if atmosphere.asleep and self.stations[device].can.cursor and not letting_go:
            self.run(atmosphere.touch)
        elif not (letting_go or self.stations.may_work(device)):
            return
        elif knobs.only_moves_the_cursor(signal):
            atmosphere.touch()
            self._guarded(act)
            self._tell_listeners()
        else:
            if isinstance(signal, Press):
                self._knob_rest.cancel()
            else:
                self._knob_rest.set(_KNOB_REST_SECONDS)
            self._input(act, device)

    def press(self, key: str) -> None:
        """One key of `companion press`."""
        self._input(partial(self.stations.knobs(BOX).key, KEYS[key]))

    def answer(self, device: str, ticket: str, key: str) -> bool:
        station = self.stations[device]
        path = station.page.prompt.path(key) if station.page and ticket == station.ticket else ()
        if not path or path[-1].opens or not all(choice.enabled for choice in path):
            return False
        self._input(partial(station.commit, path[-1]), device)
        return True

    def write(self, device: str, ticket: str, text: str) -> None:
        station = self.stations[device]
        if station.page and station.page.write and ticket == station.ticket:
            self._input(partial(station.page.write, text), device)

    def join(self, device: str, name: str | None, animal: str = "") -> None:
        language = self.stations[device].preferences.language
        self.attempt(lambda: None if name is None else self.table.naming.join(device, name, animal, language))

    def join_as(self, device: str, person: int) -> None:
        self.attempt(partial(self.table.naming.join_as, device, person))

    def connect(self, device: str, far: bool = False) -> None:
        self.table.owners.connect(device, far)
        self.stations.add(device)
        self.run()

    def disconnect(self, device: str) -> None:
        if device in self.table.owners.connected:
            self.stations.remove(device)
            self.run(partial(self.table.owners.disconnect, device))

    def prefer(self, device: str, language: str, confirm: bool | None) -> None:
        own = {"language": language if language in LANGUAGES else None, "confirm": confirm}
        self.stations[device].own_preferences = {name: value for name, value in own.items() if value is not None}

    def may_back_up(self, device: str) -> bool:
        owners = self.table.owners
        return device in owners.connected - owners.far and owners.is_host(device)

    def back_up(self, device: str, then: Callable[[bytes | Text], object]) -> None:
        self._input(partial(self.table.backups.give_to_phone, device, then))

    def restore(self, backup_file: bytes, then: Callable[[Path | Text], object]) -> None:
        self._input(partial(self.table.backups.restore, backup_file, then))

    def grant_host(self, device: str) -> None:
        self.run(partial(self.table.owners.set_host, device, True))

    def forget(self, device: str) -> None:
        self.run(partial(self.table.owners.forget, device))

    def invite(self, home: Invitation | None, far: Invitation | None, renew: Callable[[], None]) -> None:
        self.run(partial(self.table.noticeboard.invite, home, far, renew))

    def report(self, part: str, fault: Text | None) -> None:
        if self.table.noticeboard.parts.get(part, ()) != fault:
            self.run(partial(self.table.noticeboard.report, part, fault))

    def recall(self, key: str, shape: type[T]) -> T | None:
        return self.table.saver.recall(key, shape)

    def remember(self, key: str, value: object) -> None:
        self.table.saver.remember(key, value)
        self._scheduler.later(0, lambda: None)

    def subscribe(self, changed: Callable[[], None], first: bool = False) -> Callable[[], None]:
        """With `first`, it hears of all but a cursor's steps, and before the other listeners."""
        listeners = self._first_listeners if first else self._listeners
        listeners.append(changed)
        return lambda: listeners.remove(changed)

    def screen(self, device: str) -> Screen:
        return self._shown(
            lambda: self.stations.screens.of_device(self.stations[device], self.stations.knobs(device).roll_would_act)
        )

    def tv(self) -> Screen:
        return self._shown(
            lambda: self.stations.screens.of_tv(
                self.stations[BOX], self.stations.knobs(BOX).roll_would_act, self.stations
            )
        )

    def _contact(self, device: str, contact: Contact, at: float | None) -> None:
        gamepads, page = self.table.gamepads, self.stations[device].page
        if gamepads.is_for_a_lesson(device, contact):
            self._input(partial(gamepads.learn, device, contact))
        elif signal := gamepads.signal(device, contact, page.layout if page else ""):
            self.signal(device, signal, at)

    def _input(self, task: Task, device: str | None = None) -> None:
        atmosphere = self.table.atmosphere
        (atmosphere.keep_awake if device in self.table.owners.far else atmosphere.touch)()
        self.run(task, device and self.table.owners.works_pages_of(device))

    def _step(self, task: Task, device: str | None) -> None:
        table = self.table
        try:
            task()
        except GameFault:
            raise
        except Mistake as mistake:
            table.atmosphere.announce(mistake.text, device)
        table.advance(
            [station.device for station in self.stations if station.in_menu and station.access.game is table.game]
        )
        table.commits.commit(only_if_awaited=self._knob_rest.running)
        self.stations.refresh()

    def _guarded(self, task: Task) -> None:
        try:
            task()
        except Exception as error:
            self.contain(error)

    def _shown(self, compose: Callable[[], Screen]) -> Screen:
        try:
            return compose()
        except Exception as error:
            self.contain(error)
            self._look_again.set(0)
            return compose()

    def _tell_listeners(self, first: Iterable[Callable[[], None]] = ()) -> None:
        for station in self.stations:
            station.shown_at = min(station.shown_at, self._scheduler.now())
        for changed in [*first, *self._listeners]:
            changed()
