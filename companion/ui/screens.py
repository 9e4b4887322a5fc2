"""Puts together what each device, and the TV, shows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from msgspec.structs import replace

from companion.core.game import Games
from companion.core.panels import Player
from companion.core.ports import BOX, abilities_of
from companion.core.screen import Asking, Coming, Play, Screen
from companion.core.sketch import Sketch
from companion.core.tableau_sketch import tableau_sketch
from companion.core.text import Text, msg, plural
from companion.table import Atmosphere, Commits, Company, Noticeboard, RunningGame
from companion.ui.looks import Looks, seen_as
from companion.ui.pages.turn import TurnPages
from companion.ui.phones import PhoneScreens
from companion.ui.station import Station

_MOST_COMING = 2


@dataclass
class Screens:
    games: Games
    atmosphere: Atmosphere
    noticeboard: Noticeboard
    commits: Commits
    company: Company
    looks: Looks
    turn: TurnPages
    phones: PhoneScreens
    _plays: dict[RunningGame, Play] = field(default_factory=dict)

    def forget(self) -> None:
        """Drops what was worked out once for all devices, as the table has changed."""
        self._plays.clear()
        self.phones.forget()

    def of_device(self, station: Station, roll_would_act: bool = False) -> Screen:
        page, can, game, is_host = station.page, station.can, station.access.game, station.role.is_host
        seat = game.seat_of(station.role.person) if game and station.access.sees is None else station.access.sees
        play, asking, asleep = self._play(station), _asking(station), self.atmosphere.asleep and can.cursor
        stuck = self.turn.stuck(game) if game and page and page.purpose != "menu" else None  # else the headline says it
        screen = Screen(
            station.preferences,
            page.prompt.title if page else self._headline(game),
            play,
            asking,
            seat=None if page and page.play else seat,
            owner=self._owner(game, station.role.person),
            news=self.atmosphere.news(station.device) or (stuck[1] if stuck else None),
            can_skip=bool(game and game.pacer.is_introducing and station.role.takes_part and not page),
            faults=(*filter(None, [self.commits.trouble]), *(self.noticeboard.faults if is_host else ())),
            invitation=self.noticeboard.invitation if is_host else None,
            roll_lit=roll_would_act and can.cursor and not asleep,
            shaking=station.shaking,
            has_menu_button=station.role.has_menu_button,
            asleep=asleep,
            cue=self.atmosphere.cue(station.device),
            sketch=None if can.shows_board else self._sketch(play, asking, seat),
            speak=self._speaks(station),
            stand_ins=self.looks.stand_ins(),
        )
        return self.phones.completed(screen, station) if can.shows_board else screen

    def of_tv(self, box: Station, roll_would_act: bool, stations: Iterable[Station]) -> Screen:
        """The box's screen, with the public view."""
        game, screen = box.access.game, replace(self.of_device(box, roll_would_act), sketch=None, seat=None)
        if game is None or (box.page and box.page.play):
            return screen
        screen = replace(screen, play=self._public(game))
        if screen.asking and screen.asking.prompt.private and (seat := screen.asking.seat) is not None:
            headline = msg("{name}, choose on the little screen", name=game.names[seat])
            return replace(screen, headline=headline, asking=None, looking=seat)
        for pad in () if screen.asking else stations:
            if (
                pad.can.cursor
                and (asking := _asking(pad))
                and asking.purpose in ("turn", "staged")
                and not asking.prompt.private
            ):
                # The board follows a pad's cursor, as it does the box's. With no ticket, the mouse cannot answer.
                following = replace(screen, headline=asking.prompt.title, asking=replace(asking, ticket=""))
                return replace(following, shaking=pad.shaking, speak=self._speaks(pad))
        return screen if screen.asking else replace(screen, coming=tuple(self._coming(game)))

    def _coming(self, game: RunningGame) -> Iterator[Coming]:
        for pacer in islice(game.pacer.ahead(), _MOST_COMING):
            play = self.looks.paced(game.id, game.game, game.sitters, pacer)
            waiting = game.game.presenter.headline(play.view, play.waiting, game.names) if play.waiting else play.title
            yield Coming(replace(play, log=()), pacer.sentence or waiting)

    def _public(self, game: RunningGame) -> Play:
        if game not in self._plays:
            self._plays[game] = self.looks.play(game)
        return self._plays[game]

    def _play(self, station: Station) -> Play | None:
        game, seat = station.access.game, station.access.sees
        if game is None or (station.page and station.page.play):
            return station.page.play if station.page else None
        if seat is None or not game.has_secrets(seat):
            return self._public(game)
        return seen_as(self._public(game), game.game, game.view_on_show(seat))

    def _owner(self, game: RunningGame | None, person: int | None) -> Player | None:
        if game and (seat := game.seat_of(person)) is not None:
            return self._public(game).players[seat]
        place = self.company.place(person)
        return None if place is None else self.looks.players(self.company.sitters)[place]

    def _speaks(self, station: Station) -> bool:
        """Whether the page, or the move being shown, is that of a person with a helper who plays at this screen."""
        game, page = station.access.game, station.page
        seat = page.seat if page else game.acting_seat if game and game.pacer.busy else None
        if game is None or seat is None or not self.turn.asker.has_helper(game, seat):
            return False
        device = self.looks.owners.asked_on(game.sitters[seat].person)
        return station.device == (BOX if station.device == BOX and abilities_of(device).cursor else device)

    def _headline(self, game: RunningGame | None) -> Text:
        if game is None:
            return msg("Waiting for the game to start")
        play, stuck = self._public(game), self.turn.stuck(game)
        if said := game.pacer.sentence or (stuck[1] if stuck else None):
            return said
        if game.undo_window.held and game.undo_window.seconds_left and (point := game.undo_point()):
            return msg("{name} may still take the move back…", name=game.names[point.seat])
        if game.practice and play.waiting and (said := game.practice.coaching(game.match)[1]):
            return said
        if play.waiting:
            return game.game.presenter.headline(play.view, play.waiting, game.names)
        if throwers := tuple(game.names[seat] for seat in game.must_answer()):
            return plural(
                "{names} is throwing the dice…", "{names} are throwing the dice…", len(throwers), names=throwers
            )
        return play.log[-1] if play.log else play.title

    def _sketch(self, play: Play | None, asking: Asking | None, seat: int | None) -> Sketch | None:
        if play is None or (asking and (asking.layout != "board" or asking.purpose == "cover")):
            return None
        choice = (asking.prompt.choices[0] if asking.purpose == "staged" else asking.choice) if asking else None
        if choice and not (choice.action or choice.opens or choice.preview):
            choice = None  # one of the table's own, which the game does not know
        event = play.beat.event if play.beat and choice is None else None
        own = self.games[play.game].presenter.sketch(play.view, choice, event) if play.game in self.games else None
        return own or tableau_sketch(play, asking.seat if asking and asking.seat is not None else seat, choice)


def _asking(station: Station) -> Asking | None:
    page = station.page
    if page is None:
        return None
    path = page.prompt.path(page.hinted) if page.hinted else ()
    hinted = path[0 if station.can.cursor else -1].key if path else ""
    shown = page.prompt, station.cursor, page.layout, page.panel, page.seat, page.note, hinted, page.purpose
    return Asking(station.ticket, *shown, station.has_opened or page.back is not None, station.interrupted)
