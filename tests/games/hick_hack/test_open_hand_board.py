import pygame
from msgspec.structs import replace
from pygame import Rect

from companion.display.picture import Camera
from companion.games import GAMES
from companion.rehearsal.rig import Rig

CAMERA = Camera(GAMES, (960, 540))


def open_pair():
    rig = Rig()
    rig.start("hick_hack_boxed", ["Ann", "Ben"])
    for name in ("Ann", "Ben"):
        rig.change_person(name, open_hand=True)
    if rig.wait_for_prompt().purpose == "cover":
        rig.press("push")
    return rig


def part(picture, units):
    return picture.surface.subsurface(Rect(*(round(length / 2) for length in units)))


def cards_on(picture):
    return {target.key: target.rect for target in picture.targets if target.rect.h > 100 and target.rect.y < 800}


def test_a_hints_hand_covers_no_cards_number():
    screen = open_pair().tv()
    plain = CAMERA.take(screen)
    cards = cards_on(plain)
    assert len(cards) > 2
    for key in cards:
        hinted = CAMERA.take(replace(screen, asking=replace(screen.asking, hinted=key)))
        assert hinted.surface.get_buffer().raw != plain.surface.get_buffer().raw
        for card in cards.values():
            top = card.x, card.y, card.w, card.h / 3
            assert pygame.image.tobytes(part(hinted, top), "RGB") == pygame.image.tobytes(part(plain, top), "RGB")


def test_the_first_card_of_a_pair_is_shown_once_and_larger_than_the_others():
    rig = open_pair()
    rig.press("push")
    picture = CAMERA.take(rig.tv())
    mounts = pygame.mask.from_threshold(part(picture, (0, 260, 1920, 480)), "#ffffff", (1, 1, 1)).get_bounding_rects()
    [mount] = [rect for rect in mounts if rect.h > 100]
    assert mount.w * 2 > 1.2 * max(card.w for card in cards_on(picture).values())
