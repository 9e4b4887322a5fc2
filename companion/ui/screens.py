"""Puts together what each device, and the TV, may see."""

from functools import cached_property

from msgspec.structs import replace

from companion.core.panels import Badge, DiceTray, Player
from companion.core.ports import BOX, abilities_of
from companion.core.prompt import Prompt
from companion.core.screen import Asking, Face, Play, Screen, Welcome
from companion.core.seats import Sitter
from companion.core.sketch import Sketch, dice_sketch
from companion.core.text import Text, msg
from companion.storage.people import ANIMALS
from companion.table.agreements import move_label
from companion.table.table import Table
from companion.ui.pages import absence, turn
from companion.ui.pages.controls import has_menu_button
from companion.ui.players import play_on_show, players
from companion.ui.station import Station
from companion.ui.stations import Stations

_MOST_FACES = 12  # anyone else types their name


class Screens:
    """The screens of one moment. Once the table has changed, make a new one."""

    def __init__(self, table: Table, stations: Stations) -> None:
        self._table = table
        self._stations = stations
        self._browsed: dict[int | None, Prompt | None] = {}  # by seat, so that all watchers share one

    def of_device(self, device: str) -> Screen:
        table, station = self._table, self._stations[device]
        page, can, atmosphere = station.page, station.can, table.atmosphere
        person = table.owners.owner(station.device)
        seat = table.game.seat_of(person) if table.game else None
        if page and page.prompt.private:
            seat = page.seat
        replaying = page.play if page else None
        play, asking = replaying or self._play_for(seat, station.device), _asking(station)
        asleep = atmosphere.asleep and can.cursor
        return Screen(
            table.settings.now,
            page.prompt.title if page else self._headline(),
            play,
            asking,
            seat=None if replaying else seat,
            owner=self._owner(person),
            news=atmosphere.news(station.device) or self._absence_news(station),
            faults=(*filter(None, [table.saving.trouble]), *(table.noticeboard.faults if station.is_host else ())),
            invitation=table.noticeboard.invitation if station.is_host else None,
            roll_lit=can.cursor and not asleep and self._stations.knobs(device).roll_would_act,
            shaking=station.shaking,
            has_menu_button=has_menu_button(table, station),
            asleep=asleep,
            cue=max(atmosphere.cue, station.cue, key=lambda cue: cue.serial),
            sketch=None if can.shows_board else self._sketch(play, asking),
            browse=self._browse(replaying, seat) if can.shows_board else None,
            welcome=self._welcome(station.device) if can.shows_board else None,
            pending=table.requests.awaited_by(station.device),
            undo=self._undo(station) if can.shows_board else None,
            speak=self._speaks(station),
            stand_ins=self._stand_ins,
        )

    def of_tv(self) -> Screen:
        game, screen = self._table.game, replace(self.of_device(BOX), sketch=None)
        if game is None:
            return screen
        if screen.asking and screen.asking.prompt.private and screen.seat is not None:
            headline = msg("{name}, choose on the little screen", name=game.names[screen.seat])
            return replace(screen, headline=headline, play=self._play, asking=None, seat=None, looking=screen.seat)
        if screen.asking is None and (pad := self._acting_pad()) and (asking := _asking(pad)):
            # The board follows a pad's cursor, as it does the box's. With no ticket, the mouse cannot answer.
            following = replace(screen, headline=asking.prompt.title, asking=replace(asking, ticket=""))
            return replace(following, shaking=pad.shaking, speak=self._speaks(pad))
        return screen

    @cached_property
    def _play(self) -> Play | None:
        return play_on_show(self._table)

    @cached_property
    def _stand_ins(self) -> dict[str, Text]:
        return {known.name: ANIMALS[known.animal] for known in self._table.people.profiles if not known.name.isascii()}

    @cached_property
    def _faces(self) -> list[Face]:
        """Those here whose seat no other device holds, and then those who played lately."""
        table, is_here = self._table, self._table.presence.is_here
        free = (
            known
            for known in table.people.latest_first
            if table.owners.screen_of(known.id) not in table.owners.connected or not is_here(known.id)
        )
        known = sorted(free, key=lambda known: not is_here(known.id))[:_MOST_FACES]
        return [Face(each.id, players(table, [Sitter(each.name, person=each.id)])[0]) for each in known]

    def _welcome(self, device: str) -> Welcome:
        table = self._table
        own, is_here = table.people.get(table.owners.last_owner(device)), table.presence.is_here
        faces = sorted(self._faces, key=lambda face: own is None or face.person != own.id)
        if is_here(table.owners.owner(device)):
            faces = [face for face in faces if is_here(face.person)]
        taken = [known.animal for sitter in table.presence.sitters if (known := table.people.get(sitter.person))]
        animals = tuple(Badge(ANIMALS[animal], animal) for animal in sorted(ANIMALS, key=taken.count))
        return Welcome(own.name if own else "", tuple(faces), animals)

    def _play_for(self, seat: int | None, device: str) -> Play | None:
        game = self._table.game
        if game is None or self._play is None or seat is None or turn.chose_elsewhere(game, seat, device):
            return self._play
        return replace(self._play, view=game.match.rules.view(game.pacer.state, seat))

    def _browse(self, replaying: Play | None, seat: int | None) -> Prompt | None:
        if replaying:
            names = [player.name for player in replaying.players]
            return self._table.games[replaying.game].presenter.browse(replaying.view, None, names)
        if seat not in self._browsed:
            self._browsed[seat] = self._table.game.browse(seat) if self._table.game else None
        return self._browsed[seat]

    def _acting_pad(self) -> Station | None:
        for station in self._stations:
            page = station.page if station.can.cursor else None
            if page and page.purpose in ("turn", "staged") and not page.prompt.private:
                return station
        return None

    def _owner(self, person: int | None) -> Player | None:
        table = self._table
        seat = table.game.seat_of(person) if table.game else None
        if self._play and seat is not None:
            return self._play.players[seat]
        place = table.company.place(person)
        return None if place is None else players(table, table.company.sitters)[place]

    def _undo(self, station: Station) -> Text | None:
        game = self._table.game
        seat = game.seat_of(self._table.owners.owner(station.device)) if game else None
        point = game.undo_point() if game and seat is not None and not game.awaits_save(seat) else None
        return move_label(game, point) if game and point and point.seat == seat else None

    def _speaks(self, station: Station) -> bool:
        """Whether the page, or the move being shown, is that of a person with a helper who plays at this screen."""
        table, game, page = self._table, self._table.game, station.page
        if game is None:
            return False
        seat = page.seat if page else game.acting_seat if game.pacer.busy else None
        if seat is None or not turn.has_helper(table, game, seat):
            return False
        device = table.owners.asked_on(game.sitters[seat].person)
        return station.device == (BOX if station.device == BOX and abilities_of(device).cursor else device)

    def _absence_news(self, station: Station) -> Text | None:
        """For a device that has a page of its own, and so no headline to say it in."""
        page = station.page
        return absence.waiting_for(self._table) if page and page.purpose != "menu" else None

    def _headline(self) -> Text:
        game, play = self._table.game, self._play
        if game is None or play is None:
            return msg("Waiting for the game to start")
        if said := game.pacer.sentence or absence.waiting_for(self._table):
            return said
        if game.undo_window.held and game.undo_window.seconds_left and (point := game.undo_point()):
            return msg("{name} may still take the move back…", name=game.names[point.seat])
        if not play.waiting:
            return play.log[-1] if play.log else play.title
        return game.game.presenter.headline(play.view, play.waiting, game.names)

    def _sketch(self, play: Play | None, asking: Asking | None) -> Sketch | None:
        if asking and isinstance(asking.panel, DiceTray) and asking.panel.faces:
            return dice_sketch(asking.panel.faces)
        if play is None or (asking and (asking.layout != "board" or asking.purpose == "cover")):
            return None
        choice = asking.choice if asking else None
        if asking and asking.purpose == "staged":
            choice = asking.prompt.choices[0]
        if choice and not (choice.action or choice.opens or choice.preview):
            choice = None  # one of the table's own, which the game does not know
        event = play.beat.event if play.beat and choice is None else None
        return self._table.games[play.game].presenter.sketch(play.view, choice, event)


def _asking(station: Station) -> Asking | None:
    page = station.page
    if page is None:
        return None
    path = page.prompt.path(page.hinted) if page.hinted else ()
    hinted = path[0 if station.can.cursor else -1].key if path else ""
    can_go_back = station.has_opened or page.back is not None
    return Asking(
        station.ticket, page.prompt, station.cursor, page.layout, page.panel, page.seat, page.note, hinted,
        page.purpose, can_go_back, station.interrupted,
    )  # fmt: skip
