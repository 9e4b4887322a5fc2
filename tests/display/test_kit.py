import math
from io import BytesIO
from itertools import combinations

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Color, Surface

from companion.art import picture_svg
from companion.core.preferences import Preferences
from companion.display.bar import NOTE_PAPER
from companion.display.kit import palette as p
from companion.display.kit.canvas import Canvas, Flaw
from companion.display.kit.glyphs import glyph
from companion.display.kit.pieces import pill
from companion.display.kit.sprites import Sprite, Store, render_file
from companion.display.kit.steady import steady
from companion.display.kit.strokes import Frames
from companion.games.feed_the_ducks.board.pieces import FEATHERS
from companion.games.quackville.rules.cards import COLOURS as CARD_COLOURS
from companion.storage.people import COLOURS

WORDS_ON = [
    *((ink, paper) for ink in (p.INK, p.SOFT_INK, p.WATER, p.ALARM) for paper in (p.PAPER, p.PAPER_SHADE, NOTE_PAPER)),
    (p.INK, p.SUN), (p.INK, p.RIPPLE), (p.PAPER, p.WATER), (p.PAPER, p.ALARM), (p.SUN, p.DEEP_WATER),
]  # fmt: skip
# Machado, Oliveira and Fernandes (2009), at full severity, for linear light.
EYES = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


def seen(colour, eyes):
    light = [min(1, max(0, sum(a * b for a, b in zip(row, p.linear(colour), strict=True)))) for row in EYES[eyes]]
    levels = [12.92 * value if value < 0.0031 else 1.055 * value ** (1 / 2.4) - 0.055 for value in light]
    return "#" + "".join(f"{round(255 * level):02x}" for level in levels)


def test_contrast_is_wcags():
    assert p.contrast("#000000", "#ffffff") == pytest.approx(21)
    assert p.contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("eyes", EYES)
def test_words_can_be_read_with_any_colour_vision(eyes):
    assert [pair for pair in WORDS_ON if p.contrast(*(seen(colour, eyes) for colour in pair)) < 4.5] == []


@pytest.mark.parametrize("eyes", EYES)
def test_the_cursor_stands_out_with_any_colour_vision(eyes):
    for pair in ((p.SUN, p.WATER), (p.INK, p.PAPER)):  # its fill on the pond, and its rim on paper
        assert p.contrast(*(seen(colour, eyes) for colour in pair)) >= 3


@pytest.mark.parametrize("eyes", EYES)
@pytest.mark.parametrize("palette", [list(COLOURS)[:5], FEATHERS, CARD_COLOURS.values()])
def test_players_ducks_and_buildings_stay_apart(eyes, palette):
    colours = [Color(seen(colour, eyes))[:3] for colour in palette]
    assert min(math.dist(*pair) for pair in combinations(colours, 2)) > 25


@given(st.integers(0, 0xFFFFFF))
def test_every_background_has_an_ink(number):
    colour = f"#{number:06x}"
    assert p.contrast(p.ink_on(colour), colour) >= 4.5


def test_weights_are_real():
    light, heavy = (glyph("l", 100, weight, p.INK).image.width for weight in (200, 900))
    ink = [
        sum(g.get_at((x, 40)).a for x in range(g.width)) for g in (glyph("l", 100, w, p.INK).image for w in (200, 900))
    ]
    assert light < heavy
    assert ink[1] > 3 * ink[0]


def test_text_wraps_then_shrinks_then_is_cut_and_says_so(canvas):
    words = "Feed the hungry ducks"
    assert canvas.text(words, (0, 0, 400, 200), 48).h > 96
    assert canvas.text(words, (0, 0, 400, 50), 48).h == 36
    assert not canvas.flaws
    assert canvas.text(words, (0, 0, 150, 50), 48).w <= 150
    assert canvas.flaws == {Flaw("cut", words)}


def test_small_and_overflowing_text_is_recorded_but_a_cut_name_is_not(canvas):
    canvas.text("small", (0, 0, 400, 50), 20)
    canvas.text("low", (0, 0, 400, 20), 32)
    canvas.label("beyond", (1915, 100))
    canvas.text("Maximiliane", (0, 0, 80, 50), may_cut=True)
    assert canvas.flaws == {Flaw("small", "small"), Flaw("overflow", "low"), Flaw("overflow", "beyond")}


def test_large_text_is_larger(canvas):
    large = Canvas(canvas.size, Preferences(large_text=True), {})
    assert large.text("Ann", (0, 0, 400, 100), 40).h == 52


