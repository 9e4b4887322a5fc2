"""export, import, history and replay."""

import json
from contextlib import closing, nullcontext
from io import StringIO

import pytest

from companion.cli import main
from companion.cli.columns import columns
from companion.files.records import record_as_yaml
from companion.games import GAMES
from companion.storage import Journal
from companion.storage.lock import hold_data_folder
from tests.storage.engine import running_engine
from tests.storage.saves import folder_content, made_up, write
from tests.support.disk import full_disk
from tests.support.playing import new_match, random_play

BEGUN = "game: quackville\nseats: [No, Zoë, bot:hard]\nactions: [Roll 1, dice 2, Buy Duck Farm]\n"
WON = """
game: quackville
seats: [Ann, bot:easy]
options: {landmarks: 2}
start:
  turn: 0
  players: [{coins: 30, buildings: {}, landmarks: [arcade]}, {coins: 0, buildings: {}, landmarks: []}]
actions: [roll 1, dice 1, buy fun_fair]
"""


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def run(data, tmp_path, capsys):
    """Returns what a command printed: on standard output, or for a failure its one line of error."""

    def run(*arguments, record=None, fails=False):
        if record is not None:
            (tmp_path / "game.yaml").write_text(record, encoding="utf-8")
            arguments = (*arguments, str(tmp_path / "game.yaml"))
        status = main([*arguments, "--data", str(data)])
        out, error = capsys.readouterr()
        assert (bool(status), error.count("\n")) == (fails, fails), error
        return error if fails else out

    return run


def test_an_import_is_the_current_game_and_the_one_before_stays(run):
    assert run("import", record=BEGUN) == "Imported Quackville as game 1.\n"
    first = run("export")
    assert first.startswith("format: 1\ngame: quackville\nseats: ['No', Zoë, 'bot:hard']\nnames: ['No', Zoë, Robo]\n")
    assert first.endswith("actions:\n- roll 1\n- dice 2\n- buy duck_farm\n")
    run("import", record=WON)
    assert json.loads(run("export", "--json"))["start"]["players"][0]["coins"] == 30
    assert run("export", "1") == first


@pytest.mark.parametrize("record", [BEGUN.replace("dice 2", "dice 7"), "game: [", ""])
def test_a_failed_import_changes_nothing(run, data, record):
    assert "game.yaml" in run("import", record=record, fails=True)
    assert not data.exists()
    run("import", record=BEGUN)
    before = folder_content(data)
    run("import", record=record, fails=True)
    assert folder_content(data) == before


def test_an_import_keeps_out_of_a_folder_whose_engine_is_still_starting(run, data):
    with hold_data_folder(data):
        assert "already running" in run("import", record=BEGUN, fails=True)
    assert folder_content(data) == {}


def test_reading_commands_say_when_there_is_nothing_and_create_nothing(run, data):
    assert "no game on the table" in run("export", fails=True)
    assert "no saved game 7" in run("export", "7", fails=True)
    assert "no saved game 7" in run("replay", "7", fails=True)
    assert "no saved games" in run("history")
    assert json.loads(run("history", "--json")) == {"games": [], "hall_of_fame": []}
    assert not data.exists()


def test_all_four_work_with_a_running_engine_that_resumed_where_chance_was_due(run, data):
    run("import", record="game: quackville\nseats: [Ann, Ben]\nactions: [roll 1]")
    with running_engine(data):
        assert json.loads(run("export", "--json"))["actions"][1].startswith("dice")
        assert run("import", record=BEGUN) == "Imported Quackville as game 2.\n"
        assert run("export") == run("export", "2")
        assert [game["current"] for game in json.loads(run("history", "--json"))["games"]] == [True, False]
        assert "Ann rolls" in run("replay", "1")


