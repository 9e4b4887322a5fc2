import pytest
import segno
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from PIL import Image, ImageChops

from companion.core.panels import Invitation, Reading
from companion.core.sketch import Label, Line, Pixels, Polygon, Sketch, dice_sketch
from companion.core.text import plain
from companion.devices.oled import lettering
from companion.devices.oled.drawings import drawing, head
from companion.devices.oled.lettering import BOLD, LARGE, MEDIUM, SMALL, line, width_of, wrap
from companion.devices.oled.painter import Painter
from companion.devices.oled.render import compose, render
from companion.devices.oled.sketches import TICKED, picture
from companion.fonts import files, shaping
from companion.games import GAMES
from companion.paths import picture_file

from .screens import HAND, HOTSPOT, MARKET, SCREENS, STORY, asking, choice, choosing, page, telling, turn_of
from .stand_in import StandIn


def rows(image):
    pixels = image.convert("L").tobytes()
    return [pixels[y * image.width : (y + 1) * image.width] for y in range(image.height)]


def contains(image, part):
    wanted, found = rows(part.crop(part.getbbox())), rows(image)
    for y in range(len(found) - len(wanted) + 1):
        x = -1
        while (x := found[y].find(wanted[0], x + 1)) >= 0:
            if all(found[y + down].startswith(row, x) for down, row in enumerate(wanted)):
                return True
    return False


def frames(screen):
    view, seconds = compose(screen), 0.0
    yield view.image(0)
    while (wait := view.next_change(seconds)) is not None:
        seconds += wait + 0.001
        yield view.image(seconds)


@pytest.mark.parametrize("name", SCREENS)
def test_every_kind_of_screen_is_drawn_and_comes_to_rest(name):
    first, *later = frames(SCREENS[name])
    assert (first.mode, first.size) == ("1", (128, 64))
    assert first.getbbox()
    assert bool(compose(SCREENS[name]).scrollers or compose(SCREENS[name]).film) == bool(later)
    assert render(SCREENS[name], 3600) == first


def test_a_turn_shows_who_the_choice_in_large_type_and_its_detail():
    image = render(SCREENS["turn"])
    for text, face in (("Ann", BOLD), ("12 coins", SMALL), ("Dairy", LARGE), ("5 coins, 4 left", SMALL)):
        assert contains(image, line(text, face)), text


@pytest.mark.parametrize("width", [0, 32, 63])
def test_the_animal_name_and_coins_of_the_mover_stand_still(width):
    screen = turn_of("Grandmother Rose", "Ben", sketch=Sketch(width, ()))
    headers = {image.crop((0, 0, 128, 13)).tobytes() for image in frames(screen)}
    assert len(headers) == 1
    assert contains(render(screen), head("duck"))
    assert contains(render(screen), line("12 coins" if width < 63 else "12", SMALL))
    assert {"Buy something", "12 coins, 2/4 built"} <= set(compose(screen).texts)


@pytest.mark.parametrize(
    "names",
    [("Grandmother Rose", "Grandmother Ruth"), ("小明", "美玲"), ("נועה", "דנה"), ("محمد", "أحمد"), ("प्रिया", "दीपा")],
)
def test_two_people_never_look_alike(names):
    animals = dict(zip(names, (plain("Cat"), plain("Owl")), strict=True))
    first, second = (render(turn_of(*two, stand_ins=animals, sketch=Sketch(32, ()))) for two in (names, names[::-1]))
    assert first != second


def test_a_name_that_no_font_has_is_said_as_its_animal():
    name = "\U0010fffd" * 2
    assert files.font_for(name[0]) is None
    assert compose(telling(f"{name} wins.", stand_ins={name: plain("Otter")})).texts == ["Otter wins."]


def test_every_animal_has_a_head_and_a_face_of_its_own():
    animals = [path.stem.removesuffix("_cheer") for path in picture_file("duck", {}).parent.glob("*_cheer.svg")]
    kinds = {animal.partition("_")[0] for animal in animals}
    assert len({head(kind).tobytes() for kind in kinds}) == len(kinds) > 10
    assert len({drawing(picture_file(animal, {}), 32).tobytes() for animal in kinds}) == len(kinds)


def test_a_broken_drawing_is_left_empty(tmp_path):
    (tmp_path / "broken.svg").write_text("<svg")
    assert drawing(tmp_path / "broken.svg", 32).getbbox() is None


