"""Finds the computer players of a game, and asks them for a move."""

from collections.abc import Mapping
from pkgutil import resolve_name
from random import Random
from typing import Any

from companion.bots.generic import GenericBot
from companion.core.game import Game
from companion.core.thinking import Bot, Budget, Level


def load_bot(game: Game) -> Bot:
    """The game's own bot, or else the generic one. The first call imports it, so make it before a clock starts."""
    bot: Bot = resolve_name(game.bot) if game.bot else GenericBot(game.rules)
    return bot


def load_baselines(game: Game) -> Mapping[str, Bot]:
    baselines: Mapping[str, Bot] = resolve_name(game.baselines) if game.baselines else {}
    return baselines


def decide(game: Game, view: Any, seat: int, level: Level, budget: Budget, rng: Random) -> str:
    """The action of a waiting seat, from that seat's view alone."""
    return load_bot(game)(view, seat, level, budget, rng)
