import json

import pytest

from companion.cli import main
from companion.cli.analyse import analyse

ARENA = ["arena", "Quackville", "--games", "4", "--jobs", "1"]


def test_it_prints_a_line_for_each_player_and_the_capped_games(capsys):
    assert main([*ARENA, "easy,child", "random", "--cap", "5"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "player      wins    rate  95% interval",
        "easy         0.0    0.0%  0.0% to 49.0%",
        "child        0.0    0.0%  0.0% to 49.0%",
        "random       0.0    0.0%  0.0% to 49.0%",
        "Games: 4, of which capped at 5 moves: 4.",
        "Moves in a game: median 5, 95% within 5.",
    ]


def test_options_reach_the_game(capsys):
    lengths = []
    for landmarks in (2, 4):
        assert main([*ARENA, "shops", "dairies", "--json", "--option", f"landmarks={landmarks}"]) == 0
        standings = json.loads(capsys.readouterr().out)
        assert sum(player["wins"] for player in standings["players"]) == 4
        lengths.append(standings["median_length"])
    assert lengths[0] < lengths[1]


def test_each_record_is_a_line_that_analyse_plays_to_its_end(capsys, tmp_path):
    file = tmp_path / "games.jsonl"
    assert main([*ARENA, "9", "child", "child", "--option", "market=dealt", "--records", str(file), "--json"]) == 0
    lines = file.read_text().splitlines()
    seats = [json.loads(line)["seats"] for line in lines]
    assert seats[:2] == [["bot:9", "child", "child 2"], ["child", "child 2", "bot:9"]]
    winners = [names[analyse(line)["winners"][0]] for names, line in zip(seats, lines, strict=True)]
    assert len(winners) == 4
    assert json.loads(capsys.readouterr().out)["players"][0]["wins"] == winners.count("bot:9")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["hard"], "2 to 5 players, not 1"),
        (["hard", "dairys"], "did you mean dairies?"),
        (["easy", "easy", "--option", "landmarks"], "name=value"),
        (["easy", "easy", "--option", "landmarks=9"], "use one of 4, 3, 2"),
        (["easy", "easy", "--effort", "5", "--think-ms", "5"], "not both"),
        (["easy", "easy", "--records", "no/such/folder"], "Cannot write the records to no/such/folder"),
        (["easy", "easy", "--games", "0"], "--games"),
    ],
)
def test_a_mistake_is_one_line_that_names_it(capsys, arguments, complaint):
    assert main([*ARENA, *arguments]) != 0
    (line,) = capsys.readouterr().err.splitlines()
    assert complaint in line
