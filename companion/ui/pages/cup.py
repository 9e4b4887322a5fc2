"""The family cup: picking its games, the points so far, and the trophy."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from companion.core.game import Game, Games, without_cardboard
from companion.core.panels import Podium
from companion.core.text import msg, plural
from companion.honours.cup import FEWEST_GAMES, Standings, ready_cup
from companion.honours.honours import Honours
from companion.storage.people import CHILD_AGE
from companion.table import NextGame
from companion.table.company import MAX_COMPANY
from companion.ui.looks import Looks
from companion.ui.menus import Item, are_you_sure, back, closing, item, menu, opener
from companion.ui.pages.cardboard import CardboardPages
from companion.ui.pages.line_up import LineUp
from companion.ui.station import Page, Station

_TITLE = msg("Family cup")
_POINTS = msg("3 points for first, 2 for second, 1 for taking part")
_READY_MINUTES = 20, 45, 75


@dataclass
class CupPages:
    honours: Honours
    games: Games
    next_game: NextGame
    line_up: LineUp
    looks: Looks
    cardboard: CardboardPages

    @property
    def standings(self) -> Standings | None:
        return self.honours.ledger.standings(self.honours.open_cup) if self.honours.open_cup else None

    def items(self, station: Station) -> Iterator[Item]:
        """Leads to the open cup or, from the shelf, to a new one."""
        page = self._standings if self.standings else self._ready_cups
        yield item("cup", _TITLE, opener(station, page), "trophy", msg("Several games, with points across them"))

    def open_cup_items(self, station: Station) -> Iterator[Item]:
        if self.standings:
            yield from self.next_item(station)
            yield from self.items(station)

    def next_item(self, station: Station) -> Iterator[Item]:
        game = (
            next((self.games[id] for id in self.standings.to_play if id in self.games), None)
            if self.standings
            else None
        )
        if game and station.role.may_move_on:
            start = partial(self._start, game, station)
            yield item("next", msg("Next: {game}", game=game.title), start, f"{game.id}/cover", roll="confirms")

    def podium(self, standings: Standings, latest: int | None = None) -> Podium:
        """With the saved game that was the `latest`, the animals move up from where they stood before it."""
        entrants, cup = standings.entrants[:MAX_COMPANY], self.honours.open_cup
        sitters = self.looks.people.reseated([entrant.sitter for entrant in entrants])
        shown = self.looks.players(sitters, [plural("{n} point", "{n} points", entrant.points) for entrant in entrants])
        places = tuple(entrant.place for entrant in entrants)
        before = {each.who: each.place for each in self.honours.ledger.standings(cup, latest).entrants} if cup else {}
        earlier = tuple(before.get(entrant.who, len(entrants)) for entrant in entrants) if latest else ()
        if standings.to_play:
            played, count = len(standings.played), len(standings.played) + len(standings.to_play)
            heading = msg("The cup after {played} of {count} games", played=played, count=count)
            return Podium(heading, shown, (), places, earlier=earlier)
        winners = tuple(index for index, place in enumerate(places) if place == 1)
        names = tuple(sitters[index].name for index in winners)
        heading = plural("{names} wins the cup!", "{names} share the cup!", len(names), names=names)
        return Podium(heading, shown, winners, places, trophy=True, earlier=earlier)

    def _ready_cups(self, station: Station) -> Page | None:
        """From the games that suit everyone here, and best those that were not played lately."""
        company = self.line_up.company
        has_child = any(profile.child for person in company.people if (profile := self.looks.people.get(person)))
        minutes = {}
        for editions in reversed(self.next_game.boxes()):
            for game, options, _ in reversed(editions):
                if len(company.people) <= game.seats[-1] and (0 < game.age <= CHILD_AGE or not has_child):
                    own = game.id, game.minutes(max(game.seats[0], min(len(company), game.seats[-1])), options)
                    minutes[game.box or game.id] = own
        lengths = dict(minutes.values())
        cups = {ready_cup(lengths, time): time for time in reversed(_READY_MINUTES)}
        items = [
            item(
                f"ready {time}",
                plural(
                    "About {n} minute", "About {n} minutes", min(time, -(-sum(map(lengths.__getitem__, cup)) // 5) * 5)
                ),
                partial(self._begin, [self.games[id] for id in cup], station),
                "clock",
                msg("{things}", things=tuple(self.games[id].title for id in cup)),
            )
            for cup, time in reversed(cups.items())
            if cup
        ]
        pick = item("pick", msg("Pick the games"), opener(station, partial(self._pick_games, [])), "trophy", _POINTS)
        return None if self.standings else menu("ready cups", _TITLE, [*items, pick, back(station)])

    def _begin(self, games: list[Game], station: Station) -> None:
        self.honours.begin_cup([game.id for game in games])
        station.close_all()
        self._start(games[0], station)

    def _pick_games(self, picked: list[Game], station: Station) -> Page:
        games = []
        for game in without_cardboard(self.games).values():
            flip = partial(picked.remove if game in picked else picked.append, game)
            games.append(
                item(f"pick {game.id}", game.title, flip, f"{game.id}/cover", game.tagline, ticked=game in picked)
            )
        games += self.cardboard.cup_items(picked)
        too_few = msg("Pick at least {count} games.", count=FEWEST_GAMES) if len(picked) < FEWEST_GAMES else None
        start = item(
            "start", msg("Start the cup"), partial(self._begin, picked, station), "trophy", _POINTS, reason=too_few
        )
        return menu("cup games", msg("Which games?"), [*games, start, back(station)])

    def _start(self, game: Game, station: Station) -> None:
        if game.cardboard:
            self.cardboard.open(station, game)
        else:
            self.line_up.start(station, game, self.next_game.options(game))

    def _standings(self, station: Station) -> Page | None:
        honours, standings, moves_on = self.honours, self.standings, station.role.may_move_on
        if standings is None:
            return None
        items = list(self.next_item(station))
        if moves_on and standings.to_play:
            sure = are_you_sure(
                msg("Stop the cup?"),
                msg("Its games stay in the history."),
                "trophy",
                msg("Yes, stop it"),
                honours.put_cup_away,
            )
            items.append(item("stop", msg("Stop the cup"), opener(station, sure), "door"))
        elif moves_on:
            items.append(item("done", msg("Put the trophy away"), closing(station, honours.put_cup_away), "trophy"))
        podium = self.podium(standings)
        return menu("cup", podium.heading, [*items, back(station)], podium if podium.players else None, "page")
