"""Plays stand-ins for people against `bot:even`, from their first game on, through the table's own ratings.

It counts their wins from the sixth game of each evening series on. Name games to measure only those.
"""

import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import click

from benchmarks.ladder import lineup_for
from companion.bots.arena import play_game
from companion.bots.standings import interval
from companion.honours.ratings import even_level, ratings
from companion.storage.results import Result
from companion.storage.saves import Placing

# The ratings know only the ten levels. Each name that is no level is one of the game's baselines, and so a stranger.
STAND_INS = {
    "quackville": ("child", "spender", "blues", "3", "5", "8"),
    "market_day": ("child", "spender", "blues", "3", "5", "8"),
    "feed_the_ducks": ("child", "greedy", "3", "5", "8"),
    "hick_hack": ("random", "fullest", "3", "8"),
    "hick_hack_boxed": ("random", "richest", "3", "8"),
    "pig": ("child", "hold_10", "3", "8"),
    "shut_the_box": ("child", "highest", "3", "8"),
    "yatzy": ("child", "thumb", "3", "8"),
}
SERIES, SETTLING = 20, 5
EFFORT = 3000  # positions a move, in the few games that level 10 gets
FAIR = 0.4, 0.6
_PERSON = 1


def series(game: str, stand_in: str, seed: int) -> list[float]:
    """One new person's share of each win, game by game."""
    results: list[Result] = []
    shares = []
    for number in range(SERIES):
        level = even_level(ratings(results), [_PERSON])
        lineup = lineup_for(game, (stand_in, level), effort=EFFORT if level == "10" else 10**6, seed=seed, cap=400)
        winners = play_game(lineup, number).winners
        places = [1 if place in winners or not winners else 2 for place in (0, 1)]
        seats = Placing(_PERSON, None, 0 in winners, places[0]), Placing(None, level, 1 in winners, places[1])
        results.append(Result(number, game, seats, str(number)))
        shares.append((places[1] - places[0] + 1) / 2)
    return shares


@click.command(help=__doc__)
@click.argument("games", nargs=-1, type=click.Choice(list(STAND_INS)))
@click.option("--people", default=20, show_default=True, help="How many start afresh, for each stand-in.")
@click.option("--jobs", type=click.IntRange(1), default=os.cpu_count() or 1)
@click.option("--seed", type=int, default=0)
def main(games: tuple[str, ...], people: int, jobs: int, seed: int) -> None:
    click.echo("| game | stand-in | games | wins | 95% interval | met |\n|---|---|--:|--:|---|---|")
    with ProcessPoolExecutor(jobs) as pool:
        for game in games or STAND_INS:
            for stand_in in STAND_INS[game]:
                played = pool.map(partial(series, game, stand_in), range(seed * people, (seed + 1) * people))
                shares = [share for one in played for share in one[SETTLING:]]
                rate, (low, high) = sum(shares) / len(shares), interval(sum(shares), len(shares))
                cells = game, f"`{stand_in}`", len(shares), f"{rate:.0%}", f"{low:.0%}–{high:.0%}"
                click.echo(f"| {' | '.join(map(str, cells))} | {'yes' if FAIR[0] <= rate <= FAIR[1] else 'no'} |")


if __name__ == "__main__":
    main()
