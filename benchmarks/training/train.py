"""Remakes Quackville's weights: `python -m benchmarks.training.train`. It needs a C compiler."""

import json
import struct
import subprocess
from array import array
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import click

from benchmarks.training.build import build
from benchmarks.training.tune import mutate, pack
from companion.games.quackville.bot.baselines import PLANS, Plan, read_plan
from companion.games.quackville.bot.model import Position
from companion.games.quackville.bot.network import WEIGHTS, Network, weights_file
from companion.games.quackville.rules.cards import BUILDINGS, CARDS, LANDMARKS
from companion.games.quackville.rules.payout import gains
from companion.games.quackville.rules.state import State, Town

GAMES = {2: 1_200_000, 3: 1_000_000, 4: 1_500_000, 5: 500_000}
SPARRING_PLANS = 4000
ANY_CARDS = dict.fromkeys(BUILDINGS, 4)
ROUNDING = 0.01  # the most that half precision may move a chance of winning


@click.command(help=__doc__)
@click.option("--players", type=click.IntRange(2, 5), multiple=True, default=list(GAMES), help="Which networks.")
@click.option("--games", type=click.IntRange(100), help="Games for each network, in place of the shipped numbers.")
@click.option("--out", type=click.Path(exists=True, file_okay=False, path_type=Path), default=WEIGHTS)
def main(players: tuple[int, ...], games: int | None, out: Path) -> None:
    with TemporaryDirectory() as folder:
        trainer, learnt = build("train", Path(folder)), Path(folder, "weights")
        for seats in players:
            command = [str(trainer), str(seats), str(games or GAMES[seats]), str(learnt)]
            probes = subprocess.check_output(command, input=b"".join(map(pack, _sparring_plans(seats))))
            weights = array("f", learnt.read_bytes())
            packed = struct.pack(f"<{len(weights)}e", *weights)
            network = Network(seats, packed)
            for line in probes.splitlines():
                _check(network, json.loads(line))
            (out / weights_file(seats).name).write_bytes(packed)


def _sparring_plans(seats: int) -> Iterator[Plan]:
    """Random variations of the fixed plans, with any cards mixed in: some close, and some hardly recognisable."""
    rng = Random(0)
    for _ in range(SPARRING_PLANS):
        plan = read_plan(rng.choice(list(PLANS.values()))[seats > 2])
        for _ in range(rng.choice((1, 1, 1, 2, 3, 6))):
            plan = mutate(plan, ANY_CARDS, rng)
        yield plan


def _check(network: Network, probe: dict[str, Any]) -> None:
    """The trainer has its own copy of the pay-out and the features, which must agree with the product's."""
    towns = probe["towns"]
    state = State(tuple(map(_town, towns)), goal=probe["goal"])
    if gains(state, probe["total"]) != [town["after"] - town["coins"] for town in towns]:
        raise click.ClickException(f"game.h pays out differently from the rules in {probe}")
    chances = network.chances(Position.of(state)._replace(me=probe["me"]))
    if any(abs(chance - town["chance"]) > ROUNDING for chance, town in zip(chances, towns, strict=True)):
        raise click.ClickException(f"network.h disagrees with the product, which gives {chances} for {probe}")


def _town(town: dict[str, Any]) -> Town:
    owned = {card_id: count for card_id, count in zip(CARDS, town["cards"], strict=True) if count}
    buildings = {card_id: count for card_id, count in owned.items() if card_id in BUILDINGS}
    return Town(town["coins"], buildings, tuple(card_id for card_id in owned if card_id in LANDMARKS))


if __name__ == "__main__":
    main()
