"""The package as it is installed, away from the clone."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

PROJECT = Path(__file__).parents[1]

USE_IT = """
import companion
from companion.cli import main
from companion.display.picture import render
from companion.games import GAMES
from companion.rehearsal.rig import Rig

rig = Rig()
rig.start("quackville", ["bot:hard", "Αλέξης"])
rig.wait_for_prompt()
assert render(rig.tv(), GAMES, (1280, 720)).flaws == []
assert main(["install", "--root", "root"]) == 0
print(companion.__file__)
"""


def test_the_wheel_holds_every_file_and_works_on_its_own(tmp_path):
    [wheel] = WheelBuilder(str(PROJECT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    for folder, inside in (("companion", ""), ("firmware", "companion/shipped"), ("systemd", "companion/shipped")):
        for path in (PROJECT / folder).rglob("*"):
            if path.is_file() and "__pycache__" not in path.parts:
                assert (tmp_path / "site" / inside / path.relative_to(PROJECT)).is_file(), path
    assert (tmp_path / "site/companion/shipped/constraints.txt").is_file()
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
    printed = subprocess.check_output([sys.executable, "-c", USE_IT], cwd=tmp_path, env=environment, text=True)
    assert printed.splitlines()[-1].startswith(str(tmp_path / "site"))
    assert (tmp_path / "root/etc/udev/rules.d/99-companion-pad.rules").is_file()