def test_the_faces_page_shows_who_is_ticked():
    image = render(SCREENS["faces"])
    assert [contains(image, head(animal)) for animal in ("duck", "cat", "owl")] == [True, False, True]
    assert contains(image, picture(TICKED))
    assert not contains(render(SCREENS["nobody yet"]), picture(TICKED))


@pytest.mark.parametrize(("layout", "simple", "size"), [("covers", False, 46), ("board", True, 60)])
def test_covers_and_a_helpers_choices_are_large_pictures_from_the_game(layout, simple, size):
    screen = choosing("Which?", (choice("Quackville", "quackville/cover"),), layout, simple=simple)
    assert contains(render(screen, games=GAMES), drawing(picture_file("quackville/cover", GAMES), size))


def test_a_sketch_of_the_full_width_is_shown_whole():
    for screen in (SCREENS["hand"], telling("Ann plays the red fox.", sketch=HAND)):
        assert contains(render(screen), picture(HAND))


def test_each_place_in_a_list_has_its_own_mark():
    marks = {render(asking("Buy", MARKET, cursor)).crop((0, 61, 128, 64)).tobytes() for cursor in range(len(MARKET))}
    assert len(marks) == len(MARKET)


@pytest.mark.parametrize("sketch", [None, dice_sketch((5,))])
@pytest.mark.parametrize("name", ["long detail", "reading"])
def test_every_word_of_a_long_text_is_seen_whole(name, sketch):
    seen = list(frames(replace(SCREENS[name], sketch=sketch)))
    seen = seen[: len(seen) // 3 + 1]
    for word in STORY.split():
        assert any(contains(image, line(word, SMALL)) for image in seen), word


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("hint", "It pays most."),
        ("news", "Zoë joined"),
        ("fault", "The piezo does not work."),
        ("waiting", "Ζωή: 3 coins"),
        ("ranking", "Ann: 4 wins (2 in a row)"),
        ("chart", "Ann led from the fifth round."),
        ("invitation", "Code 4821"),
        ("speller", "Zoë"),
        ("setting", "Relaxed"),
        ("places", "1. Ζωή: Most sixes"),
        ("portrait", "Has beaten Biggest pay-day"),
        ("hotspot", "kq7mx4wt9d"),
        ("password", "my Il1 pass"),
    ],
)
def test_what_a_screen_says(name, said):
    assert said in compose(SCREENS[name]).texts


def test_a_button_is_dark_on_light():
    assert contains(ImageChops.invert(render(SCREENS["podium"])), line("Play again", BOLD))


def test_an_event_fits_at_once_beside_the_dice():
    assert not compose(telling("Ann pays Женя 2 coins for the Snack Hut.", sketch=dice_sketch((3, 4)))).scrollers


@pytest.mark.parametrize(
    ("name", "seconds", "link"),
    [
        ("invitation", 0, SCREENS["invitation"].asking.panel.link),
        ("hotspot", 0, HOTSPOT.network_link),
        ("hotspot", 9, HOTSPOT.link),
        ("hotspot", 25, HOTSPOT.network_link),
    ],
)
def test_the_qr_code_is_the_link_at_two_pixels_a_module(name, seconds, link):
    matrix = segno.make_qr(link, error="l").matrix
    image, edge = render(SCREENS[name], seconds), (64 - 2 * len(matrix)) // 2
    drawn = [
        [int(not image.getpixel((edge + 2 * x, edge + 2 * y))) for x in range(len(row))] for y, row in enumerate(matrix)
    ]
    assert drawn == [list(row) for row in matrix]


def test_a_link_too_long_for_a_qr_code_is_written_out():
    link = "https://example.org/" + "x" * 400
    assert link in compose(page(Invitation(link))).texts


@pytest.mark.parametrize("letters", ["ÄßŁőçİñ", "ΩψήΪς", "ЖёїЂґ", "ỄặƯ"])
@pytest.mark.parametrize("face", [SMALL, BOLD, MEDIUM, LARGE])
def test_latin_greek_and_cyrillic_letters_are_drawn_whole(letters, face):
    unknown = line(shaping.STAND_IN, face).tobytes()
    for letter in letters:
        assert line(letter, face).tobytes() != unknown
        assert max(lettering._letter(letter, face)).bit_length() <= face.height, letter


