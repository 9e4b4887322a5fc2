"""Measures Market Day's balance, with level 9 in every seat: `python -m benchmarks.balance`.

The search for the best shopping list needs a C compiler.
"""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from typing import NamedTuple

import click

from benchmarks.training.tune import Table, climb, write_plan
from companion.bots.arena import Lineup, play_games
from companion.core.match import Match
from companion.games.quackville import GAME
from companion.games.quackville.bot.baselines import BASELINES, PLANS, Plan, Step, planner, read_plan
from companion.games.quackville.bot.levels import TEMPERS
from companion.games.quackville.rules.cards import LANDMARKS, STOCK
from companion.games.quackville.rules.pool import LANDMARK_POOL, POOL

LEVEL = 9
GAMES = {2: 1000, 3: 400, 4: 600, 5: 400}  # by the number of players
SEAT_SHARES = {2: (0.44, 0.56), 4: (0.19, 0.31)}  # the tables that have targets
CLASSIC_SHARE = 0.25  # as many games, for their length
TRIALS, LIST_GAMES = 500, 1000
STAGES = (0, 200, 600, 1600, 4000)  # games after which a hopeless change is dropped


class Played(NamedTuple):
    market: tuple[str, ...]
    winner: int
    rounds: int
    one_die: bool  # for most of its throws
    bought: list[str]  # by the winner, in order


def play(market: str, seats: int, games: int, jobs: int, seed: int) -> list[Played]:
    lineup = Lineup(GAME.id, (str(LEVEL),) * seats, {"market": market}, seed=seed, records=True)
    return [_read(Match(GAME, result.record)) for result in play_games(lineup, games, jobs)]


def _read(match: Match) -> Played:
    (winner,) = match.winners
    dice = [len(action.split()) - 1 for action in match.actions if action.startswith("dice")]
    bought = [move.action[4:] for move in match.moves if move.seat == winner and move.action.startswith("buy ")]
    return Played(match.state.market, winner, match.state.round, 2 * dice.count(1) > len(dice), bought)


def shares(games: Sequence[Played], cards: Sequence[str], last: int | None = None) -> dict[str, float]:
    """How often the winner bought each card when it was dealt. With a `last` of -1, the winning move is left out."""
    dealt = {card: [game for game in games if card in game.market] for card in cards}
    return {card: sum(card in game.bought[:last] for game in its) / len(its) for card, its in dealt.items() if its}


def rows(seats: int, games: list[Played], classic: list[Played]) -> Iterator[tuple[str, str, str, bool]]:
    """What is measured, the figure, the target, and whether it is met."""
    own = list(Counter(frozenset(game.market) for game in games).values()).count(1) / len(games)
    yield "games with a market of their own", f"{own:.1%}", "97%", own >= 0.97
    one_die = sum(game.one_die for game in games) / len(games)
    yield "games in which most throws use one die", f"{one_die:.0%}", "20–70%", 0.2 <= one_die <= 0.7
    buildings, landmarks = shares(games, list(POOL)), shares(games, LANDMARK_POOL)
    yield "a building is bought by the winner", _span(buildings), "at most 88%", max(buildings.values()) <= 0.88
    yield "a landmark is built by the winner", _span(landmarks), "40–95%", _within(landmarks, 0.4, 0.95)
    wins = {f"seat {seat + 1}": sum(game.winner == seat for game in games) / len(games) for seat in range(seats)}
    low, high = SEAT_SHARES.get(seats, (1 / seats - 0.06, 1 / seats + 0.06))
    yield (
        "each seat wins",
        ", ".join(f"{share:.0%}" for share in wins.values()),
        f"{low:.0%}–{high:.0%}",
        _within(wins, low, high),
    )
    rounds, most = (median(game.rounds for game in each) for each in (games, classic))
    yield "rounds, at the median", f"{rounds:g}", f"at most the classic game's {most:g}", rounds <= most


def _span(found: dict[str, float]) -> str:
    return " to ".join(f"{found[card]:.0%} ({card})" for card in (min(found, key=found.get), max(found, key=found.get)))


def _within(found: dict[str, float], low: float, high: float) -> bool:
    return all(low <= share <= high for share in found.values())


def climbed(trials: int, plan: Plan) -> tuple[int, Plan]:
    """The list that hill climbing makes of this one, after its wins in games that it was not chosen on."""
    table = Table("dealt", 2, TEMPERS[LEVEL].blur)
    plan = climb(table, plan, dict.fromkeys(POOL, STOCK) | dict.fromkeys(LANDMARK_POOL, 1), [[None]], trials, STAGES)
    return table.wins(plan, [[None]], STAGES[-1], 3 * STAGES[-1]), plan


def best_list(duels: list[Played], trials: int, jobs: int) -> Plan:
    """It climbs from the best list known, and from a list of what winners bought most."""
    liked = shares(duels, [*LANDMARK_POOL, *POOL])
    order = sorted(liked, key=lambda card: (card not in LANDMARKS, -liked[card]))
    starts = (
        read_plan(PLANS["market_day"][0]),
        tuple(Step(card, 1 if card in LANDMARKS else 3, False) for card in order),
    )
    with ProcessPoolExecutor(jobs) as pool:
        return max(pool.map(partial(climbed, trials), starts))[1]


def list_wins(plan: Plan, games: int, seed: int) -> float:
    """By the real rules and the real level, in this process, where the list is one of the baselines."""
    BASELINES["best_list"] = planner(plan, plan)
    lineup = Lineup(GAME.id, ("best_list", str(LEVEL)), {"market": "dealt"}, seed=seed)
    return sum(0 in result.winners for result in play_games(lineup, games, jobs=1)) / games


@click.command(help=__doc__)
@click.option("--scale", type=click.FloatRange(0.05, 100), default=1.0, help="Multiplies the games and the search.")
@click.option("--jobs", type=click.IntRange(1), default=os.cpu_count() or 1)
@click.option("--seed", type=int, default=0)
def main(scale: float, jobs: int, seed: int) -> None:
    def line(players: object, what: str, figure: str, target: str, met: bool) -> None:
        click.echo(f"| {players} | {what} | {figure} | {target} | {'yes' if met else 'no'} |")

    click.echo("| players | what | measured | target | met |\n|---|---|---|---|---|")
    played = {}
    for seats, games in GAMES.items():
        played[seats] = play("dealt", seats, round(games * scale), jobs, seed)
        for row in rows(seats, played[seats], play("classic", seats, round(games * scale * CLASSIC_SHARE), jobs, seed)):
            line(seats, *row)
    use = {seats: shares(games, list(POOL)) | shares(games, LANDMARK_POOL, -1) for seats, games in played.items()}
    better = {card: max(use[seats].get(card, 0) for seats in SEAT_SHARES) for card in POOL}
    line("2 or 4", "a building is bought by the winner", _span(better), "at least 8%", min(better.values()) >= 0.08)
    plan = best_list(played[2], round(TRIALS * scale), jobs)
    wins = list_wins(plan, round(LIST_GAMES * scale), seed)
    line(2, f"the best fixed list wins against level {LEVEL}", f"{wins:.1%}", "at most 40%", wins <= 0.4)
    click.echo(
        f"\nThe list: {write_plan(plan)}\n\nBought by the winner before the last move, with 2, 3, 4 and 5 players:"
    )
    for card in (*POOL, *LANDMARK_POOL):
        click.echo(f"{card:16}" + "".join(f"{use[seats].get(card, 0):6.0%}" for seats in GAMES))


if __name__ == "__main__":
    main()
