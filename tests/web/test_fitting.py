"""Text fits a phone of 320 px: the shell with Larger text, and the gallery's scenes of every game."""

from random import Random

from companion.gallery.playing import scenes, whole_game
from companion.gallery.shots import NAMES
from companion.games import GAMES, TABLE_GAMES
from tests.support.phone import SMALL
from tests.web.client import device_in
from tests.web.test_same_as_the_box import seat_all_on
from tests.web.tour import FAR, tour

_MOVES = 3


def test_every_page_fits_with_larger_text_in_the_language(open_room, checked_language):
    room = open_room(config=FAR)
    phone = room.visit(room.invitation(host=True).link, SMALL)
    phone.sync()
    phone.prefer(language=checked_language, large_text=True, reduced_motion=True)
    assert {stop: found for stop in tour(room, phone) if (found := phone.flaws(axe=False))} == {}


def test_every_game_fits_in_the_language(room, checked_language):
    phone, rng, flaws = room.phone(NAMES[0], SMALL), Random(1), {}
    phone.prefer(language=checked_language, reduced_motion=True)
    device = device_in(phone)
    for game in TABLE_GAMES.values():
        for scene, set_up in scenes(game, whole_game(GAMES, game, game.seats[-1])):
            room.do(set_up)
            for move in range(_MOVES):
                if not room.do(lambda rig: seat_all_on(rig, device)):
                    break
                phone.sync()
                flaws[game.id, scene, move] = phone.flaws(axe=False)
                room.do(lambda rig: rig.answer(device, rig.wanted_key(rng, device)))
    assert len(flaws) > 3 * len(TABLE_GAMES)
    assert {where: found for where, found in flaws.items() if found} == {}
