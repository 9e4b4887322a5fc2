from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.core.controls import Press, Turn
from companion.devices.pads.protocol import LONGEST_LINE, Hello, Input, Reader, Shown, frame, parse
from companion.devices.pads.session import PadClock
from companion.rehearsal.clock import VirtualClock

PUSH = frame("input", "5e551077", 7, "down", "push")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("hello 1 e661aa01 0badcafe", Hello(1, "e661aa01", "0badcafe")),
        ("hello 9 e661aa01 0badcafe and more", Hello(9, "e661aa01", "0badcafe")),
        ("input ab 1 turn -3", Input("ab", 1, Turn(1, -3))),
        ("input ab 2 up roll", Input("ab", 2, Press("roll", False))),
        ("input ab 2 up roll 1073741823", Input("ab", 2, Press("roll", False), 1073741823)),
        ("shown ab 3 ok 0", Shown("ab", 3, "ok", 0)),
        ("shown ab 3 torn", Shown("ab", 3, "torn")),
        ("input ab 1 turn 101", None),
        ("input ab 1 turn 1_0", None),
        ("input ab 1 down menu", None),
        ("input ab -1 down push", None),
        ("hello 1 ../x 0badcafe", None),
        ("hello 1 e661aa01 0badcafe " + "x" * LONGEST_LINE, None),
        ("", None),
    ],
)
def test_lines(body, message):
    assert parse(frame(body)[:-1]) == message


def test_no_flipped_bit_gets_through():
    for bit in range(len(PUSH) * 8):
        spoilt = (int.from_bytes(PUSH) ^ 1 << bit).to_bytes(len(PUSH))
        assert Reader().feed(spoilt + b"\n") == []


@given(st.binary(max_size=600), st.integers(1, 50), st.sampled_from([b"\n", b"\r\n"]))
def test_a_line_is_found_after_any_junk_and_in_any_pieces(junk, size, ending):
    reader, stream = Reader(), junk + PUSH.replace(b"\n", ending)
    found = [message for at in range(0, len(stream), size) for message in reader.feed(stream[at : at + size])]
    assert found == [Input("5e551077", 7, Press("push", True))]


@given(st.lists(st.sampled_from(["hello", "input", "shown", "turn", "down", "push", "ok", "1", "-", "9" * 30, "é"])))
def test_nonsense_with_a_sound_checksum_is_a_message_or_nothing(words):
    assert isinstance(parse(frame(*words)[:-1]), Hello | Input | Shown | None)


def test_an_endless_line_is_not_kept():
    reader = Reader()
    for _ in range(100):
        reader.feed(b"$" + b"x" * 4000)
    assert len(reader._rest) <= LONGEST_LINE + 1


def test_the_manual_shows_a_sound_line():
    assert PUSH in (Path(__file__).parents[2] / "docs" / "pads.md").read_bytes()


@pytest.mark.parametrize("rate", [0.9999, 1.0001])
def test_a_pads_clock_is_followed_through_drift_and_its_wrapping_round(rate):
    clock = VirtualClock()
    pad_clock = PadClock(clock)
    for second in range(7200):
        sent, late = clock.time(), 0.9 if second % 7 == 3 else 0.002
        clock.advance(late)
        assert pad_clock.time_of(round(second * 1000 * rate - 5000) % (1 << 30)) == pytest.approx(sent, abs=0.005)
        clock.advance(1 - late)
