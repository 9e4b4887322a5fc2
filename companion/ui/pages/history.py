"""Games put aside, finished games, and the hall of fame. Guests may look; only hosts carry on or delete."""

import time
from contextlib import suppress
from functools import partial

from companion.core.panels import Podium, Rank, Ranking
from companion.core.seats import Sitter
from companion.core.text import Text, msg, plain, plural
from companion.honours.ledger import Fame
from companion.storage.saves import Save, Summary, match_of, not_installed, saved_state
from companion.table.table import Table
from companion.ui.page import Item, Page, item, menu
from companion.ui.pages import profiles, review
from companion.ui.pages.booklet import Booklet
from companion.ui.pages.common import are_you_sure, back, closing, opener
from companion.ui.players import players
from companion.ui.station import Station

_GAMES_A_PAGE = 12
_RANKS_A_PAGE = 5


def history_item(table: Table, station: Station) -> Item:
    return item(
        "history", msg("Games and people"), opener(station, partial(_history, table)), "trophy", group="history"
    )


def carry_on_item(table: Table, station: Station) -> Item | None:
    games = opener(station, partial(_games, table, False, None))
    return item("unfinished", msg("Carry on a game"), games, "clock") if table.saver.summaries(False, 1) else None


def _history(table: Table, station: Station) -> Page:
    everyone = item("people", msg("People"), opener(station, partial(profiles.everyone, table)), "people")
    items = [
        back(station),
        item("unfinished", msg("Games put aside"), opener(station, partial(_games, table, False, None)), "clock"),
        item("finished", msg("Finished games"), opener(station, partial(_games, table, True, None)), "chart"),
        item("fame", msg("Hall of fame"), partial(_open_hall_of_fame, table, station), "trophy"),
        everyone if station.is_host else profiles.own_item(table, station),
    ]
    return menu("history", msg("Games and people"), items)


def _games(table: Table, finished: bool, before: int | None, station: Station) -> Page:
    on_the_table = table.game.id if table.game and not finished else None
    found = [
        game for game in table.saver.summaries(finished, _GAMES_A_PAGE + 2, before) if game.save.id != on_the_table
    ]
    shown = found[:_GAMES_A_PAGE]
    items = [
        item(f"game {summary.save.id}", _title(table, summary.save), partial(_open_game, table, station, summary.save),
             f"{summary.save.record.game}/cover", _who(table, summary.save), value=_progress(table, summary))
        for summary in shown
    ]  # fmt: skip
    if len(found) > len(shown):
        older = partial(_games, table, finished, shown[-1].save.id)
        items.append(item("older", msg("Older games"), opener(station, older), "clock"))
    title = msg("Finished games") if finished else msg("Games put aside")
    return menu(f"games {finished} {before}", title if found else msg("No games here yet"), [*items, back(station)])


def _title(table: Table, save: Save) -> Text:
    game, day = table.games.get(save.record.game), time.localtime(save.saved_at)
    date = msg("{day}/{month}/{year}", day=day.tm_mday, month=day.tm_mon, year=day.tm_year)
    return msg("{game}, {date}", game=game.title if game else plain(save.record.game), date=date)


def _who(table: Table, save: Save) -> Text:
    names = tuple(sitter.name for sitter in table.people.reseated(save.sitters))
    others = tuple(name for seat, name in enumerate(names) if seat not in save.winners)
    if save.winners and others:
        winners = tuple(names[seat] for seat in save.winners)
        return msg("Won by {winners}, with {names}", winners=winners, names=others)
    return msg("With {names}", names=names)


def _progress(table: Table, summary: Summary) -> Text | None:
    save, game = summary.save, table.games.get(summary.save.record.game)
    if game is None:
        return msg("Not installed")
    if save.finished:
        return None if save.winners else msg("A draw")
    with suppress(Exception):  # a game that is damaged, or whose package is faulty, says so when it is opened
        state = saved_state(table.saver.read(save.id), table.games)
        if progress := game.presenter.progress(game.rules.view(state, None)):
            return progress
    return plural("{n} move", "{n} moves", summary.moves)


def _open_game(table: Table, station: Station, save: Save) -> None:
    game, sitters = table.games.get(save.record.game), table.people.reseated(save.sitters)
    match = None
    with suppress(Exception):  # one that cannot be opened can still be deleted
        match = match_of(table.saver.read(save.id), table.games) if save.finished else None

    def page(station: Station) -> Page | None:
        if [found.save.id for found in table.saver.summaries(None, 1, save.id + 1)] != [save.id]:
            return None
        delete = closing(station, partial(table.delete_game, save.id))
        sure = are_you_sure(
            msg("Delete this game?"), msg("It cannot be brought back."), "bin", msg("Yes, delete"), delete
        )
        carry_on = item("resume", msg("Carry on"), partial(table.starter.resume, save.id), "play",
                        reason=None if game else not_installed(save.record.game))  # fmt: skip
        items = [
            *(review.review_items(table, station, save.id, match, sitters) if match else ()),
            carry_on if station.is_host and not save.finished else None,
            item("delete", msg("Delete"), opener(station, sure), "bin") if station.is_host else None,
            back(station),
        ]
        shown, places = players(table, sitters, game=game), tuple(placing.place for placing in save.placings)
        podium = Podium(_who(table, save), shown, save.winners, places)
        return menu(f"game {save.id}", _title(table, save), items, podium)

    station.open(page)


def _open_hall_of_fame(table: Table, station: Station) -> None:
    everyone = table.honours.ledger.fame(table.people.profiles)
    pages = []
    for game in table.games.values():
        lines = [fame for fame in everyone if fame.game == game.id]
        wins = [fame.wins for fame in lines]
        ranks = [_rank(table, fame, 1 + wins.index(fame.wins) if fame.wins else 0) for fame in lines]
        pages += [
            Ranking(game.title, tuple(ranks[at : at + _RANKS_A_PAGE])) for at in range(0, len(ranks), _RANKS_A_PAGE)
        ]
    if pages:
        station.open(Booklet(msg("Hall of fame"), pages).page)
    else:
        station.tell(msg("Finish a game to get into the hall of fame."))


def _rank(table: Table, fame: Fame, place: int) -> Rank:
    detail = msg("{played} played, {streak} in a row, best run {best}", played=fame.played, streak=fame.streak,
                 best=fame.best_streak)  # fmt: skip
    [player] = players(table, [Sitter(fame.name, person=fame.person)])
    return Rank(player, plural("{n} win", "{n} wins", fame.wins), detail, place)
