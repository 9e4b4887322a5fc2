"""Random play, and the shared form of rule cases."""

import json
from random import Random

import msgspec
import pytest

from companion.core.errors import Refused
from companion.core.match import Match
from companion.core.record import Record
from companion.core.rules import CHANCE

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"]


def new_match(game, seats=2, **fields):
    return Match(game, Record(game=game.id, seats=NAMES[:seats], **fields))


def random_action(match, rng):
    return match.rules.chance(match.state, rng) if match.waiting == CHANCE else rng.choice(match.legal())


def random_play(match, seed, cap=600):
    """Yields the match before each action and at the end."""
    rng = Random(seed)
    while not match.over and len(match.actions) < cap:
        yield match
        match.play(random_action(match, rng))
    yield match


def read_cases(path):
    cases = [json.loads(line) for line in path.read_text().splitlines()]
    return [pytest.param(case, id=case["about"]) for case in cases]


def check_case(game, case):
    record, expected = msgspec.convert(case["record"], Record), case["expect"]
    if "at" in expected:
        with pytest.raises(Refused) as refusal:
            Match(game, record)
        assert refusal.value.at == expected["at"]
        return
    match = Match(game, record)
    answer = {"position": game.rules.position(match.state), "waiting": match.waiting, "winners": match.winners}
    assert_contains(msgspec.json.decode(msgspec.json.encode({**answer, "legal": match.legal()})), expected)


def assert_contains(actual, expected):
    """Dictionaries may hold more, and the order of cells, cards, tokens and actions does not matter."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_contains(actual[key], value)
    elif isinstance(expected, list) and any(isinstance(item, dict | list) for item in expected):
        for found, wanted in zip(actual, expected, strict=True):
            assert_contains(found, wanted)
    elif isinstance(expected, list):
        assert sorted(actual) == sorted(expected)
    else:
        assert actual == expected
