"""The table itself: the one way in for every input, and the owner of what is on show."""

import logging
import secrets
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from companion.core.controls import KEYS, Point, Press, Signal, Turn
from companion.core.errors import Mistake
from companion.core.game import Games
from companion.core.panels import Invitation, Reading
from companion.core.ports import BOX, Clock
from companion.core.preferences import Pace, Preferences
from companion.core.record import Record
from companion.core.screen import Screen
from companion.core.text import Text, msg
from companion.core.thinking import Thinker
from companion.language import word
from companion.table import joining, starting
from companion.table.atmosphere import Atmosphere
from companion.table.chance import Chance
from companion.table.consent import Requests
from companion.table.contest import Contest, Services
from companion.table.holders import Holders
from companion.table.journal import Journal
from companion.table.keeper import Keeper
from companion.table.knobs import Knobs
from companion.table.machine import Machine
from companion.table.pages import home, requests
from companion.table.people import ANIMALS, People, seat_of
from companion.table.plan import Plan
from companion.table.screens import Screens
from companion.table.station import Station
from companion.table.timing import Scheduler, Task

T = TypeVar("T")


log = logging.getLogger(__name__)


class Invitations(NamedTuple):
    home: Invitation | None = None
    far: Invitation | None = None
    renew: Task | None = None


