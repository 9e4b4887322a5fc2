import pytest

from companion.display.picture import Camera
from companion.games import GAMES
from companion.games.hick_hack import GAME
from companion.paths import picture_file
from companion.rehearsal.rig import Rig
from tests.games.hick_hack.scenes import PLAYS, START, beats
from tests.support.phone import SIDEWAYS, SMALL, USUAL, Room
from tests.support.playing import NAMES


@pytest.mark.parametrize("size", [(800, 480), (1024, 768), (1280, 720), (1920, 1080)])
def test_every_beat_moves_and_no_text_is_cut(size):
    rig, camera, kinds = Rig(pace="relaxed"), Camera(GAMES, size), []
    rig.prefer(large_text=size == (1280, 720))
    for screen in beats(rig):
        during, after = camera.take(screen, 0.05), camera.take(screen)
        assert during.flaws == after.flaws == []
        moved = during.surface.get_buffer().raw != after.surface.get_buffer().raw
        assert moved or screen.play.beat.event.kind == "win", screen.play.beat.event
        assert not after.moving
        kinds.append(screen.play.beat.event.kind)
    assert kinds[:6] == ["count", "count", "count", "reveal", "run", "settle"]


def test_an_open_hand_is_on_the_tv():
    rig = Rig()
    rig.start(GAME.id, NAMES[:5], start=START, actions=PLAYS[1:])
    rig.change_person("Ann", open_hand=True)
    rig.choose("look 0")
    targets = {target.key for target in Camera(GAMES, (800, 480)).take(rig.tv()).targets}
    assert {"play 0 red_fox", "play 0 green_fox"} <= targets


def test_every_page_has_its_drawings():
    pictures = {picture for page in GAME.how_to_play for picture in page.pictures}
    assert {f"hick_hack/{picture_file(picture, GAMES).stem}" for picture in pictures} == pictures


def test_a_phone_chooses_changes_its_mind_and_sees_the_reveal():
    with Room(pace="relaxed") as room:
        room.start(GAME.id, NAMES[:5], start=START, actions=PLAYS[1:4])
        ann = room.phone("Ann")
        room.do(lambda rig: rig.choose("yes"))  # as others have moved
        ann.tap("play 0 green_fox", PLAYS[0])
        assert ann.page.get_attribute(".hick-card.chosen", "data-action") == PLAYS[0]
        for size in SMALL, SIDEWAYS, USUAL:
            ann.resize(size)
            assert ann.flaws(axe=size == SMALL) == []
        room.do(lambda rig: rig.choose("look 4", PLAYS[4]))
        assert ann.text(".hick-count") == "3"
        room.advance(3.5)
        ann.sync()
        assert ann.page.locator(".hick-animal").count() == 5
        assert ann.flaws(axe=False) == []
