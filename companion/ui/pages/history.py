"""Games put aside, finished games, and the hall of fame. Guests may look; only hosts carry on or delete."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from companion.core.game import Games
from companion.core.panels import Podium, Rank, Ranking
from companion.core.seats import Sitter, name_key
from companion.core.sums import signed
from companion.core.text import Text, msg, plain, plural
from companion.honours.honours import Honours
from companion.honours.ledger import Fame
from companion.storage.saves import Save, Summary, not_installed
from companion.table import History, People, Starter
from companion.ui.looks import Looks
from companion.ui.menus import Booklet, Item, are_you_sure, back, closing, item, menu, opener
from companion.ui.pages.profiles import ProfilePages
from companion.ui.pages.review import ReviewPages
from companion.ui.station import Page, Station

_GAMES_A_PAGE = 12
_RANKS_A_PAGE = 5


@dataclass
class HistoryPages:
    history: History
    games: Games
    people: People
    honours: Honours
    starter: Starter
    looks: Looks
    profiles: ProfilePages
    review: ReviewPages

    def items(self, station: Station) -> Iterator[Item]:
        if station.role.is_host or station.role.is_here:
            yield item("history", msg("Games and people"), opener(station, self._history), "trophy", group="history")

    def carry_on_items(self, station: Station) -> Iterator[Item]:
        if self.history.summaries(False, 1):
            yield item(
                "unfinished", msg("Carry on a game"), opener(station, partial(self._games, False, None)), "clock"
            )

    def _history(self, station: Station) -> Page:
        everyone = item("people", msg("People"), opener(station, self.profiles.everyone), "people")
        items = [
            back(station),
            item("unfinished", msg("Games put aside"), opener(station, partial(self._games, False, None)), "clock"),
            item("finished", msg("Finished games"), opener(station, partial(self._games, True, None)), "chart"),
            item("fame", msg("Hall of fame"), partial(self._open_hall_of_fame, station), "trophy"),
            *([everyone] if station.role.is_host else self.profiles.own_page_items(station)),
        ]
        return menu("history", msg("Games and people"), items)

    def _games(self, finished: bool, before: int | None, station: Station) -> Page:
        found = self.history.summaries(finished, _GAMES_A_PAGE + 1, before)
        shown = found[:_GAMES_A_PAGE]
        items = [
            item(
                f"game {summary.save.id}",
                self._title(summary.save),
                partial(self._open_game, station, summary.save),
                f"{summary.save.record.game}/cover",
                self._who(summary.save),
                value=self._progress(summary),
            )
            for summary in shown
        ]
        if len(found) > len(shown):
            older = partial(self._games, finished, shown[-1].save.id)
            items.append(item("older", msg("Older games"), opener(station, older), "clock"))
        title = msg("Finished games") if finished else msg("Games put aside")
        return menu(f"games {finished} {before}", title if found else msg("No games here yet"), [*items, back(station)])

    def _title(self, save: Save) -> Text:
        game, day = self.games.get(save.record.game), time.localtime(save.saved_at)
        date = msg("{day}/{month}/{year}", day=day.tm_mday, month=day.tm_mon, year=day.tm_year)
        title = self.honours.ledger.title(save.record.game, save.record.title)
        return msg("{game}, {date}", game=title or (game.title if game else save.record.game), date=date)

    def _who(self, save: Save) -> Text:
        names = tuple(sitter.name for sitter in self.people.reseated(save.sitters))
        others = tuple(name for seat, name in enumerate(names) if seat not in save.winners)
        if save.winners and others:
            winners = tuple(names[seat] for seat in save.winners)
            return msg("Won by {winners}, with {names}", winners=winners, names=others)
        return msg("With {names}", names=names)

    def _progress(self, summary: Summary) -> Text | None:
        save, game = summary.save, self.games.get(summary.save.record.game)
        if game is None:
            return msg("Not installed")
        if save.finished:
            return None if save.winners else msg("A draw")
        return self.history.progress(save.id) or plural("{n} move", "{n} moves", summary.moves)

    def _open_game(self, station: Station, save: Save) -> None:
        game, sitters = self.games.get(save.record.game), self.people.reseated(save.sitters)
        match = self.history.match(save.id) if save.finished else None

        def page(station: Station) -> Page | None:
            if not self.history.has(save.id):
                return None
            delete = closing(station, partial(self.history.delete, save.id))
            sure = are_you_sure(
                msg("Delete this game?"), msg("It cannot be brought back."), "bin", msg("Yes, delete"), delete
            )
            carry_on = item(
                "resume",
                msg("Carry on"),
                partial(self.starter.resume, save.id),
                "play",
                reason=None if game else not_installed(save.record.game),
            )
            items = [
                *(self.review.items(station, save.id, match, sitters) if match else ()),
                carry_on if station.role.is_host and not save.finished else None,
                item("delete", msg("Delete"), opener(station, sure), "bin") if station.role.is_host else None,
                back(station),
            ]
            notes = [None if placing.points is None else plain(signed(placing.points)) for placing in save.placings]
            shown, places = self.looks.players(sitters, notes, game), tuple(placing.place for placing in save.placings)
            podium = Podium(self._who(save), shown, save.winners, places)
            return menu(f"game {save.id}", self._title(save), items, podium)

        station.open(page)

    def _open_hall_of_fame(self, station: Station) -> None:
        everyone = self.honours.ledger.fame(self.people.profiles)
        order, pages = list(self.games), []
        played = {(fame.game, fame.title) for fame in everyone if fame.game in self.games}
        for game, title in sorted(played, key=lambda each: (order.index(each[0]), name_key(each[1]))):
            lines = [fame for fame in everyone if (fame.game, fame.title) == (game, title)]
            heading = plain(title) if title else self.games[game].title
            wins = [fame.wins for fame in lines]
            ranks = [self._rank(fame, 1 + wins.index(fame.wins) if fame.wins else 0) for fame in lines]
            pages += [
                Ranking(heading, tuple(ranks[at : at + _RANKS_A_PAGE])) for at in range(0, len(ranks), _RANKS_A_PAGE)
            ]
        if pages:
            station.open(Booklet(msg("Hall of fame"), pages).page)
        else:
            station.tell(msg("Finish a game to get into the hall of fame."))

    def _rank(self, fame: Fame, place: int) -> Rank:
        detail = msg(
            "{played} played, {streak} in a row, best run {best}",
            played=fame.played,
            streak=fame.streak,
            best=fame.best_streak,
        )
        return Rank(
            self.looks.players([Sitter(fame.name, person=fame.person)])[0],
            plural("{n} win", "{n} wins", fame.wins),
            detail,
            place,
        )
