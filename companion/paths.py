"""Where the files that ship with the package, and with each game, are."""

from importlib import import_module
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
    if not hasattr(module, "__path__"):  # a lone module has no folder, and must not be given all of site-packages
        return Path(str(module.__file__)).with_suffix("")
    return Path(module.__path__[0])


def picture_file(picture: str, games: Games) -> Path:
    """The SVG for "coin" or "quackville/dairy". A game with no such drawing gets the table's own logo."""
    owner, _, name = picture.rpartition("/")
    folder = game_folder(games[owner]) if owner in games else _PACKAGE
    path = folder / "art" / f"{name}.svg"
    return path if path.is_file() else _PACKAGE / "art" / "logo.svg"
