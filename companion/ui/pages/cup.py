"""The family cup: picking its games, the points so far, and the trophy."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from companion.core.game import Game, Games
from companion.core.panels import Podium
from companion.core.text import msg, plural
from companion.honours.cup import FEWEST_GAMES, Standings
from companion.honours.honours import Honours
from companion.table import NextGame
from companion.table.company import MAX_COMPANY
from companion.ui.looks import Looks
from companion.ui.menus import Item, are_you_sure, back, closing, item, menu, opener
from companion.ui.pages.line_up import LineUp
from companion.ui.station import Page, Station

_TITLE = msg("Family cup")


@dataclass
class CupPages:
    honours: Honours
    games: Games
    next_game: NextGame
    line_up: LineUp
    looks: Looks

    def items(self, station: Station) -> Iterator[Item]:
        """Leads to the open cup or, from the lobby, to a new one."""
        if self.honours.open_cup or not station.access.game:
            page = self._standings if self.honours.open_cup else partial(self._pick_games, [])
            yield item("cup", _TITLE, opener(station, page), "trophy", msg("Several games, with points across them"))

    def _pick_games(self, picked: list[Game], station: Station) -> Page:
        def begin() -> None:
            self.honours.begin_cup([game.id for game in picked])
            station.close()
            self._start(picked[0], station)

        games = []
        for game in self.games.values():
            flip = partial(picked.remove if game in picked else picked.append, game)
            games.append(
                item(f"pick {game.id}", game.title, flip, f"{game.id}/cover", game.tagline, ticked=game in picked)
            )
        too_few = msg("Pick at least {count} games.", count=FEWEST_GAMES) if len(picked) < FEWEST_GAMES else None
        points = msg("3 points for first, 2 for second, 1 for taking part")
        start = item("start", msg("Start the cup"), begin, "trophy", points, reason=too_few)
        return menu("cup games", msg("Which games?"), [*games, start, back(station)])

    def _start(self, game: Game, station: Station) -> None:
        self.line_up.start(station, game, self.next_game.options(game))

    def _standings(self, station: Station) -> Page | None:
        honours = self.honours
        if honours.open_cup is None:
            return None
        standings, moves_on = honours.ledger.standings(honours.open_cup), station.role.may_move_on
        game = next((self.games[id] for id in standings.to_play if id in self.games), None)
        items: list[Item | None] = []
        if moves_on and game:
            items.append(
                item(
                    "next",
                    msg("Next: {game}", game=game.title),
                    partial(self._start, game, station),
                    f"{game.id}/cover",
                )
            )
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
        podium = self._podium(standings)
        return menu("cup", podium.heading, [*items, back(station)], podium if podium.players else None, "page")

    def _podium(self, standings: Standings) -> Podium:
        entrants = standings.entrants[:MAX_COMPANY]
        sitters = self.looks.people.reseated([entrant.sitter for entrant in entrants])
        shown = self.looks.players(sitters, [plural("{n} point", "{n} points", entrant.points) for entrant in entrants])
        places = tuple(entrant.place for entrant in entrants)
        if standings.to_play:
            played, count = len(standings.played), len(standings.played) + len(standings.to_play)
            return Podium(msg("The cup: {played} of {count} games", played=played, count=count), shown, (), places)
        winners = tuple(index for index, place in enumerate(places) if place == 1)
        names = tuple(sitters[index].name for index in winners)
        heading = plural("{names} wins the cup!", "{names} share the cup!", len(names), names=names)
        return Podium(heading, shown, winners, places, trophy=True)
