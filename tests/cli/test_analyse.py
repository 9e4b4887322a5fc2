import json
import subprocess
import sys
from io import BufferedReader, BytesIO, TextIOWrapper

import pytest

from companion.cli import main
from companion.games import GAMES, TABLE_GAMES
from tests.files.editors import however_saved
from tests.support.playing import new_match, random_play

RECORD = {"game": "quackville", "seats": ["Ann", "Zoë"], "actions": ["roll 1", "dice 2"]}


@pytest.fixture
def analyse(monkeypatch, capsys):
    def analyse(*lines, files=(), saved=str.encode):
        text = "".join(
            (line if isinstance(line, str) else json.dumps(line, ensure_ascii=False)) + "\n" for line in lines
        )
        monkeypatch.setattr(sys, "stdin", TextIOWrapper(BufferedReader(BytesIO(saved(text)))))
        status = main(["analyse", *map(str, files)])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return analyse


def test_the_answer_has_the_position_the_choices_and_the_log(analyse):
    status, [answer] = analyse(RECORD)
    assert (status, list(answer)) == (0, ["position", "waiting", "legal", "winners", "log"])
    assert [player["coins"] for player in answer["position"]["players"]] == [4, 3]
    assert (answer["waiting"], answer["winners"]) == ([0], [])
    assert {"pass", "buy duck_farm"} <= set(answer["legal"])
    assert answer["log"][0] == "Ann rolls a 2."


def test_chance_and_a_draw_have_no_legal_actions(analyse):
    _, answers = analyse({**RECORD, "actions": ["roll 1"]}, {**RECORD, "ended": "draw"})
    assert [(answer["waiting"], answer["legal"]) for answer in answers] == [("chance", []), ([], [])]


@however_saved
def test_lines_may_come_from_any_editor(analyse, saved):
    assert analyse(RECORD, "", RECORD, saved=saved) == (0, analyse(RECORD)[1] * 2)


@pytest.mark.parametrize(
    ("line", "at"),
    [
        ("not a record", None),
        ('{"game": ', None),
        ("[1, 2]", None),
        ('{"game": "\\ud800", "seats": []}', None),
        pytest.param("x" * 3_000_000, None, id="long"),
        ({**RECORD, "game": "chess"}, None),
        ({**RECORD, "actions": ["roll 1", "dice 2", "buy moon"]}, 2),
        ({**RECORD, "ask": {"seat": 1}}, None),
        ({**RECORD, "ask": {"level": "expert"}}, None),
        ({**RECORD, "ask": {"think_ms": -1}}, None),
        ({**RECORD, "ask": {}, "actions": ["roll 1"]}, None),
    ],
)
def test_a_bad_line_is_answered_and_the_next_is_read(analyse, line, at):
    status, [bad, good] = analyse(line, RECORD)
    assert (status, list(bad), bad["at"], good["waiting"]) == (1, ["error", "at"], at, [0])
    assert "program failed" not in bad["error"]


def test_a_fault_in_a_game_spoils_only_its_own_line(analyse, monkeypatch):
    monkeypatch.setattr(GAMES["quackville"].rules, "apply", lambda state, action: 1 / 0)
    status, [bad, good] = analyse(RECORD, {**RECORD, "actions": []})
    assert (status, good["waiting"]) == (1, [0])
    assert "ZeroDivisionError" in bad["error"]


def test_each_file_gets_one_answer(analyse, tmp_path):
    (tmp_path / "a.yaml").write_text("game: quackville\nseats: [Ann, Ben]\n")
    (tmp_path / "b.json").write_text(json.dumps(RECORD, indent=2))
    status, answers = analyse(files=[tmp_path / "a.yaml", tmp_path / "missing", tmp_path, tmp_path / "b.json"])
    assert (status, [answer.get("waiting") for answer in answers]) == (1, [[0], None, None, [0]])
    assert "missing: No such file" in answers[1]["error"]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("game", TABLE_GAMES.values(), ids=TABLE_GAMES.keys())
def test_a_suggestion_is_legal_and_with_effort_repeatable(analyse, game, level):
    match = next(now for now in random_play(new_match(game, 3), seed=2) if len(now.actions) > 4 and now.legal())
    ask = {"seat": match.waiting_seats[-1], "level": level, "effort": 200, "seed": 7}
    line = {"game": game.id, "seats": match.record.seats, "actions": match.actions, "ask": ask}
    _, [first, second, hurried] = analyse(line, line, {**line, "ask": {**ask, "effort": None, "think_ms": 0}})
    assert first["suggestion"] == second["suggestion"]
    assert {first["suggestion"], hurried["suggestion"]} <= set(game.rules.legal(match.state, ask["seat"]))


def test_each_line_is_answered_before_the_next_is_sent():
    command = [sys.executable, "-m", "companion", "analyse"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for line, key in (("1", "error"), (json.dumps(RECORD), "position")):
            print(line, file=process.stdin, flush=True)
            assert key in json.loads(process.stdout.readline())
    assert process.returncode == 1
