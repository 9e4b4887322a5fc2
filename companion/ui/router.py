"""Gives each page its parts, and each device its station. Nothing else here knows the whole table."""

import secrets
from collections.abc import Iterator
from itertools import count

from companion.core.ports import BOX, abilities_of
from companion.table.practice import Puzzling
from companion.table.table import Table
from companion.ui.knobs import Knobs, Shortcuts
from companion.ui.looks import Looks
from companion.ui.pages.achievements import AchievementPages
from companion.ui.pages.cardboard import CardboardPages
from companion.ui.pages.challenges import ChallengePages
from companion.ui.pages.cup import CupPages
from companion.ui.pages.devices import DevicePages
from companion.ui.pages.finish import FinishPages
from companion.ui.pages.history import HistoryPages
from companion.ui.pages.house import HousePages
from companion.ui.pages.interruptions import Interruptions
from companion.ui.pages.learning import LearningPages
from companion.ui.pages.line_up import LineUp
from companion.ui.pages.lobby import Lobby
from companion.ui.pages.main_menu import GameMenu, MainMenu
from companion.ui.pages.profiles import ProfilePages
from companion.ui.pages.puzzles import PuzzlePages
from companion.ui.pages.review import ReviewPages
from companion.ui.pages.score_keeping import ScoreKeeping
from companion.ui.pages.seats import SeatPages
from companion.ui.pages.settings import SettingsPages
from companion.ui.pages.shelf import Shelf
from companion.ui.pages.tray import Tray
from companion.ui.pages.turn import TurnPages
from companion.ui.pages.wifi import WifiPages
from companion.ui.phones import PhoneScreens
from companion.ui.screens import Screens
from companion.ui.station import Page, Role, Station


class Router:
    def __init__(self, table: Table, ticket_prefix: str | None = None) -> None:
        prefix = ticket_prefix or secrets.token_hex(3)  # so that an answer from before a restart is late
        self._tickets = (f"{prefix}-{number}" for number in count())
        self._table, self._luck = table, table.chance.source("table")
        self._controls: dict[str, tuple[Station, Knobs]] = {}
        self._wire()
        self.add(BOX)

    def __iter__(self) -> Iterator[Station]:
        return (station for station, _ in self._controls.values())

    def __getitem__(self, device: str) -> Station:
        return self._controls[self._table.owners.works_pages_of(device)][0]

    def knobs(self, device: str) -> Knobs:
        return self._controls[self._table.owners.works_pages_of(device)][1]

    def may_work(self, device: str) -> bool:
        """Whether a device may work its page. A gamepad that is someone's leaves other people's turns alone."""
        game, page = self._table.game, self[device].page
        owner = None if abilities_of(device).screen else self._table.owners.owner(device)
        seat = page.seat if page and page.purpose in ("turn", "staged", "cover") else None
        return seat is None or game is None or game.seat_of(owner) in (seat, None)

    def add(self, device: str) -> None:
        table = self._table
        if abilities_of(device).screen and device not in self._controls:
            shared = table.atmosphere, table.settings, self._luck, self._tickets
            station = Station(device, self._home, self._interruptions.page, *shared)
            self._controls[device] = station, Knobs(station, table.services.scheduler, self._shortcuts)

    def remove(self, device: str) -> None:
        self.knobs(device).stop()
        self._controls.pop(device, None)

    def refresh(self) -> None:
        for station in self:
            station.refresh(self._role(station.device), self._table.asker.access(station.device))
        self.screens.forget()

    def _role(self, device: str) -> Role:
        owners, presence, person = self._table.owners, self._table.presence, self._table.owners.owner(device)
        is_wired = self._table.machine.config.menu is not None and not owners.pad_is_the_box
        rights = owners.is_host(device), device in owners.far, presence.takes_part(device), presence.may_move_on(device)
        return Role(
            person, presence.is_here(person), *rights, is_wired if device == BOX else abilities_of(device).menu_button
        )

    def _home(self, station: Station) -> Page | None:
        """What a station shows when nobody has opened anything on it."""
        game = station.access.game
        if station.can.private_screen and station.can.cursor and not station.role.is_here:
            return self._devices.claim_pad(station)
        if game is None:
            return self._settings.first_question(station) or self._lobby.page(station)
        if not game.end_is_shown:
            return (self._score_keeping if game.game.cardboard else self._turn).page(game, station)
        if isinstance(game.practice, Puzzling):
            return self._puzzles.outcome(game, game.practice, station)
        return self._finish.winner(game, station)

    def _wire(self) -> None:
        table = self._table
        games, people, company, owners, honours = table.games, table.people, table.company, table.owners, table.honours
        seating, starter, slot, board = table.seating, table.starter, table.slot, table.noticeboard
        looks = Looks(people, owners, honours)
        achievements = AchievementPages(honours, games, looks, people, company)
        profiles = ProfilePages(people, table.naming, seating, table.presence, achievements, table.next_game)
        seats = SeatPages(company, people, owners, seating, looks, profiles)
        review, line_up = ReviewPages(table.history, looks), LineUp(starter, company, owners, seating, looks)
        history = HistoryPages(table.history, games, people, honours, starter, looks, profiles, review)
        cardboard = CardboardPages(games, company, table.history, starter, looks)
        tray = Tray(table.chance.source("tray"), table.services.scheduler)
        cup, wifi = (
            CupPages(honours, games, table.next_game, line_up, looks, cardboard),
            WifiPages(table.machine, board),
        )
        learning = LearningPages(games, table.next_game, company, owners, starter, table.machine)
        game_menu = GameMenu(slot, table.agreements, seats)
        self._puzzles = PuzzlePages(company, games, starter, slot, people, honours, table.machine)
        challenges = ChallengePages(company, people, honours, table.next_game, starter)
        self._devices = DevicePages(
            table.presence, looks, people, owners, seating, board, table.gamepads, self.__getitem__
        )
        self._turn = TurnPages(table.asker, people, owners, seating, looks)
        self._score_keeping = ScoreKeeping(owners, looks)
        self._finish = FinishPages(slot, looks, line_up, cup, achievements, review, challenges)
        self._interruptions = Interruptions(table.power, table.commits, board, table.requests, table.gamepads)
        self._settings = SettingsPages(table.settings, table.machine, table.services.scheduler)
        in_the_menu = (
            game_menu.player_items,
            learning.menu_items,
            cardboard.menu_items,
            game_menu.host_items,
            self._settings.items,
            self._devices.host_items,
            history.items,
            wifi.items,
            HousePages(table.backups, table.power, table.commits).items,
            self._devices.guest_items,
            profiles.own_page_items,
            profiles.own_seat_items,
        )
        on_the_shelf = (
            cup.items,
            challenges.items,
            self._puzzles.items,
            learning.items,
            tray.items,
            cardboard.items,
        )
        main_menu = MainMenu(board, in_the_menu)
        shelf = Shelf(games, company, table.next_game, table.settings, line_up, seats, achievements, on_the_shelf)
        for_hosts, for_guests = (history.carry_on_items, wifi.lobby_items), (learning.items, profiles.own_page_items)
        self._lobby = Lobby(
            company,
            people,
            table.naming,
            seating,
            looks,
            seats,
            shelf.page,
            main_menu.page,
            [cup.open_cup_items],
            for_hosts,
            for_guests,
        )
        self._shortcuts = Shortcuts(main_menu.toggle, game_menu.ask_undo, self._turn.hurry, table.asker.cover)
        phones = PhoneScreens(games, people, owners, table.presence, table.requests, looks)
        self.screens = Screens(games, table.atmosphere, board, table.commits, company, looks, self._turn, phones)
