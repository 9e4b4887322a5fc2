"""Every game's board, at every size and number of players, with nothing hidden or covered."""

import os
from random import Random

import pytest

from companion.gallery.playing import whole_game
from companion.games import GAMES, TABLE_GAMES
from tests.web.client import device_in

NAMES = ["Annemarie", "Hedgehog", "Grandma", "Grandpa", "Zoë", "Ben"]


def play_until_asked(rig, device, rng):
    """The others play on the box. Returns the key that the phone would choose."""
    while not rig.match.over and not (0 in rig.game.must_answer() and rig.screen(device).asking):
        rig.choose(rig.wanted_key(rng)) if rig.keys() and rig.game.must_answer() else rig.clock.advance(0.2)
    return None if rig.match.over else rig.wanted_key(rng, device)


@pytest.mark.parametrize("game", TABLE_GAMES.values(), ids=list(TABLE_GAMES))
def test_nothing_is_hidden_or_covered(open_room, game):
    room, flaws, rng = open_room(), {}, Random(1)
    phone = room.phone(NAMES[0])
    device = device_in(phone)
    for seats in game.seats:
        actions = whole_game(GAMES, game, seats)
        room.start(game.id, NAMES[:seats], actions=actions[: len(actions) * 3 // 4])
        for move in range(2):
            if key := room.do(lambda rig: play_until_asked(rig, device, rng)):
                shots = os.environ.get("SHOTS") and f"{os.environ['SHOTS']}/{game.id}-{seats}-{move}"
                phone.sync()
                path = room.do(lambda rig, key=key: rig.screen(device).asking.prompt.path(key))
                if move and (path[0].staged or path[0].opens):
                    phone.tap(path[0].key)
                flaws[seats, move] = phone.flaws_at_every_size(shots)
                room.do(lambda rig, key=key: rig.answer(device, key))
    assert len(flaws) >= len(game.seats)
    assert {where: found for where, found in flaws.items() if found} == {}
