"""Finds the computer players of a game, and asks them for a move."""

from collections.abc import Mapping
from functools import partial
from pkgutil import resolve_name
from random import Random
from typing import Any

from companion.bots.generic import GenericBot, judge_by_playouts
from companion.core.game import Game
from companion.core.thinking import NAMED_LEVELS, Bot, Budget, Judge, LadderBot, Level, strength_of

_RANDOM_MOVES_AT_ONE = 0.5  # of a bot that knows only the named levels


def decide(game: Game, view: Any, seat: int, level: Level, budget: Budget, rng: Random) -> str:
    """The action of a waiting seat, from that seat's view alone."""
    return load_bot(game)(view, seat, level, budget, rng)


def load_bot(game: Game) -> Bot:
    """The game's player for every level. The first call imports it, so make it before a clock starts."""
    ladder: LadderBot
    if game.ladder:
        ladder = resolve_name(game.ladder)
    elif game.bot:
        ladder = partial(_between_named_levels, game, resolve_name(game.bot))
    else:
        ladder = GenericBot(game.rules)
    return lambda view, seat, level, budget, rng: ladder(view, seat, strength_of(level), budget, rng)


def load_baselines(game: Game) -> Mapping[str, Bot]:
    baselines: Mapping[str, Bot] = resolve_name(game.baselines) if game.baselines else {}
    return baselines


def load_judge(game: Game, seats: int) -> Judge:
    """The game's own judge of a state, or else one that plays it out at random."""
    judge: Judge = resolve_name(game.judge) if game.judge else partial(judge_by_playouts, game.rules, seats)
    return judge


def _between_named_levels(
    game: Game, bot: Bot, view: Any, seat: int, strength: int, budget: Budget, rng: Random
) -> str:
    """Makes ten levels of a bot that knows three: each move is of the named level below or of the one above."""
    below = [name for name, named in NAMED_LEVELS.items() if named <= strength]
    above = next(name for name, named in NAMED_LEVELS.items() if named >= strength)
    if not below:
        if rng.random() < _RANDOM_MOVES_AT_ONE:
            return rng.choice(game.rules.legal(game.rules.sample(view, rng), seat))
        return bot(view, seat, above, budget, rng)
    lower, upper = NAMED_LEVELS[below[-1]], NAMED_LEVELS[above]
    rises = lower < strength and rng.random() < (strength - lower) / (upper - lower)
    return bot(view, seat, above if rises else below[-1], budget, rng)
