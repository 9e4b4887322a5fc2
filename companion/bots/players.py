"""Finds the computer players of a game, and asks them for a move."""

from collections.abc import Mapping
from functools import partial
from pkgutil import resolve_name
from random import Random
from typing import Any

from companion.bots.generic import GenericBot, judge_by_playouts
from companion.core.game import Game
from companion.core.thinking import Bot, Budget, Judge, LadderBot, Level, strength_of


def decide(game: Game, view: Any, seat: int, level: Level, budget: Budget, rng: Random) -> str:
    """The action of a waiting seat, from that seat's view alone."""
    return load_bot(game)(view, seat, level, budget, rng)


def load_bot(game: Game) -> Bot:
    """The game's player for every level. The first call imports it, so make it before a clock starts."""
    ladder: LadderBot = resolve_name(game.ladder) if game.ladder else GenericBot(game.rules)
    return lambda view, seat, level, budget, rng: ladder(view, seat, strength_of(level), budget, rng)


def load_baselines(game: Game) -> Mapping[str, Bot]:
    baselines: Mapping[str, Bot] = resolve_name(game.baselines) if game.baselines else {}
    return baselines


def load_judge(game: Game, seats: int) -> Judge:
    """The game's own judge of a state, or else one that plays it out at random."""
    judge: Judge = resolve_name(game.judge) if game.judge else partial(judge_by_playouts, game.rules, seats)
    return judge
