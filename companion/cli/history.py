"""`companion history`: the saved games and the hall of fame."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import UTC, datetime
from typing import Any

import click
import msgspec
from msgspec.structs import replace

from companion.cli.columns import columns
from companion.cli.places import Places, with_places
from companion.cli.spreadsheet import as_csv, as_text
from companion.core.thinking import strength_of
from companion.games import GAMES
from companion.honours.ledger import Fame, Ledger
from companion.rehearsal.clock import VirtualClock
from companion.storage import CURRENT, Autosaver, Journal, at_once
from companion.storage.saves import Save, Summary
from companion.table.people import People
from companion.table.settings import Settings

_LISTED = 20
_SEAT_COLUMNS = ("Player", "Place", "Points", "Computer level")


@click.command()
@click.option("--json", "as_json", is_flag=True, help="For scripts. It lists every game, unless --limit is given.")
@click.option("--csv", "as_table", is_flag=True, help="For a spreadsheet, a row a game. It lists every game too.")
@click.option("--limit", type=click.IntRange(1), help=f"How many games to list, newest first.  [default: {_LISTED}]")
@click.option("--before", type=click.IntRange(1), metavar="ID", help="Only games older than this one.")
@click.option("--finished/--unfinished", default=None, help="Only these games.")
@with_places
def command(
    places: Places, as_json: bool, as_table: bool, limit: int | None, before: int | None, finished: bool | None
) -> None:
    """List the saved games and the hall of fame."""
    if as_json and as_table:
        raise click.UsageError("Give --json or --csv, not both.")
    limit = limit or (2**62 if as_json or as_table else _LISTED)
    with closing(Journal(places.data, read_only=True)) as journal:
        found, current = journal.summaries(finished, limit + 1, before), journal.recall(CURRENT, int)
        saver = Autosaver(journal, VirtualClock(), at_once, lambda: None)
        people, language = People(saver), Settings(saver).now.language
        ledger = Ledger(journal.results(), people.merged)
    games, fame = [_as_called_today(game, people, ledger) for game in found[:limit]], ledger.fame(people.profiles)
    if as_table:
        click.echo(as_csv(_sheet([game.save for game in games], current), language), nl=False)
        return
    if as_json:
        click.echo(msgspec.json.encode({"games": [_described(game, current) for game in games], "hall_of_fame": fame}))
        return
    click.echo(_games_table(games, current) if games else "There are no saved games to list.")
    if len(found) > limit:
        click.echo(f"For older games, add --before {games[-1].save.id}")
    if fame:
        click.echo(f"\nHall of fame\n{_fame_table(fame)}")


def _as_called_today(game: Summary, people: People, ledger: Ledger) -> Summary:
    save = game.save
    record = replace(save.record, title=ledger.title(save.record.game, save.record.title))
    return replace(game, save=replace(save, record=record, sitters=tuple(people.reseated(save.sitters))))


def _sheet(saves: Sequence[Save], current: int | None) -> Iterator[list[object]]:
    seats = range(max((len(save.sitters) for save in saves), default=0))
    each_seat = [f"{column} {seat + 1}" for seat in seats for column in _SEAT_COLUMNS]
    yield ["Id", "Saved", "Game", "State", "Winners", *each_seat]
    for save in saves:
        title = as_text(_title(save.record.game, save.record.title))
        state = "finished" if save.finished else _whereabouts(save, current)
        winners = as_text(", ".join(save.sitters[seat].name for seat in save.winners))
        yield [
            save.id,
            _local_time(save),
            title,
            state,
            winners,
            *(cell for seat in seats for cell in _seat(save, seat)),
        ]


def _seat(save: Save, seat: int) -> Sequence[object]:
    if seat >= len(save.sitters):
        return [None] * len(_SEAT_COLUMNS)
    sitter, placing = save.sitters[seat], save.placings[seat] if save.finished else None
    level = placing.level if placing else sitter.bot
    return as_text(sitter.name), placing and placing.place, placing and placing.points, level and strength_of(level)


def _whereabouts(save: Save, current: int | None) -> str:
    return "on the table" if save.id == current else "put aside"


def _local_time(save: Save) -> str:
    moment = _moment(save.saved_at)
    return f"{moment.astimezone():%Y-%m-%d %H:%M}" if moment else "?"


def _described(game: Summary, current: int | None) -> dict[str, Any]:
    return {
        "id": game.save.id,
        "game": game.save.record.game,
        **({"title": game.save.record.title} if game.save.record.title else {}),
        "seats": [sitter.seat for sitter in game.save.sitters],
        "names": [sitter.name for sitter in game.save.sitters],
        "moves": game.moves,
        "finished": game.save.finished,
        "winners": game.save.winners,
        "current": game.save.id == current,
        "saved_at": _moment(game.save.saved_at),
    }


def _games_table(games: Sequence[Summary], current: int | None) -> str:
    rows = []
    for game in games:
        names = [sitter.name for sitter in game.save.sitters]
        if not game.save.finished:
            result = _whereabouts(game.save, current)
        else:
            result = f"{' and '.join(names[seat] for seat in game.save.winners)} won" if game.save.winners else "a draw"
        title = _title(game.save.record.game, game.save.record.title)
        rows.append((game.save.id, _local_time(game.save), title, ", ".join(names), game.moves, result))
    return columns([("Id", "Saved", "Game", "Players", "Moves", "Result"), *rows])


def _fame_table(fame: Sequence[Fame]) -> str:
    rows = [(row.name, _title(row.game, row.title), row.wins, row.played, row.streak, row.best_streak) for row in fame]
    return columns([("Name", "Game", "Wins", "Played", "Streak", "Best streak"), *rows])


def _title(game: str, own: str) -> str:
    return own or (str(GAMES[game].title) if game in GAMES else f"{game} (not installed)")


def _moment(seconds: float) -> datetime | None:
    try:
        return datetime.fromtimestamp(int(seconds), UTC)
    except (ValueError, OverflowError, OSError):
        return None
