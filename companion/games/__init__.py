"""Finds the games: every folder in this package, and every entry point in the group `companion.games`."""

import logging
import re
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from importlib.metadata import entry_points
from pkgutil import iter_modules
from typing import NamedTuple

from companion.core.game import Game, Games
from companion.language import add_catalogues
from companion.paths import game_folder

# Folders are found without being listed. Among games of the same `order`, these come first in the lobby.
_FOLDERS = (
    "quackville",
    "feed_the_ducks",
)

log = logging.getLogger(__name__)


class BrokenGame(NamedTuple):
    name: str  # of its folder or entry point
    cause: str


def find_games() -> tuple[Games, tuple[BrokenGame, ...]]:
    """The games by id, in the lobby's order, and those that could not be loaded."""
    games: dict[str, Game] = {}
    broken = []
    for name, load in _offers():
        try:
            offered = load()
            for game in offered if isinstance(offered, tuple) else (offered,):
                add_catalogues(game_folder(_checked(game, games)))
                games[game.id] = game
        except (Exception, SystemExit) as error:
            broken.append(BrokenGame(name, f"{type(error).__name__}: {error}"))
            log.warning("The game %s is left out: %s", *broken[-1])
    return {game.id: game for game in sorted(games.values(), key=lambda game: game.order)}, tuple(broken)


def _offers() -> Iterator[tuple[str, Callable[[], object]]]:
    folders = (module.name for module in iter_modules(__path__) if module.ispkg)
    for folder in dict.fromkeys((*_FOLDERS, *folders)):
        yield folder, partial(_load_folder, folder)
    for entry in sorted(entry_points(group=__name__), key=lambda entry: entry.name):
        yield entry.name, entry.load


def _load_folder(folder: str) -> object:
    """The folder's `GAME`, or its tuple `GAMES` where several games share it."""
    module = import_module(f"{__name__}.{folder}")
    return getattr(module, "GAMES", None) or module.GAME


def _checked(game: object, others: Games) -> Game:
    if not isinstance(game, Game):
        raise TypeError(f"it offers a {type(game).__name__}, not a Game")
    if not re.fullmatch(r"[a-z0-9_]{1,60}", game.id):
        raise ValueError(f"its id {game.id!r} must be 1 to 60 small letters, digits and underscores")
    if game.id in others:
        raise ValueError(f"{others[game.id].package} already has a game with the id {game.id}")
    if not game.seats:
        raise ValueError("its `seats` are empty")
    return game


GAMES, BROKEN = find_games()
