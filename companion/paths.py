"""Where the files that ship with the package, and with each game, are."""

import re
from importlib import import_module
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

from companion.core.game import Game, Games

_PACKAGE = Path(__file__).parent


def shipped(name: str) -> Path:
    """`firmware`, `systemd` or `config.yaml`: inside an installed wheel, or beside the package in a clone."""
    packed = _PACKAGE / "shipped" / name
    return packed if packed.exists() else _PACKAGE.parent / name


def game_folder(game: Game) -> Path:
    """The folder that holds the game's art/, sounds/, phone/ and locale/."""
    module = import_module(game.package)
    return Path(module.__path__[0]) if hasattr(module, "__path__") else Path(str(module.__file__)).parent


def picture_file(picture: str, games: Games) -> Path:
    """The SVG for "coin" or "quackville/dairy". A game with no such drawing gets the table's own logo."""
    owner, _, name = picture.rpartition("/")
    folder = game_folder(games[owner]) if owner in games else _PACKAGE
    path = folder / "art" / f"{name}.svg"
    return path if path.is_file() else _PACKAGE / "art" / "logo.svg"


def catalogue_files(language: str) -> list[Path]:
    """The language's .po files: the table's own, then those of its games and of the packages that offer games."""
    pattern = f"locale/{language}.po"
    files = [*_PACKAGE.glob(pattern), *sorted(_PACKAGE.glob(f"*/**/{pattern}"))]
    for package in sorted({re.split(r"\W", entry.value)[0] for entry in entry_points(group="companion.games")}):
        spec = find_spec(package) if package else None  # it imports nothing, so a broken package does no harm
        for folder in (spec and spec.submodule_search_locations) or ():
            files += sorted(Path(folder).rglob(pattern))
    return files
