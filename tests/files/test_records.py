import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.core.errors import Refused
from companion.core.record import Record
from companion.core.seats import tidy_name
from companion.files.encoding import Flaw, decode
from companion.files.records import parse_record, read_record, record_as_json, record_as_yaml
from companion.games import GAMES
from tests.files.editors import however_saved
from tests.support.playing import new_match, random_play

HEAD = "game: quackville\nseats: [Ann, Ben]\n"
ACTIONS = ["roll 1", "dice 2", "buy duck_farm"]
either_form = pytest.mark.parametrize("write", [record_as_yaml, record_as_json])


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "game.yaml").write_bytes(content.encode() if isinstance(content, str) else content)
        return read_record(tmp_path / "game.yaml", GAMES).record

    return read


@however_saved
@pytest.mark.parametrize(
    "text",
    [
        "Game: Quackville\nSeats: [No, 007, Zoë, BOT:Hard]\nactions:\n- Roll 1\n- DICE  2\n- Buy Duck Farm\n",
        "game: quackville\nseats: No, 007, Zoë, bot:hard\nactions: roll 1, dice 2, buy duck-farm\n",
        "game: quackville\nseats: [No, 007, “Zoë”, bot: hard]\noptions:\nactions: [roll 1, dice 2, buy duck_farm,]\n",
        '{\n\t"game":"quackville",\n\t// ours\n\t"seats":["No","007","Zo\\u00eb","bot:hard"],"start":null,\n'
        '\t"actions":["roll 1","dice 2","buy duck_farm"]}\n',
    ],
    ids=["capitals", "no-brackets", "bot-with-space", "json"],
)
def test_a_record_does_what_the_person_meant(read, saved, text):
    record = read(saved(text))
    assert (record.game, record.seats, record.actions) == ("quackville", ["No", "007", "Zoë", "bot:hard"], ACTIONS)


def test_a_start_may_repeat_itself_with_an_alias(read):
    town = {"coins": 7, "buildings": {"Duck Farm": 2}, "landmarks": []}
    record = read(HEAD + "start: {turn: 0, players: [&t {coins: 07, buildings: {Duck Farm: 2}, landmarks: []}, *t]}")
    assert record.start == {"turn": 0, "players": [town, town]}


def test_json_escapes_are_read_as_json_reads_them(read):
    seats = ["🦆", "a\\ud83e/b"]
    assert read(json.dumps({"game": "quackville", "seats": seats}).replace("/", "\\/")).seats == seats


@pytest.mark.parametrize(
    ("text", "line", "mend"),
    [
        (HEAD + "action: []", 3, "did you mean actions?"),
        (HEAD + "seats: [Cy, Di]", 3, "given twice, here and on line 2"),
        ('{"game": "quackville",\n"game": "hick_hack"}', 2, "given twice"),
        ('{"game": "quackville",\n"seats": ["Ann" "Ben"]}', 2, "not valid JSON"),
        ('{"game": "quackville", "seats": [null, "Ben"]}', 1, "A seat cannot be"),
        ('{"game": "quackville", "seats": "Ann, Ben"}', 1, "write a list"),
        (HEAD + "actions:\n\t- roll 1", 4, "Indent with spaces"),
        (HEAD + "actions:\n- roll 1\n- dice 9", 5, "Action 2, 'dice 9', is refused"),
        (HEAD + "actions:\n- buy: dairy", 4, "An action cannot be"),
        (HEAD + "format: 2\nnew_key: 1", 3, "newer version"),
        (HEAD + "ended: drawn", 3, "did you mean draw?"),
        (HEAD + "options: {landmarks: 9}", 3, "use one of"),
        (HEAD + "start: {turn: 0, turn: 1}", 3, "given twice"),
        (HEAD + "start: {turn: 0, players: []}", 3, ""),
        (HEAD + "start: {turn: 99999999999999999999}", 3, "the limit is"),
        (HEAD + "start: &a {turn: *a}", 3, "refers to nothing"),
        ("seats: [Ann, Ben]\ngame: quakville", 2, "did you mean quackville?"),
        ("game: quackville\nseats: [Ann, ann]", 2, "Two seats"),
        ("game: quackville\nseats: [Ann, 'Ben]", 2, "Close the quote"),
    ],
)
def test_a_mistake_gets_its_line_and_the_mend(read, text, line, mend):
    with pytest.raises(Refused, match=rf"game\.yaml, line {line}: .*{re.escape(mend)}"):
        read(text)