@pytest.mark.parametrize("face", [SMALL, BOLD, MEDIUM, LARGE])
def test_an_umlaut_has_two_dots(face):
    for letter in "äöüëÄÖÜё":
        strip = line(letter, face)
        assert len(rows(strip.crop(strip.getbbox()))[0].replace(b"\0", b" ").split()) == 2, letter


@pytest.mark.parametrize("face", [SMALL, BOLD, MEDIUM, LARGE])
def test_letters_stand_on_one_line(face):
    letters = "abcdehiklmnorstuvwxzABCDEFGHIKLMNOPRSTUVWXYZ0123456789óźÖéñйάжюωλ"
    assert [letter for letter in letters if line(letter, face).getbbox()[3] != face.ascent] == []


def test_other_scripts_leave_a_mark_and_invisible_characters_none():
    assert line("🦆", SMALL).getbbox()
    assert line("A\u200dn\ufe0fn", SMALL) == line("Ann", SMALL)
    assert line("Zoe\u0308", SMALL) == line("Zoë", SMALL)


def test_a_no_break_space_is_drawn_as_a_space_and_keeps_a_gain_with_its_name():
    assert line("Ben\xa0+4", SMALL) == line("Ben +4", SMALL)
    assert wrap("Ann, Ben\xa0+4", SMALL, width_of("Ann, Ben", SMALL)) == ["Ann,", "Ben\xa0+4"]


@given(st.text("abW-Ж. ", max_size=80), st.integers(20, 128))
def test_wrapping_loses_nothing_and_fits(text, width):
    lines = wrap(text, SMALL, width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(width_of(one.strip(), SMALL) <= width for one in lines)


@given(st.text(max_size=60), st.integers(0, 128), st.floats(0, 100))
def test_any_text_can_be_drawn(text, sketch_width, seconds):
    sketch = Sketch(sketch_width, (Label((5, 5), text[:2]),))
    screens = (
        asking(text, (text,), detail=text, seat=0, news=plain(text), sketch=sketch),
        page(Reading(plain(text), plain(text)), (text,)),
        telling(text, sketch=sketch),
    )
    assert all(render(screen, seconds).size == (128, 64) for screen in screens)


def test_a_sketch_is_drawn_to_the_pixel():
    shapes = (Polygon(((0, 0), (3, 0), (3, 3), (0, 3))), Line(((0, 0), (3, 0)), lit=False), Pixels((4, 0), (".#",), 2))
    expected = Image.new("1", (8, 64))
    expected.paste(255, (0, 1, 4, 4))
    expected.paste(255, (6, 0, 8, 2))
    assert picture(Sketch(8, shapes)) == expected


def painted(screen):
    table, outputs = StandIn(screen), []
    return table, outputs, Painter(table, "box", table.clock, outputs.append)


def test_the_painter_hands_on_only_changes():
    table, outputs, _ = painted(SCREENS["menu"])
    table.show(SCREENS["menu"])
    table.show(replace(SCREENS["menu"], has_menu_button=False))
    table.show(replace(SCREENS["menu"], roll_lit=True))
    bitmap = render(SCREENS["menu"]).tobytes()
    assert outputs == [(bitmap, False, False), (bitmap, True, False)]
    timers = table.clock.timers_set
    table.clock.advance(3600)
    assert (len(outputs), table.clock.timers_set) == (2, timers)


def test_scrolling_ends_and_then_costs_nothing():
    table, outputs, _ = painted(SCREENS["long detail"])
    table.clock.advance(120)
    assert len(outputs) > 100
    assert outputs[-1] == outputs[0]
    spent = len(outputs), table.clock.timers_set
    table.clock.advance(3600)
    assert (len(outputs), table.clock.timers_set) == spent


def test_a_change_that_says_nothing_new_does_not_restart_the_scroll():
    table, outputs, _ = painted(SCREENS["long detail"])
    table.clock.advance(4.03)
    table.show(replace(SCREENS["long detail"], roll_lit=True))
    assert outputs[-1].bitmap == render(SCREENS["long detail"], 4.03).tobytes() != outputs[0].bitmap


def test_a_sleeping_or_closed_painter_is_still():
    table, outputs, painter = painted(replace(SCREENS["long detail"], asleep=True))
    table.clock.advance(60)
    assert [output.dim for output in outputs] == [True]
    table.show(SCREENS["long detail"])
    painter.close()
    table.clock.advance(60)
    assert (len(outputs), table.listeners) == (2, [])
