"""The sound files that the TV and phones both play. scripts/make_sounds.py makes those in this folder."""

from pathlib import Path

from companion.core.game import Games
from companion.core.presenter import Sound
from companion.paths import game_folder

FOLDER = Path(__file__).parent
POND: Sound = "pond"
SUFFIXES = (".mp3", ".wav")  # what SDL and every phone's browser can decode


def sound_file(sound: Sound, games: Games) -> Path | None:
    """The file for "dice" or "last_crumb/peck", if there is one."""
    owner, _, name = sound.rpartition("/")
    folder = game_folder(games[owner]) / "sounds" if owner in games else FOLDER
    return next((path for suffix in SUFFIXES if (path := folder / f"{name}{suffix}").is_file()), None)
