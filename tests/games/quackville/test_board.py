from itertools import combinations, pairwise

import pygame
import pytest
from msgspec.structs import replace
from pygame import Rect

from companion.core.prompt import Choice
from companion.core.text import plain
from companion.display.kit.palette import LEAST_CONTRAST, WHITE, contrast
from companion.display.picture import Camera
from companion.games.quackville import GAME
from companion.games.quackville.board.plan import plan_board
from companion.games.quackville.rules.cards import CLASSIC, COLOURS, LANDMARKS
from companion.games.quackville.rules.pool import POOL
from companion.games.quackville.townscape import townscapes
from companion.games.quackville.townscape.acts import ACTS, act_of
from companion.games.quackville.townscape.heap import heap
from companion.paths import picture_file
from tests.games.quackville.screens import asking_screen, beat_screens, full_towns, market_day
from tests.games.quackville.towns import play, throw, town
from tests.support.playing import new_match

GAMES = {GAME.id: GAME}
SMALL = 800, 480
AREA = Rect(96, 54, 1728, 824)
CAMERA = Camera(GAMES, SMALL)
EVERYTHING = {card.id: 1 if card.colour == "purple" else 6 for card in CLASSIC.values()} | {"reed_bed": 7}


def pixels(screen, progress=1):
    """Of what is above the prompt bar."""
    return pygame.image.tobytes(CAMERA.take(screen, progress).surface, "RGB")[: 800 * 3 * 390]


def targets(screen):
    return {target.key for target in CAMERA.take(screen).targets}


def scapes(*towns):
    return townscapes(play(list(towns)).state, plan_board(AREA, len(towns), large=False).room)


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("seats", range(2, 6))
def test_every_copy_stands_on_its_own_island_even_if_one_town_has_the_whole_market(seats, large):
    view = play([town(0, "arcade", "fun_fair", "lighthouse", **EVERYTHING), *[town()] * (seats - 1)]).state
    plan = plan_board(AREA.inflate(0, -44 * large), seats, large)
    scape = townscapes(view, plan.room)[0]
    assert {lot.card: len(lot.copies) for lot in scape.lots if lot.sign} == EVERYTHING
    assert plan.islands[0].origin[1] + scape.top >= plan.area.y - 48
    copies = [(x, y, lot.size) for lot in scape.lots for x, y in lot.copies]
    assert all(abs(x) + size / 2 <= plan.room.width / 2 + 4 for x, _, size in copies)
    for (x, y, size), (other_x, other_y, other_size) in combinations(copies, 2):
        assert max(abs(x - other_x), abs(y - other_y)) >= 0.4 * min(size, other_size), "each can be counted"


def test_numbers_run_in_dice_order_from_the_water_up():
    scape, _ = scapes(town(0, **dict.fromkeys(reversed(CLASSIC), 1)), town())
    signs = [scape.lot(card).sign for card in CLASSIC]
    assert all(x < next_x or next_y < y - 60 for (x, y), (next_x, next_y) in pairwise(signs))
    assert signs[-1][1] < signs[0][1]


def test_the_bigger_town_is_taller_landmarks_tower_and_two_players_get_more_room():
    big, small = town(0, "arcade", **dict.fromkeys(CLASSIC, 1)), town(0, reed_bed=1)
    five, two = scapes(big, *[small] * 4), scapes(big, small)
    assert five[0].top < five[1].top - 200
    assert five[0].lot("reed_bed").size == five[1].lot("reed_bed").size < 0.7 * two[1].lot("reed_bed").size
    assert all(towns[0].lot("arcade").size > 1.4 * towns[0].lot("dairy").size for towns in (five, two))


def test_a_landmark_moves_no_building():
    before, after = (scapes(town(0, *built, **dict.fromkeys(CLASSIC, 1)), town())[0] for built in ((), ("arcade",)))
    assert set(before.lots) < set(after.lots)


def test_a_heap_grows_coin_by_coin_until_it_is_full():
    assert [len(set(heap(coins))) for coins in (0, 1, 2, 27, 28, 10**9)] == [0, 1, 2, 27, 28, 28]


def test_every_act_is_of_a_card_and_has_its_drawing():
    assert ACTS.keys() <= POOL.keys() | LANDMARKS.keys()
    assert all(picture_file(act_of(card).picture, GAMES).name.startswith("prop_") for card in (*POOL, *LANDMARKS))


@pytest.mark.parametrize("size", [SMALL, (1024, 768), (1280, 720), (1920, 1080)])
def test_no_text_is_cut_or_small_with_five_full_towns(size):
    match, camera = play(full_towns(5), *throw(3)), Camera(GAMES, size)
    for preferences in ({}, {"large_text": True, "symbols": True}):
        assert camera.take(asking_screen(match, "buy fruit_market", **preferences)).flaws == []


