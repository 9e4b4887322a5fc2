import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.config.load import LAST_GOOD, load_config, load_or_last_good, parse_config
from companion.config.model import Bots, Config, Knob, Oled, Pads, Phones, Tv
from companion.config.settings import SECTIONS, SINGLES
from companion.config.store import store_settings
from companion.core.errors import Mistake
from companion.files.encoding import decode
from companion.paths import shipped
from tests.files.editors import however_saved

SHIPPED = shipped("config.yaml").read_text(encoding="utf-8")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "config.yaml"


def test_the_shipped_file_has_the_defaults_and_every_setting():
    assert parse_config(SHIPPED) == load_config(None) == Config()
    assert {*SECTIONS, *SINGLES} == set(Config.__struct_fields__)
    for name, readers in SECTIONS.items():
        assert tuple(readers) == getattr(Config(), name).__struct_fields__
        assert all(f"  {key}:" in SHIPPED for key in readers)


@however_saved
def test_any_editor_will_do(file, saved):
    file.write_bytes(saved("# Zoë's box\nknob1:\n  reverse: true\n"))
    assert load_config(file) == Config(knob1=Knob(17, 27, 22, reverse=True))


@pytest.mark.parametrize(
    ("text", "changed"),
    [
        ("", {}),
        ("# nothing yet\n---\n", {}),
        ("knob2:\n#  a: 23\noled: yes", {}),
        *[(f"roll: {pin}", {"roll": 16}) for pin in ("GPIO16", "gpio 16", "BCM16", "'16'", "016", "16.0")],
        *[(f"knob2: {no}\npiezo: {no}", {"knob2": None, "piezo": None}) for no in ("none", "Off", "FALSE", "~", "no")],
        *[(f"{key}: 16", {"roll_led": 16}) for key in ("Roll LED", "roll-led", "rollLed")],
        *[(f"oled: {{address: {at}}}", {"oled": Oled(address=0x3D)}) for at in ("0x3D", "0X3d", "3d", "61", '"0x3D"')],
        ("Knob 2: {Steps-Per-Detent: 2, push: none}", {"knob2": Knob(23, 24, None, steps_per_detent=2)}),
        ("oled:\n  chip: SH-1106\n  upside down: Yes", {"oled": Oled("sh1106", upside_down=True)}),
        ("oled: {chip: sh1106, interface: SPI}\nroll: 2", {"oled": Oled("sh1106", interface="spi"), "roll": 2}),
        ("oled: {chip: SSD1315, width: 128, height: 64, size: 128 × 64}", {"oled": Oled("ssd1315")}),
        ("knob1: {rests: A low}", {"knob1": Knob(17, 27, 22, rests="a_low")}),
        ("high when pressed: ROLL, knob 1, knob2.push", {"high_when_pressed": ("roll", "knob1", "knob2")}),
        ("tv: {rotate: 90, sound_card: Headphones}", {"tv": Tv(90, "Headphones")}),
        ("tv: {sound_card: 2}", {"tv": Tv(sound_card="2")}),
        ("oled: none\nroll: 2", {"oled": None, "roll": 2}),
        ("roll: 6\nback: 5", {"roll": 6, "back": 5}),
        ("pads:\n  ports: /dev/ttyACM0", {"pads": Pads(ports=("/dev/ttyACM0",))}),
        ("phones:\n  public_url: https://a.example/", {"phones": Phones(public_url="https://a.example")}),
        ("phones:\n  address: table.local\n  public_url:", {"phones": Phones(address="table.local")}),
        ("bots:\n  think_ms:\t1_500 ms", {"bots": Bots(1500)}),
        ('{\n\t"roll": 16, "menu": null\n}', {"roll": 16, "menu": None}),
        ("```yaml\nroll: 16\n```\n", {"roll": 16}),
        (
            "knob1: &k {reverse: on}\nknob2: {<<: *k, a: 4}",
            {"knob1": Knob(17, 27, 22, True), "knob2": Knob(4, 24, 25, True)},
        ),
    ],
)
def test_it_does_what_the_person_meant(text, changed):
    assert parse_config(text) == Config(**changed)