class Table:
    """It implements `TablePort`."""

    def __init__(
        self,
        games: Games,
        journal: Journal,
        clock: Clock,
        thinker: Thinker,
        machine: Machine,
        *,
        seed: int | None = None,
        pace: Pace | None = None,
    ) -> None:
        self.games = games
        self.journal = journal
        self.machine = machine
        self.scheduler = Scheduler(clock, self.run)
        self.atmosphere = Atmosphere(self.scheduler)
        self.keeper = Keeper(journal, self.scheduler)
        self.people = People(journal)
        self.holders = Holders(journal)
        self.plan = Plan(games, journal)
        self.requests = Requests(self.scheduler)
        self.services = Services(
            self.scheduler,
            self.keeper,
            thinker,
            machine.config.bots.think_ms,
            lambda: self.preferences,
            self.atmosphere.sound,
        )
        self.contest: Contest | None = None
        self.invitations = Invitations()
        self.parts: dict[str, Text | None] = {}
        self.notices: list[Reading] = []
        self.farewell: Reading | None = None
        self.ticket_prefix = secrets.token_hex(3)  # so that an answer from before a restart is late
        self._chance = Chance(seed)
        self.luck = self._chance.source("table")
        self._stored_preferences = journal.recall("preferences", Preferences) or Preferences()
        self.preferences = replace(self._stored_preferences, pace=pace or self._stored_preferences.pace)
        self._games_begun, self._tickets = count(), count()
        self._listeners: list[Callable[[], None]] = []
        self._first_listeners: list[Callable[[], None]] = []
        self.screens = Screens(self)
        self._controls: dict[str, tuple[Station, Knobs]] = {}
        self.box = self._add_station(BOX)

    # Coming and going of games

    def open(self, record: Record | None = None) -> None:
        """Starts the given game, else resumes the one that was on the table, else shows the lobby."""
        if record:
            self.start(record)
        elif (id := self.keeper.current) is not None:
            try:
                starting.resume(self, id)
            except Exception as error:
                self.contain(error)
        if not self.people.company:
            self.people.add_person(word(ANIMALS["frog"], self.preferences.language), "frog")
            self.people.add_bot()
        self.run(lambda: None)

    def start(self, record: Record) -> None:
        """Raises Refused, having changed nothing, if the record does not replay."""
        starting.start_record(self, record)
        self.run(self.atmosphere.stir)

    def put_on(self, contest: Contest | None) -> None:
        if self.contest:
            self.contest.close()
        self.contest = contest
        for station in self.stations:
            station.reset()

    def leave_game(self) -> None:
        self.put_on(None)
        self.keeper.set_current(None)

    def next_chance(self) -> Chance:
        return self._chance.branch(next(self._games_begun))

    # The one way in

    def run(self, task: Task) -> None:
        """Does something, lets the game go on from there, and tells the screens."""
        try:
            try:
                task()
            except Mistake as mistake:
                self.announce(mistake.text)
            if self.contest:
                self.contest.advance(self._paused())
                requests.offer_draw(self, self.contest)
        except Exception as error:
            self.contain(error)
        while self.journal.notices:
            self.notices.append(Reading(msg("About your saved games"), self.journal.notices.pop(0), ("warning",)))
        self._outdate()
        for changed in list(self._first_listeners):
            changed()
        self._tell_listeners()

    def contain(self, error: Exception) -> None:
        """An error in a game or a menu leads to the lobby, never to a restart. The save stays as it was."""
        log.error("back to the lobby after an error", exc_info=error)
        reason = error.text if isinstance(error, Mistake) else msg("Sorry, something went wrong.")
        body = msg("{reason} Your saved games are kept.", reason=reason)
        self.notices = [*self.notices[:2], Reading(msg("Back to the lobby"), body, ("warning",))]
        self.leave_game()

    def signal(self, device: str, signal: Signal, at: float | None = None) -> None:
        station, knobs = self._controls[self._acts_as(device)]
        letting_go = isinstance(signal, Press) and not signal.down
        if self.atmosphere.asleep and station.kind != "phone" and not letting_go:
            self.run(self.atmosphere.stir)
        elif station.kind == "phone":
            if isinstance(signal, Press) and signal.down and (signal.button != "push" or station.page is None):
                self._input(lambda: knobs.tap(signal.button) if signal.button != "roll" else None)
        elif self._only_moves_the_cursor(station, signal):
            self.atmosphere.stir()
            knobs.signal(signal)
            self.screens.cursor_moved(station)
            self._tell_listeners()
        else:
            self._input(lambda: knobs.signal(signal))

    def press(self, key: str) -> None:
        """One key of `companion press`."""
        self._input(lambda: self.knobs(self.box).key(KEYS[key]))

    def answer(self, device: str, ticket: str, key: str) -> bool:
        station = self.station(device)
        page = self._safely(lambda: station.page)
        path = page.prompt.path(key) if page and ticket == station.ticket else ()
        if not path or path[-1].opens or not all(choice.enabled for choice in path):
            return False
        self._input(lambda: station.commit(path[-1]))
        return True

    def write(self, device: str, ticket: str, text: str) -> None:
        station = self.station(device)
        page = self._safely(lambda: station.page)
        if page and (write := page.write) and ticket == station.ticket:
            self._input(lambda: write(text))

    # Devices

    @property
    def stations(self) -> list[Station]:
        return [station for station, _ in self._controls.values()]

    def station(self, device: str) -> Station:
        return self._controls[self._acts_as(device)][0]

    def knobs(self, station: Station) -> Knobs:
        return self._controls[station.device][1]

    def is_seated(self, station: Station) -> bool:
        name = self.holders.owner(station.device)
        sitters = self.contest.sitters if self.contest else self.people.company
        return name is not None and seat_of(sitters, name) is not None

    def has_menu_button(self, station: Station) -> bool:
        if station.kind != "box":
            return station.kind == "phone"
        return self.machine.config.menu is not None and not self.holders.pad_is_the_box

    def set_language(self, device: str, language: str) -> None:
        self.station(device).language = language

    def connect(self, device: str, far: bool = False) -> None:
        if device not in self._controls:
            self.holders.connected.add(device)
            self.run(lambda: self._add_station(device))

    def disconnect(self, device: str) -> None:
        if device in self.holders.connected:
            self.knobs(self.station(device)).stop()
            self.holders.connected.remove(device)
            self.run(lambda: self._controls.pop(device))

    def join(self, device: str, name: str | None, animal: str = "") -> None:
        try:
            if name is not None:
                joining.join(self, device, name)
        finally:
            self.run(self.atmosphere.stir)

    def grant_host(self, device: str) -> None:
        self.run(lambda: self.holders.set_host(device, True))

    def forget(self, device: str) -> None:
        self.holders.set_host(device, False)
        self.run(lambda: self.holders.release(device))

    def invite(self, home: Invitation | None, far: Invitation | None, renew: Callable[[], None]) -> None:
        self.run(lambda: setattr(self, "invitations", Invitations(home, far, renew)))

    def report(self, part: str, fault: Text | None) -> None:
        if part not in self.parts or self.parts[part] != fault:
            self.run(lambda: self.parts.update({part: fault}))

    def recall(self, key: str, shape: type[T]) -> T | None:
        return self.journal.recall(key, shape)

    def remember(self, key: str, value: object) -> None:
        self.journal.remember(key, value)

    # What is on show

    def subscribe(self, changed: Callable[[], None]) -> Callable[[], None]:
        self._listeners.append(changed)
        return lambda: self._listeners.remove(changed)

    def subscribe_first(self, changed: Callable[[], None]) -> Callable[[], None]:
        """It hears before the others, but not of a step of the cursor, where the OLED comes first."""
        self._first_listeners.append(changed)
        return lambda: self._first_listeners.remove(changed)

    def screen(self, device: str) -> Screen:
        return self._safely(lambda: self.screens.of_station(self.station(device)))

    def screen_after(self, device: str, steps: int) -> Screen:
        return self._safely(lambda: self.screens.after(self.station(device), steps))

    def tv(self) -> Screen:
        return self._safely(self.screens.of_tv)

    @property
    def faults_for_everyone(self) -> tuple[Text, ...]:
        return (msg("The game is not being saved."),) if self.keeper.playing_on else ()

    @property
    def faults(self) -> tuple[Text, ...]:
        return (*self.faults_for_everyone, *(fault for fault in self.parts.values() if fault))

    def announce(self, news: Text) -> None:
        self.atmosphere.announce(news)

    def prefer(self, **changes: Any) -> None:
        self.preferences = replace(self.preferences, **changes)
        self._stored_preferences = replace(self._stored_preferences, **changes)
        self.journal.remember("preferences", self._stored_preferences)
        self._outdate()

    def next_ticket(self) -> str:
        return f"{self.ticket_prefix}-{next(self._tickets)}"

    def _add_station(self, device: str) -> Station:
        station = Station(device, self, home.home, home.interruption)
        self._controls[device] = (station, Knobs(station, self.scheduler))
        return station

    def _acts_as(self, device: str) -> str:
        return BOX if device == self.holders.shared_pad else device

    def _input(self, task: Task) -> None:
        self.atmosphere.stir()
        self.run(task)

    def _only_moves_the_cursor(self, station: Station, signal: Signal) -> bool:
        """Then no page need be made again, which keeps a knob quick."""
        page = self._safely(lambda: station.page)
        aims = isinstance(signal, Turn) or (isinstance(signal, Point) and not signal.click)
        return aims and not (page and (page.moved or page.capture))

    def _paused(self) -> bool:
        """The box's menu stops the bots only when nobody is playing on another device."""
        contest = self.contest
        assert contest
        elsewhere = any(not sitter.bot and self.holders.plays(sitter.name) != BOX for sitter in contest.sitters)
        held = any(request.holds_bots for request in self.requests.open)
        return held or self.farewell is not None or (self.box.in_menu and not elsewhere)

    def _safely(self, make: Callable[[], T]) -> T:
        try:
            return make()
        except Exception as error:
            self.contain(error)
            self._outdate()
            self.scheduler.later(0, lambda: None)
            return make()

    def _outdate(self) -> None:
        self.screens.outdate()
        for station in self.stations:
            station.outdate()

    def _tell_listeners(self) -> None:
        for changed in list(self._listeners):
            changed()
