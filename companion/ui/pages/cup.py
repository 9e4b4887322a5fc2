"""The family cup: picking its games, the points so far, and the trophy."""

from collections.abc import Sequence
from functools import partial

from companion.core.game import Game
from companion.core.panels import Podium
from companion.core.seats import Sitter
from companion.core.text import msg, plural
from companion.honours.cup import FEWEST_GAMES, Standings
from companion.table.company import MAX_COMPANY
from companion.table.table import Table
from companion.ui.page import Item, Page, item, menu
from companion.ui.pages.common import are_you_sure, back, closing, opener
from companion.ui.pages.line_up import LineUp
from companion.ui.players import players
from companion.ui.station import Station

_TITLE = msg("Family cup")


def cup_item(table: Table, station: Station, order: Sequence[Sitter]) -> Item:
    """Leads to the open cup, or to a new one. `order` is how the company would sit in its next game."""
    page = partial(_standings, table, order) if table.honours.open_cup else _Picker(table).page
    return item("cup", _TITLE, opener(station, page), "trophy", msg("Several games, with points across them"))


class _Picker:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._picked: list[Game] = []

    def page(self, station: Station) -> Page:
        table, picked = self._table, self._picked
        games = [
            item(f"pick {game.id}", game.title, partial(self._flip, game), f"{game.id}/cover", game.tagline,
                 ticked=game in picked)
            for game in table.games.values()
        ]  # fmt: skip
        too_few = msg("Pick at least {count} games.", count=FEWEST_GAMES) if len(picked) < FEWEST_GAMES else None
        begin = item("start", msg("Start the cup"), partial(self._begin, station), "trophy",
                     msg("3 points for first, 2 for second, 1 for taking part"), reason=too_few)  # fmt: skip
        return menu("cup games", msg("Which games?"), [*games, begin, back(station)])

    def _flip(self, game: Game) -> None:
        (self._picked.remove if game in self._picked else self._picked.append)(game)

    def _begin(self, station: Station) -> None:
        self._table.honours.begin_cup([game.id for game in self._picked])
        station.close()
        _start(self._table, self._picked[0], self._table.company.sitters, station)


def _start(table: Table, game: Game, order: Sequence[Sitter], station: Station) -> None:
    same_company = set(order) == set(table.company.sitters)
    LineUp(table, game, table.next_game.options(game), order if same_company else table.company.sitters).start(station)


def _standings(table: Table, order: Sequence[Sitter], station: Station) -> Page | None:
    honours = table.honours
    if honours.open_cup is None:
        return None
    standings, moves_on = honours.ledger.standings(honours.open_cup), table.presence.may_move_on(station.device)
    game = next((table.games[id] for id in standings.to_play if id in table.games), None)
    items: list[Item | None] = []
    if moves_on and game and len(table.company):
        start = partial(_start, table, game, order, station)
        items.append(item("next", msg("Next: {game}", game=game.title), start, f"{game.id}/cover"))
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
    podium = _podium(table, standings)
    return menu("cup", podium.heading, [*items, back(station)], podium if podium.players else None, "page")


def _podium(table: Table, standings: Standings) -> Podium:
    entrants = standings.entrants[:MAX_COMPANY]
    sitters = table.people.reseated([entrant.sitter for entrant in entrants])
    shown = players(table, sitters, [plural("{n} point", "{n} points", entrant.points) for entrant in entrants])
    places = tuple(entrant.place for entrant in entrants)
    if standings.to_play:
        played, count = len(standings.played), len(standings.played) + len(standings.to_play)
        return Podium(msg("The cup: {played} of {count} games", played=played, count=count), shown, (), places)
    winners = tuple(index for index, place in enumerate(places) if place == 1)
    names = tuple(sitters[index].name for index in winners)
    heading = plural("{names} wins the cup!", "{names} share the cup!", len(names), names=names)
    return Podium(heading, shown, winners, places, trophy=True)