@pytest.mark.parametrize(
    ("text", "line", "mend"),
    [
        ("roll: 5\npeizo: 12", 2, "did you mean piezo?"),
        ("knob1:\n  a: 4\n  revers: true", 3, "did you mean reverse?"),
        ("roll: 5\nback: 6\nROLL: 7", 3, "given twice, here and on line 1"),
        ("knob1:\n\ta: 4", 2, "Indent with spaces"),
        ("knob1:\n  a: 4\n\tb: 7", 3, "Indent with spaces"),
        ("knob1:\nreverse: true", 2, "indent it under knob1 or knob2"),
        ("knob1:\n  a: 4\n  roll: 7", 3, "no indent"),
        ("knob1:\n  a: 4\n   b: 7", 3, "Line it up"),
        ("back: 6\nroll:5\nmenu: 7", 2, "a colon and a space after roll"),
        ("roll = 5", 1, "with a space after the colon"),
        ("pace: brisk", 1, "the table's menu"),
        ("\nroll: 17", 2, "already used by knob1.a (by default)"),
        ("back: 4\nroll: GPIO4", 2, "already used by back (on line 1)"),
        ("knob2:\n  push: 3", 2, "I2C"),
        ("roll: 40", 1, "from 0 to 27"),
        ("roll: true", 1, "BCM number"),
        ("roll:", 1, "or none"),
        ("knob1:\n  a: none", 2, "BCM number"),
        ("knob1:\n  steps_per_detent: 3", 2, "use one of 1, 2, 4"),
        ("knob1: [17, 27]", 1, "cannot be a list"),
        ("oled:\n  address: 0x78", 2, "write 0x3C"),
        ("oled:\n  chip: ssd1305", 2, "did you mean ssd13"),
        ("oled: {height: 32}", 1, "needs an OLED of 128×64"),
        ("oled:\n  size: 96x16", 2, "needs an OLED of 128×64"),
        ("oled: {interface: spi}\nroll: 10", 2, "SPI bus"),
        ("oled:\n  interface: spi\n  dc: 24", 3, "already used by knob2.b"),
        ("high_when_pressed: [rol]", 1, "did you mean roll?"),
        ("tv:\n  rotate: 45", 2, "0, 90, 180, 270"),
        ("tv:\n  sound_card: hw:1,0", 2, "/proc/asound/cards"),
        ("phones:\n  port: 70000", 2, "to 65535"),
        ("phones:\n  public_url: table.example", 2, "https://"),
        ("phones:\n  address: http://table", 2, "no http://"),
        ("pads:\n  ports: [a, b\nroll: 5", 2, "closing bracket"),
        ("roll: !!python/object/apply:os.getcwd []", 1, "not read"),
        ("roll: 5\n---\nroll: 7", 3, "second document"),
        ("roll: 5\nback: \x1b6", 2, "control character"),
    ],
)
def test_a_mistake_names_the_file_the_line_and_the_mend(file, text, line, mend):
    file.write_text(text)
    with pytest.raises(Mistake, match=f"^{re.escape(str(file))}, line {line}: .*{re.escape(mend)}"):
        load_config(file)


def test_a_missing_or_oversized_file_is_named(file):
    with pytest.raises(Mistake, match=r"config\.yaml: No such file"):
        load_config(file)
    file.write_text("#" * 70_000)
    with pytest.raises(Mistake, match="limit is 64 KB"):
        load_config(file)


@given(
    st.lists(st.tuples(st.integers(0, len(SHIPPED)), st.integers(0, 9), st.text(":- \t\n[]{}&*!'\"0xé")), max_size=4)
)
def test_any_slip_gives_a_config_or_a_mistake(slips):
    text = SHIPPED
    for at, length, typed in slips:
        text = text[:at] + typed + text[at + length :]
    try:
        assert isinstance(parse_config(text), Config)
    except Mistake as mistake:
        assert 1 <= mistake.line <= text.count("\n") + 1


