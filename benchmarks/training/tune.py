"""Searches for the best form of each fixed Quackville plan: `python -m benchmarks.training.tune`.

It starts from the shipped plans and prints better ones, for PLANS in the bot's baselines.py. It needs a C compiler.
"""

import ctypes
from collections.abc import Sequence
from itertools import combinations, pairwise
from math import sqrt
from pathlib import Path
from random import Random

import click

from benchmarks.training.build import build, load_weights, new_game, pack_market, pack_markets, pack_plans
from companion.games.quackville.bot.baselines import PLANS, Plan, Step, read_plan
from companion.games.quackville.bot.network import WEIGHTS
from companion.games.quackville.rules.cards import CLASSIC, LANDMARKS

THEMES = {  # the buildings that a plan may use, and the most of each
    "shops": {"corner_shop": 6},
    "stalls": {"corner_shop": 6, "bread_stall": 7},
    "dairies": {"duck_farm": 6, "dairy": 6},
    "carpenters": {"woodlot": 6, "quarry": 6, "carpenter": 6},
    "spread": {card.id: 2 for card in CLASSIC.values() if card.cost <= 3},
}
STAGES = (0, 240, 720, 2160, 6480, 19440)  # games after which a hopeless change is dropped
CHECK_GAMES = 6000

Rivals = Sequence[Plan | None]  # None is the network


class Table:
    def __init__(self, market: str, seats: int, blur: float = 0) -> None:
        """With a `blur`, the network plays as a level of bot/levels.py that has it."""
        self._library, self._blur, rng = build(Path(__file__).with_name("duel.c")), ctypes.c_float(blur), Random(0)
        self._markets = pack_markets([pack_market(new_game(market, seats, rng)) for _ in range(STAGES[-1] // seats)])
        load_weights(self._library, WEIGHTS)

    def wins(self, plan: Plan | None, line_ups: Sequence[Rivals], first: int, last: int) -> int:
        """The games are shared out among the line-ups. The same numbers bring the same market and dice."""
        each, won = (last - first) // len(line_ups), 0
        for index, rivals in enumerate(line_ups):
            games = first + index * each, first + (index + 1) * each
            won += self._library.wins(*self._markets, pack_plans([plan, *rivals]), self._blur, *games)
        return won


def mutate(plan: Plan, theme: dict[str, int], rng: Random) -> Plan:
    steps = list(plan)
    for _ in range(rng.choice((1, 1, 2, 3))):
        at, change = rng.randrange(len(steps)), rng.choice(("move", "move", "save", "add", "count"))
        if change == "move":
            steps.insert(rng.randrange(len(steps)), steps.pop(at))
        elif change == "save":
            steps[at] = steps[at]._replace(save=not steps[at].save)
        elif change == "add":
            card = rng.choice(list(theme))
            steps.insert(at, Step(card, rng.randint(1, theme[card]), save=False))
        elif steps[at].card not in LANDMARKS:
            steps[at] = steps[at]._replace(copies=rng.randint(0, theme[steps[at].card]))
    return tuple(step for step in steps if step.copies)


def climb(
    table: Table,
    plan: Plan,
    theme: dict[str, int],
    line_ups: Sequence[Rivals],
    trials: int,
    stages: Sequence[int] = STAGES,
) -> Plan:
    rng = Random(str(plan))
    spans = list(pairwise(stages))
    record, tried = [table.wins(plan, line_ups, *span) for span in spans], {plan}
    for _ in range(trials):
        if (changed := mutate(plan, theme, rng)) in tried:
            continue
        tried.add(changed)
        wins: list[int] = []
        for first, last in spans:
            wins.append(table.wins(changed, line_ups, first, last))
            lead = sum(wins) - sum(record[: len(wins)])
            if lead < -0.4 * sqrt(last) or (wins == record[:2] and len(changed) >= len(plan)):
                break
        else:
            if (lead, len(plan)) > (0, len(changed)):
                plan, record = changed, wins
    return plan


def write_plan(plan: Plan) -> str:
    return " ".join(step.card + f":{step.copies}" * (step.copies > 1) + "!" * step.save for step in plan)


@click.command(help=__doc__)
@click.option("--players", type=click.IntRange(2, 5), default=2, show_default=True)
@click.option("--trials", type=click.IntRange(0), default=400, show_default=True, help="Changes to try on each plan.")
@click.option("--against", type=click.Choice(["plans", "network"]), default="plans", show_default=True)
@click.argument("names", nargs=-1, type=click.Choice(list(THEMES)))
def main(players: int, trials: int, against: str, names: tuple[str, ...]) -> None:
    plans = {name: read_plan(PLANS[name][players > 2]) for name in THEMES}
    table = Table("classic", players)
    for name in (names or THEMES) if trials else ():
        pool = list(plans.values())
        line_ups: list[Rivals] = [(pool * 2)[start : start + players - 1] for start in range(len(pool))]
        if against == "network":
            line_ups = [[None, *rivals[1:]] for rivals in line_ups]
        plans[name] = climb(table, plans[name], THEMES[name], line_ups, trials)
        fresh = table.wins(plans[name], line_ups, STAGES[-1], 2 * STAGES[-1]) / STAGES[-1]
        click.echo(f"{name} wins {fresh:.1%} of fresh games: {write_plan(plans[name])}")
    for group in combinations(plans, players - 1):
        rivals = [plans[name] for name in group]
        rate = table.wins(None, [rivals, rivals[::-1]], STAGES[-1], STAGES[-1] + CHECK_GAMES) / CHECK_GAMES
        click.echo(f"The network, with no search, takes {rate:.1%} of {CHECK_GAMES} games from {', '.join(group)}")


if __name__ == "__main__":
    main()
