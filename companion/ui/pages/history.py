"""Games put aside, finished games, and the hall of fame. Guests may look; only hosts carry on or delete."""

import time
from contextlib import suppress
from functools import partial

import msgspec

from companion.core.errors import Mistake
from companion.core.panels import Podium, Rank, Ranking
from companion.core.seats import Sitter
from companion.core.text import Text, msg, plain, plural
from companion.storage.saves import Fame, Summary, match_of, not_installed
from companion.table import starting
from companion.table.table import Table
from companion.ui.page import Item, Page, item, menu
from companion.ui.pages import profiles, review
from companion.ui.pages.booklet import Booklet
from companion.ui.pages.common import are_you_sure, back, closing, opener
from companion.ui.players import players, renamed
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
    found = [game for game in table.saver.summaries(finished, _GAMES_A_PAGE + 2, before) if game.id != on_the_table]
    shown = found[:_GAMES_A_PAGE]
    items = [
        item(f"game {summary.id}", _title(table, summary), partial(_open_game, table, station, summary),
             f"{summary.game}/cover", _who(table, summary), value=_progress(table, summary))
        for summary in shown
    ]  # fmt: skip
    if len(found) > len(shown):
        older = partial(_games, table, finished, shown[-1].id)
        items.append(item("older", msg("Older games"), opener(station, older), "clock"))
    title = msg("Finished games") if finished else msg("Games put aside")
    return menu(f"games {finished} {before}", title if found else msg("No games here yet"), [*items, back(station)])


def _title(table: Table, summary: Summary) -> Text:
    game, day = table.games.get(summary.game), time.localtime(summary.saved_at)
    date = msg("{day}/{month}/{year}", day=day.tm_mday, month=day.tm_mon, year=day.tm_year)
    return msg("{game}, {date}", game=game.title if game else plain(summary.game), date=date)


def _who(table: Table, summary: Summary) -> Text:
    names = tuple(sitter.name for sitter in renamed(table, summary.sitters))
    others = tuple(name for seat, name in enumerate(names) if seat not in summary.winners)
    if summary.winners and others:
        winners = tuple(names[seat] for seat in summary.winners)
        return msg("Won by {winners}, with {names}", winners=winners, names=others)
    return msg("With {names}", names=names)


def _progress(table: Table, summary: Summary) -> Text | None:
    game = table.games.get(summary.game)
    if game is None:
        return msg("Not installed")
    if summary.finished:
        return None if summary.winners else msg("A draw")
    with suppress(Mistake, msgspec.DecodeError):  # a damaged game says so when it is opened
        save = table.saver.read(summary.id)
        state = game.rules.restore(save.snapshot_version, save.snapshot)
        if progress := game.presenter.progress(game.rules.view(state, None)):
            return progress
    return plural("{n} move", "{n} moves", summary.moves)


def _open_game(table: Table, station: Station, summary: Summary) -> None:
    game, sitters = table.games.get(summary.game), renamed(table, summary.sitters)
    match = match_of(table.saver.read(summary.id), table.games) if game and summary.finished else None

    def page(station: Station) -> Page | None:
        if [found.id for found in table.saver.summaries(None, 1, summary.id + 1)] != [summary.id]:
            return None
        delete = closing(station, partial(table.delete_game, summary.id))
        sure = are_you_sure(
            msg("Delete this game?"), msg("It cannot be brought back."), "bin", msg("Yes, delete"), delete
        )
        carry_on = item("resume", msg("Carry on"), partial(starting.resume, table, summary.id), "play",
                        reason=None if game else not_installed(summary.game))  # fmt: skip
        items = [
            *(review.review_items(table, station, summary.id, match, sitters) if match else ()),
            carry_on if station.is_host and not summary.finished else None,
            item("delete", msg("Delete"), opener(station, sure), "bin") if station.is_host else None,
            back(station),
        ]
        shown, places = players(table, sitters, game=game), match.places if match else ()
        podium = Podium(_who(table, summary), shown, summary.winners, places)
        return menu(f"game {summary.id}", _title(table, summary), items, podium)

    station.open(page)


def _open_hall_of_fame(table: Table, station: Station) -> None:
    everyone = sorted(table.saver.fame(), key=lambda fame: (-fame.wins, -fame.best_streak, fame.name))
    pages = []
    for game in table.games.values():
        ranks = [_rank(table, fame) for fame in everyone if fame.game == game.id]
        pages += [
            Ranking(game.title, tuple(ranks[at : at + _RANKS_A_PAGE])) for at in range(0, len(ranks), _RANKS_A_PAGE)
        ]
    if pages:
        station.open(Booklet(msg("Hall of fame"), pages).page)
    else:
        station.tell(msg("Finish a game to get into the hall of fame."))


def _rank(table: Table, fame: Fame) -> Rank:
    detail = msg("{played} played, {streak} in a row, best run {best}", played=fame.played, streak=fame.streak,
                 best=fame.best_streak)  # fmt: skip
    [player] = players(table, [Sitter(fame.name, person=fame.person)])
    return Rank(player, plural("{n} win", "{n} wins", fame.wins), detail)
