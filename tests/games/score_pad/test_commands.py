"""The commands, on games in cardboard."""

import csv
import json

import pytest

from companion.cli import main
from companion.cli.analyse import analyse
from companion.cli.spreadsheet import as_csv, as_text

RECORD = {
    "game": "score_pad",
    "title": "=1+1",
    "seats": ["007", 'Zoë, "Z"'],
    "options": {"wins": "lowest", "target": 66},
    "actions": ["score 1 1 87+77", "score 0 1 -12", "finish"],
}


@pytest.fixture
def run(tmp_path, capsys):
    def run(*arguments, record=None, data="data"):
        if record:
            (tmp_path / "game").write_text(record if isinstance(record, str) else json.dumps(record), encoding="utf-8")
        status = main([*arguments, *[str(tmp_path / "game")] * bool(record), "--data", str(tmp_path / data)])
        printed = capsys.readouterr()
        assert not status, printed.err
        return printed.out

    return run


@pytest.mark.parametrize("title", ["=1+1", "007", "No", "null", "“Go”: #1", "麻雀", "1e3"])
def test_a_title_comes_back_from_export_as_it_went_in(run, title):
    run("import", record=RECORD | {"title": title})
    run("import", record=run("export", "1"), data="other")
    assert json.loads(run("export", "1", "--json", data="other"))["title"] == title


def test_replay_history_and_a_backup_keep_the_title(run, tmp_path):
    assert run("import", record=RECORD) == "Imported =1+1 as game 1.\n"
    run("backup", str(tmp_path / "backup"))
    run("restore", str(tmp_path / "backup"), "--yes", data="other")
    told = run("replay", "1", data="other")
    assert told.startswith("=1+1: 007") and "007 scores −12" in told and "Result: 007 wins!" in told
    history = json.loads(run("history", "--json", data="other"))
    assert {(each["game"], each["title"]) for each in history["games"] + history["hall_of_fame"]} == {
        ("score_pad", "=1+1")
    }
    assert run("history", data="other").count("=1+1") == 3


def test_analyse_gives_the_sheet_but_no_suggestion():
    begun = RECORD | {"actions": RECORD["actions"][:1]}
    assert analyse(json.dumps(begun))["position"] == {"turn": 0, "scores": [[], [164]]}
    assert "no computer players" in analyse(json.dumps(begun | {"ask": {}}))["error"]


def test_the_csv_has_a_row_for_every_play_of_every_game(run):
    run("import", record=RECORD)
    for _ in range(21):
        run("import", record={"game": "quackville", "seats": ["Миша", "Ann", "bot:3"]})
    text = run("history", "--csv")
    header, newest, *others, oldest = csv.reader(text.removeprefix("\ufeff").splitlines())
    assert (text[0], len(others), header[5:9]) == (
        "\ufeff",
        20,
        ["Player 1", "Place 1", "Points 1", "Computer level 1"],
    )
    assert newest[2:6] + newest[-4:] == ["Quackville", "on the table", "", "Миша", "Zip", "", "", "3"]
    assert oldest[2:] == ["'=1+1", "finished", "'007", "'007", "1", "-12", "", 'Zoë, "Z"', "2", "164", *[""] * 5]


@pytest.mark.parametrize(
    "words",
    [
        "=A1",
        "+1",
        "-x",
        "@Ann",
        "007",
        "1/2",
        "May 5",
        "1 March",
        "3 März",
        "5 lipca",
        "TRUE",
        "wahr",
        "Fałsz",
        "１２",
        "'Til",
        "#N/A",
    ],
)
def test_what_a_spreadsheet_would_read_as_something_else_is_marked_as_text(words):
    assert as_text(words) == f"'{words}"


@pytest.mark.parametrize("words", ["7 Wonders", "Frog 2", "May", "麻雀", "🦊", "D’Arcy"])
def test_other_names_are_left_as_they_are(words):
    assert as_text(words) == words


def test_the_separator_suits_the_tables_language_and_the_other_hides_no_formula():
    row = [-5, "Ann;=A1", "Ben, @Cy"]
    assert as_csv([row], "en").decode("utf-8-sig") == '-5,"Ann;\'=A1","Ben, @Cy"\r\n'
    assert as_csv([row], "de").decode("utf-8-sig") == '-5;"Ann;=A1";"Ben,\' @Cy"\r\n'
