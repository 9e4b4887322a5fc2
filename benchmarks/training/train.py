"""Remakes Quackville's weights: `python -m benchmarks.training.train`. It needs a C compiler."""

import ctypes
import struct
from collections.abc import Iterator
from pathlib import Path
from random import Random

import click
from msgspec.structs import replace

from benchmarks.training.build import (
    MOST_SEATS,
    WEIGHT_COUNT,
    build,
    load_weights,
    new_game,
    pack_market,
    pack_markets,
    pack_plans,
    weights_of,
)
from benchmarks.training.tune import THEMES, mutate
from companion.games.quackville.bot.baselines import PLANS, Plan, Step, read_plan
from companion.games.quackville.bot.model import Position, cards_of
from companion.games.quackville.bot.network import WEIGHTS, Network
from companion.games.quackville.rules.cards import CLASSIC, LANDMARKS, Building, Card
from companion.games.quackville.rules.payout import gains
from companion.games.quackville.rules.pool import LANDMARK_POOL, POOL
from companion.games.quackville.rules.state import State, Town

GAMES, GAMES_A_STEP = 1_500_000, 5000
FIRST_RATE, LAST_RATE = 1.5e-3, 1e-5
MARKETS, SPARRING_PLANS, PROBES = 60_000, 4000, 400
SEATS = {2: 48, 3: 14, 4: 28, 5: 10}  # how often each comes up
GOALS = {4: 85, 3: 10, 2: 5}
CLASSIC_SHARE, CHANGED_SHARE = 0.35, 0.3
ROUNDING = 0.02  # the most that half precision and fixed point may move a chance of winning


class _Town(ctypes.Structure):
    _fields_ = (("cards", ctypes.c_uint64), ("coins", ctypes.c_int))


class _Position(ctypes.Structure):
    _fields_ = (("towns", _Town * MOST_SEATS), ("sold", ctypes.c_uint64), ("me", ctypes.c_int))


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(GAMES_A_STEP), default=GAMES, show_default=True)
@click.option("--start", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="Weights to go on from.")
@click.option("--rate", "first_rate", default=FIRST_RATE, show_default=True, help="The first learning rate.")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=WEIGHTS)
def main(games: int, start: Path | None, first_rate: float, out: Path) -> None:
    rng, trainer = Random(0), build(Path(__file__).with_name("train.c"))
    weights_of(trainer)[:] = [rng.uniform(-0.1, 0.1) for _ in range(WEIGHT_COUNT)]
    if start:
        load_weights(trainer, start)
    markets, plans = pack_markets([_market(rng) for _ in range(MARKETS)]), pack_plans(list(_plans(rng)))
    with click.progressbar(range(0, games, GAMES_A_STEP), label="Training") as steps:
        for played in steps:
            rate = LAST_RATE + (first_rate - LAST_RATE) * (1 - played / games) ** 2
            trainer.train(*markets, plans, SPARRING_PLANS, GAMES_A_STEP, ctypes.c_float(rate))
    packed = struct.pack(f"<{WEIGHT_COUNT}e", *weights_of(trainer))
    out.write_bytes(packed)
    check(trainer, packed)


def _any_game(rng: Random) -> State:
    seats, goal = (rng.choices(list(shares), list(shares.values()))[0] for shares in (SEATS, GOALS))
    return new_game("classic" if rng.random() < CLASSIC_SHARE else "dealt", seats, rng, goal)


def _market(rng: Random) -> list[int]:
    """Some have other prices and pays than the real ones, so that the network learns what those mean."""
    state = _any_game(rng)
    if not state.dealt or rng.random() > CHANGED_SHARE:
        return pack_market(state)
    return pack_market(state, [_changed(card, rng) for card in cards_of(state)], rng.uniform(0.7, 1.3))


def _changed(card: Card, rng: Random) -> Card:
    if not isinstance(card, Building):
        return card._replace(pays=max(1, card.pays + rng.choice((-1, 0, 0, 1)))) if card.pays else card
    cost, pays = card.cost + rng.choice((-1, 0, 0, 0, 1, 1, 2)), card.pays + rng.choice((-1, 0, 0, 0, 0, 1))
    return card._replace(cost=max(1, cost), pays=max(1, pays))


def _plans(rng: Random) -> Iterator[Plan]:
    """Variations of the classic plans, some close and some hardly recognisable; then made-up lists for Market Day."""
    for _ in range(SPARRING_PLANS):
        plan = read_plan(rng.choice(PLANS[rng.choice(list(THEMES))]))
        for _ in range(rng.choice((1, 1, 1, 2, 3, 6))):
            plan = mutate(plan, dict.fromkeys(CLASSIC, 4), rng)
        yield plan
    for _ in range(SPARRING_PLANS):
        steps = [Step(card_id, rng.randint(1, 5), False) for card_id in rng.sample(list(POOL), rng.randint(8, 16))]
        for card_id in rng.sample(LANDMARK_POOL, 4):
            steps.insert(rng.randrange(6), Step(card_id, 1, False))
        yield tuple(steps)


def check(trainer: ctypes.CDLL, packed: bytes) -> None:
    """The trainer has its own copy of the pay-out and the features, which must agree with the product's."""
    rng, networks = Random(1), {seats: Network(seats, packed) for seats in SEATS}
    for _ in range(PROBES):
        state, total = _any_game(rng), rng.randint(1, 12)
        before, after, chances = _Position(), _Position(), (ctypes.c_float * MOST_SEATS)()
        market, seats = pack_markets([pack_market(state)])[0], len(state.players)
        trainer.probe(market, rng.randrange(30 * seats), total, ctypes.byref(before), ctypes.byref(after), chances)
        state = replace(state, players=tuple(_town(town, cards_of(state)) for town in before.towns[:seats]))
        if gains(state, total) != [after.towns[seat].coins - before.towns[seat].coins for seat in range(seats)]:
            raise click.ClickException(f"game.h pays out differently from the rules for a {total} in {state}")
        found = networks[seats].chances(Position.of(state)._replace(me=before.me))
        if any(abs(chance - chances[seat]) > ROUNDING for seat, chance in enumerate(found)):
            raise click.ClickException(f"network.h gives {chances[:seats]}, and the product {found}, for {state}")


def _town(town: _Town, cards: tuple[Card, ...]) -> Town:
    owned = {card.id: count for index, card in enumerate(cards) if (count := town.cards >> 3 * index & 7)}
    buildings = {card_id: count for card_id, count in owned.items() if card_id not in LANDMARKS}
    return Town(town.coins, buildings, tuple(card_id for card_id in owned if card_id in LANDMARKS))


if __name__ == "__main__":
    main()
