import pygame
import pytest
from msgspec.structs import replace
from pygame import Rect

from companion.core.preferences import Preferences
from companion.core.prompt import Choice
from companion.core.tableau import NO_FACE, Piece, Zone
from companion.core.text import plain
from companion.display.painter import Painter
from companion.display.picture import Camera
from companion.display.tableau.moves import find_moves
from companion.display.tableau.spots import spread
from tests.support.tableaus import dice, rounds, samples, showing

ROOM = Rect(0, 0, 800, 400)


@pytest.fixture(scope="module")
def camera():
    return Camera({}, (480, 270))


def pixels(picture, key=None):
    """All of them, or those of the target with this key."""
    rect = next((Rect(*(side / 4 for side in each.rect)) for each in picture.targets if each.key == key), None)
    return pygame.image.tobytes(picture.surface.subsurface(rect) if key else picture.surface, "RGB")


@pytest.mark.parametrize(("seats", "large_text"), [(1, False), (3, True), (6, False), (6, True)])
def test_every_kind_of_tableau_fits_and_offers_the_cursor_to_the_mouse(camera, seats, large_text):
    for name, tableau in samples(seats).items():
        screen = replace(showing(tableau, seats), preferences=Preferences(large_text=large_text))
        picture = camera.take(screen)
        rects = [target.rect.inflate(-4, -4) for target in picture.targets]
        assert (name, picture.flaws, picture.moving) == (name, [], False)
        assert screen.asking.choice.key in [target.key for target in picture.targets], name
        assert all(Rect(95, 53, 1730, 974).contains(rect) and len(rect.collidelistall(rects)) == 1 for rect in rects)


def test_a_long_sheet_shows_its_last_rows_or_those_at_the_cursor(camera):
    def cells_shown(cursor):
        keys = ["cell 1 0", "cell 7 1", "cell 98 1", "cell 99 0"]
        screen = showing((rounds(99, 2),), choices=[Choice(key, plain(key)) for key in keys], cursor=keys.index(cursor))
        return [target.key for target in camera.take(screen).targets if target.rect.y < 880]

    assert cells_shown("cell 98 1") == ["cell 98 1", "cell 99 0"]
    assert cells_shown("cell 7 1") == ["cell 1 0", "cell 7 1"]


def test_the_mouse_on_a_piece_finds_the_choice_at_the_cursor_or_else_the_first_with_it(camera):
    def picking(key, *places):
        return Choice(key, plain(key), key, preview={"pieces": [f"die {at}" for at in places]})

    choices = [picking("a", 0), picking("b", 0, 1), picking("c", 1, 2)]
    for cursor, keys in ((0, "abc"), (1, "bbc"), (2, "acc")):
        targets = camera.take(showing((dice(1, 2, 3, 4),), choices=choices, cursor=cursor)).targets
        assert "".join(target.key for target in targets if target.rect.y < 800) == keys


def test_the_cursor_a_hint_and_staging_each_show_on_the_piece(camera):
    tableau, other = (dice(3, choice="take"),), Choice("pass", plain("Pass"))
    choices = [Choice("take", plain("Take")), other]
    looks = ({"cursor": 1}, {}, {"cursor": 1, "hinted": "take"}, {"cursor": 1, "purpose": "staged"})
    assert len({pixels(camera.take(showing(tableau, choices=choices, **look)), "take") for look in looks}) == 4


@pytest.mark.parametrize("sides", [6, 20])
def test_a_die_tumbles_and_its_total_waits_unless_motion_is_off(camera, sides):
    def thrown(total):
        return showing((replace(dice(4, sides=sides), title=plain(total)),), 0, before=(dice(NO_FACE, sides=sides),))

    calm = replace(thrown(4), preferences=Preferences(reduced_motion=True))
    tumbling, lying = (pixels(camera.take(thrown(4), progress)) for progress in (0.3, 1))
    assert tumbling == pixels(camera.take(thrown(5), 0.3)) != lying
    assert pixels(camera.take(calm, 0.3)) == lying != pixels(camera.take(thrown(5)))


def test_a_board_that_arrives_with_no_time_to_spare_is_filled_in_frame_by_frame(camera):
    screen, painter = showing(samples(6)["pad"], 6), Painter(pygame.Surface((480, 270), 0, 32), {})
    painter.show(screen, 0)
    painter.draw(60, patience=0)
    assert painter.canvas.put_off > 0
    assert any(not painter.draw(60, patience=0) for _ in range(2000))
    assert pygame.image.tobytes(painter.surface, "RGB") == pixels(camera.take(screen))


def moves(before, after, hands=None):
    spots = (spread(Zone("zone", None, each), ROOM).spots for each in (before, after))
    return [(move.kind, move.spot.id) for move in find_moves(*map(list, spots), [], hands)]


def test_pieces_move_by_their_ids():
    one, two, coins = Piece("1", pips=1), Piece("2", pips=2), Piece("heap", "coin", count=2)
    assert moves((one, two), (one, two)) == []
    assert moves((one, two), (two, one)) == [("slide", "2"), ("slide", "1")]
    assert moves((one, two), (one, replace(two, face_down=True))) == [("turn", "2")]
    assert moves((), (one,)) == [("appear", "1")]
    assert moves((one,), ()) == [("spill", "1")]
    assert moves((one,), (), pygame.Vector2(9, 9)) == [("leave", "1")]
    assert {kind for kind, _ in moves((coins,), (replace(coins, id="other"),))} == {"slide"}
