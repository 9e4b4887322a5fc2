"""`companion history`: the saved games and the hall of fame."""

from collections.abc import Sequence
from contextlib import closing
from datetime import UTC, datetime
from typing import Any

import click
import msgspec
from msgspec.structs import replace

from companion.cli.columns import columns
from companion.cli.places import Places, with_places
from companion.games import GAMES
from companion.honours.ledger import Fame, Ledger
from companion.rehearsal.clock import VirtualClock
from companion.storage import CURRENT, Autosaver, Journal, at_once
from companion.storage.saves import Summary
from companion.table.people import People

_LISTED = 20


@click.command()
@click.option("--json", "as_json", is_flag=True, help="For scripts. It lists every game, unless --limit is given.")
@click.option("--limit", type=click.IntRange(1), help=f"How many games to list, newest first.  [default: {_LISTED}]")
@click.option("--before", type=click.IntRange(1), metavar="ID", help="Only games older than this one.")
@click.option("--finished/--unfinished", default=None, help="Only these games.")
@with_places
def command(places: Places, as_json: bool, limit: int | None, before: int | None, finished: bool | None) -> None:
    """List the saved games and the hall of fame."""
    limit = limit or (2**62 if as_json else _LISTED)
    with closing(Journal(places.data, read_only=True)) as journal:
        found, current = journal.summaries(finished, limit + 1, before), journal.recall(CURRENT, int)
        people = People(Autosaver(journal, VirtualClock(), at_once, lambda: None))
        fame = Ledger(journal.results(), people.merged).fame(people.profiles)
    games = [
        replace(game, save=replace(game.save, sitters=tuple(people.reseated(game.save.sitters))))
        for game in found[:limit]
    ]
    if as_json:
        click.echo(msgspec.json.encode({"games": [_described(game, current) for game in games], "hall_of_fame": fame}))
        return
    click.echo(_games_table(games, current) if games else "There are no saved games to list.")
    if len(found) > limit:
        click.echo(f"For older games, add --before {games[-1].save.id}")
    if fame:
        click.echo(f"\nHall of fame\n{_fame_table(fame)}")


def _described(game: Summary, current: int | None) -> dict[str, Any]:
    return {
        "id": game.save.id,
        "game": game.save.record.game,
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
            result = "on the table" if game.save.id == current else "put aside"
        else:
            result = f"{' and '.join(names[seat] for seat in game.save.winners)} won" if game.save.winners else "a draw"
        moment = _moment(game.save.saved_at)
        saved = f"{moment.astimezone():%Y-%m-%d %H:%M}" if moment else "?"
        rows.append((game.save.id, saved, _title(game.save.record.game), ", ".join(names), game.moves, result))
    return columns([("Id", "Saved", "Game", "Players", "Moves", "Result"), *rows])


def _fame_table(fame: Sequence[Fame]) -> str:
    rows = [(row.name, _title(row.game), row.wins, row.played, row.streak, row.best_streak) for row in fame]
    return columns([("Name", "Game", "Wins", "Played", "Streak", "Best streak"), *rows])


def _title(game: str) -> str:
    return str(GAMES[game].title) if game in GAMES else f"{game} (not installed)"


def _moment(seconds: float) -> datetime | None:
    try:
        return datetime.fromtimestamp(int(seconds), UTC)
    except (ValueError, OverflowError, OSError):
        return None