def test_a_broken_file_falls_back_on_the_last_good_settings(file, tmp_path):
    data = tmp_path / "data"
    file.write_text("rol: 16")
    config, notice = load_or_last_good(file, data)
    assert config == Config()
    assert "default settings" in str(notice)
    file.write_text("roll: 16\nknob2: none")
    assert load_or_last_good(file, data) == (Config(roll=16, knob2=None), None)
    written = (data / LAST_GOOD).stat().st_ino
    load_or_last_good(file, data)
    assert (data / LAST_GOOD).stat().st_ino == written
    file.write_text("rol: 16")
    config, notice = load_or_last_good(file, data)
    assert config == Config(roll=16, knob2=None)
    assert re.search(r"last good settings.*line 1.*did you mean roll\?", str(notice))


@however_saved
def test_storing_changes_only_the_values(file, saved):
    file.write_bytes(saved("# Zoë\n" + SHIPPED))
    file.chmod(0o640)
    store_settings(file, {"knob1.reverse": True, "oled.chip": "sh1106", "oled.address": 0x3D})
    expected = SHIPPED.replace("false", "true", 1).replace("ssd1306", "sh1106", 1).replace("0x3C", "0x3D")
    assert decode(file.read_bytes()) == decode(saved("# Zoë\n" + expected))
    assert file.stat().st_mode & 0o777 == 0o640
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "knob1:\n  reverse: true\n"),
        ("roll: 5 # big", "roll: 5 # big\nknob1:\n  reverse: true\n"),
        ("Knob 1:\n    a: 17 # é\n", "Knob 1:\n    reverse: true\n    a: 17 # é\n"),
        ("knob1: {a: 17}", "knob1: {reverse: true, a: 17}"),
        ("knob1: {}", "knob1: {reverse: true}"),
        ("knob1: # soon\nroll: 5", "knob1: {reverse: true} # soon\nroll: 5"),
        ("knob1: none", "knob1: {reverse: true}"),
        ('{"roll": 5}', '{knob1: {reverse: true}, "roll": 5}'),
    ],
)
def test_storing_adds_what_is_missing(file, before, after):
    file.write_text(before, encoding="utf-8")
    store_settings(file, {"knob1.reverse": True})
    assert file.read_text(encoding="utf-8") == after


def test_storing_starts_a_missing_file_from_the_shipped_one(file):
    store_settings(file, {"knob2": None, "pads.ports": ["/dev/ttyACM0"]})
    assert load_config(file) == replace(Config(), knob2=None, pads=Pads(ports=("/dev/ttyACM0",)))
    assert "# the big ROLL button" in file.read_text()


@pytest.mark.parametrize("settings", [{"roll": 17}, {"knob1.backwards": True}, {"knob1.reverse": True}])
def test_a_change_that_would_go_wrong_is_not_stored(file, settings):
    shared = "knob1: &both {reverse: false}\nknob2: *both\n"
    file.write_text(shared)
    with pytest.raises(Mistake, match=r"config\.yaml"):
        store_settings(file, settings)
    assert file.read_text() == shared


def test_every_pin_in_use_is_listed_with_its_setting():
    config = parse_config("knob2: none\nknob1: {push: none}\nback: none\nmenu: none\npiezo: none")
    wired = {17: "knob1.a", 27: "knob1.b", 5: "roll", 13: "roll_led"}
    assert config.pins() == {**wired, 2: "oled.bus", 3: "oled.bus"}
    spi = {16: "oled.dc", 4: "oled.reset", **dict.fromkeys((8, 9, 10, 11), "oled.interface")}
    assert replace(config, oled=Oled(interface="spi")).pins() == wired | spi
