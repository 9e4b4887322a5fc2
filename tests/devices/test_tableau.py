import pytest
from msgspec.structs import replace

from companion.core.prompt import Choice
from companion.core.sketch import BAND_HEIGHT, FULL_WIDTH
from companion.core.tableau import NO_FACE, SandTimer
from companion.core.tableau_sketch import tableau_sketch
from companion.core.text import plain
from companion.devices.oled.render import render
from companion.devices.oled.sketches import picture
from companion.devices.throw import throw_of
from tests.support.tableaus import dice, samples, showing


def on_oled(screen):
    return replace(screen, sketch=tableau_sketch(screen.play, None, screen.asking and screen.asking.choice))


def band(screen):
    return picture(on_oled(screen).sketch)


@pytest.mark.parametrize("seats", [1, 6])
def test_every_kind_of_tableau_has_a_picture_within_the_band(seats):
    for name, tableau in samples(seats).items():
        *_, right, bottom = band(showing(tableau, seats)).getbbox()
        assert right <= FULL_WIDTH and bottom <= BAND_HEIGHT, name
        assert render(on_oled(showing(tableau, seats))).getbbox()


def test_a_game_with_no_tableau_has_no_picture():
    assert on_oled(showing(())).sketch is None


def test_each_face_each_set_of_dice_and_each_second_looks_different():
    def keeping(*places):
        preview = {"pieces": [f"die {at}" for at in places]}
        return showing((dice(2, 2, 5),), choices=[Choice("keep", plain(""), roll="throws", preview=preview)])

    screens = [showing((dice(*[face] * count),)) for face in (NO_FACE, *range(1, 7)) for count in (1, 5, 8)]
    screens += [showing((dice(*[face] * 8, sides=20),)) for face in range(1, 21)]
    screens += [keeping(), keeping(0), keeping(0, 1), keeping(2)]
    screens += [showing((dice(1), SandTimer("timer", 600, left))) for left in (0, 1, 61)]
    assert len({band(screen).tobytes() for screen in screens}) == len(screens)


def test_only_dice_that_get_a_face_tumble():
    def tumbling(before, after):
        throw = throw_of(on_oled(showing((after,), before=(before,))))
        return throw and throw.dice

    assert tumbling(dice(NO_FACE, 3, NO_FACE), dice(3, 3, 3)) == 2
    assert tumbling(dice(3), dice(3)) is tumbling(dice(NO_FACE, face_down=True), dice(3)) is None
