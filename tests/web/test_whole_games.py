"""Two phones in Chromium, a player at the box and a computer player play each game from its start to its end."""

from random import Random

import pytest

from companion.games import GAMES, TABLE_GAMES
from tests.support import last_crumb
from tests.support.phone import SIDEWAYS, SMALL
from tests.web.client import device_in

OPTIONS = {"quackville": {"landmarks": 2, "market": "dealt"}, "pig": {"goal": 50}, "shut_the_box": {"rounds": 1}}
MOST_STEPS = 600


def next_step(rig, rng, devices):
    """Lets the bot and the box play until a phone is waited for. Returns its seat, its key and all legal actions."""
    for _ in range(MOST_STEPS):
        if rig.match.over:
            return None
        waiting = rig.game.must_answer()
        for seat, device in enumerate(devices):
            if seat in waiting and rig.screen(device).asking:
                return seat, rig.wanted_key(rng, device), rig.match.rules.legal(rig.match.state, seat)
        if rig.keys() and (len(devices) in waiting or rig.screen().asking.purpose == "menu"):
            rig.choose(rig.wanted_key(rng))
        else:
            rig.clock.advance(0.05)
    raise AssertionError("nobody is asked")


@pytest.mark.parametrize("game", [*TABLE_GAMES, last_crumb.GAME.id])
def test_a_whole_game(open_room, game):
    room = open_room(seed=2, games={**GAMES, last_crumb.GAME.id: last_crumb.GAME})
    room.start(game, ["Ann", "Ben", "Cy", "bot:medium"], options=OPTIONS.get(game, {}))
    phones = [room.phone("Ann", SMALL), room.phone("Ben", SIDEWAYS)]
    devices, rng, checked = [device_in(phone) for phone in phones], Random(1), set()
    for phone in phones:
        phone.prefer(reduced_motion=True)
    for _ in range(MOST_STEPS):
        if (step := room.do(lambda rig: next_step(rig, rng, devices))) is None:
            break
        seat, key, legal = step
        phone, played = phones[seat], len(room.actions())
        if key in ("no", "throw"):
            phone.tap(key)
            continue
        assert set(phone.actions()) == set(legal)
        if (seat, kind := key.split()[0]) not in checked:
            checked.add((seat, kind))
            assert phone.flaws(axe=seat == 0) == []
        phone.tap(key)
        if len(room.actions()) == played:
            phone.tap("confirm")
        assert room.actions()[played] == key
    assert room.do(lambda rig: rig.match.winners)
    verdict = str(room.do(lambda rig: rig.tv().headline))
    assert all(verdict in phone.text() and phone.errors == [] for phone in phones)
