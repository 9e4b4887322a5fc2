"""Who gets in, what they may do, and what they are told."""

import json
import logging
import re

import aiohttp
import pytest

from companion.config.model import Phones
from companion.rehearsal.clock import VirtualClock
from companion.web.door import Door, TurnedAway
from companion.web.keys import Keys
from companion.web.messages import Goodbye, Hello
from companion.web.origins import Caller, identify
from tests.web.client import key_of
from tests.web.tour import FAR

THROUGH_THE_TUNNEL = {"Origin": FAR.public_url, "X-Forwarded-For": "203.0.113.9"}


@pytest.mark.parametrize("hello", [{}, {"key": "guess"}, {"token": "a.b"}, {"token": "."}, {"key": "ü"}])
def test_loopback_with_no_invitation_sees_nothing(served, call, hello):
    served.start("quackville", ["Ann", "Ben"])
    stranger = call(served).hello(**hello)
    assert stranger.goodbye == Goodbye.NOT_INVITED
    assert set(stranger.state) == {"refused", "words", "language", "languages"}


def test_only_the_host_link_or_the_box_makes_a_host(served, guest):
    ann, ben = guest(served, "Ann"), guest(served, "Ben", host=True)
    assert "start" in ben.keys and "start" not in ann.keys
    assert key_of(served.invitation(host=True)) not in "".join(ann.received + ben.received)
    served.do(lambda rig: rig.choose("menu", "devices", f"host {ann.device}"))
    ann.choose("start")
    ann.choose("quackville")
    assert ben.look()["play"]["game"] == "quackville"


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": None},
        {"Origin": "null"},
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "http://other.example", "Host": "other.example"},
        {"Origin": "http://[broken"},
        THROUGH_THE_TUNNEL,
        {"X-Forwarded-For": "203.0.113.9"},
    ],
)
def test_other_pages_and_unannounced_tunnels_get_no_socket(served, call, headers):
    with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
        call(served, headers)
    assert refusal.value.status == 403


def test_the_code_lets_a_phone_in_at_home(served, call):
    code = served.invitation().code
    assert "token" in call(served).hello(code=f" {code[:3]} {code[3:]}").state


def test_neither_the_code_nor_the_rooms_link_works_from_far_away(serve, call):
    served = serve(config=FAR)
    home, far = served.invitation(), served.invitation(far=True)
    assert home.link.startswith("http://127.0.0.1:") and (far.address, far.code) == ("", "")
    for hello in ({"code": home.code}, {"key": key_of(home)}):
        assert call(served, THROUGH_THE_TUNNEL).hello(**hello).state["refused"]["takes_code"] is False
    assert "refused" in call(served).hello(code=home.code).state, "a bare TCP tunnel looks like loopback"
    assert "token" in call(served, THROUGH_THE_TUNNEL).hello(key=key_of(far)).state


@pytest.mark.parametrize(
    ("host", "address", "in_room"),
    [
        ("192.168.1.20:8642", "::ffff:192.168.1.31", True),
        ("table.local:8642", "192.168.1.31", True),
        ("[fd00::2]:8642", "fd00::7", True),
        ("192.168.1.20:8642", "::ffff:127.0.0.1", False),
        ("192.168.1.20:8642", "11.22.33.44", False),
    ],
)
def test_the_code_is_only_for_the_home_network(host, address, in_room):
    caller = identify({"Origin": f"http://{host}", "Host": host}, address, Phones(public_url=FAR.public_url))
    assert caller == Caller(address, "home", in_room)


def test_wrong_codes_are_rationed_for_each_address_and_for_all(served):
    clock, keys = VirtualClock(), served.do(lambda rig: Keys(rig.controller))
    door = Door(keys, clock.time)

    def knock(code, address):
        try:
            return bool(door.admit(Hello(code=code), Caller(address, "home", True)))
        except TurnedAway as refusal:
            return str(refusal).partition(".")[0]

    assert [knock("x", "a") for _ in range(5)] == ["That is not the code"] * 5
    assert (knock(keys.code, "a"), knock(keys.code, "b")) == ("Too many tries", True)
    assert [knock("x", str(number)) for number in range(20)].count("That is not the code") == 15
    assert door.admit(Hello(key=keys.key("home")), Caller("a", "home", True)), "the QR code still works"
    clock.advance(60)
    assert knock(keys.code, "a") is True


def test_renewing_ends_old_links_and_tokens_but_keeps_those_who_are_playing(served, call, guest):
    served.start("quackville", ["Ann", "Ben"])
    old, old_host = served.invitation(), served.invitation(host=True)
    ann, ben, watcher = guest(served, "Ann"), guest(served, "Ben"), guest(served)
    old_tokens = [client.state["token"] for client in (ann, ben, watcher)]
    ben.close()
    served.until(lambda rig: rig.tv().play.players[1].away)
    served.do(lambda rig: rig.table.noticeboard.renew_invitations())

    stale = [{"key": key_of(old)}, {"key": key_of(old_host)}, *({"token": token} for token in old_tokens)]
    assert {call(served).hello(**hello).goodbye for hello in stale} == {Goodbye.NOT_INVITED}
    assert watcher.wait_for_goodbye() == Goodbye.NOT_INVITED
    assert call(served).hello(token=ann.look()["token"]).state["seat"] == 0
    tv = served.do(lambda rig: rig.tv())
    assert [player.holder for player in tv.play.players] == ["phone", "box"]
    assert tv.invitation == served.invitation() != old


def test_a_phone_acts_only_for_its_own_seat(served, guest):
    served.start("hick_hack", ["Ann", "Ben", "Cy"])
    ann, ben, watcher = guest(served, "Ann"), guest(served, "Ben"), guest(served)
    before = served.actions()
    for other in (ann, watcher):
        for ticket in (ben.ticket, other.ticket):
            other.say("answer", ticket=ticket, key=ben.keys[0])
    ann.say("join", name="Cy")
    assert served.actions() == before and ann.state["seat"] == 0


def test_nothing_sent_depends_on_another_hand_or_the_seed(serve, guest):
    def heard(seed, other_hand):
        served = serve(seed=seed)
        hands = [["red_fox", "blue_chicken"], other_hand, ["black_fox", "green_fox"]]
        served.start("hick_hack", ["Ann", "Ben", "Cy"], start=last_rounds(hands))
        ann, ben, watcher = guest(served, "Ann"), guest(served, "Ben"), guest(served)
        ann.choose("play 0 red_fox")
        ben.choose(f"play 1 {other_hand[0]}")
        ann.look(), watcher.look()
        assert ann.state["play"]["view"]["hand"] and ann.state["play"]["waiting"] == [2]
        return [{json.dumps(part) for part in parts(client)} for client in (ann, watcher)]

    def parts(client):
        return (part for text in client.received for part in json.loads(text).items() if part[0] != "token")

    assert heard(1, ["yellow_fox", "yellow_chicken"]) == heard(2, ["purple_chicken", "purple_fox"])


def last_rounds(hands):
    return {"round": 5, "hands": hands, "troughs": {"red": [1]}, "eaten": [[] for _ in hands]}


def test_secrets_are_long_and_stay_out_of_addresses_and_logs(served, guest, caplog):
    caplog.set_level(logging.DEBUG)
    invitation, token = served.invitation(), guest(served, "Ann").state["token"]
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#[\w-]{22}", invitation.link) and len(token) > 50
    assert not any(secret in caplog.text for secret in (key_of(invitation), *token.split(".")))
