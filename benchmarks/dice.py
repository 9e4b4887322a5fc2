"""Measures level 10 of the dice games against the best play, and counts the clicks and taps that its moves take.

Name games to measure only those.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations, product
from random import Random
from statistics import mean, quantiles, stdev
from typing import Any

import click

from companion.bots import decide
from companion.core.dice import FACES, DiceState, read
from companion.core.match import Match
from companion.core.prompt import Prompt
from companion.core.record import Record
from companion.core.rules import CHANCE
from companion.core.thinking import Budget
from companion.games import GAMES
from companion.games.yatzy.rules import State as Yatzy
from scripts.make_pig_table import solve

NAMES = ["Ann", "Ben"]
PIG_POSITIONS, YATZY_GAMES, CLICKED_GAMES = 20_000, 2000, 200


def best_move(match: Match) -> str:
    """With the least budget that there is."""
    (seat,) = match.waiting_seats
    return decide(match.game, match.view(seat), seat, "10", Budget(effort=1), Random(0))


def new_match(game: str, **fields: Any) -> Match:
    return Match(GAMES[game], Record(game=game, seats=NAMES, **fields))


def played(game: str, rng: Random) -> Match:
    match = new_match(game)
    while not match.over:
        match.play(match.rules.chance(match.state, rng) if match.waiting == CHANCE else best_move(match))
    return match


def pig(rng: Random) -> Iterator[tuple[str, str, str, bool]]:
    chances = solve()

    @cache
    def worths(need: int, rival: int, pot: int) -> dict[str, float]:
        thrown = (1 if pot + face >= need else max(worths(need, rival, pot + face).values()) for face in FACES[1:])
        return {"roll": (1 - chances[rival, need] + sum(thrown)) / 6, "hold": 1 - chances[rival, need - pot]}

    for goal in (100, 50):
        spots = [spot for spot in product(range(goal), range(goal), range(2, goal)) if spot[0] + spot[2] < goal]
        right = []
        for own, other, pot in rng.sample(spots, PIG_POSITIONS):
            match = new_match("pig", options={"goal": goal}, start={"scores": [own, other], "pot": pot})
            worth = worths(goal - own, goal - other, pot)
            right.append(worth[best_move(match)] == max(worth.values()))
        yield f"best moves in {len(right):,} positions, to {goal}", f"{mean(right):.2%}", "99%", mean(right) >= 0.99


def shut_the_box(rng: Random) -> Iterator[tuple[str, str, str, bool]]:
    """The reference knows nothing of the game's own code."""

    def subsets(tiles: frozenset[int]) -> list[frozenset[int]]:
        return [frozenset(some) for count in range(len(tiles)) for some in combinations(tiles, count + 1)]

    def throws(box: frozenset[int]) -> list[tuple[int, ...]]:
        return list(product(FACES, repeat=1 if sum(box) <= 6 else 2))

    @cache
    def after(box: frozenset[int], total: int) -> dict[frozenset[int], float]:
        return {tiles: least(box - tiles) for tiles in subsets(box) if sum(tiles) == total}

    @cache
    def least(box: frozenset[int]) -> float:
        return mean(min(after(box, sum(dice)).values(), default=sum(box)) for dice in throws(box))

    losses = []
    for box in subsets(frozenset(range(1, 10))):
        for total, dice in {sum(dice): dice for dice in throws(box)}.items():
            if left := after(box, total):
                match = new_match("shut_the_box", start={"open": [list(box), [9]], "dice": dice})
                losses.append(left[frozenset(read("shut", best_move(match)) or ())] - min(left.values()))
    yield f"worst loss in all {len(losses):,} positions", f"{max(losses):.3f}", "0.05", max(losses) <= 0.05


def yatzy(rng: Random) -> Iterator[tuple[str, str, str, bool]]:
    totals = [points for _ in range(YATZY_GAMES // 2) for points in played("yatzy", rng).state.points]
    margin = 1.96 * stdev(totals) / len(totals) ** 0.5
    yield f"average of {len(totals):,} sheets", f"{mean(totals):.1f} ± {margin:.1f}", "243", mean(totals) >= 243


def clicks(prompt: Prompt, action: str) -> int:
    """Knob 1's detents by the shorter way round, and the pushes or ROLL. A prompt that is opened gains a Cancel."""
    count = 0
    for depth, choice in enumerate(prompt.path(action)):
        away = abs(prompt.choices.index(choice) - prompt.cursor)
        count += min(away, len(prompt.choices) + bool(depth) - away) + 1
        prompt = choice.opens or prompt
    return count


def taps(state: DiceState, action: str) -> int:
    """On a phone's pieces alone: each tile, or each die that is to be kept or let go, and then the throw."""
    if isinstance(state, Yatzy) and (keep := read("keep", action)) is not None:
        kept, wanted = Counter(state.kept), Counter(keep)
        return (kept - wanted).total() + (wanted - kept).total() + 1
    return len(read("shut", action) or [action])


def click_lines(game: str, rng: Random) -> Iterator[str]:
    presenter, by_verb, turns = GAMES[game].presenter, dict[str, list[int]](), Counter[str]()
    for match in (played(game, rng) for _ in range(CLICKED_GAMES)):
        for move in match.moves:
            if move.seat is not None and not presenter.forced(move.before, move.seat):
                needed = clicks(presenter.prompt(move.before, move.seat, NAMES), move.action)
                by_verb.setdefault(move.action.split()[0], []).append(needed)
                turns.update(clicks=needed, taps=taps(move.before, move.action), begun=move.before.phase == "roll")
    for verb, counts in by_verb.items():
        yield f"clicks for `{verb}` | {mean(counts):.1f}; 95% within {quantiles(counts, n=20)[-1]:.0f}"
    yield f"clicks for a whole turn | {turns['clicks'] / turns['begun']:.1f}"
    yield f"taps for a whole turn | {turns['taps'] / turns['begun']:.1f}"


TARGETS = {"pig": pig, "shut_the_box": shut_the_box, "yatzy": yatzy}


@click.command(help=__doc__)
@click.argument("games", nargs=-1, type=click.Choice(list(TARGETS)))
@click.option("--seed", type=int, default=0)
def main(games: tuple[str, ...], seed: int) -> None:
    click.echo("| game | measure | result | target | met |\n|---|---|--:|--:|---|")
    for game in games or TARGETS:
        for what, result, target, met in TARGETS[game](Random(seed)):
            click.echo(f"| {GAMES[game].title} | {what} | {result} | {target} | {'yes' if met else 'no'} |")
        for line in click_lines(game, Random(seed)):
            click.echo(f"| {GAMES[game].title} | {line} | | |")


if __name__ == "__main__":
    main()
