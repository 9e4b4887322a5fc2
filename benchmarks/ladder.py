"""Measures each of the ten levels against a lower one, and how long the slowest of its moves takes.

Name games to measure only those.
"""

import gc
import os
import time
from random import Random
from typing import Any

import click

from companion.bots.arena import DEFAULT_CAP, Lineup, play_games, prepare
from companion.bots.standings import Standing, tally
from companion.core.rules import CHANCE
from companion.core.thinking import STRENGTHS, Budget
from companion.games import GAMES

# For each game: how many levels down the rival is, the games to play, and the range for the win rate.
# With no range, the whole interval must lie above a half.
STEPS = {
    "quackville": (1, 600, (0.53, 0.70)),
    "market_day": (1, 600, (0.53, 0.70)),
    "feed_the_ducks": (1, 300, (0.55, 0.85)),
    "hick_hack": (3, 1000, None),
    "hick_hack_boxed": (3, 1800, None),
    "pig": (3, 2400, None),
    "shut_the_box": (3, 1500, None),
    "yatzy": (3, 300, None),
}
VARIANTS = {"market_day": ("quackville", {"market": "dealt"})}
OPEN_AT_THE_TOP = "feed_the_ducks"
SLOWER_CORE = 10
TIMED_GAMES = 3


def lineup_for(name: str, players: tuple[str, ...], **fields: Any) -> Lineup:
    """`name` is a game's id, or one of VARIANTS."""
    game, options = VARIANTS.get(name, (name, {}))
    return Lineup(game, players, options, **fields)


def step(game: str, level: int, scale: float, jobs: int, seed: int) -> tuple[Standing, int]:
    down, games, _ = STEPS[game]
    games = 2 * max(1, round(games * scale / (6 if level == STRENGTHS[-1] else 2)))  # the top level uses its time
    lineup = lineup_for(game, (str(level), str(level - down)), cpu_clock=True, seed=seed)
    return tally(lineup.players, list(play_games(lineup, games, jobs))).players[0], games


def is_met(game: str, level: int, found: Standing) -> bool:
    if (wanted := STEPS[game][2]) is None:
        return found.low > 0.5
    return wanted[0] <= found.rate and (found.rate <= wanted[1] or (game, level) == (OPEN_AT_THE_TOP, STRENGTHS[-1]))


def slowest_move(game: str, level: int) -> float:
    """In milliseconds of CPU, with no limit on its time, at the smallest and the largest table."""
    slowest, rng = 0.0, Random(level)
    gc.freeze()  # as the worker does
    sizes = GAMES[lineup_for(game, ()).game].seats
    for seats in (sizes[0], sizes[-1]) * TIMED_GAMES:
        match, [(bot, name), *_] = prepare(lineup_for(game, (str(level),) * seats))
        while not match.over and len(match.actions) < DEFAULT_CAP:
            if match.waiting == CHANCE:
                match.play(match.rules.chance(match.state, rng))
                continue
            seat, began = match.waiting_seats[0], time.process_time()
            action = bot(match.view(seat), seat, name, Budget(think_ms=10**6), rng)
            slowest = max(slowest, time.process_time() - began) if len(match.actions) > 8 else slowest  # warmed up
            match.play(action)
    return slowest * 1000


@click.command(help=__doc__)
@click.argument("games", nargs=-1, type=click.Choice(list(STEPS)))
@click.option("--scale", type=click.FloatRange(0, 100, min_open=True), default=1.0, help="Multiplies the games.")
@click.option("--jobs", type=click.IntRange(1), default=os.cpu_count() or 1)
@click.option("--seed", type=int, default=0)
def main(games: tuple[str, ...], scale: float, jobs: int, seed: int) -> None:
    click.echo("| game | level | against | games | wins | 95% interval | slowest move | met |")
    click.echo("|---|--:|--:|--:|--:|---|--:|---|")
    for game in games or STEPS:
        down = STEPS[game][0]
        for level in STRENGTHS[down:]:
            found, played = step(game, level, scale, jobs, seed)
            slowest = slowest_move(game, level) if level < STRENGTHS[-1] else 0
            met = is_met(game, level, found) and slowest * SLOWER_CORE <= 1000
            cells = (game, level, level - down, played, f"{found.rate:.0%}",
                     f"{found.low:.0%}–{found.high:.0%}", f"{slowest:.0f} ms" if slowest else "")  # fmt: skip
            click.echo(f"| {' | '.join(map(str, cells))} | {'yes' if met else 'no'} |")


if __name__ == "__main__":
    main()
