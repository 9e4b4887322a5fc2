"""Odd terminals and odd paths get an answer, never a traceback."""

import os
import subprocess
import sys

import pytest

from companion.cli import main

RECORD = "game: quackville\nseats: [Zoë, 小鸭]\nactions: [roll 1, dice 1]\n"


def shell(line, folder, **environment):
    (folder / "game.yaml").write_text(RECORD, encoding="utf-8")
    command = f"{sys.executable} -m companion {line}".replace("HERE", str(folder))
    return subprocess.run(command, shell=True, capture_output=True, env=os.environ | environment)


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("import - --data HERE/data <&-", 1, b"This is empty"),
        ("import HERE/game.yaml --data HERE/data <&- >&- 2>&-", 0, b""),
        ("replay HERE/game.yaml --data HERE/data >/dev/full", 1, b"No space left"),
    ],
)
def test_a_closed_or_full_stream(tmp_path, line, status, said):
    done = shell(line, tmp_path)
    assert (done.returncode, done.stderr.count(b"\n"), said in done.stderr) == (status, status, True)


def test_a_latin_1_terminal_gets_the_letters_that_it_has(tmp_path):
    done = shell("replay HERE/game.yaml --data HERE/data", tmp_path, PYTHONIOENCODING="latin-1")
    assert done.stdout.decode("latin-1").startswith("Quackville: Zoë, ??\n")


@pytest.mark.parametrize("command", ["status", "history", "run"])
@pytest.mark.parametrize("option", ["--data", "--config"])
@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("~nobody-here/x", "no home folder"),
        ("loop", "symbolic links"),
        ("loop/x", "symbolic links"),
        ("x" * 300, "long"),
    ],
    ids=["home", "loop", "below a loop", "long"],
)
def test_a_path_that_leads_nowhere_is_named(tmp_path, monkeypatch, capsys, command, option, path, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "loop").symlink_to("loop")
    assert main([command, "--data", "data", option, path]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert option in line
    assert cause in line
