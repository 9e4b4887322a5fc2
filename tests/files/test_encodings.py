"""A byte that is not UTF-8 is harmless in a comment, and named with its line anywhere else."""

import pytest

from companion.config.load import load_config
from companion.config.store import store_settings
from companion.core.errors import Mistake
from companion.files.records import read_record
from companion.games import GAMES


def read(tmp_path, content):
    (tmp_path / "game.yaml").write_bytes(content)
    return read_record(tmp_path / "game.yaml", GAMES)


@pytest.mark.parametrize(("name", "encoding"), [("Маша", "cp1251"), ("Łucja", "cp1250"), ("“Ann”", "cp1252")])
@pytest.mark.parametrize(
    "text", ["game: quackville\nseats: [{}, Ben]", '{{"game": "quackville",\n"seats": ["{}", "Ben"]}}']
)
def test_a_code_page_is_never_guessed(tmp_path, name, encoding, text):
    with pytest.raises(Mistake, match=r"line 2: .*save it as UTF-8"):
        read(tmp_path, text.format(name).encode(encoding))


def test_a_stray_byte_in_a_comment_changes_no_name(tmp_path):
    assert read(tmp_path, b"# caf\xe9\n" + "game: quackville\nseats: [Zoë, Ben]".encode()).names == ["Zoë", "Ben"]


def test_rich_text_is_called_that(tmp_path):
    with pytest.raises(Mistake, match="plain text"):
        read(tmp_path, rb"{\rtf1\ansi\ansicpg1252 game: quackville}")


def test_storing_a_setting_keeps_a_comment_in_a_code_page(tmp_path):
    (path := tmp_path / "config.yaml").write_bytes("# Küche\r\nroll: 5  # größer\r\n".encode("cp1252"))
    store_settings(path, {"roll": 19})
    assert (load_config(path).roll, path.read_bytes().decode("cp1252")) == (19, "# Küche\r\nroll: 19  # größer\r\n")
