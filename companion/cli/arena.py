"""`companion arena`: computer players against each other."""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import click
import msgspec

from companion.bots.arena import DEFAULT_CAP, Lineup, Result, play_games, prepare
from companion.bots.standings import Standings, tally
from companion.cli.places import Places, with_places
from companion.core.errors import Mistake
from companion.files.records import record_as_json

MOST_GAMES = 1_000_000


@click.command()
@click.argument("game")
@click.argument("players", nargs=-1, required=True)
@click.option("--option", "options", multiple=True, metavar="K=V", help="A game option; may be repeated.")
@click.option("--games", type=click.IntRange(1, MOST_GAMES), default=120, show_default=True, help="Games to play.")
@click.option("--think-ms", type=click.IntRange(1, 600_000), help="Time for a move.  [default: 100]")
@click.option("--effort", type=click.IntRange(1), help="Positions for a move, in place of time: repeatable.")
@click.option("--cpu-clock", is_flag=True, help="Count only a player's own CPU time, for a busy machine.")
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes.  [default: one a core]")
@click.option("--seed", type=int, default=0, show_default=True, help="For the dice and the players' whims.")
@click.option("--cap", type=click.IntRange(1), default=DEFAULT_CAP, show_default=True, help="Most moves in a game.")
@click.option(
    "--records",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    metavar="FILE",
    help="Also write each game's record, as a line for analyse.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@with_places
def command(
    places: Places,
    game: str,
    players: tuple[str, ...],
    options: tuple[str, ...],
    games: int,
    think_ms: int | None,
    effort: int | None,
    cpu_clock: bool,
    jobs: int | None,
    seed: int,
    cap: int,
    records: Path | None,
    as_json: bool,
) -> None:
    """Play computer players against each other, and print their win rates.

    PLAYERS are levels (1 to 10, easy, medium or hard), random or the game's baselines, with spaces or commas between
    them. Seats rotate from game to game. A capped game is nobody's win, and a shared win counts in part.

    \b
    companion arena quackville hard medium --games 400
    """
    if think_ms and effort:
        raise Mistake("Give --think-ms or --effort, not both")
    names = tuple(name.strip() for word in players for name in word.split(",") if name.strip())
    lineup = Lineup(game, names, _read_options(options), think_ms or 100, effort, cpu_clock, seed, cap, bool(records))
    prepare(lineup)
    playing = play_games(lineup, games, min(games, jobs or os.cpu_count() or 1))
    with click.progressbar(playing, games, "Playing", hidden=not sys.stderr.isatty(), file=sys.stderr) as results:
        standings = tally(names, list(_writing(results, records) if records else results))
    click.echo(msgspec.json.encode(standings).decode() if as_json else _table(standings, cap))


def _writing(results: Iterable[Result], file: Path) -> Iterator[Result]:
    """Each record is written when its game ends, and not kept."""
    try:
        with file.open("w", encoding="utf-8", buffering=1) as lines:
            for result in results:
                lines.write(record_as_json(result.record) if result.record else "")
                yield result._replace(record=None)
    except OSError as error:
        raise Mistake(f"Cannot write the records to {file}: {error.strerror}") from None


def _read_options(options: tuple[str, ...]) -> dict[str, str]:
    for option in options:
        if "=" not in option:
            raise Mistake(f"Write --option as name=value, not {option[:60]!r}")
    return dict(option.split("=", 1) for option in options)


def _table(standings: Standings, cap: int) -> str:
    width = max(len("player"), *(len(player.name) for player in standings.players))
    lines = [f"{'player':{width}}  {'wins':>8}  {'rate':>6}  95% interval"]
    for player in standings.players:
        figures = f"{player.wins:8.1f}  {player.rate:6.1%}  {player.low:.1%} to {player.high:.1%}"
        lines.append(f"{player.name:{width}}  {figures}")
    lines.append(f"Games: {standings.games}, of which capped at {cap} moves: {standings.capped}.")
    lines.append(f"Moves in a game: median {standings.median_length:g}, 95% within {standings.p95_length}.")
    return "\n".join(lines)