@given(st.text(max_size=40), st.integers(1, 600), st.integers(1, 200))
def test_any_text_can_be_drawn_in_any_box(text, width, height):
    canvas = Canvas((320, 180), Preferences(), {})
    assert canvas.text(text, (0, 0, width, height)).w <= max(width, canvas.measure("…", 28))


def test_a_steady_part_is_worked_out_again_only_when_its_arguments_or_the_names_change(canvas):
    drawn = []

    @steady
    def part(canvas, width):
        drawn.append(width)
        canvas.target("t", (0, 0, width, 9))
        return canvas.text("Ann", (0, 0, width, 40))

    shown = []
    for width, names in ((90, []), (90, []), (80, []), (80, ["Ann"])):
        canvas.introduce(names, {})
        canvas.start_frame()
        shown.append((part(canvas, width), list(canvas.strokes), canvas.target_at((2, 2))))
    assert drawn == [90, 80, 80]
    assert shown[0] == shown[1] and shown[1][1] and shown[1][2] == "t"


def test_the_store_forgets_what_was_used_longest_ago_unless_it_is_still_in_use():
    store, made = Store(100_000), []

    def get(key):
        return store.get(key, lambda: (made.append(key), Sprite((100, 100), Surface))[1])

    for key in "abacab":
        get(key)
    assert made == list("abcb")
    held = get("a")
    assert [get(key) is held for key in "deba"] == [False, False, False, True]


def finished(steps):
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


@pytest.mark.parametrize("name", ["body/hedgehog-cheer-f58a2e", "logo", "trophy"])
def test_a_large_picture_is_drawn_in_bands_that_leave_no_seam(name):
    drawing = picture_svg(name, {})
    whole, banded = Surface((400, 400), 0, 32), Surface((400, 400), 0, 32)
    whole.blit(pygame.image.load_sized_svg(BytesIO(drawing), (400, 400)))
    banded.blit(finished(render_file(drawing, (400, 500))))
    assert len(list(render_file(drawing, (400, 500)))) > 3
    assert pygame.mask.from_threshold(whole, "black", (40, 40, 40), banded).count() > 400 * 400 - 20


def test_a_sprite_that_was_left_half_made_is_finished_by_whoever_needs_it(canvas):
    canvas.picture("logo", (0, 0, 900, 900))
    sprite = canvas.strokes[0].sprite
    next(sprite.steps())
    assert sprite.image is None
    assert finished(sprite.steps()).size == (450, 450)


THING = st.tuples(
    st.sampled_from(["card", "veil", "word", "coin", "sprite", "pill"]), st.integers(0, 2), st.integers(0, 2)
)


def draw_things(canvas, things):
    canvas.start_frame()
    canvas.box(canvas.rect, "#000000", 0)
    for kind, column, row in things:
        rect = column * 150 - 30, row * 110 - 20, 260, 180
        if kind == "sprite":
            sprite = canvas.sprite("card", (200, 100), lambda whole: canvas.card(whole, p.REED))
            canvas.stamp(sprite, rect[:2], angle=30 * row, zoom=1 + column / 2)
        elif kind == "card":
            canvas.card((*rect[:2], 260 + 600 * row, 180 + 400 * column), rim=p.PLUM)
        elif kind == "veil":
            canvas.box(rect, p.SKY, opacity=0.5)
        elif kind == "pill":
            pill(canvas, str(row), rect[:2], size=88)
        elif kind == "word":
            canvas.text("Ågj", rect, 104, p.SUN, outline=p.INK)
        else:
            canvas.picture("coin", rect, opacity=0.7)


@given(st.lists(st.lists(THING, max_size=5), min_size=2, max_size=4), st.sampled_from([0, math.inf]))
def test_painting_only_the_changes_in_haste_or_not_ends_in_the_same_pixels_as_painting_everything(frames, patience):
    canvas, thrifty, plain = (
        Canvas((480, 270), Preferences(), {}, (960, 540)),
        Surface((480, 270), 0, 32),
        Surface((480, 270), 0, 32),
    )
    painted = Frames(thrifty)
    for things in [*frames, frames[-1][::-1]]:
        draw_things(canvas, things)
        painted.paint(canvas.strokes, patience)
        while not painted.whole:
            painted.paint(canvas.strokes, patience)
        for stroke in canvas.strokes:
            plain.set_clip(stroke.bounds)
            stroke.paint(plain, stroke.sprite.image, *stroke.arguments)
        assert pygame.image.tobytes(thrifty, "RGB") == pygame.image.tobytes(plain, "RGB")
