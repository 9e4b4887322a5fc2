from itertools import combinations

import pygame
import pytest
from pygame import Rect

from companion.display.kit.palette import LEAST_CONTRAST, WHITE, contrast
from companion.display.picture import render
from companion.games.quackville import GAME
from companion.games.quackville.board.plan import plan_board
from companion.games.quackville.rules.cards import CARDS, COLOURS
from tests.games.quackville.screens import asking_screen, beat_screens, full_towns
from tests.games.quackville.towns import play, throw, town

GAMES = {GAME.id: GAME}
SMALL = 800, 480


def pixels(screen, progress=1):
    return pygame.image.tobytes(render(screen, GAMES, SMALL, progress).surface, "RGB")


@pytest.mark.parametrize("area", [Rect(96, 54, 1728, 780), Rect(0, 0, 1728, 1104)])
@pytest.mark.parametrize("seats", range(2, 6))
def test_full_towns_fit_with_nothing_on_top_of_anything_else(area, seats):
    plan = plan_board(area, seats)
    parts = [plan.corner, plan.lane, *plan.stalls.values(), *(street.rect for street in plan.streets)]
    assert all(area.inflate(2, 2).contains(part) for part in parts)
    assert not any(first.colliderect(second) for first, second in combinations(parts, 2))
    for street in plan.streets:
        assert set(street.places) == set(CARDS)
        for card, place in street.places.items():
            assert street.rect.contains(place) and not place.colliderect(street.owner)
            assert plan.stalls[card].left <= place.centerx <= plan.stalls[card].right, "a card keeps to its column"


@pytest.mark.parametrize("size", [SMALL, (1024, 768), (1280, 720), (1920, 1080)])
def test_no_text_is_cut_or_small_with_five_full_towns(size):
    match = play(full_towns(5), *throw(5))
    for preferences in ({}, {"large_text": True, "symbols": True}):
        assert render(asking_screen(match, "buy fruit_market", **preferences), GAMES, size).flaws == []


@pytest.mark.parametrize("card", CARDS)
def test_each_card_fits_when_it_is_shown_large(card):
    screen = asking_screen(play([town(3), town()]), f"buy {card}", browse=True)
    assert render(screen, GAMES, SMALL).flaws == []


def test_the_mouse_reaches_every_card_and_both_throws_but_saving_only_while_buying():
    match = play([town(4, "boat_dock"), town()])
    cards = {f"buy {card}" for card in CARDS}
    keys = {target.key for target in render(asking_screen(match), GAMES, SMALL).targets}
    assert keys >= cards | {"roll 1", "roll 2"}
    assert "pass" not in keys
    match = play([town(4), town()], *throw(5))
    assert {target.key for target in render(asking_screen(match), GAMES, SMALL).targets} >= cards | {"pass"}


@pytest.mark.parametrize("last", [(), ("buy dairy",), ("buy arcade",)])
def test_dice_coins_and_new_cards_move_unless_motion_is_reduced(last):
    match = play([town(12, bread_stall=1), town(snack_hut=1)], *throw(3), *last)
    for moving, still in zip(beat_screens(match), beat_screens(match, reduced_motion=True), strict=True):
        if moving.play.beat.event.kind != "dice":
            assert pixels(moving, 0.3) != pixels(moving, 0.5)
            assert pixels(still, 0.3) == pixels(still, 0.5)


def test_shaking_symbols_and_real_dice_each_change_the_picture():
    rolling, entering = play([town(reed_bed=1), town()]), play([town(0, "boat_dock"), town()], "roll 2")
    screens = [asking_screen(rolling), asking_screen(rolling, shaking=True), asking_screen(rolling, symbols=True)]
    screens += [asking_screen(entering, "2"), asking_screen(entering, "3")]
    assert len({pixels(screen)[: 800 * 3 * 370] for screen in screens}) == len(screens)  # above the prompt bar


def test_numbers_can_be_read_on_every_colour():
    assert all(contrast(WHITE, colour) >= LEAST_CONTRAST for colour in COLOURS.values())