def test_history_lists_games_and_fame(run):
    for record in (WON, WON.replace("dice 1", "dice 4").replace("Ann", "ann"), BEGUN):
        run("import", record=record)
    history = json.loads(run("history", "--json"))
    assert [(game["id"], game["winners"]) for game in history["games"]] == [(3, []), (2, [0]), (1, [0])]
    assert history["hall_of_fame"] == [
        {"person": 1, "name": "Ann", "game": "quackville", "played": 2, "wins": 2, "streak": 2, "best_streak": 2}
    ]
    lines = run("history", "--limit", "2").splitlines()
    assert lines[1].endswith("No, Zoë, Robo      3  on the table")
    assert lines[2].endswith("Ann won")
    assert lines[3] == "For older games, add --before 2"
    assert lines[-1].split() == ["Ann", "Quackville", "2", "2", "2", "2"]
    assert [game["id"] for game in json.loads(run("history", "--json", "--finished", "--before", "2"))["games"]] == [1]


def test_a_finished_game_imported_twice_counts_once(run):
    run("import", record=WON)
    run("import", record=run("export"))
    assert [fame["played"] for fame in json.loads(run("history", "--json"))["hall_of_fame"]] == [1]


def test_names_and_the_last_round_survive_export_and_name_the_winner(run):
    run("import", record=WON.replace("[Ann, bot:easy]", "[bot:easy, bot:easy]\nnames: [Beep, Robo]"))
    assert "Result: Beep wins!" in run("replay", "1")
    assert "Result: Beep wins!" in run("replay", record=run("export"))
    run("import", record=BEGUN + "last_round: true")
    assert json.loads(run("export", "--json"))["last_round"] is True


def test_an_import_on_a_full_disk_says_so_and_changes_nothing(run, data, tmp_path):
    run("import", record=BEGUN)
    with full_disk():
        assert "cannot save" in run("import", str(tmp_path / "game.yaml"), fails=True)
    assert len(json.loads(run("history", "--json"))["games"]) == 1


def test_a_game_whose_package_is_gone_is_listed_exported_and_not_replayed(run, data):
    with closing(Journal(data)) as journal:
        write(journal, made_up(1, game="snap"))
    assert "snap (not installed)" in run("history")
    assert "game: snap" in run("export", "1")
    assert "“snap” is not installed" in run("replay", "1", fails=True)


@pytest.mark.parametrize("running", [False, True])
def test_a_backup_is_restored_and_a_bad_one_changes_nothing(run, data, tmp_path, running, monkeypatch):
    file, cut = tmp_path / "family.backup", tmp_path / "cut.backup"
    assert "nothing to back up" in run("backup", str(file), fails=True)
    run("import", record=WON)
    run("import", record=BEGUN)
    with running_engine(data) if running else nullcontext():
        then = run("history", "--json"), run("export")
        assert run("backup", str(file)) == f"Backed up 2 games and 3 people to {file}.\n"
        assert file.stat().st_mode & 0o777 == 0o600
        assert "own files" in run("backup", str(data / "journal.db"), fails=True)
        run("import", record=WON.replace("Ann", "Cy"))
        later = run("history", "--json")
        cut.write_bytes(file.read_bytes()[:-9])
        assert "cut short" in run("restore", str(cut), "--yes", fails=True)
        monkeypatch.setattr("sys.stdin", StringIO(""))
        assert "--yes" in run("restore", str(file), fails=True)
        assert run("history", "--json") == later
        assert "journal.before-restore-1.db" in run("restore", str(file), "--yes")
        assert (run("history", "--json"), run("export")) == then
        assert not running or "Zoë" in run("status")


def test_columns_line_up_and_never_pass_on_control_characters():
    assert (
        columns([("Name", "Wins"), ("小鸭", 1), ("007", 2), ("\x1b[2J", 10)])
        == "Name  Wins\n小鸭     1\n007      2\n?[2J    10"
    )


def test_replay_tells_a_file_and_a_save_alike(run):
    told = run("replay", record=BEGUN)
    assert "   3  No buys the Duck Farm" in told
    assert "Not finished: waiting for Zoë." in told
    run("import", record=BEGUN)
    assert run("replay", "1") == told


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES.keys())
def test_replay_has_every_line_of_the_log_and_the_result(run, game):
    *_, match = random_play(new_match(game, 3), seed=3, cap=200)
    log = [str(text) for text in match.log()]
    if not match.over:
        match.end("draw")
    lines = run("replay", record=record_as_yaml(match.record)).splitlines()
    assert [line[6:] for line in lines[2 : 2 + len(log)]] == log
    assert lines[3 + len(log)] == f"Result: {match.verdict(match.record.seats)}"
