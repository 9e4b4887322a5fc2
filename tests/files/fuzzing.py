"""Spoils real records a little, so that they get past the reader and reach each game's rules."""

import json

import msgspec

from companion.cli.analyse import analyse
from companion.files.records import parse_record
from companion.storage.saves import match_of, save_of
from tests.support.playing import new_match, random_play

ODD_VALUES = [
    None, True, -1, 0, 1, 2, 5, 7, 99, 10**9, 10**30, 1.5, "", " ", "x", "-1", "²", "٣", "{x}", "a1", "z99", "red",
    "\0", "\ud800", [], [[]], [0], [-1], [None], ["a1", "a1"], {}, {"": 1}, {"red": []}, {"x": {}},
]  # fmt: skip
ODD_WORDS = ["", "0", "1", "7", "-1", "+1", "01", "1_0", "²", "٣", "1.0", "9" * 30, "{x}", "%s", "a0", "z9", "İ", "\0"]


def spoilt_records(game, rng, count):
    """Yields records with a wrong value, a wrong start position or a wrong action."""
    match = new_match(game, rng.choice(game.seats))
    positions = [game.rules.position(now.state) for now in random_play(match, rng.random(), cap=60)]
    whole = msgspec.to_builtins(match.record)
    words = sorted({word for action in match.actions for word in action.split()}) + ODD_WORDS
    for _ in range(count):
        actions = match.actions[: rng.randrange(len(match.actions)) + 1]
        typed = actions[-1].split()
        at = rng.randrange(len(typed) + 1)
        typed[at : at + rng.randrange(2)] = rng.choices(words, k=rng.randrange(3))
        start = spoil(json.loads(msgspec.json.encode(rng.choice(positions))), rng)
        yield {**whole, "actions": [*actions[:-1], " ".join(typed)]}
        yield {**whole, "actions": [], "start": start}
        yield spoil({**whole, "actions": actions[:5], "head_start": [], "ended": None}, rng)


def spoil(value, rng):
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return rng.choice(ODD_VALUES)
    copy = value.copy()
    key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    how = rng.random()
    if how < 0.1:
        del copy[key]
    elif how < 0.2 and isinstance(copy, list):
        copy.append(copy[key])
    elif how < 0.25:
        copy[key] = type(copy[key])()
    else:
        copy[key] = spoil(copy[key], rng)
    return copy


def check_record(games, record, rng):
    """A record is refused with a reason, or else the game can be shown, thought about and played on."""
    answer = analyse(json.dumps(record))
    assert msgspec.json.encode(answer)
    if "error" in answer:
        assert answer["error"]
        return False
    match = parse_record(json.dumps(record)).play(games)
    names = [sitter.name for sitter in match.sitters]
    for seat in match.waiting_seats[:1] if match.game.has_bots else ():
        asked = {**record, "ask": {"seat": seat, "effort": 20}}
        assert analyse(json.dumps(asked))["suggestion"] in answer["legal"]
    for now in random_play(match, rng.random(), cap=len(match.actions) + 8):
        for seat in now.waiting_seats:
            assert match.game.presenter.prompt(now.view(seat), seat, names).choices
    assert match_of(save_of(match, 1), games).state == match.state
    return True
