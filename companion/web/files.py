"""The page's files: the shell, each game's board, the drawings, the sounds and the typeface.

Nothing else can be fetched.
"""

import base64
import gzip
import hashlib
import json
import re
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import fontpkg_nunito

from companion.art.bodies import draw_body
from companion.core.game import Games
from companion.language import catalogue
from companion.paths import game_folder, picture_file
from companion.sounds import sound_file

STATIC = Path(__file__).parent / "static"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".mp3": "audio/mpeg",
    ".wav": "audio/wav",
}
_NAME = r"((?:\w{1,60}/)?[\w-]{1,160})"
_PICTURE = re.compile(rf"/art/{_NAME}\.svg", re.ASCII)
_SOUND = re.compile(rf"/sounds/{_NAME}", re.ASCII)
_COUNTS = (0, 1, 2, 3, 5, 6, 7, 11, 100)  # one of each plural form, in any language
_STRING = r'("(?:[^"\\\n]|\\.)*")'
_WORDED = re.compile(rf"\bt\(\s*{_STRING}|\bplural\(\s*{_STRING},\s*{_STRING}")


class File(NamedTuple):
    packed: bytes  # gzip
    content_type: str
    etag: str
    caching: str


class Files:
    def __init__(self, games: Games) -> None:
        self._games = games
        self._paths = {"/": STATIC / "index.html", "/nunito.ttf": fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"}
        folders = {"/static": STATIC} | {f"/games/{id}": game_folder(game) / "phone" for id, game in games.items()}
        for prefix, folder in folders.items():
            for path in sorted(folder.rglob("*")):
                if path.suffix in _TYPES and path.suffix != ".html":
                    self._paths[f"{prefix}/{path.relative_to(folder).as_posix()}"] = path
        self._files: dict[Path, File] = {}
        for path in self._paths.values():
            self._load(path)

    def find(self, address: str) -> File | None:
        path = self._paths.get(address)
        if picture := _PICTURE.fullmatch(address):
            if body := draw_body(picture[1], self._games):  # not kept, as there is no end of them
                return _packed(body.encode(), ".svg")
            path = picture_file(picture[1], self._games)
        elif sound := _SOUND.fullmatch(address):
            path = sound_file(sound[1], self._games)
        return self._load(path) if path else None

    @cached_property
    def boards(self) -> list[str]:
        """The boards' files, so that the page asks only for those that exist."""
        return [address[1:] for address in self._paths if address.endswith(("/board.js", "/board.css"))]

    @cached_property
    def version(self) -> str:
        """An open page reloads itself when this changes."""
        return _digest("".join(self._load(path).etag for path in self._paths.values()).encode())

    @cached_property
    def import_map_hash(self) -> str:
        """The one inline script, which lets the page live in a folder of a public address."""
        page = self._paths["/"].read_bytes()
        script = page.partition(b'<script type="importmap">')[2].partition(b"</script>")[0]
        return "sha256-" + base64.b64encode(hashlib.sha256(script).digest()).decode()

    def words(self, language: str) -> dict[str, str | dict[int, str]]:
        """The translations of what the scripts word with `t`, and with `plural` under "one|many" for some counts."""
        words: dict[str, str | dict[int, str]] = {}
        translations = catalogue(language)
        scripts = (path.read_text("utf-8") for path in self._paths.values() if path.suffix == ".js")
        for found in _WORDED.finditer("".join(scripts)):
            single, one, many = (json.loads(string or '""') for string in found.groups())
            if not single:
                words[f"{one}|{many}"] = {count: translations.ngettext(one, many, count) for count in _COUNTS}
            elif (translated := translations.gettext(single)) != single:
                words[single] = translated
        return words

    def _load(self, path: Path) -> File:
        if path not in self._files:
            self._files[path] = _packed(path.read_bytes(), path.suffix)
        return self._files[path]


def _packed(content: bytes, suffix: str) -> File:
    caching = "no-cache" if suffix in (".html", ".js", ".css") else "max-age=86400"
    return File(gzip.compress(content, 6, mtime=0), _TYPES[suffix], f'"{_digest(content)}"', caching)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
