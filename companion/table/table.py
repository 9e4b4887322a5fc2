"""The table: its parts, and the game that is on it."""

from collections.abc import Collection
from itertools import count

from companion.core.game import Games
from companion.core.ports import BOX, Thinker, abilities_of
from companion.core.preferences import Pace
from companion.core.text import msg
from companion.honours.honours import Honours
from companion.storage import Autosaver
from companion.table import (
    Agreements,
    Asker,
    Atmosphere,
    Backups,
    Commits,
    Company,
    DeviceOwners,
    Gamepads,
    GameSlot,
    History,
    Machine,
    Naming,
    NextGame,
    Noticeboard,
    People,
    Power,
    Presence,
    Requests,
    RunningGame,
    Seating,
    Settings,
    Starter,
)
from companion.table.chance import Chance
from companion.table.running_game import Services
from companion.table.timing import Scheduler


class Table:
    def __init__(
        self,
        games: Games,
        saver: Autosaver,
        scheduler: Scheduler,
        thinker: Thinker,
        machine: Machine,
        seed: int | None = None,
        pace: Pace | None = None,
        language: str | None = None,
    ) -> None:
        self.games = games
        self.saver = saver
        self.machine = machine
        self.commits = Commits(saver, scheduler)
        self.settings = Settings(saver, pace, language)
        self.atmosphere = atmosphere = Atmosphere(scheduler)
        self.noticeboard = Noticeboard(machine)
        self.power = Power(machine, scheduler, atmosphere, self.noticeboard)
        self.people = people = People(saver)
        self.company = company = Company(saver, people, self.settings)
        self.owners = owners = DeviceOwners(saver)
        self.gamepads = Gamepads(saver, scheduler, atmosphere)
        self.requests = requests = Requests(scheduler, atmosphere)
        self.honours = Honours(saver, games, lambda: people.merged)
        self.next_game = NextGame(games, saver, company, self.honours)
        self.chance = Chance(seed)
        think_ms, chances = machine.config.bots.think_ms, map(self.chance.branch, count())
        self.services = Services(
            scheduler, saver, self.commits, thinker, think_ms, self.settings, atmosphere, self.honours, chances
        )
        self.slot = slot = GameSlot(saver)
        self.presence = presence = Presence(slot, company, owners, machine)
        self.seating = Seating(slot, presence, people, company, owners, requests, atmosphere, scheduler)
        self.naming = Naming(slot, presence, self.seating, people, company, owners, requests, atmosphere)
        self.starter = Starter(
            games, slot, people, company, owners, self.honours, self.next_game, self.noticeboard, self.services
        )
        self.backups = Backups(saver, games, requests, atmosphere, machine, scheduler)
        self.history = History(saver, games, slot, people, self.honours, self.services)
        self.agreements = Agreements(slot, owners, requests, atmosphere)
        self.asker = Asker(slot, people, owners, machine, self.noticeboard, atmosphere, self.settings)
        self._followed: RunningGame | None = None
        self._devices: dict[int, str] = {}  # by seat, where it was played when the table last looked
        self._called_seat: int | None = None

    @property
    def game(self) -> RunningGame | None:
        return self.slot.game

    def advance(self, in_menus: Collection[str]) -> None:
        """Lets the game go on from whatever has changed. `in_menus` are the devices that have a menu open."""
        self.requests.drop_outdated()
        if in_menus or self.game or len(self.company):
            self.settings.asks_language = False
        self.power.watch_idleness(self.settings.now.switch_off_minutes)
        while self.saver.notices:
            self.noticeboard.warn(msg("About your saved games"), self.saver.notices.pop(0))
        if self.game is not self._followed:
            self._followed, self._called_seat, self._devices = self.game, None, {}
        for device, lesson in list(self.slot.lessons.items()):
            if self.owners.own_screen(lesson.people[0]) != device or self.slot.seat_of(lesson.people[0]) is not None:
                self.slot.leave(device)
            else:
                lesson.advance(device in in_menus)
                self.seating.follow_secrets(lesson)
        if game := self.game:
            self._follow_seats(game)
            self._hold_for_undo(game, in_menus)
            game.advance(self._paused(game, BOX in in_menus))
            self.seating.follow_secrets(game)
            self.agreements.offer_an_end(game)
            self._call_next_player(game)

    def _follow_seats(self, game: RunningGame) -> None:
        """Notes every hand-over, however it came about."""
        for seat, sitter in enumerate(() if game.match.over or game.practice else game.sitters):
            device, level = BOX if sitter.bot else self.owners.own_screen(sitter.person), sitter.bot
            if (level, device) != (game.match.level_at(seat, len(game.match.actions)), self._devices.get(seat, device)):
                game.note_handover(seat, abilities_of(device).shown_as)
            self._devices[seat] = device

    def _hold_for_undo(self, game: RunningGame, in_menus: Collection[str]) -> None:
        asked = any(request.topic == "undo" for request in self.requests.open)
        point = game.undo_point() if asked or in_menus else None
        mover = self.owners.asked_on(game.sitters[point.seat].person) if point else None
        game.undo_window.held = mover is not None and (asked or mover in in_menus)

    def _paused(self, game: RunningGame, box_in_menu: bool) -> bool:
        """The box's menu stops the bots only when nobody is playing on another device."""
        elsewhere = any(not sitter.bot and self.owners.asked_on(sitter.person) != BOX for sitter in game.sitters)
        held = any(request.holds_bots for request in self.requests.open)
        return held or self.power.farewell is not None or (box_in_menu and not elsewhere)

    def _call_next_player(self, game: RunningGame) -> None:
        """Sounds an animal's call when the turn passes to it."""
        if not game.settled or game.durable is None or game.is_over:
            return
        waiting = game.match.waiting_seats
        if len(waiting) == 1 and waiting[0] != self._called_seat and not game.has_secrets(waiting[0]):
            self._called_seat, sitter = waiting[0], game.sitters[waiting[0]]
            profile = None if sitter.bot else self.people.get(sitter.person)
            self.atmosphere.sound(f"call_{profile.animal if profile else 'robot'}")