@pytest.mark.parametrize("preferences", [{}, {"large_text": True, "language": "de"}])
def test_each_card_fits_when_it_is_shown_large(preferences):
    for card in (*POOL, *LANDMARKS):
        match = market_day([town(3, reed_bed=1), *[town()] * 4], card)
        assert CAMERA.take(asking_screen(match, f"buy {card}", browse=True, **preferences)).flaws == [], card


def test_the_market_comes_forward_for_a_person_who_buys_or_looks_and_the_mouse_reaches_all_of_it():
    rolling, buying = play([town(4, "boat_dock"), town()]), play([town(4), town()], *throw(5))
    cards = {f"buy {card}" for card in rolling.state.market}
    assert targets(asking_screen(rolling)) >= {"roll 1", "roll 2", "buy reed_bed", "town 1"}
    assert "buy dairy" not in targets(asking_screen(rolling)) | targets(asking_screen(buying, "town 1", browse=True))
    assert targets(asking_screen(buying)) >= cards | {"pass"}
    assert targets(asking_screen(rolling, "buy dairy", browse=True)) >= cards


@pytest.mark.parametrize("actions", [(), throw(5)])
def test_a_helpers_choices_are_all_on_the_board(actions):
    screen = asking_screen(play([town(12, "boat_dock", reed_bed=1, orchard=1), town()], *actions), helper=True)
    assert targets(screen) >= {choice.key for choice in screen.asking.prompt.choices}
    assert CAMERA.take(screen).flaws == []


def test_a_helpers_offers_stay_as_they_are_while_the_cursor_rests_on_none_of_them():
    screen = asking_screen(play([town(12, reed_bed=1), town()], *throw(5)), helper=True)
    offers, keys = screen.asking.prompt.choices, targets(screen)
    prompt = replace(screen.asking.prompt, choices=(Choice("rest", plain("…")), *offers))
    resting, *pointing = (
        replace(screen, asking=replace(screen.asking, prompt=prompt, cursor=at)) for at in range(len(offers) + 1)
    )
    assert targets(resting) - {"rest"} == keys
    assert pixels(resting) not in map(pixels, pointing)


def test_the_deal_shows_each_card_in_turn():
    match = new_match(
        GAME, 2, options={"market": "dealt"}, actions=[f"market {' '.join(market_day([town()] * 2).state.market)}"]
    )
    assert len({pixels(screen, 0.5) for screen in beat_screens(match)}) == 16


@pytest.mark.parametrize("last", [(), ("buy dairy",), ("buy arcade",), ("buy boat_dock",)])
def test_dice_coins_and_new_cards_move_unless_motion_is_reduced(last):
    match = play([town(12, bread_stall=1), town(snack_hut=1)], *throw(3), *last)
    for moving, still in zip(beat_screens(match), beat_screens(match, reduced_motion=True), strict=True):
        assert len({pixels(moving, progress) for progress in (0.3, 0.6, 0.75)}) == 3
        assert pixels(still, 0.3) == pixels(still, 0.7)


@pytest.mark.parametrize("card", ["picnic", "wishing_well", "ferry", "big_splash", "bank", "town_hall"])
def test_every_kind_of_payment_is_drawn_from_start_to_end(card):
    owner = town(3, card) if card in LANDMARKS else town(3, **{card: 1})
    total = POOL[card].rolls[0] if card in POOL else 12
    towns = [town(3), owner, owner] if card == "ferry" else [owner, town(3), town(1)]
    match = market_day(towns, card, *throw(total), *["pass"] * (card == "bank"))
    (paying,) = (screen for screen in beat_screens(match) if screen.play.beat.event.kind == "pay")
    assert len({pixels(paying, progress) for progress in (0, 0.25, 0.5, 0.75, 1)}) == 5


def test_shaking_symbols_real_dice_and_a_hint_each_change_the_picture():
    rolling, entering = play([town(reed_bed=1), town()]), play([town(0, "boat_dock"), town()], "roll 2")
    buying = asking_screen(play([town(4), town()], *throw(5)))
    screens = [asking_screen(rolling), asking_screen(rolling, shaking=True), asking_screen(rolling, symbols=True)]
    screens += [asking_screen(entering, "2"), asking_screen(entering, "3")]
    screens += [buying, replace(buying, asking=replace(buying.asking, hinted="buy woodlot"))]
    assert len({pixels(screen) for screen in screens}) == len(screens)


def test_numbers_can_be_read_on_every_colour():
    assert all(contrast(WHITE, colour) >= LEAST_CONTRAST for colour in COLOURS.values())
