"""Past a limit, or on nonsense, that client is refused and the table plays on."""

import json
import socket
from contextlib import suppress
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from companion.rehearsal.clock import VirtualClock
from companion.web import limits
from companion.web.limits import Limiter, Rate
from companion.web.messages import Goodbye, Message, read_message

TOO_BIG = 1009
KINDS = ["hello", "ping", "join", "answer", "write", "tap", "hint", "prefer"]
FIELDS = ["token", "key", "code", "language", "name", "ticket", "text", "button", "seat"]
ODD_WORDS = ["", " ", "\0", "{n}", "%s", "bot:hard", "<b>", "\u202e", "ß" * 100, "../de", "Ann", "de", "🦆", "cancel"]
JSON = st.recursive(st.none() | st.integers() | st.floats() | st.text(), lambda inner: st.lists(inner), max_leaves=4)


@pytest.mark.parametrize(
    ("data", "goodbye"),
    [
        (json.dumps({"type": "join", "name": "x" * limits.MESSAGE_BYTES}), TOO_BIG),
        ("[" * 2000, Goodbye.BROKE_A_RULE),
        ("", Goodbye.BROKE_A_RULE),
        (b"\xff\x00", Goodbye.BROKE_A_RULE),
        ('{"type": "tap", "ticket": "", "button": "roll"}', Goodbye.BROKE_A_RULE),
        ('{"type": "answer", "ticket": "", "key": "roll 1", "seat": 0}', Goodbye.BROKE_A_RULE),
        ('{"type": "join", "name": "\\ud800"}', Goodbye.BROKE_A_RULE),
        ('{"type": "Import", "record": {}}', Goodbye.BROKE_A_RULE),
    ],
    ids=["long", "deep", "empty", "binary", "roll", "seat", "surrogate", "administration"],
)
def test_a_bad_message_closes_only_its_own_socket(served, guest, call, data, goodbye):
    served.start("quackville", ["Ann", "Ben"])
    ann = guest(served, "Ann")
    for rude in (guest(served), call(served)):
        rude.raw(data)
        assert rude.wait_for_goodbye() == goodbye
    ann.choose("roll 1")
    assert served.actions()[0] == "roll 1"


def test_a_flood_is_cut_off(served, guest, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", Rate(20, 0))
    polite, rude = guest(served), guest(served)
    for _ in range(20):
        rude.say("ping")
    assert rude.goodbye is None
    rude.say("ping")
    assert rude.goodbye == Goodbye.BROKE_A_RULE and polite.look()["heard"] == 1


def test_a_socket_that_never_says_hello_is_closed(served, call, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.01)
    assert call(served).wait_for_goodbye() == Goodbye.BROKE_A_RULE


def test_watchers_cannot_crowd_out_a_player(served, guest, call):
    ann = guest(served, "Ann")
    ann.close()
    served.until(lambda rig: ann.device not in rig.table.owners.connected)
    watchers = [guest(served) for _ in range(limits.PHONES + 1)]
    assert [watcher.goodbye for watcher in watchers] == [None] * limits.PHONES + [Goodbye.TRY_LATER]
    assert call(served).hello(token=ann.state["token"]).state["owner"]["name"] == "Ann"


def test_idle_connections_give_way_to_new_ones_and_never_displace_a_phone(served, guest, opened, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 5)
    ann = guest(served, "Ann")
    idle = [opened.enter_context(socket.create_connection(("127.0.0.1", served.web.port), 30)) for _ in range(8)]
    ben = guest(served, "Ben")
    for connection in idle[:5]:
        with suppress(ConnectionResetError):
            assert connection.recv(1) == b""
    assert ann.look()["owner"]["name"] == "Ann" and ben.goodbye is None


def test_a_limiter_refills_and_forgets():
    clock = VirtualClock()
    limiter = Limiter(Rate(2, 0.5), clock.time)
    assert [limiter.take("a") for _ in range(3)] == [True, True, False] and limiter.take("b")
    clock.advance(2)
    assert [limiter.take("a") for _ in range(2)] == [True, False]
    clock.advance(1000)
    assert [limiter.take("a") for _ in range(3)] == [True, True, False]


@given(
    st.binary()
    | st.text()
    | st.builds(
        lambda kind, fields: json.dumps({"type": kind, **fields}),
        st.sampled_from(KINDS),
        st.dictionaries(st.sampled_from(FIELDS), JSON, max_size=3),
    )
)
@example('{"x":' + "[" * 100_000)
@example(b'{"type": "join", "name": "\xff"}')
def test_any_bytes_are_a_message_or_nothing(data):
    assert isinstance(read_message(data), Message | None)


@pytest.mark.parametrize("game", ["quackville", "feed_the_ducks", "hick_hack"])
def test_random_messages_from_players_hosts_and_watchers_break_nothing(served, guest, game, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", Rate(1000, 0))
    served.start(game, ["Ann", "Ben", "bot:easy"])
    rng, phones = Random(game), [guest(served, "Ann", host=True), guest(served, "Ben"), guest(served)]
    for _ in range(300):
        phone = rng.choice(phones)
        phone.look()
        ticket = phone.ticket if rng.random() < 0.9 else rng.choice(ODD_WORDS)
        key = rng.choice([key for key in phone.keys if key != "renew"] or ODD_WORDS)
        kind, fields = rng.choice([
            *[("answer", {"ticket": ticket, "key": key})] * 6,
            ("answer", {"ticket": ticket, "key": rng.choice(ODD_WORDS)}),
            ("tap", {"ticket": ticket, "button": rng.choice(["menu", "back", "push", "push2"])}),
            ("hint", {"ticket": ticket}),
            ("write", {"ticket": ticket, "text": rng.choice(ODD_WORDS)}),
            ("join", {"name": rng.choice(ODD_WORDS)}),
            ("prefer", {"language": rng.choice(ODD_WORDS)}),
            ("hello", {"token": rng.choice(ODD_WORDS)}),
        ])  # fmt: skip
        phone.say(kind, **fields)
        served.advance(0.02)
        assert phone.goodbye is None, (kind, fields)
