"""Games from other packages, installed by pip into a folder of their own, and from folders that nothing names."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import companion.games
from companion import language
from companion.games import GAMES, find_games
from companion.language import catalogue, word
from companion.paths import game_folder, picture_file
from tests.support import last_crumb

EXAMPLE = Path(last_crumb.__file__).read_text()
GERMAN = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8"\n\nmsgid "Last Crumb"\nmsgstr "Letzter Krümel"\n'
FILES = {
    "last_crumb/__init__.py": EXAMPLE,
    "last_crumb/art/cover.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"/>',
    "last_crumb/phone/board.js": "export default () => null;",
    "last_crumb/locale/de.po": GERMAN,
    "lone_crumb.py": EXAMPLE.replace('id="last_crumb"', 'id="lone_crumb"'),
    "crashes.py": "1 / 0",
    "exits.py": "raise SystemExit(3)",
    "second_ducks.py": EXAMPLE.replace('id="last_crumb"', 'id="feed_the_ducks"'),
    "shouting.py": EXAMPLE.replace('id="last_crumb"', 'id="../LOUD"'),
    "crumbs-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: crumbs\nVersion: 1\n",
    "crumbs-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "crumbs-1.dist-info/RECORD": "",
    "crumbs-1.dist-info/entry_points.txt": """[companion.games]
last_crumb = last_crumb:GAME
lone_crumb = lone_crumb:GAME
crashes = crashes:GAME
exits = exits:GAME
gone = gone:GAME
no_game = last_crumb:Plate
second_ducks = second_ducks:GAME
shouting = shouting:GAME
""",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    with zipfile.ZipFile(wheel := folder / "crumbs-1-py3-none-any.whl", "w") as archive:
        for name, text in FILES.items():
            archive.writestr(name, text)
    install = ["install", "--quiet", "--no-index", "--no-compile", "--target", folder / "site", wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    return folder / "site"


@pytest.fixture
def found(site, monkeypatch):
    monkeypatch.syspath_prepend(site)
    monkeypatch.setattr(language, "_folders", list(language._folders))
    yield find_games()
    catalogue.cache_clear()
    for name in ("last_crumb", "lone_crumb", "second_ducks", "shouting"):
        del sys.modules[name]


def test_installed_games_follow_the_shipped_ones_with_their_own_files(found, site):
    games, _ = found
    assert list(games) == [*GAMES, "last_crumb", "lone_crumb"]
    assert picture_file("last_crumb/cover", games) == site / "last_crumb/art/cover.svg"
    assert (game_folder(games["last_crumb"]) / "phone/board.js").is_file()
    assert word(games["last_crumb"].title, "de") == "Letzter Krümel"
    assert picture_file("lone_crumb/cover", games).name == "logo.svg"


def test_a_broken_game_is_named_with_its_cause_and_left_out(found):
    games, broken = found
    assert games["feed_the_ducks"] is GAMES["feed_the_ducks"]
    assert dict(broken) == {
        "crashes": "ZeroDivisionError: division by zero",
        "exits": "SystemExit: 3",
        "gone": "ModuleNotFoundError: No module named 'gone'",
        "no_game": "TypeError: it offers a StructMeta, not a Game",
        "second_ducks": "ValueError: companion.games.feed_the_ducks already has a game with the id feed_the_ducks",
        "shouting": "ValueError: its id '../LOUD' must be 1 to 60 small letters, digits and underscores",
    }


def test_the_commands_play_an_installed_game_and_name_the_broken_ones(site):
    record = {"game": "last_crumb", "seats": ["Ann", "Ben"], "actions": ["peck 3"] * 3 + ["peck 1"], "ask": {}}
    done = subprocess.run(
        [sys.executable, "-m", "companion", "analyse"],
        input=json.dumps(record),
        env={**os.environ, "PYTHONPATH": os.pathsep.join([str(site), *sys.path])},
        capture_output=True,
        text=True,
        check=True,
    )
    assert json.loads(done.stdout)["suggestion"] == "peck 3"
    assert "The game crashes is left out: ZeroDivisionError" in done.stderr


@pytest.mark.parametrize("listed", [False, True])
def test_a_folder_is_found_whether_or_not_it_is_listed(tmp_path, monkeypatch, listed):
    shutil.copytree(Path(last_crumb.__file__).parent, tmp_path / "last_crumb")
    monkeypatch.setattr(companion.games, "__path__", [*companion.games.__path__, str(tmp_path)])
    monkeypatch.setattr(language, "_folders", list(language._folders))
    if listed:
        monkeypatch.setattr(companion.games, "_FOLDERS", (*companion.games._FOLDERS, "last_crumb"))
    games, broken = find_games()
    del sys.modules["companion.games.last_crumb"]
    assert (set(games), broken) == ({*GAMES, "last_crumb"}, ())
