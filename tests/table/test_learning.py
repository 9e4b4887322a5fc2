"""Whoever asks can learn: alone on their own device, or all together."""

import re
from random import Random

import pytest

from companion.core.ports import BOX
from companion.games import GAMES
from tests.support.table import ANN, BEN, ducks, seat_animals, title

TAUGHT = [game.id for game in GAMES.values() if game.lesson]


def follow(rig, devices):
    """Everyone does as the lesson says. Returns who was asked, and what each device was told."""
    asked, notes = [], {device: [] for device in devices}
    for _ in range(3000):
        for device in devices:
            asking = rig.screen(device).asking
            if asking and "lobby" in rig.keys(device):
                return asked, notes
            if asking:
                asked.append(device)
                notes[device].append(str(asking.note))
                key = rig.wanted_key(Random(0), device)
                rig.choose(key) if device == BOX else rig.answer(device, key)
        rig.clock.advance(0.5)
    raise AssertionError(f"The lesson is stuck at {rig.screen(devices[0]).headline}")


@pytest.mark.parametrize("game", TAUGHT)
def test_a_guest_learns_on_her_phone_while_the_table_plays_on(rig, game):
    ducks(rig, ("Cy", "Di"))
    rig.join(ANN, "Ann")
    table, sound = rig.game, rig.tv().cue
    rig.controller.run(lambda: rig.controller.stations.knobs(ANN).key("menu"))
    assert all(rig.answer(ANN, key) for key in ("help", game, "lesson"))
    notes = follow(rig, [ANN])[1][ANN]
    assert title(rig, ANN) == "Ann wins!" and not re.search(r"ROLL|knob|\b[Pp]ush|[Pp]ress", " ".join(notes))
    assert (rig.game, rig.tv().play.game, rig.tv().cue) == (table, "feed_the_ducks", sound)
    rig.answer(ANN, "lobby")
    assert (rig.game, rig.screen(ANN).play.id) == (table, table.id)


@pytest.mark.parametrize("game", TAUGHT)
def test_all_together_everyone_takes_a_turn_on_their_own_device(rig, game):
    seat_animals(rig, "frog")
    rig.join(ANN, "Ann")
    assert all(rig.answer(ANN, key) for key in ("learn", game, "together"))
    asked, notes = follow(rig, [ANN, BOX])
    assert (asked[0], set(asked), title(rig)) == (ANN, {ANN, BOX}, "The team wins!")
    assert "Tap" not in " ".join(notes[BOX])


def test_a_lesson_of_ones_own_gives_way_to_a_real_game(rig):
    rig.join(ANN, "Ann")
    rig.join(BEN, "Ben")
    assert all(rig.answer(ANN, key) for key in ("learn", "hick_hack", "lesson"))
    assert rig.screen(BEN).play is None
    rig.choose("start", "quackville")
    assert rig.screen(ANN).play.game == "quackville"


def test_the_rival_in_a_lesson_has_its_own_name_and_face(rig):
    seat_animals(rig, "frog")
    rig.choose("start", "learn", "quackville", "lesson")
    assert [(player.name, player.picture) for player in rig.tv().play.players] == [
        ("Frog", "frog"),
        ("Beep", "robot_2"),
    ]


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_no_page_of_rules_speaks_of_one_kind_of_device(game):
    assert not [str(page.body) for page in game.how_to_play if re.search(r"ROLL|knob|\b[Tt]ap\b", str(page.body))]
