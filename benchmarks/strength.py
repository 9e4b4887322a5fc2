"""Measures every game's best and weakest computer player against fixed rivals, and prints a Markdown table.

WORDS choose rows: `quackville` is all of one game's, and `ducks greedy` those that hold both words.
"""

import os
import sys
from collections.abc import Iterator
from itertools import combinations
from math import ceil
from typing import Any, NamedTuple

import click

from companion.bots import load_baselines
from companion.bots.arena import DEFAULT_CAP, Lineup, play_games
from companion.bots.standings import Standings, interval, tally
from companion.games import GAMES, TABLE_GAMES

QUACKVILLE, DUCKS, HICK_HACK, BOXED = "quackville", "feed_the_ducks", "hick_hack", "hick_hack_boxed"
PLANS = ("shops", "dairies", "carpenters", "spread")
HABITS = ("fullest", "most_tokens", "second_fullest", "fox_lover", "top_two", "tempted", "leftmost")
THREE_PLANS = 0.42
ON_AVERAGE = {1: 0.77, 3: THREE_PLANS}  # by the number of plans at the table
DROPS, ENDED_IN_TIME = 150, 0.95  # of Feed the Ducks games between computer players
HABIT_GAMES = 60


class Row(NamedTuple):
    game: str
    line_up: str  # the first player is the one measured
    games: int
    target: float
    test: str = "at least"  # or "at most", or "beyond": the whole interval must be above the target

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self.line_up.split())


ROWS = (
    *(Row(QUACKVILLE, f"hard {plan}", 200, 0.68) for plan in PLANS),
    *(Row(QUACKVILLE, f"hard {' '.join(three)}", 80, THREE_PLANS) for three in combinations(PLANS, 3)),
    Row(QUACKVILLE, "hard stalls", 240, 0.68),
    Row(QUACKVILLE, "child 1", 1000, 0.50, "beyond"),
    Row(DUCKS, "hard alphabeta", 100, 0.95),
    Row(DUCKS, "hard greedy greedy", 90, 1.6 / 3),
    Row(DUCKS, "hard greedy greedy greedy", 100, 1.6 / 4),
    Row(DUCKS, "child 1", 400, 0.50, "beyond"),
    *(Row(HICK_HACK, f"hard {habit} {habit} {habit}", 400, 0.36) for habit in HABITS),
    Row(HICK_HACK, "hard random random random", 400, 0.50),
    Row(HICK_HACK, "random 1", 1000, 0.50, "beyond"),
    Row(BOXED, "hard richest richest richest", 400, 0.50),
    Row(BOXED, "random 1", 1000, 0.50, "beyond"),
)


def habit_rows() -> Iterator[Row]:
    """No baseline may take more than its fair share from hard."""
    for game in TABLE_GAMES.values():
        for name in load_baselines(game):
            yield Row(game.id, f"{name} hard", HABIT_GAMES, 0.5, "at most")


def measure(row: Row, scale: float, jobs: int, **budget: Any) -> Standings:
    seats = len(row.players)
    games = ceil(row.games * scale / seats) * seats
    lineup = Lineup(row.game, row.players, cap=DROPS if row.game == DUCKS else DEFAULT_CAP, **budget)
    playing = play_games(lineup, games, jobs)
    with click.progressbar(playing, games, row.line_up, hidden=not sys.stderr.isatty(), file=sys.stderr) as results:
        return tally(row.players, list(results))


def line(game: str, what: str, wins: float, games: int, target: float, test: str = "at least") -> str:
    rate, (low, high) = wins / games, interval(wins, games)
    met = {"at least": rate >= target, "at most": rate <= target, "beyond": low > target}[test]
    cells = (GAMES[game].title, what, games, f"{rate:.1%}", f"{low:.0%}–{high:.0%}", f"{test} {target:.0%}")
    return f"| {' | '.join(map(str, cells))} | {'yes' if met else 'no'} |"


def summaries(measured: dict[Row, Standings]) -> Iterator[str]:
    for rivals, target in ON_AVERAGE.items():
        line_ups = [("hard", *group) for group in combinations(PLANS, rivals)]
        tables = [found for row, found in measured.items() if row.players in line_ups]
        if len(tables) == len(line_ups):
            wins, games = sum(found.players[0].wins for found in tables), sum(found.games for found in tables)
            yield line(QUACKVILLE, f"`hard` against the plans on average, {rivals + 1} players", wins, games, target)
    if ponds := [found for row, found in measured.items() if row.game == DUCKS and "child" not in row.players]:
        games = sum(found.games for found in ponds)
        ended = games - sum(found.capped for found in ponds)
        yield line(DUCKS, f"games above, without `child`, that end within {DROPS} drops", ended, games, ENDED_IN_TIME)


@click.command(help=__doc__)
@click.argument("words", nargs=-1)
@click.option("--scale", type=click.FloatRange(0, 1000, min_open=True), default=1.0, help="Multiplies the games.")
@click.option("--habits", is_flag=True, help="Play every baseline against hard, in place of the usual rows.")
@click.option("--think-ms", type=click.IntRange(1), default=100, show_default=True)
@click.option("--effort", type=click.IntRange(1), help="Positions for a move, in place of time.")
@click.option("--cpu-clock", is_flag=True, help="Count only a player's own CPU time, for a busy machine.")
@click.option("--jobs", type=click.IntRange(1), default=os.cpu_count() or 1)
@click.option("--seed", type=int, default=0)
def main(words: tuple[str, ...], scale: float, habits: bool, jobs: int, **budget: Any) -> None:
    rows = [row for row in (habit_rows() if habits else ROWS) if all(w in f"{row.game} {row.line_up}" for w in words)]
    if not rows:
        raise click.UsageError(f"No row holds all of: {', '.join(words)}")
    click.echo("| game | line-up | games | result | 95% interval | target | met |\n|---|---|--:|--:|---|---|---|")
    measured = {}
    for row in rows:
        measured[row] = found = measure(row, scale, jobs, **budget)
        first, *rivals = (f"`{name}`" for name in row.players)
        what = f"{first} against {', '.join(rivals)}"
        click.echo(line(row.game, what, found.players[0].wins, found.games, row.target, row.test))
    for summary in summaries(measured):
        click.echo(summary)


if __name__ == "__main__":
    main()
