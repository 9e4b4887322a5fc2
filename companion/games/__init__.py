"""Finds the games: every folder in this package, and every entry point in the group `companion.games`."""

import logging
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from importlib.metadata import entry_points
from pkgutil import iter_modules
from typing import NamedTuple

from companion.core.game import Game, Games, without_cardboard
from companion.guard import checked, guarded
from companion.language import add_catalogues
from companion.paths import game_folder

# Other folders are found without being listed. Among games of the same `order`, these come first in the lobby.
_FOLDERS = ("quackville", "feed_the_ducks", "hick_hack", "pig", "shut_the_box", "yatzy", "score_pad")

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
                if checked(game).id in games:
                    raise ValueError(f"{games[game.id].package} already has a game with the id {game.id}")
                add_catalogues(game_folder(game))
                games[game.id] = game if name in _FOLDERS and game.package.startswith(__name__) else guarded(game)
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


GAMES, BROKEN = find_games()
TABLE_GAMES = without_cardboard(GAMES)
