"""Puts together what each device, and the TV, may see."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from companion.core.game import Game
from companion.core.panels import DiceTray, Player
from companion.core.prompt import Prompt
from companion.core.screen import Asking, Play, Screen
from companion.core.seats import Sitter
from companion.core.sketch import Sketch, dice_sketch
from companion.core.text import Text, msg
from companion.table.contest import Contest
from companion.table.holders import kind_of
from companion.table.people import ANIMALS, COLOURS, seat_of
from companion.table.station import Station

if TYPE_CHECKING:
    from companion.table.table import Table


def players(table: Table, sitters: Sequence[Sitter], notes: Sequence[Text | None] = ()) -> tuple[Player, ...]:
    """People keep their own colour, unless someone before them at this table has it too."""
    profiles = [table.people.profile(sitter.name) for sitter in sitters]
    wished = [profile and profile.colour for profile in profiles]
    spare = (colour for colour in [*COLOURS] * 2 if colour not in wished)
    shown = []
    for seat, (sitter, profile) in enumerate(zip(sitters, profiles, strict=True)):
        device = table.holders.holder(sitter.name)
        animal = profile.animal if profile else list(ANIMALS)[seat]
        player = Player(
            sitter.name,
            "robot" if sitter.bot else animal,
            profile.colour if profile and profile.colour not in wished[:seat] else next(spare),
            "bot" if sitter.bot else kind_of(device) if device else "box",
            away=not sitter.bot and device is not None and device not in table.holders.connected,
            note=notes[seat] if notes else None,
        )
        shown.append(player)
    return tuple(shown)


def position_on_show(table: Table, id: int, game: Game, sitters: Sequence[Sitter], state: Any) -> Play:
    """A state as the public sees it, with no beat and no log."""
    view, waiting = game.rules.view(state, None), game.rules.waiting(state)
    standings = [game.presenter.standing(view, seat) for seat in range(len(sitters))]
    seats = waiting if isinstance(waiting, tuple) else ()
    shown = players(table, sitters, standings)
    if game.seat_colours:
        shown = tuple(replace(player, colour=game.seat_colours[seat]) for seat, player in enumerate(shown))
    winners = game.rules.winners(state)
    return Play(
        id, game.id, game.title, view, shown, seats, winners, bool(winners), summary=game.presenter.summary(view)
    )


class Screens:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._plays: dict[int | None, Play] = {}
        self._screens: dict[Station, Screen] = {}

    def outdate(self) -> None:
        self._plays.clear()
        self._screens.clear()

    def cursor_moved(self, station: Station) -> None:
        self._screens.pop(station, None)

    def play(self, contest: Contest, seat: int | None) -> Play:
        if seat not in self._plays:
            pacer, match = contest.pacer, contest.match
            if seat is None:
                play = position_on_show(self._table, contest.id, contest.game, contest.sitters, pacer.state)
                play = replace(play, beat=pacer.beat, log=tuple(pacer.log), log_length=pacer.log_length)
                moody = (replace(player, mood=pacer.moods.get(at, "")) for at, player in enumerate(play.players))
                play = replace(play, recap=pacer.recap, players=tuple(moody))
                if contest.end_is_shown:
                    play = replace(play, waiting=(), winners=match.winners, over=True)
            else:
                play = replace(self.play(contest, None), view=match.rules.view(pacer.state, seat))
            self._plays[seat] = play
        return self._plays[seat]

    def of_station(self, station: Station) -> Screen:
        if station not in self._screens:
            self._screens[station] = self._compose(station)
        return self._screens[station]

    def after(self, station: Station, steps: int) -> Screen:
        screen = self.of_station(station)
        if not (screen.asking and screen.asking.choice):
            return screen
        asking = replace(screen.asking, cursor=(screen.asking.cursor + steps) % len(screen.asking.prompt.choices))
        return replace(screen, asking=asking, sketch=self._sketch(screen.play, asking))

    def _compose(self, station: Station) -> Screen:
        table, contest, page = self._table, self._table.contest, station.page
        name = table.holders.owner(station.device)
        seat = seat_of(contest.sitters, name) if contest and name else None
        if station.kind == "box" and page and page.prompt.private:
            seat = page.seat
        replaying = page.play if page else None
        play = replaying or (self.play(contest, seat) if contest else None)
        asking = _asking(station)
        return Screen(
            table.preferences,
            page.prompt.title if page else self._headline(),
            play,
            asking,
            seat=None if replaying else seat,
            owner=self._owner(name, seat),
            news=table.atmosphere.news,
            faults=table.faults if station.is_host else table.faults_for_everyone,
            invitation=table.invitations.home if station.is_host else None,
            roll_lit=station.kind != "phone" and not table.atmosphere.asleep and table.knobs(station).roll_would_act,
            shaking=station.shaking,
            has_menu_button=table.has_menu_button(station),
            asleep=table.atmosphere.asleep and station.kind != "phone",
            cue=max(table.atmosphere.cue, station.cue, key=lambda cue: cue.serial),
            sketch=None if station.kind == "phone" else self._sketch(play, asking),
            browse=self._browse(replaying, seat) if station.kind == "phone" else None,
        )

    def of_tv(self) -> Screen:
        table, contest = self._table, self._table.contest
        screen = replace(self.of_station(table.box), sketch=None)
        if contest is None:
            return screen
        if screen.asking and screen.asking.prompt.private and screen.seat is not None:
            headline = msg("{name}, choose on the little screen", name=contest.names[screen.seat])
            public = self.play(contest, None)
            return replace(screen, headline=headline, play=public, asking=None, seat=None, looking=screen.seat)
        if screen.asking is None and (pad := self._acting_pad()) and (asking := _asking(pad)):
            # The board follows a pad's cursor, as it does the box's. With no ticket, the mouse cannot answer.
            return replace(screen, headline=asking.prompt.title, asking=replace(asking, ticket=""), shaking=pad.shaking)
        return screen

    def _browse(self, replaying: Play | None, seat: int | None) -> Prompt | None:
        if replaying:
            names = [player.name for player in replaying.players]
            return self._table.games[replaying.game].presenter.browse(replaying.view, None, names)
        return self._table.contest.browse(seat) if self._table.contest else None

    def _acting_pad(self) -> Station | None:
        for station in self._table.stations:
            page = station.page if station.kind == "pad" else None
            if page and page.purpose in ("turn", "staged") and not page.prompt.private:
                return station
        return None

    def _owner(self, name: str | None, seat: int | None) -> Player | None:
        table = self._table
        if name and table.contest and seat is not None:
            return self.play(table.contest, None).players[seat]
        place = table.people.place(name) if name else None
        return None if place is None else players(table, table.people.company)[place]

    def _headline(self) -> Text:
        contest = self._table.contest
        if contest is None:
            return msg("Waiting for the game to start")
        if contest.pacer.sentence:
            return contest.pacer.sentence
        play = self.play(contest, None)
        if not play.waiting:
            return play.log[-1] if play.log else play.title
        return contest.game.presenter.headline(play.view, play.waiting, contest.names)

    def _sketch(self, play: Play | None, asking: Asking | None) -> Sketch | None:
        if asking and isinstance(asking.panel, DiceTray) and asking.panel.faces:
            return dice_sketch(asking.panel.faces)
        if play is None or (asking and (asking.layout != "board" or asking.purpose == "cover")):
            return None
        choice = asking.choice if asking else None
        if asking and asking.purpose == "staged":
            choice = asking.prompt.choices[0]
        elif choice and not (choice.action or choice.opens or choice.preview):
            choice = None  # one of the table's own, which the game does not know
        event = play.beat.event if play.beat and choice is None else None
        return self._table.games[play.game].presenter.sketch(play.view, choice, event)


def _asking(station: Station) -> Asking | None:
    page = station.page
    if page is None:
        return None
    path = page.prompt.path(page.hinted) if page.hinted else ()
    hinted = path[-1 if station.kind == "phone" else 0].key if path else ""
    can_go_back = station.has_opened or page.back is not None
    return Asking(
        station.ticket, page.prompt, station.cursor, page.layout, page.panel, page.seat, page.note, hinted,
        page.purpose, can_go_back,
    )  # fmt: skip