def alias_bomb(first, merge=""):
    return f"a0: &a0 {first}\n" + "".join(
        f"a{n}: &a{n} " + (merge or "%s") % f"[{', '.join([f'*a{n - 1}'] * 9)}]" + "\n" for n in range(1, 30)
    )


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        pytest.param("", "is empty", id="empty"),
        pytest.param("seats: [Ann]", "has no `game`", id="no-game"),
        pytest.param(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file", id="picture"),
        pytest.param(HEAD + "#" * 2_000_000, "limit is 1,024 KB", id="long"),
        pytest.param("[" * 500_000, "16 levels", id="deep-json"),
        pytest.param("- " * 300_000, "16 levels", id="deep-yaml"),
        pytest.param("a: [" + "1," * 200_000 + "]", "25,000 values", id="wide"),
        pytest.param(HEAD + "actions: " + "pass," * 20_001, "limit is 20,000", id="many-actions"),
        pytest.param(HEAD + "actions: " + "a," * 500_000, "25,000 values", id="many-commas"),
        pytest.param(" " * 1_000_000 + "[", "line 1", id="many-spaces"),
        pytest.param(HEAD + "options: {landmarks: " + "x" * 900 + "}", "200 characters", id="long-word"),
        pytest.param(alias_bomb("x"), "aliases written out", id="alias-bomb"),
        pytest.param(alias_bomb("{x: 1}", "{<<: %s}"), "aliases written out", id="merge-bomb"),
        pytest.param(alias_bomb("x" * 500_000), "aliases written out", id="text-bomb"),
    ],
)
def test_what_is_no_record_or_past_a_limit_is_refused(read, content, reason):
    with pytest.raises(Refused, match=reason):
        read(content)


@either_form
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES.keys())
def test_a_game_survives_export_and_import(read, game, write):
    *_, match = random_play(new_match(game, game.seats[-1]), seed=1, cap=80)
    match.ended = None if match.over else "draw"
    assert read(write(match.record)) == match.record
    assert re.match(r'format: 1\n|\{"format": 1,', write(match.record))


awkward = st.sampled_from(["No", "007", "null", "~", "1e3", "*a", "a: b", "#1", "“Al”", "<<", "a, b", "// x", "```"])


@either_form
@given(name=awkward | st.text(min_size=1, max_size=12))
def test_any_name_survives_export_and_import(write, name):
    try:
        record = Record(game="quackville", seats=[tidy_name(name), "bot:easy"], head_start=[0])
    except Refused:
        return
    assert parse_record(write(record)).record == record


@given(st.text() | st.text("[]{}:,-?&*!|>'\"#%\n\t \\a1"))
def test_any_text_is_refused_as_a_flaw(text):
    with pytest.raises(Flaw):
        parse_record(text)


def test_names_head_start_sizes_and_the_last_round_go_out_and_come_back():
    text = (
        "game: quackville\nseats: [Ann, bot:3]\nnames: [Ann, No]\nhead_start: [0]\nHead start sizes: 3\nlast round: yes"
    )
    record = parse_record(text).play(GAMES).record
    assert (record.names, record.head_start_sizes, record.last_round) == (["Ann", "No"], [3], True)
    assert parse_record(record_as_yaml(record)).record == parse_record(record_as_json(record)).record == record


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("names", [["ÉÈ", "™"], ["€", "👩‍👧"], ["小鸭", "שרה"]], ids=["capitals", "emoji", "scripts"])
def test_names_that_look_like_noise_do_not_mislead_the_choice_of_encoding(encoding, names):
    text = f"seats: [{', '.join(names)}]\ngame: quackville\n"
    assert decode(text.encode(encoding)) == text
