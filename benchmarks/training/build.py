"""Compiles the C programs of this folder, and puts the product's cards, plans and weights into their shapes."""

import ctypes
import os
import struct
import subprocess
from collections.abc import Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import get_args

from msgspec.structs import replace

from companion.core.rules import Setup
from companion.games.quackville import GAME
from companion.games.quackville.bot.baselines import Plan
from companion.games.quackville.bot.features import AT, FEATURES, POWERS
from companion.games.quackville.bot.habits import EXTRA_TURN_COINS
from companion.games.quackville.bot.model import cards_of
from companion.games.quackville.bot.network import FIRST, SECOND
from companion.games.quackville.rules.cards import LANDMARKS, STOCK, Building, Card, Colour, Effect
from companion.games.quackville.rules.deal import deal
from companion.games.quackville.rules.pool import POOL, landmark_prices
from companion.games.quackville.rules.state import State

Ints = ctypes.Array[ctypes.c_int]

IDS = (*POOL, *LANDMARKS)
WEIGHT_COUNT = FEATURES * FIRST + (2 + 2 * FIRST) * SECOND
MOST_SEATS, MOST_CARDS, CARD_FIELDS = 5, 18, 12
_COLOURS, _EFFECTS = get_args(Colour), get_args(Effect)


def build(source: Path) -> ctypes.CDLL:
    with TemporaryDirectory() as folder:
        Path(folder, "shapes.h").write_text(_header())
        flags = ["-O3", "-march=native", "-ffast-math", "-fno-strict-aliasing", "-shared", "-fPIC", "-Wl,-Bsymbolic"]
        paths = ["-iquote", folder, "-iquote", str(Path(__file__).parent), str(source), "-o", f"{folder}/library.so"]
        subprocess.run([os.environ.get("CC", "cc"), *flags, *paths, "-lm"], check=True)
        return ctypes.CDLL(f"{folder}/library.so")


def weights_of(library: ctypes.CDLL) -> ctypes.Array[ctypes.c_float]:
    """The library's own, to read or to change."""
    return (ctypes.c_float * WEIGHT_COUNT).in_dll(library, "weights")


def load_weights(library: ctypes.CDLL, file: Path) -> None:
    weights_of(library)[:] = struct.unpack(f"<{WEIGHT_COUNT}e", file.read_bytes())


def new_game(market: str, seats: int, rng: Random, goal: int = 4) -> State:
    """Just before its first roll."""
    state = GAME.rules.begin(Setup(seats, {"market": market, "landmarks": goal}))
    return replace(state, market=deal(rng), phase="roll") if state.dealt else state


def pack_market(state: State, cards: Sequence[Card] = (), scale: float = 1) -> list[int]:
    """A new game as game.h's Market. `cards` and a `scale` for the landmarks' prices give it other numbers."""
    cards, prices = cards or cards_of(state), (*landmark_prices(len(state.players), state.goal), 0, 0)[:4]
    place = {card.id: index for index, card in enumerate(cards)}
    purses = [town.coins for town in state.players] + [0] * (MOST_SEATS - len(state.players))
    numbers = [len(state.players), state.goal, len(state.in_play), len(cards)]
    numbers += [*(round(price * scale) * state.dealt for price in prices), *purses]
    for card in cards:
        numbers += [IDS.index(card.id), card.cost, card.pays, card.id in state.market, state.town.count(card.id)]
        if isinstance(card, Building):
            rolls, per = sum(1 << total for total in card.rolls), sum(1 << place[other] for other in card.per)
            numbers += [_COLOURS.index(card.colour), _EFFECTS.index(card.effect), rolls, per, card.star, card.treat, 0]
        else:
            numbers += [0] * 6 + [POWERS.index(card.power)]
    return numbers + [0] * CARD_FIELDS * (MOST_CARDS - len(cards))


def pack_markets(markets: Sequence[list[int]]) -> tuple[Ints, int]:
    return _ints([number for market in markets for number in market]), len(markets)


def pack_plans(plans: Sequence[Plan | None]) -> ctypes.Array:
    """An array of pointers to plans.h's steps, with a null for None."""
    steps = [plan and [n for step in plan for n in (IDS.index(step.card), step.copies, step.save)] for plan in plans]
    arrays = [None if numbers is None else _ints([*numbers, 0, 0, 0]) for numbers in steps]
    return (ctypes.POINTER(ctypes.c_int) * len(plans))(*arrays)


def _ints(numbers: Sequence[int]) -> Ints:
    return (ctypes.c_int * len(numbers)).from_buffer_copy(struct.pack(f"{len(numbers)}i", *numbers))


def _header() -> str:
    sizes = {"STOCK": STOCK, "POWERS": len(POWERS), "FEATURES": FEATURES, "FIRST": FIRST, "SECOND": SECOND}
    constants = {**sizes, "EXTRA_TURN_COINS": EXTRA_TURN_COINS, **{f"AT_{name.upper()}": at for name, at in AT.items()}}
    for names in (_COLOURS, _EFFECTS, POWERS):
        constants |= {name.replace(" ", "_"): index for index, name in enumerate(names)}
    return f"enum {{ {', '.join(f'{name} = {value}' for name, value in constants.items())} }};\n"
